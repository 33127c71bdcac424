"""Turns the walker's events, and the digits that propagation places between them, into a trace."""

from __future__ import annotations

from dataclasses import field
from typing import Any, NamedTuple

from puzzlecli.kakuro.formats.json_form import run_record
from puzzlecli.kakuro.kernels.problem import DigitProblem
from puzzlecli.kakuro.kernels.restart_search import RestartSearch
from puzzlecli.kakuro.model import Cell, Puzzle, Run, cell_name
from puzzlecli.kakuro.rules import digits_of, is_decided
from puzzlecli.search.codes import DEAD
from puzzlecli.text.printable import counted, joined
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.results import result_class
from puzzlecli.verbs.trace import EventName, TraceEvent, Tracer


class Placed(NamedTuple):
    """The digits at one moment, as those added to an earlier moment's, so that an event never copies the grid."""

    added: dict[Cell, int]
    earlier: Placed | None = None

    def digits(self) -> dict[Cell, int]:
        digits, moment = dict(self.added), self.earlier
        while moment is not None:
            digits.update(moment.added)
            moment = moment.earlier
        return digits


@result_class
class KakuroEvent(TraceEvent):
    """`depth` counts the choices in force, so it is 0 for a digit that the clues force before any is made."""

    _puzzle: Puzzle
    _placed: Placed = field(compare=False)

    _views = "puzzlecli.kakuro.solve.view"

    def __str__(self) -> str:
        details = self.details
        if self.event == "found":
            return "found a solution\n"
        text = (
            f"{cell_name((details['x'], details['y']))} is {'not ' * (details['move'] == 'exclude')}{details['digit']}"
        )
        if self.event == "undo":
            return f"take back: {text}\n"
        if details["move"] == "forced":
            text = f"forced: {text}, of {joined(details['candidates'], 'or')}"
        else:
            text = f"try: {text}, which forces {counted(len(details['forces']), 'digit')}"
        return f"{text}; stuck at the {Run(*details['fails'].values())}\n" if "fails" in details else f"{text}\n"


class SearchListener:
    """Listens to one search that has not yet run. `number` is its puzzle's place in a batch, or 0."""

    def __init__(self, tracer: Tracer, call: Call, puzzle: Puzzle, number: int = 0) -> None:
        self._tracer, self._call, self._puzzle = tracer, call, puzzle
        self._label = {"puzzle": number} if number else {}
        self._path = [Placed({})]  # The digits at the root, and after each choice in force.
        self._is_wanted, self._has_told_root = True, False

    def attach(self, search: RestartSearch) -> None:
        assert isinstance(search.walker.problem, DigitProblem)
        self._marks, self._problem = search.marks, search.walker.problem
        self._places, self._givens_end = search.marks.graph.places(), search.marks.changes
        search.walker.listen(self._hear)

    def exhausted(self) -> None:
        """The walker has no event for a root that fails, though propagation may have placed digits on the way."""
        if not self._has_told_root:
            is_imbalance = self._problem.last_fault()[1] > 0
            self._tell_root(None, self._problem.last_fault()[0] if is_imbalance else self._marks.failed_run)

    def end(self, why: str) -> None:
        if self._is_wanted:
            self._call.note(why)

    def _hear(self, event: EventName, depth: int, state: int) -> bool:
        if not self._has_told_root:
            self._tell_root(self._problem.choice_at(0)[2] if depth >= 0 else None)
        if event == "found":
            return self._emit(event, depth + 1, {"grid": self._marks.rows()})
        cell, digit, start = self._problem.choice_at(depth)
        is_placed = self._marks.changes_since(start)[0][2] == 1 << digit
        details: dict[str, Any] = {"move": "place" if is_placed else "exclude", **_record(self._places[cell], digit)}
        del self._path[depth + 1 :]
        if event == "take":
            decided = {place: value for place, value, _ in self._decided(start)}
            self._path.append(Placed(decided, self._path[-1]))
            details["forces"] = [_record(*each) for each in list(decided.items())[is_placed:]]
            details |= self._failure(self._problem.last_fault()[0] if state == DEAD else None)
        return self._emit(event, depth + 1, details)

    def _tell_root(self, end: int | None, failed_run: int | None = None) -> None:
        """The digits that propagation placed before the change `end`, in the order in which it placed them."""
        self._has_told_root = True
        later = 0 if end is None else len(self._decided(end))
        decided = self._decided(self._givens_end)
        for count, (place, digit, before) in enumerate(decided[: len(decided) - later], 1):
            self._path[0] = Placed({place: digit}, self._path[0])
            details = {"move": "forced", **_record(place, digit), "candidates": digits_of(before)}
            self._emit("take", 0, details | self._failure(failed_run if count == len(decided) else None))

    def _decided(self, start: int) -> list[tuple[Cell, int, int]]:
        """Each cell that was decided since a change, in order, with its digit and its candidates just before."""
        last: dict[int, tuple[Cell, int, int]] = {}
        for cell, before, now in self._marks.changes_since(start):
            if is_decided(now):
                last.pop(cell, None)
                last[cell] = self._places[cell], now.bit_length() - 1, before
        return list(last.values())

    def _failure(self, run: int | None) -> dict[str, Any]:
        """The graph adds runs of its own for lone cells, which the puzzle cannot name."""
        runs = self._puzzle.runs
        return {} if run is None or run >= len(runs) else {"fails": run_record(runs[run])}

    def _emit(self, event: EventName, depth: int, details: dict[str, Any]) -> bool:
        if self._is_wanted:
            made = KakuroEvent(event, depth, self._label | details, self._puzzle, self._path[-1])
            self._is_wanted = self._tracer.emit(made)
        return self._is_wanted


def _record(cell: Cell, digit: int) -> dict[str, int]:
    return {"x": cell[0], "y": cell[1], "digit": digit}
