"""The walker's events in a crossword's terms, for `--trace` and `--watch`."""

from __future__ import annotations

from dataclasses import field
from typing import Any

from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.network import Snapshot
from puzzlecli.crossword.grid import Grid
from puzzlecli.parallel.portfolio import Traceable
from puzzlecli.search.codes import DEAD
from puzzlecli.text.letters import upper
from puzzlecli.verbs.results import result_class
from puzzlecli.verbs.trace import EventName, TraceEvent, Tracer

MOST_CELLS_SHOWN = 25 * 25  # A larger grid in every event would make a trace of gigabytes.


@result_class
class FillEvent(TraceEvent):
    """`grid` has the letters that the search had decided then."""

    grid: Grid
    _given: Grid = field(compare=False)
    _cells: list[int] = field(compare=False)

    _views = "puzzlecli.crossword.solve.view"

    def __str__(self) -> str:
        details = self.details
        if self.event == "found":
            return f"found a fill that scores {details['score']}\n"
        choice = "the next separate area"
        if "letters" in details:
            choice = f"{'not ' * details['ruled_out']}{details['letters']}"
            choice += f" at row {details['row']} column {details['column']}"
        return f"{self.event} {choice}{': dead end' if details.get('dead_end') else ''}\n"


class FillListener:
    """Listens to all of the searches for one puzzle."""

    def __init__(self, tracer: Tracer, model: Model) -> None:
        self._tracer, self._model = tracer, model

    def attach(self, search: str, walker: Traceable) -> None:
        problem = walker.problem
        walker.listen(lambda event, depth, state: self._tracer.emit(self._event(search, problem, event, depth, state)))

    def _event(self, search: str, problem: Any, event: EventName, depth: int, state: int) -> FillEvent:
        model, network = self._model, self._model.task.network
        details: dict[str, Any] = {"search": search}
        now = Snapshot(problem.solution(), []) if event == "found" else Snapshot(*problem.snapshot(depth))
        cells = [network.cells[variable] for variable, _ in now.chosen]
        for variable, letter in now.chosen if now.is_placed else ():
            now.letters[variable] = letter
        if cells:
            row, column = divmod(cells[0], model.grid.width)
            letters = upper("".join(network.alphabet[letter] for _, letter in now.chosen))
            details.update(row=row + 1, column=column + 1, letters=letters, ruled_out=not now.is_placed)
        if event == "take":
            details["dead_end"] = state == DEAD
        elif event == "found":
            details["score"] = model.task.score(now.letters) + model.settled_score
        texts = list(model.grid.cells)
        for cell, letter in zip(network.cells, now.letters, strict=True):
            texts[cell] = network.alphabet[letter] if letter >= 0 else ""
        grid = model.grid.with_cells(texts)
        if event == "found" or len(texts) <= MOST_CELLS_SHOWN:
            details["grid"] = grid.rows()
        return FillEvent(event, max(depth, 0), details, grid, model.grid, cells)
