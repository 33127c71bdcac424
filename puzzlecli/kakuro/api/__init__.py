"""A function for each verb of `puzzle kakuro`. Here are the suffixes of the files that their results can become."""

from puzzlecli.kakuro.formats import PRINT_SUFFIXES, PUZZLE_SUFFIXES

__all__ = ["PUZZLE_SUFFIXES", "solution_suffixes"]


def solution_suffixes(count: bool) -> tuple[str, ...]:
    """A count has no grid to print."""
    return () if count else PRINT_SUFFIXES
