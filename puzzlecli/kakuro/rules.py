"""The rules of deduction, cheapest first. `kernels/filters.pxd` gives compiled code the same numbers as C constants."""

# Rules that look at one run:
SUM = 0  # Only digits of some combination that makes the total, given the digits already placed.
PARTNER = 1  # Of two open cells, each digit needs its complement in the other.
BOUNDS = 2  # A cell must make up what the others cannot reach, and leave them what they need.
COMBINATION = 3  # Only combinations that the cells' candidates can hold.
ONLY_PLACE = 4  # A digit that every such combination has, and only one cell can take.
PAIR = 5  # Two cells with the same two candidates keep them from the rest.
ARRANGEMENT = 6  # Only digits of some whole way to fill the run. This implies every rule above.

# Rules that look further:
BALANCE = 7  # A region's across and down totals differ by the one cell that leads out of it.
ASSUMPTION = 8  # A digit that leads to a contradiction is wrong.

RULE_NAMES = ("sum", "partner", "bounds", "combination", "only place", "pair", "arrangement", "balance", "assumption")

ALL_DIGITS = 0x3FE  # A set of digits is a mask with bit d for digit d.


def digits_of(mask: int) -> list[int]:
    return [digit for digit in range(1, 10) if mask >> digit & 1]


def is_decided(mask: int) -> bool:
    return mask & (mask - 1) == 0
