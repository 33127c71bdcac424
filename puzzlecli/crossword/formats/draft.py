"""What every reader fills in, so that cells, clues and limits are treated alike in all formats."""

from __future__ import annotations

from collections.abc import Iterable

from puzzlecli import limits
from puzzlecli.crossword.document import CREDITS, Document
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Grid
from puzzlecli.errors import InputError, warn
from puzzlecli.text.letters import fold, fold_case
from puzzlecli.text.printable import counted, quoted

_MOST_LEFT_OUT = 30
_NUMBER_SIGN = "\uff03"  # Stands for a `#` that is a cell's answer, since `#` itself means a block.


class Draft:
    """A document that is being read. Its cells start out open."""

    def __init__(self, width: int, height: int, name: str, keep_accents: bool) -> None:
        require_size(width, height, name)
        self.width, self.height, self.name = width, height, name
        self.cells = [OPEN] * (width * height)
        self.circles: set[int] = set()
        self.shaded: set[int] = set()
        self.about: dict[str, str] = {}  # The title, author, copyright, notes and credits.
        self.clues: dict[str, str] = {}
        self._keep_accents = keep_accents
        self._bars_right: set[int] = set()
        self._bars_below: set[int] = set()
        self._left_out: dict[str, None] = {}

    def place(self, cell: int) -> str:
        return f"row {cell // self.width + 1}, column {cell % self.width + 1}"

    def write(self, cell: int, answer: str) -> None:
        """Put a letter, a rebus or a symbol in a white cell. Blank text leaves it open."""
        answer = "".join(answer.split())
        if len(answer) > limits.REBUS_LETTERS:
            raise InputError(f"{self.place(cell)} holds more than {limits.REBUS_LETTERS} letters", self.name)
        if not answer.isprintable():
            raise InputError(f"{self.place(cell)} holds a control character: {quoted(answer)}", self.name)
        folded = fold(answer, self._keep_accents)
        if folded != fold_case(answer):
            self.leave_out("accents in the grid (--keep-accents keeps them)")
        self.cells[cell] = {BLOCK: _NUMBER_SIGN, "?": OPEN}.get(folded, folded)

    def add_bars(self, cell: int, sides: Iterable[str]) -> None:
        """Sides are T, B, L and R. A bar on the grid's edge parts nothing."""
        row, column = divmod(cell, self.width)
        for side in sides:
            if (side == "L" and column > 0) or (side == "R" and column < self.width - 1):
                self._bars_right.add(cell - (side == "L"))
            elif (side == "T" and row > 0) or (side == "B" and row < self.height - 1):
                self._bars_below.add(cell - self.width * (side == "T"))

    def leave_out(self, what: str) -> None:
        if len(self._left_out) < _MOST_LEFT_OUT:
            self._left_out[what] = None

    def grid(self, course: bool = False) -> Grid:
        bars = frozenset(self._bars_right), frozenset(self._bars_below)
        return Grid(self.width, self.height, tuple(self.cells), *bars, course)

    def add_numbered_clues(self, clues: Iterable[tuple[int | None, bool, str, str]]) -> None:
        """Each clue is its first cell (None if unknown), whether it is down, its label in the file, and its text."""
        slots = {(slot.cells[0], slot.down): slot for slot in self.grid().slots}
        strays = []
        for cell, down, label, text in clues:
            slot = None if cell is None else slots.get((cell, down))
            if slot is None or slot.name in self.clues:
                strays += [label + "AD"[down]] if text.strip() else []
                continue
            self.clues[slot.name] = text
            if label and label != str(slot.number):
                self.leave_out("the file's own numbering (the grid is renumbered, but not what its clues say)")
        self.drop_clues(strays)

    def drop_clues(self, labels: list[str]) -> None:
        if labels:
            self.leave_out(f"{counted(len(labels), 'clue')} that no entry matches: {quoted(', '.join(labels))}")

    def forget_placeholders(self) -> None:
        """Some programs save a puzzle that has no solution with an X in every cell."""
        if set(self.cells) - {BLOCK, VOID} == {"x"}:
            warn("its solution is all X, so the grid is read as empty", self.name)
            self.cells = [OPEN if text == "x" else text for text in self.cells]

    def finish(self, course: bool = False) -> Document:
        grid = self.grid(course)
        white = frozenset(filter(grid.is_white, range(len(self.cells))))
        if not white:
            raise InputError("the grid has no white cell", self.name)
        about = {key: _encodable(text).strip() for key, text in self.about.items()}
        return Document(
            grid,
            title=_one_line(about.get("title", "")),
            author=_one_line(about.get("author", "")),
            copyright=_one_line(about.get("copyright", "")),
            notes=about.get("notes", ""),
            credits={key: _one_line(about[key]) for key in CREDITS if about.get(key)},
            clues={slot: _one_line(_encodable(text)) for slot, text in self.clues.items() if text.strip("\0 \t\n")},
            circles=white & self.circles,
            shaded=white & self.shaded,
            left_out=tuple(self._left_out),
        )


def require_size(width: int, height: int, name: str) -> None:
    if width < 1 or height < 1:
        raise InputError("the grid has no cells", name)
    if max(width, height) > limits.CROSSWORD_SIDE:
        raise InputError(f"the grid is larger than the limit of {limits.CROSSWORD_SIDE} cells a side", name)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _encodable(text: str) -> str:
    """JSON can spell a NUL or half of a surrogate pair, and no other format can."""
    return text.replace("\0", " ").replace("\r\n", "\n").encode(errors="replace").decode()
