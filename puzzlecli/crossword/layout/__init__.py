"""Designs a pattern of blocks around theme entries, and fills it."""
