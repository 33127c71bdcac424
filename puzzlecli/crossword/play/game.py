"""A crossword being solved by a person: the letters entered, the cursor, and checking and revealing."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import chain, combinations, islice
from typing import Any, NamedTuple

from puzzlecli import limits
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Grid, Slot, named_slot
from puzzlecli.crossword.play.opening import Opening
from puzzlecli.errors import InputError
from puzzlecli.games.clock import Clock
from puzzlecli.games.grid_game import GridGame
from puzzlecli.games.progress import ProgressFile
from puzzlecli.text.letters import OWN_LETTERS, Accents, fold, is_letter
from puzzlecli.text.printable import counted

MOST_SPELLINGS = 512  # Progress is sought under this many spellings of a grid: enough for nine accented letters.


class Mark(StrEnum):
    NONE = ""
    WRONG = "wrong"  # By a check. It lasts until the letter is changed.
    REVEALED = "revealed"
    GIVEN = "given"


FIXED = (Mark.REVEALED, Mark.GIVEN)  # Typing cannot change these.


class Scope(StrEnum):
    LETTER = "letter"
    WORD = "word"
    GRID = "grid"


class Square(NamedTuple):
    text: str = ""
    mark: Mark = Mark.NONE


class Order(NamedTuple):
    """With the grid's size, this makes a fresh puzzle again."""

    difficulty: str
    seed: int


class AnswerKey:
    """The grid's letters are the solution. It may lack some or all of them."""

    def __init__(self, grid: Grid, opening: Opening) -> None:
        self.answers = {cell: text for cell, text in enumerate(grid.cells) if grid.is_white(cell)}
        self.is_whole = all(self.answers.values())
        self.can_judge = self.is_whole or opening.matches_lock is not None  # Whether a full grid is right or wrong.
        self._matches_lock = opening.matches_lock
        self._has_any = any(text for cell, text in self.answers.items() if cell not in opening.given)

    @property
    def why_no_answers(self) -> str:
        """Why no letter can be checked or revealed; empty if some can."""
        if self._has_any or self.is_whole:
            return ""
        if self._matches_lock:
            return "The solution is locked, so only a full grid is checked, and nothing revealed."
        return "The file has no solution, so nothing can be checked or revealed."

    def agrees(self, cell: int, text: str) -> bool:
        """As in Across Lite, a rebus's first letter will do. So will either side of `A/B`."""
        answer = self.answers[cell]
        return bool(text) and text in (answer, answer[:1], *answer.split("/"))

    def is_solved_by(self, entered: Grid) -> bool:
        if self._matches_lock is None:
            return all(self.agrees(cell, entered.cells[cell]) for cell in self.answers)
        return all(entered.cells) and self._matches_lock(entered.rows())


