"""Word lists: the verbs of `puzzle dict`, `DictInterface` and its four implementations."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)  # The names are in __init__.pyi.
