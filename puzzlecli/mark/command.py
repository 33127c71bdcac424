"""Checks the command of `--run`, and makes each run's arguments from it."""

from __future__ import annotations

import os
import re
import shlex
import shutil
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from puzzlecli.errors import InputError
from puzzlecli.text.printable import quoted

_FIELDS = ("submission", "case", "dict")
_FIELD = re.compile(rf"\{{({'|'.join(_FIELDS)})\}}")
_SHELL_SYNTAX = r"\|\|?|&&?|;|[12&]?>>?(?:&[12])?|<(?:\{\w+\})?|2>/dev/null"


class Command:
    """A string is split as a shell would split it. A sequence holds the words already."""

    def __init__(self, given: str | Sequence[str], word_list: str | None, submissions: int) -> None:
        self._words = _split(given) if isinstance(given, str) else [os.fsdecode(word) for word in given]
        self._word_list = word_list or ""
        self._fields = {field for word in self._words for field in _FIELD.findall(word)}
        if not self._words or any("\0" in word for word in self._words):
            raise InputError("needs a command, such as 'python {submission} {case}'", "--run")
        for word in self._words:
            _refuse_misspelt_field(word)
        if "submission" not in self._fields and submissions > 1:
            raise InputError("has no {submission}, so every submission would get the same marks", "--run")
        if "dict" in self._fields and word_list is None:
            raise InputError("has {dict}, so name the word list with --dict", "--run")
        program = self._words[0]
        self._program = None if _FIELD.search(program) else _found(program)

    def doubts(self, submissions: Sequence[str], cases: Sequence[str]) -> Iterator[str]:
        """What is allowed, but is probably a slip."""
        if "case" not in self._fields:
            if len(cases) > 1:
                yield "--run has no {case}, so no program is told which puzzle to solve"
            return
        kinds = set(map(_folder_and_suffix, cases))
        if strays := [name for name in submissions if os.path.isfile(name) and _folder_and_suffix(name) in kinds]:
            yield f"{strays[0]} is taken for a submission; if it is a case, repeat --case or give it the folder"

    def arguments(self, submission: str, case: str) -> list[str]:
        """Replaces the fields in one pass, so that braces in a name stay as they are."""
        values = {"submission": submission, "case": case, "dict": self._word_list}
        program, *rest = (_FIELD.sub(lambda field: values[field[1]], word) for word in self._words)
        # A submission that is the program is a file here, never its namesake on the PATH.
        return [self._program or os.path.join(os.curdir, program), *rest]


def _split(text: str) -> list[str]:
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if os.name == "nt":
        lexer.escape = ""  # There a backslash parts folders.
    try:
        words = list(lexer)
    except ValueError:
        raise InputError("has a quote that is not closed, or ends in a backslash", "--run") from None
    if found := next((word for word in words if re.fullmatch(_SHELL_SYNTAX, word)), None):
        example = """sh -c 'python "$0" < "$1"' {submission} {case}"""
        raise InputError(f"{quoted(found)} needs a shell, and none is used; name one, as in: {example}", "--run")
    return words


def _refuse_misspelt_field(word: str) -> None:
    """Other braces are left alone, since they may belong to a script."""
    for name in re.findall(r"(?<!\$)\{(\w+)\}", word):
        if name not in _FIELDS and (near := get_close_matches(name.lower(), [*_FIELDS, "dictionary"], 1, 0.75)):
            meant = near[0].removesuffix("ionary")
            raise InputError(f"{{{name}}} is not replaced; did you mean {{{meant}}}?", "--run")


def _found(program: str) -> str:
    if (path := shutil.which(program)) is None:
        cause = "cannot be run" if os.path.dirname(program) and os.path.exists(program) else "was not found"
        raise InputError(f"the program {quoted(program, 200)} {cause}", "--run")
    return path


def _folder_and_suffix(path: str) -> tuple[str, str]:
    return os.path.dirname(path), os.path.splitext(path)[1]
