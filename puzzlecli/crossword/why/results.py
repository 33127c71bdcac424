"""The result of `why`."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.record_writer import cell_records, puzzle_record
from puzzlecli.crossword.grid import Grid
from puzzlecli.search.status import Status
from puzzlecli.verbs.results import STOP_NOTES, SearchResult, result_class

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.model import Model
    from puzzlecli.crossword.fill.results import Fill
from puzzlecli.text.printable import labelled


@dataclass
class Repair:
    """A change that lets a grid fill, and a fill that it allows. `cells` are those that it clears or blocks."""

    kind: str
    text: str
    _model: Model = field(repr=False, compare=False)  # The grid, words and rules after the change.
    cells: Collection[int] = ()
    fill: Fill | None = None  # None until it has been tried.

    @property
    def grid(self) -> Grid:
        """The grid after the change."""
        return self._model.grid

    @property
    def min_score(self) -> int | None:
        """The floor on scores after the change."""
        return self._model.lexicon.min_score

    def _record(self) -> dict[str, object]:
        return {
            "kind": self.kind,
            "text": self.text,
            "cells": cell_records(self.grid, self.cells),
            "min_score": self.min_score,
            "grid": self.grid.rows(),
            **puzzle_record(Document(self.grid)),
            "fill": self.fill and self.fill.rows,
        }


@result_class
class Diagnosis(SearchResult):
    """`conflict` names slots that cannot be filled together, and is empty if the grid fills (status `solved`).

    It is false if the search was stopped before either was known.
    """

    status: Status
    conflict: list[str]
    minimal: bool
    text: str
    repairs: list[Repair]
    _document: Document = field(compare=False)
    _grid: Grid = field(compare=False)

    _views = "puzzlecli.crossword.why.view"

    def to_dict(self) -> dict[str, Any]:
        reason = {"minimal": self.minimal, "text": self.text} if self.conflict else {}
        repairs = [repair._record() for repair in self.repairs]
        return {"status": self.status, "conflict": self.conflict, **reason, "repairs": repairs}

    @property
    def notes(self) -> list[str]:
        if not self:
            return [f"{STOP_NOTES[self.status]} before it was known whether the grid fills"]
        if self.status in STOP_NOTES:
            doubt = "there may be more repairs" if self.minimal else "fewer slots may be to blame"
            return [f"{STOP_NOTES[self.status]}: there is no fill, but {doubt}"]
        if self.conflict and not self.repairs:
            return ["no small change was found to work; try a larger word list, or more blocks"]
        return []

    def __bool__(self) -> bool:
        return bool(self.conflict) or self.status is Status.SOLVED

    def __str__(self) -> str:
        if not self.conflict:
            return "The grid can be filled.\n" if self else ""
        repairs = (("repair", repair.text) for repair in self.repairs)
        return labelled([("conflict", " ".join(self.conflict)), ("reason", self.text), *repairs])
