"""The changes that a user makes to a puzzle, and their undoing."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby, islice

from puzzlecli import limits
from puzzlecli.crossword.edit.cursor import Cursor
from puzzlecli.crossword.edit.history_records import Step
from puzzlecli.crossword.edit.state import EditorState
from puzzlecli.crossword.edit.typed_markup import as_typed, from_typed
from puzzlecli.crossword.grid import BLOCK, OPEN, Grid, Slot, named_slot
from puzzlecli.crossword.symmetry import HALF_TURN, images, misfits
from puzzlecli.errors import InputError
from puzzlecli.games.history import History
from puzzlecli.text.letters import Accents, fold, is_letter, upper
from puzzlecli.text.printable import quoted

NO_SYMMETRY = "none"
SHORTEST_THEME_ENTRY = 3
KEPT_STEPS = 500  # In a recovery file, which is written again after every change.


class Editor:
    """A change that cannot be made raises `InputError`, with words for the user."""

    def __init__(self, state: EditorState, accents: Accents = False) -> None:
        self.now, self.cursor, self._accents = state, Cursor(), accents
        self.symmetry = symmetry_of(state.grid)
        self._history = History(self._swap)

    @property
    def grid(self) -> Grid:
        return self.now.grid

    @property
    def slot(self) -> Slot | None:
        return self.cursor.slot(self.grid)

    @property
    def selection(self) -> list[int]:
        return self.cursor.selection(self.grid)

    def require_slot(self) -> Slot:
        if (slot := self.slot) is None:
            raise InputError(f"no {'down' if self.cursor.down else 'across'} entry is under the cursor")
        return slot

    def change(self, state: EditorState, *, amends: bool = False) -> None:
        """Makes one step to undo, or with `amends` a part of the last."""
        if state != self.now:
            self._history.do((state, self.cursor), amends=amends)

    def undo(self) -> None:
        if self._history.undo() is None:
            raise InputError("nothing to undo")

    def redo(self) -> None:
        if self._history.redo() is None:
            raise InputError("nothing to redo")

    @property
    def steps(self) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
        """The nearest of those to undo, and of those to redo."""
        return tuple(self._history.past[-KEPT_STEPS:]), tuple(self._history.future[-KEPT_STEPS:])

    def resume(self, state: EditorState, past: Sequence[Step], future: Sequence[Step]) -> None:
        """Takes up earlier work with its history. The last undo brings back what is open now."""
        starts_here = bool(past) and past[0][0] == self.now
        self.change(state)
        self._history.past += past[starts_here:]
        self._history.future[:] = future

    def _swap(self, step: Step) -> Step:
        replaced = self.now, self.cursor
        self.now, self.cursor = step
        return replaced

    def move(self, dx: int, dy: int, *, selects: bool) -> None:
        self.cursor = self.cursor.moved(self.grid, dx, dy, selects=selects)

    def point_at(self, cell: int) -> None:
        """Moves the cursor, or turns it if it is there already."""
        self.cursor = Cursor(cell, self.cursor.down != (cell == self.cursor.cell))

    def move_to_end(self, *, last: bool) -> None:
        self.cursor = Cursor(self.require_slot().cells[-1 if last else 0], self.cursor.down)

    def next_slot(self, steps: int) -> None:
        self.cursor = self.cursor.next_slot(self.grid, steps)

    def select_all(self) -> None:
        self.cursor = Cursor(0, self.cursor.down, len(self.grid.cells) - 1)

    def deselect(self) -> None:
        self.cursor = self.cursor._replace(anchor=None)

    def go_to(self, name: str) -> None:
        self.cursor = Cursor.at(named_slot(self.grid, name))

    def type(self, letters: str) -> None:
        """Puts a letter or digit in each cell, passing over blocks. Anything else is left out."""
        texts, cursor = {}, self.cursor
        for letter in self._spelt(letters):
            if self.grid.is_white((cursor := cursor.on_white(self.grid)).cell):
                texts[cursor.cell], cursor = letter, cursor.advanced(self.grid)
        self.change(self.now.with_texts(texts))
        self.cursor = cursor

    def set_rebus(self, text: str) -> None:
        if len(letters := self._spelt(text)) > limits.REBUS_LETTERS:
            raise InputError(f"a rebus has at most {limits.REBUS_LETTERS} letters")
        if text.strip() and not letters:
            raise InputError(f"{quoted(text)} has no letters or digits")
        self.change(self.now.with_texts({self.require_white(): letters}))
        self.cursor = self.cursor.advanced(self.grid)

    def _spelt(self, text: str) -> str:
        return "".join(letter for letter in fold(text, self._accents) if is_letter(letter) or letter.isdecimal())

    def require_white(self) -> int:
        if not self.grid.is_white(self.cursor.cell):
            raise InputError("the cursor is on a block")
        return self.cursor.cell

    def enter_word(self, slot: Slot, word: str) -> None:
        """The word's letters count as typed. A rebus keeps its length."""
        texts, start = {}, 0
        for cell in slot.cells:
            end = start + max(1, len(self.grid.cells[cell]))
            texts[cell], start = word[start:end], end
        self.change(self.now.with_texts(texts))

    def enter_fill(self, slot: Slot, fill: Grid) -> None:
        """The slot's word counts as typed, and the other new letters as the filler's."""
        typed = self.now.typed_grid.cells
        filled = frozenset(cell for cell, text in enumerate(typed) if not text).difference(slot.cells)
        self.change(replace(self.now.with_grid(fill), filled=filled))

    def erase(self) -> None:
        """Erases the selection's letters, or the letter or block under the cursor."""
        if self.selection or self.grid.is_white(self.cursor.cell):
            self.change(self.now.with_texts(dict.fromkeys(self.selection or [self.cursor.cell], OPEN)))
        else:
            self.toggle_block()

    def backspace(self) -> None:
        """Erases the letter under the cursor, or else the one before it. Blocks stay."""
        if not self.selection and not (self.grid.is_white(self.cursor.cell) and self.grid.cells[self.cursor.cell]):
            self.cursor = self.cursor.advanced(self.grid, -1).on_white(self.grid, -1)
        if self.selection or self.grid.is_white(self.cursor.cell):
            self.erase()

    def erase_entry(self) -> None:
        """Letters of whole crossing entries stay, unless there are no others."""
        slot = self.require_slot()
        letters = [cell for cell in slot.cells if self.grid.cells[cell]]
        crossed = crossed_cells(self.grid, slot)
        self.change(self.now.with_texts(dict.fromkeys([c for c in letters if c not in crossed] or letters, OPEN)))

    def erase_filled(self) -> None:
        if not self.now.filled:
            raise InputError("the grid has none of the filler's letters")
        self.change(self.now.with_texts(dict.fromkeys(self.now.filled, OPEN)))

    def toggle_ownership(self) -> bool:
        """Makes the letters of the selection or entry typed or, if they all are, filled. True if they are now typed."""
        cells = {cell for cell in self.selection or self.require_slot().cells if len(self.grid.cells[cell]) == 1}
        if not cells:
            raise InputError("there are no letters here")
        filled = self.now.filled
        self.change(replace(self.now, filled=filled - cells if filled & cells else filled | cells))
        return bool(filled & cells)

    def toggle_block(self) -> str:
        """The block's symmetric partners change too. Returns the typed letters that they covered."""
        grid, cell = self.grid, self.cursor.cell
        cells = [other for (other,) in self._orbit((cell,))]
        if not grid.is_white(cell):
            self.change(self.now.with_texts({other: OPEN for other in cells if not grid.is_white(other)}))
            return ""
        cells = list(filter(grid.is_white, cells))
        covered = "".join(grid.cells[other] for other in cells if other != cell and other not in self.now.filled)
        self.change(self.now.with_texts(dict.fromkeys(cells, BLOCK)))
        return upper(covered)

    def toggle_bar(self, *, below: bool) -> None:
        """The bar is on the cursor's right, or below it. Its symmetric partners change too."""
        grid, cell = self.grid, self.require_white()
        if (neighbour := self.cursor.moved(grid, not below, below).cell) == cell:
            raise InputError("the edge of the grid needs no bar")
        right, under = set(grid.bars_right), set(grid.bars_below)
        is_there = cell in (under if below else right)
        for first, second in map(sorted, self._orbit((cell, neighbour))):
            bars = under if second - first == grid.width else right
            (bars.discard if is_there else bars.add)(first)
        self.change(self.now.with_grid(replace(grid, bars_right=frozenset(right), bars_below=frozenset(under))))

    def _orbit(self, cells: tuple[int, ...]) -> list[tuple[int, ...]]:
        """Returns these cells, and each place that the symmetry takes them to."""
        orbit = [cells]
        if image := images(self.grid).get(self.symmetry):
            while (following := tuple(image[cell] for cell in orbit[-1])) != cells:
                orbit.append(following)
        return orbit

    def next_symmetry(self) -> None:
        names = [*images(self.grid), NO_SYMMETRY]
        self.symmetry = names[(names.index(self.symmetry) + 1) % len(names)]

    def toggle_circles(self) -> None:
        self._change_document(circles=self._toggled(self.now.document.circles))

    def toggle_shading(self) -> None:
        self._change_document(shaded=self._toggled(self.now.document.shaded))

    def _toggled(self, marked: frozenset[int]) -> frozenset[int]:
        cells = self.selection or [self.require_white()]
        return marked.difference(cells) if marked.issuperset(cells) else marked.union(cells)

    def set_clue(self, slot: Slot, clue: str) -> None:
        """The clue is as typed, with any markup. One that is unchanged keeps its file's spelling."""
        if clue.strip() != as_typed(self.now.document.clues.get(slot.name, "")):
            self.change(self.now.with_clues({slot.name: from_typed(clue)}))

    def earlier_clue(self, slot: Slot) -> str:
        """Returns the last clue that the slot's cells had, if they have none now."""
        if slot.name in self.now.document.clues:
            return ""
        slots, name = None, ""
        for state, _ in reversed(self._history.past):
            if state.document.clues:
                if state.grid.slots is not slots:
                    slots = state.grid.slots
                    name = next((other.name for other in slots if other.cells == slot.cells), "")
                if clue := state.document.clues.get(name):
                    return clue
        return ""

    def set_about(self, key: str, text: str) -> None:
        """Sets the `title`, `author`, `copyright` or `notes`."""
        if text.split() != as_typed(getattr(self.now.document, key)).split():
            self._change_document(**{key: from_typed(text, key)})

    def _change_document(self, **fields: object) -> None:
        self.change(replace(self.now, document=replace(self.now.document, **fields)))  # type: ignore[arg-type]

    def likely_theme(self) -> list[str]:
        """Returns the theme as `design` takes it, or else the runs of typed letters across, if they are few."""
        if theme := self.now.document.theme_slots:
            return [upper(_with_rebuses(entry, self.grid, slot)) for slot, entry in theme.items()]
        grid = self.now.typed_grid
        across = ([grid.cells[cell] for cell in slot.cells] for slot in grid.slots if not slot.down)
        runs = (list(run) for texts in across for is_typed, run in groupby(texts, bool) if is_typed)
        entries = [upper(_bracketed(run)) for run in runs if len(run) >= SHORTEST_THEME_ENTRY]
        return entries if 2 * len(entries) <= grid.height + 1 else []


