"""Fills a grid. `choice` picks the methods that race on a question, and each folder here is one method."""
