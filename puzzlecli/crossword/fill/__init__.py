"""Fills a grid.

A `Model` is a grid with its words and rules, and its `Task` is the part that needs a search. The `Solver` asks it a
question, `questions` picks the methods that race on that, and `runner` runs them. Each folder is one method: its
`__init__.py` is the plain Python that steers it, and its other files are kernels.
"""
