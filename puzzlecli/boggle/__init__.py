"""Boggle: solving, scoring, checking and making boards.

A *tile* is what a cell shows: a letter, several letters, a hole or a wildcard.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)  # The names are in __init__.pyi.
