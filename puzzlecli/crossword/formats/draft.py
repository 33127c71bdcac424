"""The draft that every reader fills in, so that cells, clues and limits are treated alike in all formats."""

from __future__ import annotations

import re
from collections.abc import Iterable

from puzzlecli import limits
from puzzlecli.crossword.document import AMERICAN, BRITISH, CREDITS, Document, bare, could_spell
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Grid
from puzzlecli.errors import InputError, warn
from puzzlecli.text.letters import Accents, fold, fold_case
from puzzlecli.text.printable import counted, quoted

TEXTS = ("title", "author", "copyright", "notes")
ONE_LINE_TEXTS = ("title", "author", "copyright", *CREDITS)
STYLES = "cell styles other than circles, bars and plain shading"
SKIPPED = "skipped"  # In place of an extra's format: no writer has it, and the reader has already said so.
MOST_LISTED = 30
_NUMBER_SIGN = "\uff03"  # Stands for a `#` that is a cell's answer, since `#` itself means a block.


class Draft:
    """A document that is being read. Its cells start out open. `format` is its suffix, if it has a writer."""

    def __init__(self, width: int, height: int, name: str, keep_accents: Accents, format: str = "") -> None:
        require_size(width, height, name)
        self.width, self.height, self.name = width, height, name
        self.cells = [OPEN] * (width * height)
        self.circles: set[int] = set()
        self.shaded: set[int] = set()
        self.given: set[int] = set()
        self.entered: dict[int, str] = {}  # By a solver, in a format that has no writer.
        self.about: dict[str, str] = {}  # The title, author, copyright, notes and credits.
        self.clues: dict[str, str] = {}
        self.unplaced: dict[str, str] = {}
        self._keep_accents, self._format = keep_accents, format
        self._theme: tuple[str, ...] = ()
        self._style = ""
        self._answers: dict[str, str] = {}
        self._extras: list[tuple[str, str, str, object]] = []  # The fields of each `Extra`.
        self._kept: set[str] = set()
        self._folded: set[int] = set()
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
            self._folded.add(cell)
            self.leave_out("accents in the grid (--keep-accents keeps them)")
        self.cells[cell] = {BLOCK: _NUMBER_SIGN, "?": OPEN}.get(folded, folded)

    def shows(self, cell: int, text: str) -> bool:
        """Whether this text, which a solver sees in the cell, is its answer or a rebus's first letter."""
        answer, text = self.cells[cell], fold("".join(text.split()), self._keep_accents)
        return bool(text) and text in (answer, answer[:1], *answer.split("/"))

    def rebus_answer(self, rebus: str, letter: str) -> str:
        """Across Lite gives each rebus a letter that a solver may type instead. `[75]` is a picture, by its code."""
        if re.fullmatch(r"\[[0-9]{1,3}]", rebus):
            self.keep(f"the picture {rebus} in a cell, which is read as its letter", "letters")
            return letter
        if letter.upper() not in ("", "X", rebus[:1].upper()):
            self.keep(f"the letter {quoted(letter)} that may stand for the rebus {quoted(rebus)}", "letters")
        return rebus

    def add_bars(self, cell: int, sides: Iterable[str]) -> None:
        """Sides are T, B, L and R. A bar on the grid's edge parts nothing."""
        row, column = divmod(cell, self.width)
        for side in sides:
            if (side == "L" and column > 0) or (side == "R" and column < self.width - 1):
                self._bars_right.add(cell - (side == "L"))
            elif (side == "T" and row > 0) or (side == "B" and row < self.height - 1):
                self._bars_below.add(cell - self.width * (side == "T"))

    def leave_out(self, what: str) -> None:
        if len(self._left_out) < MOST_LISTED:
            self._left_out[what] = None

    def keep(self, what: str, key: str = "", value: object = None) -> None:
        """Record what only the writer of this format can put back."""
        if not self._format:
            self.leave_out(what)
        elif value is not None or what not in self._kept:
            self._kept.add(what)
            self._extras.append((self._format, what, key, value))

    def skip(self, what: str) -> None:
        self._extras.append((SKIPPED, what, "", None))

    def as_answer(self, text: str) -> str:
        return bare(fold(text, self._keep_accents))

    def remember(self, slot: str, answer: str) -> None:
        """Record the answer that the file gives beside a slot's clue."""
        if (answer := self.as_answer(answer)) and "?" not in answer and answer.isprintable():
            self._answers[slot] = answer

    def set_design(self, theme: Iterable[str], style: str) -> None:
        """Record the theme's entries, as they are written, and the grid's style."""
        entries = (" ".join(fold(entry, self._keep_accents).replace(",", " ").split()) for entry in theme)
        self._theme = tuple(dict.fromkeys(entry for entry in entries if bare(entry) and entry.isprintable()))
        self._style = style.strip().lower()
        if self._style not in ("", AMERICAN, BRITISH):
            raise InputError(f"the grid's style is {quoted(style)}, which is not {AMERICAN} or {BRITISH}", self.name)

    def grid(self, course: bool = False) -> Grid:
        bars = frozenset(self._bars_right), frozenset(self._bars_below)
        return Grid(self.width, self.height, tuple(self.cells), *bars, course)

    def drop_clues(self, labels: list[str]) -> None:
        if labels:
            self.keep(f"{counted(len(labels), 'clue')} that no entry matches: {quoted(', '.join(labels))}")

    def forget_placeholders(self) -> None:
        """Some programs save a puzzle that has no solution with an X in every cell."""
        if set(self.cells) - {BLOCK, VOID} == {"x"}:
            warn("its solution is all X, so the grid is read as empty", self.name)
            self.cells = [OPEN if text == "x" else text for text in self.cells]

    def finish(self, course: bool = False, layout: object = None) -> Document:
        """With a `layout`, the writer of this format gets an `Original`."""
        grid = self.grid(course)
        white = frozenset(filter(grid.is_white, range(len(self.cells))))
        if not white:
            raise InputError("the grid has no white cell", self.name)
        if not self.circles <= white:
            self.keep("circles on blocks")
        if self.entered:
            self.leave_out("the letters that a solver has entered")
            self._extras.append(("", "", "entered", self.entered))
        about = {key: text for key, text in self.about.items() if text}
        answers = self._open_answers(grid)
        document = Document(
            grid,
            **{key: about.get(key, "") for key in TEXTS},  # type: ignore[arg-type]
            credits={key: about[key] for key in CREDITS if key in about},
            clues={slot: text for slot, text in self.clues.items() if text},
            circles=white & self.circles,
            shaded=white & self.shaded,
            left_out=tuple(self._left_out),
            answers=answers,
            unplaced=self.unplaced,
            theme=self._theme,
            style=self._style,
            given=frozenset(cell for cell in white & self.given if self.cells[cell]),
        )
        if layout is None and not self._extras:
            return document
        from puzzlecli.crossword.formats.original import with_file  # Start-up: a bare grid has no use for it.

        return with_file(document, self._extras, self._format, layout, self._folded)

    def _open_answers(self, grid: Grid) -> dict[str, str]:
        """Finds the open slots' answers. A clue stays even if its answer differs from the grid, as a theme's may."""
        answers: dict[str, str] = {}
        for slot in grid.slots if self._answers else ():
            answer, pattern = self._answers.get(slot.name, ""), bare(grid.pattern(slot))
            if could_spell(pattern, answer):
                answers |= {} if grid.is_complete(slot) else {slot.name: answer}
            elif answer:
                self.keep("answers beside the clues that differ from the grid")
        return answers


def texts_of(document: Document) -> dict[str, str]:
    """Returns the title, author, copyright, notes and credits, under the keys of `Draft.about`."""
    return {**{key: getattr(document, key) for key in TEXTS}, **document.credits}


def require_size(width: int, height: int, name: str) -> None:
    if width < 1 or height < 1:
        raise InputError("the grid has no cells", name)
    if max(width, height) > limits.CROSSWORD_SIDE:
        raise InputError(f"the grid is larger than the limit of {limits.CROSSWORD_SIDE} cells a side", name)
