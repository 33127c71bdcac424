"""Kakuro: the verbs of `puzzle kakuro`, their results, and the exercise's class."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)  # The names are in __init__.pyi.
