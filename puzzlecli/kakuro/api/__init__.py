"""A function for each verb of `puzzle kakuro`. Here are the suffixes of the files that their results can become."""

from typing import TYPE_CHECKING

from puzzlecli.kakuro.formats import PRINT_SUFFIXES, PUZZLE_SUFFIXES
from puzzlecli.lazy import lazy_names

if TYPE_CHECKING:
    from puzzlecli.kakuro.api.playing import (
        ACROSS,
        Cell,
        Clue,
        GameHint,
        KakuroGame,
        advice_on,
        cell_name,
        flaw_of,
        fresh_game,
        open_game,
        remember,
        squares_of,
    )

__all__ = [
    "ACROSS",
    "PUZZLE_SUFFIXES",
    "Cell",
    "Clue",
    "GameHint",
    "KakuroGame",
    "advice_on",
    "cell_name",
    "flaw_of",
    "fresh_game",
    "open_game",
    "remember",
    "solution_suffixes",
    "squares_of",
]

__getattr__ = lazy_names(
    __name__,
    {
        "playing": (
            "ACROSS",
            "GameHint",
            "Cell",
            "Clue",
            "KakuroGame",
            "advice_on",
            "cell_name",
            "flaw_of",
            "fresh_game",
            "open_game",
            "remember",
            "squares_of",
        )
    },
)


def solution_suffixes(count: bool) -> tuple[str, ...]:
    """A count has no grid to print."""
    return () if count else PRINT_SUFFIXES
