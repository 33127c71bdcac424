"""Boggle, Kakuro and crossword grids. The public API is `__all__`, here and in each package that it names."""

import lazy_loader

__version__ = "1.1.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)  # The names are in __init__.pyi.
