"""The ways to search a task, as workers for a portfolio, and which of them each question uses."""
