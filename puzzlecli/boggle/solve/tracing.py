"""The search's steps as cells and prefixes, for `--trace` and `--watch`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any, TypeAlias

from puzzlecli.boggle.model import STEPS, Board, FoundWord, Rules
from puzzlecli.search.codes import DEAD
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted
from puzzlecli.verbs.results import result_class
from puzzlecli.verbs.trace import EventName, TraceEvent, Tracer

if TYPE_CHECKING:
    from puzzlecli.boggle.kernels.word_records import WordRecords
    from puzzlecli.search.budget import Budget
    from puzzlecli.search.walker import Walker

Choice: TypeAlias = tuple[int, int, str]  # x, y and the cell's letters.

_STEP_NAMES = {move: name for name, move in STEPS.items()}


@result_class
class PathEvent(TraceEvent):
    """`path` is the one in force, with the prefix that it spells. `words` counts those found so far."""

    board: Board
    path: FoundWord
    words: int

    _views = "puzzlecli.boggle.solve.view"

    def __str__(self) -> str:
        prefix, details = upper(self.path.word), self.details
        if self.event == "found":
            return f"found {prefix}, {counted(self.path.points, 'point')}\n"
        cell = f"{self.event} {upper(details['tile'])} at ({details['x']}, {details['y']})"
        if self.event == "undo":
            return f"{cell}\n"
        return f"{cell}: {prefix}{' goes no further' if details['dead_end'] else ''}\n"


class PathListener:
    """Turns a walker's choices into events. The depth of one is the number of cells before it on the path."""

    def __init__(self, tracer: Tracer, board: Board, rules: Rules, budget: Budget, number: int | None) -> None:
        self._tracer, self._board, self._rules, self._budget = tracer, board, rules, budget
        self._numbering = {} if number is None else {"puzzle": number}
        self._words = 0

    def follow(self, walker: Walker, chosen: Callable[[int], Choice | None], found: WordRecords) -> None:
        walker.listen(partial(self._hear, chosen, found))

    def _hear(
        self, chosen: Callable[[int], Choice | None], found: WordRecords, event: EventName, depth: int, state: int
    ) -> bool:
        """Sees a find by the count of words. The walker reports none, since a word may go on to longer ones."""
        if event == "found" or chosen(depth) is None:
            return True
        self._budget.check()  # A watcher is slow, so a slice may outlast the time limit.
        choices = [choice for level in range(depth + 1) if (choice := chosen(level))]
        path, (x, y, tile) = self._path(choices), choices[-1]
        details: dict[str, Any] = {"x": x, "y": y, "tile": tile, "prefix": path.word}
        if not self._emit(event, {**details, "dead_end": state == DEAD} if event == "take" else details, path):
            return False
        if found.count() == self._words:
            return True
        self._words += 1
        return self._emit("found", path._asdict(), path)

    def _path(self, choices: list[Choice]) -> FoundWord:
        prefix = "".join(letters for _, _, letters in choices)
        steps = "".join(_STEP_NAMES[to[0] - at[0], to[1] - at[1]] for at, to in pairwise(choices))
        return FoundWord(prefix, *choices[0][:2], steps, self._rules.points(len(prefix)))

    def _emit(self, event: EventName, details: dict[str, Any], path: FoundWord) -> bool:
        details = {**self._numbering, **details}
        return self._tracer.emit(PathEvent(event, len(path.path), details, self._board, path, self._words))
