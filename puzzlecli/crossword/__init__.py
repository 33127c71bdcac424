"""Make, fill, clue and play crosswords, and prove a grid's best fill or its count.

With no verb it solves. `puzzle crossword VERB --help` has a verb's options.

Examples:
puzzle crossword --impl dlb --best
puzzle crossword themed15 -o monday.pdf
puzzle crossword generate --size 5x5 --count 12 -o minis.pdf
puzzle crossword check sample
puzzle crossword design "snow angels" "hot chocolate" "sleigh ride"
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)  # The names are in __init__.pyi.
