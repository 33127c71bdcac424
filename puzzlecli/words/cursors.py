"""A cursor stands for a prefix in some dictionary. `stepper.pxd` gives compiled code the same numbers.

Its two low bits are the prefix's `Match`, and the rest is the dictionary's own. 0 is a dead end.
"""

IS_PREFIX = 1
IS_WORD = 2
ROOT = 1  # The empty prefix.
