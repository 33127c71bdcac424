"""A function for each verb."""

from puzzlecli.kakuro.formats import PRINT_SUFFIXES


def solution_suffixes(count: bool) -> tuple[str, ...]:
    """A count has no grid to print."""
    return () if count else PRINT_SUFFIXES
