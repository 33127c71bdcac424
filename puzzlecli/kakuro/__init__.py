"""Solve, generate, grade and explain Kakuro puzzles.

With no verb it solves. `puzzle kakuro VERB --help` has a verb's options.

Examples:
puzzle kakuro --constraints k.json --unique
puzzle kakuro newspaper
puzzle kakuro explain sample
puzzle kakuro generate --count 12 -o booklet.pdf
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)  # The names are in __init__.pyi.
