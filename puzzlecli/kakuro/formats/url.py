"""Reads and writes puzz.link URLs, which hold the whole puzzle. They are parsed, never fetched.

The body spells the inner squares in reading order, then the clues of the top row and of the left column.
"""

from __future__ import annotations

import re
import string
from collections.abc import Iterator
from itertools import groupby

from puzzlecli.errors import InputError, warn
from puzzlecli.kakuro.formats.squares import Clue, Square, puzzle_of, squares_of
from puzzlecli.kakuro.model import Puzzle, PuzzleDraft
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import in_rows

_TOTALS = string.digits + "abcdefghij" + string.ascii_uppercase
_WHITES = "klmnopqrstuvwxyz"  # For one to sixteen white cells in a row.
_PARTS = re.compile(
    r"[?&]kakuro(?:_edit|_play)?/(?P<variant>v:[^\s/]*/)?(?:[a-z]+/)?"
    r"(?P<width>[0-9]{1,9})/(?P<height>[0-9]{1,9})/(?P<body>[^\s/\"',;>)\]&#?=]*)",
    re.IGNORECASE,
)
_OTHER_FORMATS = {
    r"kanpen\.net/|pencil_applet/": "a Kanpen URL",
    r"[?&]pzprv3[0-9.]*/": "a pzprv3 file packed into a URL",
    r"/penpa-edit/": "a Penpa+ URL",
}


def is_url(text: str) -> bool:
    text = _decoded(text)
    return bool(
        _PARTS.search(text)
        or re.match(r"[\s\"',;]*https?://\S+/p(\.html)?\?", text, re.IGNORECASE)
        or _other_format(text)
    )


def _decoded(text: str) -> str:
    """A mail program or a redirecting site may have escaped the URL."""
    if "%" not in text:
        return text
    from urllib.parse import unquote  # Start-up: few URLs need it.

    return unquote(text)


def _other_format(text: str) -> str | None:
    is_link = text.lower().startswith("http") and ("?" in text or "#" in text)
    return next((name for sign, name in _OTHER_FORMATS.items() if is_link and re.search(sign, text)), None)


def read_url(text: str) -> Puzzle:
    if not (parts := _PARTS.search(text := _decoded(text))):
        if other := _other_format(text):
            raise InputError(f"{other} cannot be read; export the puzzle from puzz.link as a URL or a file")
        raise InputError("the URL does not end in ?kakuro/COLUMNS/ROWS/BODY")
    if parts["variant"]:
        warn("the URL is marked as a variant, but only the usual rules are applied")
    size, body = PuzzleDraft(int(parts["width"]), int(parts["height"])), iter(parts["body"])
    rows = in_rows(_inner_squares(body, size.width * size.height), size.width)
    top: list[Square] = [Clue() if isinstance(square, Clue) else Clue(down=_total(_next(body))) for square in rows[0]]
    left = [Clue() if isinstance(row[0], Clue) else Clue(across=_total(_next(body))) for row in rows]
    if rest := "".join(body).rstrip(".!:"):  # A sentence may end with it.
        raise InputError(f"the URL goes on after the last clue, with {quoted(rest)}")
    return puzzle_of([[Clue(), *top], *([clue, *row] for clue, row in zip(left, rows, strict=True))])


def _inner_squares(body: Iterator[str], count: int) -> list[Square]:
    squares: list[Square] = []
    while len(squares) < count:
        if (mark := _next(body)) in _WHITES:
            squares += [0] * (_WHITES.index(mark) + 1)
        else:
            squares.append(Clue() if mark == "." else Clue(_total(mark), _total(_next(body))))
    if len(squares) > count:
        raise InputError("the URL has more white cells than its size allows")
    return squares


def _next(body: Iterator[str]) -> str:
    if (mark := next(body, None)) is None:
        raise InputError("the URL ends too soon")
    return mark


def _total(mark: str) -> int:
    if mark != "-" and mark not in _TOTALS:
        raise InputError(f"the URL has {quoted(mark)} where a total should be")
    return max(_TOTALS.find(mark), 0)


def url_text(puzzle: Puzzle) -> str:
    if puzzle.givens:
        warn("a puzz.link URL cannot hold given digits, so they were left out")
    top, *rows = squares_of(puzzle)
    body = []
    for clue, same in groupby((sq for row in rows for sq in row[1:]), lambda sq: sq if isinstance(sq, Clue) else None):
        count = len(list(same))
        if not isinstance(clue, Clue):
            body.append("z" * ((count - 1) // 16) + _WHITES[(count - 1) % 16])
        else:
            body.append((_mark(clue.down) + _mark(clue.across) if any(clue) else ".") * count)
    edges = [*zip(top[1:], rows[0][1:], strict=True), *(row[:2] for row in rows)]
    body += [_mark(max(clue)) for clue, first in edges if isinstance(clue, Clue) and not isinstance(first, Clue)]
    return f"https://puzz.link/p?kakuro/{puzzle.width}/{puzzle.height}/{''.join(body)}\n"


def _mark(total: int) -> str:
    return _TOTALS[total] if total else "-"
