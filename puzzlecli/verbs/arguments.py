"""Turns the values of common options into what a search needs."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, TypeVar

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.parallel.threads import all_cores
from puzzlecli.text.printable import quoted

DEFAULT_SEED = 0

Choice = TypeVar("Choice", bound=StrEnum)
Size = str | int | tuple[int, int]


def chosen(kind: type[Choice], name: str, flag: str = "") -> Choice:
    """The member with this name, in either case."""
    try:
        return kind(str(name).lower())
    except ValueError:
        raise InputError(f"{name!r} is not one of {', '.join(kind)}", flag) from None


def repeated(values: object) -> list[Any]:
    """The values of an option that may repeat. A string or a path is one value."""
    if isinstance(values, Iterable) and not isinstance(values, str):
        return list(values)
    return [] if values is None else [values]


def thread_count(jobs: int | None) -> int:
    """All cores, unless `jobs` is given."""
    return jobs or min(all_cores(), limits.JOBS)


def fixed_seed(seed: int | None) -> int:
    """For solving: the seed that was given, or else the same one every time."""
    return DEFAULT_SEED if seed is None else seed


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
