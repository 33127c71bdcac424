"""Turns options into input: which puzzle, which words, which seed, what size."""

from __future__ import annotations

import os
import re
import stat
import sys
from typing import TYPE_CHECKING, NamedTuple

from puzzlecli import bundled
from puzzlecli.cli.messages import say
from puzzlecli.errors import InputError
from puzzlecli.text.files import display_name
from puzzlecli.text.printable import quoted

if TYPE_CHECKING:
    from puzzlecli.cli.session import Session
    from puzzlecli.words.wordlist import WordList


class Source(NamedTuple):
    """Unpacks into the arguments of the readers in `text.files`."""

    path: str
    name: str


def puzzle_source(option: str | None, puzzle: str) -> Source:
    """The file or bundled board that the option names; else what is piped in; else the sample."""
    if option is None and not _stdin_is_piped():
        say("no puzzle was given, so this is the bundled sample")
        option = "sample"
    option = "-" if option is None else option
    return Source(bundled.locate(option, bundled.boards(puzzle)), display_name(option))


def _stdin_is_piped() -> bool:
    try:
        return not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)
    except (AttributeError, OSError, ValueError):
        return False


def read_words(
    session: Session, lists: list[str] | None, default: str, *, join_phrases: bool = True, keep_accents: bool = False
) -> WordList:
    """The lists of `--dict`, merged, with their part of `--stats`."""
    from puzzlecli.words.reading import read_lists

    with session.timed("read words"):
        words = read_lists(lists or [default], join_phrases=join_phrases, keep_accents=keep_accents)
    session.stats["words"] = len(words)
    session.stats.update({f"lines skipped: {reason}": count for reason, count in words.skipped.items()})
    return words


def fresh_seed(seed: int | None) -> int:
    """For generating: the seed that was given, or else a new one, which is reported."""
    if seed is None:
        seed = int.from_bytes(os.urandom(4)) >> 1
        say(f"seed {seed}")
    return seed


def parse_size(text: str) -> tuple[int, int]:
    """The width and height in `4x5`. One number is a square."""
    if not (size := re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9})\s*)?", text)):
        raise InputError(f"{quoted(text)} is not a size such as 4x4", "--size")
    return int(size[1]), int(size[2] or size[1])