class CrosswordGame(GridGame[int, Square]):
    def __init__(self, document: Document, accents: Accents, opening: Opening, order: Order | None = None) -> None:
        self.document, self.grid, self._accents, self.order = document, document.grid, accents, order
        grid, self.key = self.grid, AnswerKey(self.grid, opening)
        # Unless told which letters to keep, it takes N for Ñ, and Ñ for N where the solution has no Ñ at all.
        is_lenient = accents == OWN_LETTERS
        self._plain_key = AnswerKey(_folded(grid), opening) if is_lenient else self.key
        if is_lenient and self.key.is_whole:
            self._accents = _accented(grid)
        self._slots = {(cell, slot.down): slot for slot in grid.slots for cell in slot.cells}
        empty = dict.fromkeys(self.key.answers, Square())
        for cell, text in opening.given.items():
            if cell in empty and self._is_answer(cell, self._cleaned(text)):
                empty[cell] = Square(self._cleaned(text), Mark.GIVEN)
        title = document.title or (document.source.name if document.source else "Crossword")
        super().__init__(title, empty, self._parts(), self._progress_file())
        self.cells.update(
            {cell: self._loaded(cell, (text, "")) for cell, text in opening.entered.items() if cell in empty}
        )
        self.clock = Clock(opening.seconds)
        self._resume()

    @property
    def slot(self) -> Slot | None:
        """The entry under the cursor. A cell may lie in none."""
        return self._slots.get((self.cursor, self.down))

    @property
    def crossing(self) -> Slot | None:
        return self._slots.get((self.cursor, not self.down))

    @property
    def entered(self) -> Grid:
        """The grid with the player's letters."""
        cells = enumerate(self.grid.cells)
        return self.grid.with_cells(self.cells[cell].text if cell in self.cells else text for cell, text in cells)

    @property
    def filled(self) -> int:
        return sum(bool(square.text) for square in self.cells.values())

    @property
    def revealed(self) -> int:
        return sum(square.mark is Mark.REVEALED for square in self.cells.values())

    @property
    def is_over(self) -> bool:
        return self.is_solved if self.key.can_judge else self.filled == len(self.cells)

    def accepts(self, character: str) -> bool:
        """Any letter or digit may be typed, but a symbol only if the solution has it."""
        return is_letter(character) or character.isdigit() or self._cleaned(character) in filter(None, self.grid.cells)

    def is_filled(self, slot: Slot) -> bool:
        return not any(map(self._is_open, slot.cells))

    def place_cursor(self, cell: int) -> None:
        """The cursor turns if the cell has an entry only the other way."""
        super().place_cursor(cell)
        if self.slot is None:
            self.turn()

    def turn(self) -> None:
        if self.crossing is not None:
            self.down = not self.down

    def move(self, right: int, down: int, *, to_open: bool = False) -> None:
        """Moves to the next white cell that way, over any blocks."""
        row, column = divmod(self.cursor, self.grid.width)
        while 0 <= (row := row + down) < self.grid.height and 0 <= (column := column + right) < self.grid.width:
            if (cell := row * self.grid.width + column) in self.cells and (not to_open or self._is_open(cell)):
                self.place_cursor(cell)
                return

    def move_to_end(self, *, last: bool) -> None:
        self.place_cursor(self._cells_in(Scope.WORD)[-1 if last else 0])

    def select(self, slot: Slot) -> None:
        """Puts the cursor on the slot's first open cell."""
        self.cursor, self.down = next(filter(self._is_open, slot.cells), slot.cells[0]), slot.down

    def next_slot(self, step: int, *, unfilled: bool = False) -> None:
        """Moves through the across entries, then the down, and then starts again."""
        slots = self.grid.slots
        at = slots.index(self.slot) if self.slot else -1
        if order := [slots[(at + step * count) % len(slots)] for count in range(1, len(slots) + 1)]:
            self.select(next((slot for slot in order if not (unfilled and self.is_filled(slot))), order[0]))

    def go_to(self, name: str) -> None:
        """Takes `17A`, or a bare number, for which the present direction is preferred."""
        numbered = [slot for slot in self.grid.slots if str(slot.number) == name.strip()]
        if name.strip().isdigit() and not numbered:
            raise InputError(f"no clue has the number {name.strip()}")
        self.select(min(numbered, key=lambda slot: slot.down != self.down) if numbered else named_slot(self.grid, name))

    def enter(self, text: str) -> None:
        """Puts a letter or a rebus under the cursor, and advances. After an entry's end comes the next open cell."""
        if self.is_solved:
            return
        self._write([self.cursor], self._cleaned(text))
        cells = self._cells_in(Scope.WORD)
        if self.cursor != cells[-1]:
            self.cursor = cells[cells.index(self.cursor) + 1]
        elif self.slot and not self.is_filled(self.slot):
            self.select(self.slot)
        elif not all(map(self.is_filled, self.grid.slots)):
            self.next_slot(1, unfilled=True)

    def erase_back(self) -> None:
        """Empties the cell under the cursor or, if there is nothing to erase there, the one before."""
        square, cells = self.cells[self.cursor], self._cells_in(Scope.WORD)
        if not square.text or square.mark in FIXED:
            if self.cursor != cells[0]:
                self.cursor = cells[cells.index(self.cursor) - 1]
            elif self.slot and self.slot != self.grid.slots[0]:
                self.next_slot(-1)
                self.move_to_end(last=True)
        self.clear(Scope.LETTER)

    def clear(self, scope: Scope) -> None:
        """Clearing the grid starts again, and takes revealed letters too."""
        if scope is Scope.GRID:
            self.restart()
        elif not self.is_solved:
            self._write(self._cells_in(scope), "")

    def check(self, scope: Scope) -> str:
        """Marks the wrong letters, and says what was found."""
        if self.key.why_no_answers:
            return self.key.why_no_answers
        entered = [cell for cell in self._cells_in(scope) if self.cells[cell].text]
        known = [cell for cell in entered if self.key.answers[cell]]
        wrong = [cell for cell in known if not self._agrees(cell)]
        self._change({cell: Square(self.cells[cell].text, Mark.WRONG) for cell in wrong})
        if not entered:
            return "There is no letter to check."
        verdict = f"Checked {counted(len(known), 'letter')}: {len(wrong) or 'none'} wrong."
        return verdict + (f" The file has no answer for {len(entered) - len(known)}." if known != entered else "")

    def reveal(self, scope: Scope) -> str:
        """Letters that were already right stay the player's own."""
        if self.key.why_no_answers:
            return self.key.why_no_answers
        cells = self._cells_in(scope)
        known = [cell for cell in cells if self.key.answers[cell]]
        shown = {cell: Square(self.key.answers[cell], Mark.REVEALED) for cell in known if not self._agrees(cell)}
        self._change(shown)
        if known != cells:
            return f"Revealed {counted(len(shown), 'letter')}. The file has no answer for {len(cells) - len(known)}."
        return f"Revealed {counted(len(shown), 'letter')}." if shown else "That is right already."

    def _cells_in(self, scope: Scope) -> list[int]:
        if scope is Scope.GRID:
            return list(self.cells)
        return list(self.slot.cells) if scope is Scope.WORD and self.slot else [self.cursor]

    def _cleaned(self, text: str) -> str:
        folded = fold("".join(text.split()), self._accents)
        return "".join(filter(str.isprintable, folded)).replace("#", "\uff03")[: limits.REBUS_LETTERS]

    def _write(self, cells: Iterable[int], text: str) -> None:
        free = (cell for cell in cells if self.cells[cell].mark not in FIXED)
        self._change({cell: Square(text) for cell in free if self.cells[cell].text != text})

    def _is_open(self, cell: int) -> bool:
        return not self.cells[cell].text or self.cells[cell].mark is Mark.WRONG

    def _agrees(self, cell: int) -> bool:
        return self._is_answer(cell, self.cells[cell].text)

    def _is_answer(self, cell: int, text: str) -> bool:
        return self.key.agrees(cell, text) or self._plain_key.agrees(cell, text)

    def _is_right(self) -> bool:
        if self.key.is_whole:
            return all(map(self._agrees, self.cells))
        return self.key.is_solved_by(self.entered) or self._plain_key.is_solved_by(_folded(self.entered))

    def _progress_file(self) -> ProgressFile:
        """If the puzzle was begun with some of its letters folded, that game goes on."""
        grid, letters = self.grid, _accented(self.grid)
        # Clues tell apart only puzzles that have no solution, so that one with a corrected clue is the same puzzle.
        rest: list[object] = [sorted(grid.bars_right), sorted(grid.bars_below)]
        rest += [] if self.key.is_whole else [sorted(self.document.clues.items())]

        def file(kept: Iterable[str]) -> ProgressFile:
            spelt = {text: fold(text, "".join(kept)) for text in set(grid.cells)}
            return ProgressFile.of_puzzle("crossword", [grid.width, [spelt[text] for text in grid.cells], *rest])

        own = ProgressFile.of_puzzle("crossword", [grid.width, grid.cells, *rest])
        fewer = (kept for count in range(len(letters)) for kept in combinations(letters, count))
        files = chain([own], map(file, islice(fewer, MOST_SPELLINGS)))
        return next((each for each in files if os.path.lexists(each.path)), own)

    def _parts(self) -> Iterator[object]:
        for slot in self.grid.slots:
            answer = self.grid.pattern(slot) if self.grid.is_complete(slot) else ""
            for text in filter(None, [answer, fold(answer), self.document.clues.get(slot.name)]):
                yield self._name(slot.cells[0]), slot.down, text

    def _name(self, cell: int) -> str:
        return f"r{cell // self.grid.width + 1}c{cell % self.grid.width + 1}"

    def _stored(self, value: Square) -> object:
        return value

    def _loaded(self, cell: int, stored: Any) -> Square:
        """A mark is kept only while it is true, since the puzzle may have changed."""
        text, mark = stored
        square = Square(self._cleaned(text), Mark(mark))
        if self._empty[cell].mark is Mark.GIVEN:
            return self._empty[cell]
        due = Mark.REVEALED if self._is_answer(cell, square.text) else Mark.WRONG
        if mark == due == Mark.REVEALED and square.text == fold(self.key.answers[cell]):
            return Square(self.key.answers[cell], due)
        return square if square.text and self.key.answers[cell] and mark == due else Square(square.text)


def _folded(grid: Grid) -> Grid:
    return grid.with_cells(map(fold, grid.cells))


def _accented(grid: Grid) -> str:
    """The grid's letters that a plain keyboard lacks."""
    return "".join(sorted(letter for letter in set("".join(grid.cells)) if fold(letter) != letter))
