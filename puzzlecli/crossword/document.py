"""A crossword as a file holds it: the grid, and everything around it that the filler ignores."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from puzzlecli.crossword.grid import Grid, Slot

if TYPE_CHECKING:
    from puzzlecli.crossword.styled import Extra
    from puzzlecli.text.files import Source

CREDITS = ("editor", "publisher", "date")


class Style(StrEnum):
    AMERICAN = "american"
    BRITISH = "british"


AMERICAN, BRITISH = Style.AMERICAN.value, Style.BRITISH.value


class FileFormat(StrEnum):
    """The formats that can be written, by their suffixes."""

    TXT = "txt"
    PUZ = "puz"
    IPUZ = "ipuz"
    XD = "xd"
    SVG = "svg"
    PDF = "pdf"


DOCUMENTS = tuple(f".{name}" for name in FileFormat)


@dataclass(frozen=True)
class Document:
    """A puzzle, as `read` gives it. Cells are numbered in reading order from 0.

    Its texts are plain. One that had italics or the like in its file gets them back when it is written.
    """

    grid: Grid
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    credits: Mapping[str, str] = field(default_factory=dict)  # By the names in CREDITS.
    clues: Mapping[str, str] = field(default_factory=dict)  # By slot name; a slot without a clue is absent.
    circles: frozenset[int] = frozenset()
    shaded: frozenset[int] = frozenset()
    left_out: tuple[str, ...] = ()  # What the source had that this cannot hold, in words for a message.
    answers: Mapping[str, str] = field(default_factory=dict)  # By slot name: what the file says an open slot held.
    unplaced: Mapping[str, str] = field(default_factory=dict)  # By answer: clues whose answers are not in the grid.
    theme: tuple[str, ...] = ()  # Its entries in the grid's letters, with their word breaks, such as "red wine".
    style: str = ""  # "american" or "british", if the file says so.
    given: frozenset[int] = frozenset()  # Cells whose letters the setter shows to the solver.
    extras: tuple[Extra, ...] = field(default=(), compare=False, repr=False)
    source: Source | None = field(default=None, compare=False, repr=False)

    def answer(self, slot: Slot) -> str:
        """The slot's entry, or the one that it had before letters were taken out; empty if that is unknown."""
        return bare(self.grid.pattern(slot)) if self.grid.is_complete(slot) else self.answers.get(slot.name, "")

    @property
    def theme_slots(self) -> dict[Slot, str]:
        """The theme's entries that are in the grid, in the theme's order. Like a clue, each follows its answer."""
        slots = {self.answer(slot): slot for slot in reversed(self.grid.slots)} if self.theme else {}
        return {slots[bare(entry)]: entry for entry in self.theme if bare(entry) in slots}

    @property
    def given_letters(self) -> dict[int, str]:
        """By cell. A given cell that has been emptied or blocked since shows nothing."""
        cells = enumerate(self.grid.cells) if self.given else ()
        return {cell: text for cell, text in cells if cell in self.given and text and self.grid.is_white(cell)}

    def with_grid(self, grid: Grid) -> Document:
        """The same puzzle on a changed grid of the same size. A clue stays with its answer, or goes with it."""
        if grid == self.grid:
            return self
        if not (self.clues or self.unplaced or self.notes):
            return self._moved_to(grid)
        follow = self.follower(grid)
        clues, unplaced = ({key: follow(clue) for key, clue in each.items()} for each in (self.clues, self.unplaced))
        return replace(self, clues=clues, unplaced=unplaced, notes=follow(self.notes))._moved_to(grid)

    def follower(self, grid: Grid) -> Callable[[str], str]:
        """Rewrites a text's references, such as `See 17-Across`, so that they mean the same entries in that grid."""
        from puzzlecli.crossword.references import renumbered  # A bare fill need not load it.

        slots = {slot.name: slot for slot in self.grid.slots}
        return lambda text: renumbered(text, slots, lambda name: self._successor(slots[name], grid))

    def _successor(self, old: Slot, grid: Grid) -> str:
        """The name of the slot that has this one's answer, or else most of its cells. It is empty if none does."""
        answer, cells = self.answer(old), set(old.cells)
        repeats = [slot.cells for slot in self.grid.slots if slot != old and self.answer(slot) == answer]

        def likeness(slot: Slot) -> tuple[bool, int]:
            has_answer = bare(grid.pattern(slot)) == answer and slot.cells not in repeats
            return has_answer, len(cells.intersection(slot.cells)) * (slot.down == old.down)

        best = max(grid.slots, key=likeness, default=None)
        return best.name if best and any(likeness(best)) else ""

    def _moved_to(self, grid: Grid) -> Document:
        old_slots = {slot.cells: slot for slot in self.grid.slots}
        by_answer = dict(self.unplaced)
        by_answer |= {self.answer(slot): self.clues[slot.name] for slot in self.grid.slots if slot.name in self.clues}
        clues, answers, unplaced = {}, {}, dict(self.unplaced)
        for slot in grid.slots:
            old, pattern, clue = old_slots.get(slot.cells), grid.pattern(slot), None
            if old and (pattern == self.grid.pattern(old) or could_spell(bare(pattern), self.answer(old))):
                clue = self.clues.get(old.name)
                if self.answer(old) and not grid.is_complete(slot):
                    answers[slot.name] = self.answer(old)
            elif grid.is_complete(slot) and bare(pattern):
                clue = by_answer.get(bare(pattern))
                unplaced.pop(bare(pattern), None)
            if clue:
                clues[slot.name] = clue
        return replace(self, grid=grid, clues=clues, answers=answers, unplaced=unplaced)


def bare(answer: str) -> str:
    """Without the marks between its words, and with `?` for an unknown letter."""
    return re.sub(r"[\s|,'-]", "", answer).replace(".", "?")


def could_spell(pattern: str, answer: str) -> bool:
    """Whether the two agree wherever neither has a `?`."""
    return len(pattern) == len(answer) > 0 and all(
        a == b or "?" in (a, b) for a, b in zip(pattern, answer, strict=True)
    )
