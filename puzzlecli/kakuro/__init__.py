"""Kakuro: the verbs of `puzzle kakuro`, their results, and the exercise's class."""

from typing import TYPE_CHECKING

from puzzlecli.lazy import lazy_names

if TYPE_CHECKING:
    from puzzlecli.kakuro.api.converting import convert
    from puzzlecli.kakuro.api.explaining import explain
    from puzzlecli.kakuro.api.generating import generate
    from puzzlecli.kakuro.api.grading import grade
    from puzzlecli.kakuro.api.hinting import combos, hint
    from puzzlecli.kakuro.api.reading import read, read_all
    from puzzlecli.kakuro.api.solving import solve
    from puzzlecli.kakuro.api.verifying import verify
    from puzzlecli.kakuro.diagnosis import ClueConflict
    from puzzlecli.kakuro.exercise import Kakuro
    from puzzlecli.kakuro.formats import Form
    from puzzlecli.kakuro.formats.results import Conversion, GeneratedPuzzle
    from puzzlecli.kakuro.model import Difficulty, Puzzle, Run
    from puzzlecli.kakuro.reasoning.explaining import Step
    from puzzlecli.kakuro.reasoning.results import Combinations, Explanation, Hint
    from puzzlecli.kakuro.results import Grade, Solution
    from puzzlecli.render.paper import Paper

__all__ = [
    "ClueConflict",
    "Combinations",
    "Conversion",
    "Difficulty",
    "Explanation",
    "Form",
    "GeneratedPuzzle",
    "Grade",
    "Hint",
    "Kakuro",
    "Paper",
    "Puzzle",
    "Run",
    "Solution",
    "Step",
    "combos",
    "convert",
    "explain",
    "generate",
    "grade",
    "hint",
    "read",
    "read_all",
    "solve",
    "verify",
]

__getattr__ = lazy_names(
    __name__,
    {
        "api.converting": ("convert",),
        "api.explaining": ("explain",),
        "api.generating": ("generate",),
        "api.grading": ("grade",),
        "api.hinting": ("combos", "hint"),
        "api.reading": ("read", "read_all"),
        "api.solving": ("Paper", "solve"),
        "api.verifying": ("verify",),
        "diagnosis": ("ClueConflict",),
        "exercise": ("Kakuro",),
        "formats": ("Form",),
        "formats.results": ("Conversion", "GeneratedPuzzle"),
        "model": ("Difficulty", "Puzzle", "Run"),
        "reasoning.explaining": ("Step",),
        "reasoning.results": ("Combinations", "Explanation", "Hint"),
        "results": ("Grade", "Solution"),
    },
)
