"""Finds the submissions, the cases and the word list. Programs open the last two, so each must be a real file."""

from __future__ import annotations

import os
import re
from contextlib import suppress

from puzzlecli import bundled
from puzzlecli.errors import InputError
from puzzlecli.text.files import Source, files_read
from puzzlecli.text.writing import file_id
from puzzlecli.verbs.arguments import repeated
from puzzlecli.verbs.options import FileName


def submission_names(given: object) -> list[str]:
    """A name need not be a file's, since it may be a class's or a module's."""
    names = _names(given, "submission")
    for name in names:
        with suppress(OSError):
            files_read().add(file_id(os.stat(name)))  # So that no output replaces it.
    return names


def case_sources(given: object, puzzle: str, word_list: str | None) -> list[Source]:
    """A folder stands for its files in natural order, less any hidden ones and the word list."""
    sources: list[Source] = []
    for name in _names(given, "--case"):
        if os.path.isdir(name):
            sources += map(Source.file, _files_in(name, word_list))
        else:
            sources.append(_real_file(bundled.locate(name, bundled.boards(puzzle))))
    return list(dict.fromkeys(sources))


def word_list_path(given: FileName) -> str:
    return _real_file(bundled.locate(_name(given, "--dict"), bundled.word_lists())).path


def _names(given: object, what: str) -> list[str]:
    if not (names := [_name(each, what) for each in repeated(given)]):
        raise InputError("give at least one", what)
    return list(dict.fromkeys(names))


def _name(given: object, what: str) -> str:
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"is a path, not {type(given).__name__}", what)
    if not (name := os.fsdecode(given)) or "\0" in name:
        raise InputError(f"{name!r} is not a name", what)
    return name


def _real_file(source: Source) -> Source:
    if source.path == "-" or not os.path.isfile(source.path):
        raise InputError("is not an ordinary file, which every run could read", source.name)
    return source


def _files_in(folder: str, word_list: str | None) -> list[str]:
    try:
        names = sorted((name for name in os.listdir(folder) if not name.startswith(".")), key=_natural_order)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", folder) from None
    files = filter(os.path.isfile, (os.path.join(folder, name) for name in names))
    if not (cases := [path for path in files if word_list is None or not os.path.samefile(path, word_list)]):
        raise InputError("this folder has no cases", folder)
    return cases


def _natural_order(name: str) -> tuple[list[int | str], str]:
    """Puts test2 before test10."""
    parts = re.split("([0-9]+)", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name
