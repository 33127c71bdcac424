"""Checks and defaults for the arguments that many verbs take."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import TypeVar

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.parallel.threads import all_cores
from puzzlecli.text.letters import OWN_LETTERS, Accents, fold_case, is_word
from puzzlecli.text.printable import quoted

DEFAULT_SEED = 0

Choice = TypeVar("Choice", bound=StrEnum)
Size = str | int | tuple[int, int]


def chosen(kind: type[Choice], name: str) -> Choice:
    """The member with this name, in either case."""
    try:
        return kind(str(name).lower())
    except ValueError:
        raise InputError(f"{name!r} is not one of {', '.join(kind)}") from None


def require_positive(**values: float | None) -> None:
    for name, value in values.items():
        if value is not None and not value > 0:
            raise InputError(f"{name} must be more than 0")


def repeated(values: str | Iterable[str] | None) -> list[str]:
    """The values of an option that may repeat. One string is one value."""
    return [values] if isinstance(values, str) else list(values or ())


def kept_accents(keep_accents: bool | None, keep_letters: str | None, usual: Accents = OWN_LETTERS) -> Accents:
    """The two options as one value for `fold`. Spaces and commas may set the letters apart."""
    if keep_accents is None and keep_letters is None:
        return usual
    letters = fold_case("".join((keep_letters or "").replace(",", " ").split()))
    if letters and not is_word(letters):
        raise InputError(f"{quoted(keep_letters or '')} is not a run of letters, such as ñ or äöü", "--keep-letters")
    return True if keep_accents else letters or False


def thread_count(jobs: int | None) -> int:
    """All cores, unless `jobs` is given."""
    require_positive(jobs=jobs)
    return min(jobs or all_cores(), limits.JOBS)


def fresh_seed(seed: int | None, note: Callable[[str], None]) -> int:
    """For generating: the seed that was given, or else a new one, which is noted."""
    if seed is None:
        seed = int.from_bytes(os.urandom(4)) >> 1
        note(f"seed {seed}")
    return seed


def parse_size(size: Size) -> tuple[int, int]:
    """The width and height in `"4x5"` or `(4, 5)`. One number is a square."""
    text = "x".join(map(str, size)) if isinstance(size, tuple) else str(size)
    if not (sides := re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9})\s*)?", text)):
        raise InputError(f"{quoted(text)} is not a size such as 4x4", "--size")
    return int(sides[1]), int(sides[2] or sides[1])
