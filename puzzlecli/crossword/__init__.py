"""Crosswords: the verbs of `puzzle crossword`, and the `Crossword` class."""

from typing import TYPE_CHECKING

from puzzlecli.lazy import lazy_names

if TYPE_CHECKING:
    from puzzlecli.crossword.api.checking import check
    from puzzlecli.crossword.api.cluing import clue
    from puzzlecli.crossword.api.converting import convert
    from puzzlecli.crossword.api.designing import design
    from puzzlecli.crossword.api.diagnosing import candidates, why
    from puzzlecli.crossword.api.laying_out import freeform
    from puzzlecli.crossword.api.reading import read, read_all
    from puzzlecli.crossword.api.redoing import Change, Revision
    from puzzlecli.crossword.api.solving import solve
    from puzzlecli.crossword.api.verifying import verify
    from puzzlecli.crossword.clues.results import CluedEntry, Cluing, Suggestion
    from puzzlecli.crossword.crisscross.results import CrissCross, PlacedWord
    from puzzlecli.crossword.document import Document, FileFormat
    from puzzlecli.crossword.exercise import Crossword
    from puzzlecli.crossword.grid import Grid, Slot
    from puzzlecli.crossword.layout.result import Design
    from puzzlecli.crossword.reports import Candidate, Conversion, Diagnosis, Finding, Repair, Review
    from puzzlecli.crossword.results import CountResult, Entry, Fill, FillCount, FillResult, Solution
    from puzzlecli.crossword.rules import FillSearch, Objective, RuleSet

__all__ = [
    "Candidate",
    "Change",
    "CluedEntry",
    "Cluing",
    "Conversion",
    "CountResult",
    "CrissCross",
    "Crossword",
    "Design",
    "Diagnosis",
    "Document",
    "Entry",
    "FileFormat",
    "Fill",
    "FillCount",
    "FillResult",
    "FillSearch",
    "Finding",
    "Grid",
    "Objective",
    "PlacedWord",
    "Repair",
    "Review",
    "Revision",
    "RuleSet",
    "Slot",
    "Solution",
    "Suggestion",
    "candidates",
    "check",
    "clue",
    "convert",
    "design",
    "freeform",
    "read",
    "read_all",
    "solve",
    "verify",
    "why",
]

__getattr__ = lazy_names(
    __name__,
    {
        "api.checking": ("check",),
        "api.cluing": ("clue",),
        "api.converting": ("convert",),
        "api.designing": ("design",),
        "api.diagnosing": ("candidates", "why"),
        "api.laying_out": ("freeform",),
        "api.reading": ("read", "read_all"),
        "api.redoing": ("Change", "Revision"),
        "api.solving": ("solve",),
        "api.verifying": ("verify",),
        "clues.results": ("CluedEntry", "Cluing", "Suggestion"),
        "crisscross.results": ("CrissCross", "PlacedWord"),
        "document": ("Document", "FileFormat"),
        "exercise": ("Crossword",),
        "grid": ("Grid", "Slot"),
        "layout.result": ("Design",),
        "reports": ("Candidate", "Conversion", "Diagnosis", "Finding", "Repair", "Review"),
        "results": ("CountResult", "Entry", "Fill", "FillCount", "FillResult", "Solution"),
        "rules": ("FillSearch", "Objective", "RuleSet"),
    },
)
