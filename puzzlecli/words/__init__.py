"""Look into word lists, and keep one of your own.

In Python, this package also has `DictInterface` and its four implementations.

Examples:
puzzle dict lookup puzz puzzle
puzzle dict search 'c[ao]?'
puzzle dict theme --hidden opal
puzzle dict info --dict words
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)  # The names are in __init__.pyi.
