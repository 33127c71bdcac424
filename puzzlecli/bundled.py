"""Finds the word lists and boards that ship with the package."""

import os
from pathlib import Path

from puzzlecli.errors import InputError

WORD_LISTS = ("words", "crossword")


def _folder(name: str) -> Path:
    """A data folder: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def word_lists() -> dict[str, Path]:
    return {name: _folder("dictionaries") / f"{name}.txt" for name in WORD_LISTS}


def boards(puzzle: str) -> dict[str, Path]:
    """The boards of "boggle", "kakuro" or "crossword", by name."""
    return {path.stem: path for path in sorted((_folder("boards") / puzzle).iterdir())}


def locate(path_or_name: str, bundled: dict[str, Path]) -> str:
    """The path as given if there is such a file, else that of the bundled file with this name."""
    if path_or_name == "-" or (os.path.lexists(path_or_name) and not os.path.isdir(path_or_name)):
        return path_or_name
    if path_or_name in bundled:
        return str(bundled[path_or_name])
    if os.path.isdir(path_or_name):
        raise InputError("is a folder, not a file", path_or_name)
    if Path(path_or_name).stem not in bundled and Path(path_or_name).stem != path_or_name:
        raise InputError("no such file", path_or_name)  # It has a folder or a suffix, so it was not meant as a name.
    raise InputError(f"no such file, nor a bundled one ({', '.join(bundled)})", path_or_name or '""')
