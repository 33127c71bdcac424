"""The puzzle at one moment of its editing."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Grid
from puzzlecli.crossword.styled import Span, runs_of

TEXTS = ("title", "author", "copyright", "notes")


class Rescoring(NamedTuple):
    """A change to the user's own list. A score of None is a ban."""

    word: str
    score: int | None


@dataclass(frozen=True)
class EditorState:
    document: Document
    filled: frozenset[int] = frozenset()  # The cells whose letters are the filler's.
    set_aside: Mapping[str, str] = field(default_factory=dict)  # By answer: clues of changed entries.
    rescorings: tuple[Rescoring, ...] = ()  # Made in this run. They are undone like any other change.
    designed: frozenset[int] = frozenset()  # The blocks that are a design's, and that the next may move.
    formatting: Mapping[str, tuple[Span, ...]] = field(init=False, repr=False)  # Texts' own equality ignores it.

    def __post_init__(self) -> None:
        texts = {**self.document.clues, **{key: getattr(self.document, key) for key in TEXTS}}
        formatting = {key: runs for key, text in texts.items() if (runs := formatting_of(text))}
        object.__setattr__(self, "formatting", formatting)

    def is_same_puzzle(self, other: EditorState) -> bool:
        """Whether a save of either would write the same."""
        return self.document == other.document and self.formatting == other.formatting

    @property
    def grid(self) -> Grid:
        return self.document.grid

    @property
    def typed_grid(self) -> Grid:
        return opened(self.grid, self.filled)

    def with_texts(self, texts: Mapping[int, str]) -> EditorState:
        """Gives each of these cells a typed letter, a rebus, OPEN or BLOCK."""
        filled, designed = self.filled.difference(texts), self.designed.difference(texts)
        return replace(self.with_grid(rewritten(self.grid, texts)), filled=filled, designed=designed)

    def with_grid(self, grid: Grid) -> EditorState:
        """A clue is set aside when its answer goes, and returns with it. One that has no answer yet stays put."""
        old, new = self.document, self.document.with_grid(grid)
        set_aside, unanswered = dict(self.set_aside), {}
        for slot in old.grid.slots:
            if clue := old.clues.get(slot.name):
                if answer := old.answer(slot):
                    set_aside[answer] = clue
                else:
                    unanswered[slot.cells] = clue
        if set_aside or unanswered:
            follow = old.follower(grid)
            set_aside = {answer: follow(clue) for answer, clue in set_aside.items()}
            unanswered = {cells: follow(clue) for cells, clue in unanswered.items()}
        clues = dict(new.clues)
        for slot in grid.slots if set_aside or unanswered else ():
            if clue := set_aside.pop(new.answer(slot), None) or unanswered.get(slot.cells):
                clues.setdefault(slot.name, clue)
        circles, shaded = (frozenset(filter(grid.is_white, cells)) for cells in (new.circles, new.shaded))
        document = replace(new, clues=clues, circles=circles, shaded=shaded)
        return replace(self, document=document, set_aside=self.set_aside if set_aside == self.set_aside else set_aside)

    def with_clues(self, clues: Mapping[str, str]) -> EditorState:
        """The keys are slots' names. An empty clue removes the old one."""
        kept = {name: clue for name, clue in {**self.document.clues, **clues}.items() if clue}
        answers = {name: answer for name, answer in self.document.answers.items() if name not in clues}
        return replace(self, document=replace(self.document, clues=kept, answers=answers))


def formatting_of(text: str) -> tuple[Span, ...]:
    """Returns the text's styled runs, or nothing if it is plain."""
    runs = runs_of(text)
    return () if runs == (Span(text),) else runs


def is_same_size(grid: Grid, other: Grid) -> bool:
    return (grid.width, grid.height) == (other.width, other.height)


def rewritten(grid: Grid, texts: Mapping[int, str]) -> Grid:
    cells = list(grid.cells)
    for cell, text in texts.items():
        cells[cell] = text
    if all(grid.is_white(cell) == (text not in (BLOCK, VOID)) for cell, text in texts.items()):
        return grid.with_letters(cells)  # It shares the slots, so that a key is quick and a long history is small.
    return grid.with_cells(cells)


def opened(grid: Grid, cells: Collection[int]) -> Grid:
    return rewritten(grid, dict.fromkeys(cells, OPEN)) if cells else grid