def _bracketed(texts: Sequence[str]) -> str:
    return "".join(f"[{text}]" if len(text) > 1 else text for text in texts)


def _with_rebuses(entry: str, grid: Grid, slot: Slot) -> str:
    """Brackets the entry's rebuses. Its commas become spaces, since a comma would end the entry."""
    letters = iter(re.findall(r"[\s|,'-]*.", entry))  # Each with the word break before it.
    cells = ("".join(islice(letters, max(1, len(grid.cells[cell])))) for cell in slot.cells)
    spelt = (
        re.sub(r"\w.*", r"[\g<0>]", text) if len(grid.cells[cell]) > 1 else text
        for cell, text in zip(slot.cells, cells, strict=True)
    )
    return " ".join(re.sub("[,|]", " ", "".join(spelt)).split())


def crossed_cells(grid: Grid, slot: Slot) -> set[int]:
    """The slot's cells that whole entries cross."""
    whole = (other for other in grid.slots if other.down != slot.down and grid.is_complete(other))
    return {cell for other in whole for cell in other.cells}.intersection(slot.cells)


def symmetry_of(grid: Grid) -> str:
    """Returns the first symmetry that the grid has, or else the half-turn if the grid nearly has that."""
    broken: Mapping[str, set[int]] = misfits(grid)
    nearly = HALF_TURN if 4 * len(broken[HALF_TURN]) <= grid.cells.count(BLOCK) else NO_SYMMETRY
    return next((name for name, cells in broken.items() if not cells), nearly)
