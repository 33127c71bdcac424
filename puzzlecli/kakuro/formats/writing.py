"""Writes a puzzle in any of the text formats."""

from collections.abc import Callable

from puzzlecli.kakuro.formats import Form
from puzzlecli.kakuro.formats.grids import backslash_text, kak_text, puzzlekit_text
from puzzlecli.kakuro.formats.json_form import as_record
from puzzlecli.kakuro.formats.url import url_text
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.text.printable import json_line, printable
from puzzlecli.text.rows import as_typed

_WRITERS: dict[Form, Callable[[Puzzle], str]] = {
    Form.JSON: lambda puzzle: json_line(as_record(puzzle)),
    Form.BACKSLASH: backslash_text,
    Form.KAK: kak_text,
    Form.PUZZLEKIT: puzzlekit_text,
    Form.URL: url_text,
}


def unkept(puzzle: Puzzle, form: Form) -> list[str]:
    """Lists what the puzzle has and the format cannot hold."""

    def is_kept(label: str) -> bool:
        return form is Form.JSON or (form is Form.BACKSLASH and as_typed(printable(label)).strip() == label)

    labels = {"name": puzzle.name, "difficulty": puzzle.difficulty}
    lost = [f"the {key}" for key, label in labels.items() if label and not is_kept(label)]
    return lost + ["the given digits"] * (form is Form.URL and bool(puzzle.givens))


def written(puzzle: Puzzle, form: Form) -> str:
    return _WRITERS[form](puzzle)
