"""The results of `solve`."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from puzzlecli.crossword.document import DOCUMENTS, Document
from puzzlecli.crossword.fill.results import Entry, Fill
from puzzlecli.crossword.formats.record_writer import puzzle_record
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.rules import ALL_WORDS
from puzzlecli.search.status import Status
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, listed
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import STOP_NOTES, SearchResult, result_class

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.model import Model

_VIEWS = "puzzlecli.crossword.solve.view"


def _reason(status: Status, model: Model) -> dict[str, object]:
    return model.no_fill_record() if status is Status.NO_SOLUTION else {}


@result_class
class Solution(SearchResult):
    """A filled grid and its score, or why there is none. A search for the best adds `bound` and `optimal`."""

    status: Status
    fill: Fill | None
    bound: int | None
    optimal: bool
    _source: Document = field(compare=False)
    _model: Model = field(compare=False)
    _has_notes: bool = field(default=True, compare=False, kw_only=True)  # Not for one of all the fills.

    _views = _VIEWS
    _gap = True

    @property
    def weak(self) -> list[Entry]:
        """The entries that the search put in and that score low or are dupes, the lowest first."""
        fill, model = self.fill, self._model
        if fill is None:
            return []
        dupes = {slot for pair in self._dupe_slots for slot in pair}
        scores = ((slot, word, model.word_score(word)) for slot, word in zip(fill._slots, fill._words, strict=True))
        weak = [
            Entry(slot.name, upper(word), score)
            for slot, word, score in scores
            if (slot in dupes or self._is_low(score)) and slot not in model.given
        ]
        return sorted(weak, key=lambda entry: entry.score)

    @property
    def dupes(self) -> list[tuple[str, str]]:
        """Under standard rules, the pairs of slots whose entries share a root, unless both were given."""
        return [(one.name, other.name) for one, other in self._dupe_slots]

    @cached_property
    def _dupe_slots(self) -> list[tuple[Slot, Slot]]:
        fill = self.fill
        return [] if fill is None else self._model.dupes(dict(zip(fill._slots, fill._words, strict=True)))

    def _is_low(self, score: int) -> bool:
        return self._model.rules.by_words and self._model.lexicon.is_weak(score)

    @property
    def document(self) -> Document:
        """The puzzle with the fill, if there is one, in its grid. Unchanged entries keep their clues."""
        return self._source if self.fill is None else self._source.with_grid(self.fill._grid)

    def to_dict(self) -> dict[str, Any]:
        if self.fill is None:
            return {"status": self.status, **_reason(self.status, self._model)}
        return {
            "status": self.status,
            "grid": self.fill.rows,
            "score": self.fill.score,
            **({} if self.bound is None else {"optimal": self.optimal, "bound": self.bound}),
            "objective": self._model.rules.objective,
            "rules": self._model.rules.name,
            "entries": [{"slot": slot, "word": word, "score": score} for slot, word, score in self.fill.entries],
            "weak": [entry.slot for entry in self.weak],
            "dupes": [list(pair) for pair in self.dupes],
            **self._model.lexicon.scope_record(),
            **puzzle_record(self._source, self.fill._grid),
        }

    @property
    def notes(self) -> list[str]:
        scope = self._model.lexicon.scope
        if self.fill is None and self.status in STOP_NOTES:
            return [f"{STOP_NOTES[self.status]} before any fill was found; there may be one"]
        if self.fill is None:
            return [self._model.no_fill_note()]
        if self.status in STOP_NOTES:
            fills = f"no fill {scope}".rstrip()
            verdict = f"{self.fill.score} is the best found, unproved; {fills} scores more than {self.bound}"
            return [*self._weak_notes(), f"{STOP_NOTES[self.status]}: {verdict}"]
        return [*self._weak_notes(), *[f"proved the best {scope}; {ALL_WORDS}"] * bool(self.optimal and scope)]

    def _notes_for(self, format: Format) -> list[str]:
        is_shown = format is Format.RICH and self.optimal and self._model.lexicon.scope
        return self._weak_notes() if is_shown else self.notes

    def _weak_notes(self) -> list[str]:
        if self.fill is None or not self._has_notes:
            return []
        named = {slot: f"{slot} {word}" for slot, word, _ in self.fill.entries}
        low = [f"{named[slot]} ({score})" for slot, _, score in self.weak if self._is_low(score)]
        dupes = [f"{named[one]} and {named[other]}" for one, other in self.dupes]
        kinds = (low, "weak entry", "weak entries"), (dupes, "dupe", "dupes")
        return [f"{counted(len(names), *noun)}: {listed(names, most=6)}" for names, *noun in kinds if names]

    def __bool__(self) -> bool:
        return self.fill is not None

    def __str__(self) -> str:
        return "" if self.fill is None else str(self.fill)

    def _documents(self) -> Collection[str]:
        return DOCUMENTS

    def _write(self, out: Output) -> None:
        is_first = not out.has_result
        super()._write(out)
        if self and is_first and out.path is not None and not out.document:
            from puzzlecli.crossword.saving import guard_record

            guard_record(out, self._source, self.document)

    def _write_document(self, out: Output) -> None:
        if out.document == ".txt" and out.has_result:  # The first fill has noted what a text grid cannot hold.
            out.write(str(self), gap=True)
            return
        from puzzlecli.crossword.saving import write_fill  # A fill that is only printed need not load the writers.

        write_fill(out, self._source, self.document, str(self))


@result_class
class FillCount(SearchResult):
    """How many fills a grid has. Unless it is `exact`, `count` is a lower bound. It is true if there is any."""

    status: Status
    count: int
    exact: bool
    _model: Model = field(compare=False)

    _views = _VIEWS

    def to_dict(self) -> dict[str, Any]:
        record = {"status": self.status, "count": self.count, "exact": self.exact}
        return {**record, **_reason(self.status, self._model), **self._model.lexicon.scope_record()}

    @property
    def notes(self) -> list[str]:
        if self.status is Status.NO_SOLUTION:
            return [self._model.no_fill_note()]
        cause = STOP_NOTES.get(self.status, "stopped at the limit")
        scope = [f"this counts the fills {self._model.lexicon.scope}; {ALL_WORDS}"] if self._model.lexicon.scope else []
        return scope if self.exact else [*scope, f"{cause}: the count is a lower bound"]

    def __int__(self) -> int:
        return self.count

    def __bool__(self) -> bool:
        return self.count > 0

    def __str__(self) -> str:
        return f"{self.count}\n"

    def _write(self, out: Output) -> None:
        """A count of 0 is printed too, but with no solution an old file is left alone."""
        had_result = out.has_result
        out.emit(self.to_dict, self.__str__, self._view)
        out.has_result = had_result or self.status is not Status.NO_SOLUTION
