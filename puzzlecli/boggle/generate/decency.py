"""Drops the new boards on which a straight line spells an obscenity."""

from __future__ import annotations

import re
from collections.abc import Sequence
from operator import itemgetter

MOST_CELLS = 100  # Few rolls of a larger board would pass.
MOST_BOARDS = 5000  # As many as a printed file holds. Nobody reads the rest, and a look costs far more than a roll.

# Model-labelled.
_COARSE = """
    anal anus arse ass bitch boner boob chink clit cock coon crap cum cunt dago damn dick dildo dyke fag fart fck fuc
    fuk gook homo horny jap jism jizz kike kkk nazi negro nig nude orgy paki pedo penis piss poof porn prick pube pussy
    rape semen sex shag shit slag slut smut sperm spic tit turd twat vulva wank whore wog wop wtf
"""


class DecencyFilter:
    """Reads each row, column and diagonal both ways. It lets through what an `included` word has, as in `class`."""

    def __init__(self, width: int, height: int, included: Sequence[str]) -> None:
        cells = range(width * height)
        self._left = MOST_BOARDS if len(cells) <= MOST_CELLS else 0
        lines: dict[tuple[int, int], list[int]] = {}
        for cell in cells if self._left else ():
            y, x = divmod(cell, width)
            for line in enumerate((y, x, x + y, x - y)):
                lines.setdefault(line, []).append(cell)
        path = [place for line in lines.values() for place in (*line, -1)]  # The last tile is the line feed.
        self._lines = itemgetter(-1, *path, *reversed(path))
        wanted = " ".join(included)
        self._coarse = re.compile("|".join(w for w in _COARSE.split() if w not in wanted and w[::-1] not in wanted))

    def kept(self, text: str) -> str:
        """Takes and gives one-line boards, each with its line feed."""
        if not self._left:
            return text
        *boards, rest = text.split("\n", self._left)
        self._left -= len(boards)
        return "".join(board + "\n" for board in boards if not self._is_coarse(board)) + rest

    def _is_coarse(self, board: str) -> bool:
        tiles = re.findall(r"(?<=\[)\w+|[^][/]", board + "\n")
        return self._coarse.search("".join(self._lines(tiles))) is not None
