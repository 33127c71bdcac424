"""Boggle: solving, scoring, checking and making boards.

A *tile* is what a cell shows: a letter, several letters, a hole or a wildcard.
"""

from typing import TYPE_CHECKING

from puzzlecli.lazy import lazy_names

if TYPE_CHECKING:
    from puzzlecli.boggle.api.checking import check
    from puzzlecli.boggle.api.generating import generate, optimize
    from puzzlecli.boggle.api.reading import read, read_all
    from puzzlecli.boggle.api.refereeing import round
    from puzzlecli.boggle.api.scoring import score
    from puzzlecli.boggle.api.solving import solve
    from puzzlecli.boggle.api.verifying import verify
    from puzzlecli.boggle.exercise import Boggle
    from puzzlecli.boggle.model import Board, Dice, Edition, FoundWord, SortKey
    from puzzlecli.boggle.results import BestBoard, BoardScore, CheckedWords, GeneratedBoard, Ruling, Solution, Verdict
    from puzzlecli.boggle.rounds import Player, Round

__all__ = [
    "BestBoard",
    "Board",
    "BoardScore",
    "Boggle",
    "CheckedWords",
    "Dice",
    "Edition",
    "FoundWord",
    "GeneratedBoard",
    "Player",
    "Round",
    "Ruling",
    "Solution",
    "SortKey",
    "Verdict",
    "check",
    "generate",
    "optimize",
    "read",
    "read_all",
    "round",
    "score",
    "solve",
    "verify",
]

__getattr__ = lazy_names(
    __name__,
    {
        "api.checking": ("check",),
        "api.generating": ("generate", "optimize"),
        "api.reading": ("read", "read_all"),
        "api.refereeing": ("round",),
        "api.scoring": ("score",),
        "api.solving": ("solve",),
        "api.verifying": ("verify",),
        "exercise": ("Boggle",),
        "model": ("Board", "Dice", "Edition", "FoundWord", "SortKey"),
        "results": ("BestBoard", "BoardScore", "CheckedWords", "GeneratedBoard", "Ruling", "Solution", "Verdict"),
        "rounds": ("Player", "Round"),
    },
)
