"""Find, score and check the words on Boggle boards, and make new boards.

With no verb it solves. `puzzle boggle VERB --help` has a verb's options.

In Python and in these modules, a *tile* is what a cell shows: a letter, several letters, a hole or a wildcard.

Examples:
puzzle boggle --dict words --grid g.txt
puzzle boggle --board rwkb/tasl/ytik/eaan --show satin
puzzle boggle check --grid sample rain satin zoo
puzzle boggle generate --count 8 --per-page 2 -o evening.pdf
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)  # The names are in __init__.pyi.
