"""The puzzles, word lists and boards that ship with the package."""

import os
import re
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any

from puzzlecli.errors import InputError
from puzzlecli.text.files import Source
from puzzlecli.text.printable import json_line

WORD_LISTS = {
    "words": "for word games: no names, abbreviations or phrases",
    "crossword": "for filling grids: words, names, abbreviations and phrases",
    "british": "to name after crossword: British spellings and words",
}

PuzzleInput = str | os.PathLike[str] | Source
Record = Mapping[str, Any]  # A JSON object, as `json.loads` and `to_dict` give it.

_SUFFIXES = "txt|text|dat|csv|tsv|json|jsonl|xml|gz|zip|pdf|puz|ipuz|jpz|xd|cfp|qxw|exolve|kak|kakuro"


class PuzzleName(StrEnum):
    """The puzzles. Each has a package and a folder in `boards` of this name."""

    CROSSWORD = "crossword"
    BOGGLE = "boggle"
    KAKURO = "kakuro"


def _folder(name: str) -> Path:
    """A data folder: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def word_lists() -> dict[str, Path]:
    return {name: _folder("dictionaries") / f"{name}.txt" for name in WORD_LISTS}


def of_version_1(file_name: str) -> Path:
    return _folder("dictionaries") / "version-1" / file_name


def roots_table() -> Path:
    return _folder("dictionaries") / "crossword-roots.txt"


def clue_bank() -> Path:
    return _folder("dictionaries") / "clues.txt"


def unsuitable_answers() -> Path:
    return _folder("dictionaries") / "clues-unsuitable.txt"


def boards(puzzle: str) -> dict[str, Path]:
    """A puzzle's boards, by name."""
    return {path.stem: path for path in sorted((_folder("boards") / puzzle).iterdir())}


def locate(path_or_name: str, bundled: dict[str, Path]) -> Source:
    """The file at this path if there is one, else the bundled file with this name. `-` is stdin."""
    if path_or_name == "-" or (os.path.lexists(path_or_name) and not os.path.isdir(path_or_name)):
        return Source.file(path_or_name)
    if path_or_name in bundled:
        return Source(str(bundled[path_or_name]), path_or_name, is_bundled=True)
    if os.path.isdir(path_or_name):
        raise InputError("is a folder, not a file", path_or_name)
    if Path(path_or_name).stem not in bundled and Path(path_or_name).stem != path_or_name:
        raise InputError("no such file", path_or_name)  # It has a folder or a suffix, so it was not meant as a name.
    raise InputError(f"no such file, nor a bundled one ({', '.join(bundled)})", path_or_name or '""')


def puzzle_source(given: PuzzleInput | Record, puzzle: str) -> Source:
    """Finds a verb's first argument. A string is the puzzle's text, unless it names a bundled board or a file."""
    if isinstance(given, Source):
        return given
    if isinstance(given, Mapping):
        return record_source(given, "record")
    if isinstance(given, str) and not (is_path(given) or (given.isalnum() and given in boards(puzzle))):
        return Source.of_text(given, "text")
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"a puzzle is a Path, its text, or what {puzzle}.read returned, not {type(given).__name__}")
    return locate(os.fsdecode(given), boards(puzzle))


def is_path(text: str) -> bool:
    """Whether a string ends as a puzzle file's name does. `c.t` is a grid."""
    return bool(re.fullmatch(rf"(?i)[^\n?]*[^.\n?]\.({_SUFFIXES})", text))


def record_source(record: Record, name: str) -> Source:
    try:
        return Source.of_text(json_line(dict(record)), name)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"is not JSON: {error}", name) from None
