"""Writes a puzzle in any of the text formats."""

import json
from collections.abc import Callable

from puzzlecli.kakuro.formats import Form
from puzzlecli.kakuro.formats.grids import backslash_text, kak_text, puzzlekit_text
from puzzlecli.kakuro.formats.json_form import as_record
from puzzlecli.kakuro.formats.url import url_text
from puzzlecli.kakuro.model import Puzzle

_WRITERS: dict[Form, Callable[[Puzzle], str]] = {
    Form.JSON: lambda puzzle: json.dumps(as_record(puzzle)) + "\n",
    Form.BACKSLASH: backslash_text,
    Form.KAK: kak_text,
    Form.PUZZLEKIT: puzzlekit_text,
    Form.URL: url_text,
}


def written(puzzle: Puzzle, form: Form) -> str:
    return _WRITERS[form](puzzle)
