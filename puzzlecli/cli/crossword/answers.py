"""Prints what the filler found, and says what it has and has not proved."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from puzzlecli.cli.crossword.files import write_document
from puzzlecli.cli.session import STOP_NOTES, Session
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.methods.choice import MOST_PROVABLE_SLOTS
from puzzlecli.crossword.model import Model
from puzzlecli.crossword.results import Fill, FillResult
from puzzlecli.crossword.solve import Solver
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted

if TYPE_CHECKING:
    from rich.console import RenderableType

PATIENCE_SECONDS = 3.0  # After this, a search for the best says how to stop it.


def why_none(model: Model) -> str:
    from puzzlecli.crossword.workbench.blame import obvious_fault

    fault = obvious_fault(model)
    return f"no fill: {fault.text}" if fault else "no fill exists; `puzzle crossword why` shows where it fails"


class Answers:
    def __init__(self, session: Session, document: Document, solver: Solver) -> None:
        self._session, self._document, self._solver = session, document, solver
        self._model = solver.model

    def first(self) -> None:
        self._conclude(self._solver.first())

    def best(self, is_endless: bool) -> None:
        if is_endless:
            is_large = len(self._model.task.network.slots) > MOST_PROVABLE_SLOTS
            advice = "a proof may be out of reach; Ctrl-C prints the best fill so far, and --timeout sets a limit"
            self._session.note_after(0.1 if is_large else PATIENCE_SECONDS, advice)
        result = self._solver.best()
        self._conclude(result)
        if result.fill is not None and not result.optimal:
            verdict = f"{result.fill.score} is the best found, unproved; no fill scores more than {result.bound}"
            self._session.note(f"{STOP_NOTES[result.status]}: {verdict}")

    def count(self, limit: int | None) -> None:
        status, fills, exact = self._solver.count(limit)
        self._session.report(status)
        self._session.out.emit(
            lambda: {"status": status, "count": fills, "exact": exact},
            lambda: f"{fills}\n",
            lambda: f"{'' if exact else 'At least '}{counted(fills, 'fill')}",
        )
        if status is Status.NO_SOLUTION:
            self._session.out.has_result = False
            self._session.note(why_none(self._model))
        elif not exact:
            self._session.note(f"{STOP_NOTES.get(status, 'stopped at the limit')}: the count is a lower bound")

    def all(self, limit: int | None) -> None:
        self._stream(self._solver.all(), limit)

    def varied(self, wanted: int) -> None:
        shown = self._stream(self._solver.varied(), wanted)
        if 0 < shown < wanted and self._session.status is Status.SOLVED:
            self._session.note(
                f"only {counted(shown, 'fill')}: no other differs from each of these in half its entries"
            )

    def _stream(self, fills: Iterator[Fill], limit: int | None) -> int:
        shown = 0
        try:
            for fill in islice(fills, None if limit is None else min(limit, 2**62)):
                self._show(FillResult(Status.SOLVED, fill), fill)
                self._session.budget.facts["fills"] = shown = shown + 1
        except Stopped as stop:
            self._session.fail(stop.status, f"{STOP_NOTES[stop.status]} after {counted(shown, 'fill')}")
        else:
            if not shown:
                self._conclude(FillResult(Status.NO_SOLUTION))
        return shown

    def _conclude(self, result: FillResult) -> None:
        if result.fill is not None:
            self._session.report(result.status)
            self._show(result, result.fill)
        elif result.status is Status.NO_SOLUTION:
            self._session.fail(result.status, why_none(self._model))
        else:
            self._session.fail(
                result.status, f"{STOP_NOTES[result.status]} before any fill was found; there may be one"
            )

    def _show(self, result: FillResult, fill: Fill) -> None:
        if self._session.out.document:
            write_document(self._session, self._document, fill._grid, fill.score)
        else:
            out = self._session.out
            out.emit(lambda: self._record(result, fill), fill.__str__, lambda: self._view(result, fill), gap=True)

    def _record(self, result: FillResult, fill: Fill) -> dict[str, object]:
        proof = {} if result.bound is None else {"optimal": result.optimal, "bound": result.bound}
        return {
            "status": result.status,
            "grid": fill.rows,
            "score": fill.score,
            **proof,
            "objective": self._model.rules.objective,
            "rules": self._model.rules.name,
            "entries": [{"slot": slot, "word": word, "score": score} for slot, word, score in fill.entries],
        }

    def _view(self, result: FillResult, fill: Fill) -> RenderableType:
        from puzzlecli.render.crossword_fill import fill_view

        return fill_view(result, fill, self._model, self._document)
