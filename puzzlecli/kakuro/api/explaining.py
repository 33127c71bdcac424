"""`explain`: a person's deductions, in order."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict, Unpack, overload

from puzzlecli.bundled import PuzzleInput
from puzzlecli.kakuro.api.batches import one_by_one
from puzzlecli.kakuro.api.reading import GivenPuzzles, HeldPuzzle, PuzzleBatch, open_stream
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.reasoning import explaining
from puzzlecli.kakuro.reasoning.results import Explanation
from puzzlecli.verbs.arguments import require_positive
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.results import Failure, Results, guards_inputs

if TYPE_CHECKING:

    class _Options(TypedDict, total=False):
        steps: int | None
        brief: bool
        timeout: float | None
        monitor: Monitor | None


@overload
def explain(puzzle: HeldPuzzle, **options: Unpack[_Options]) -> Explanation: ...  # type: ignore[overload-overlap]
@overload
def explain(puzzle: PuzzleInput, **options: Unpack[_Options]) -> Explanation | Results[Explanation | Failure]: ...  # type: ignore[overload-overlap]
@overload
def explain(puzzle: PuzzleBatch, **options: Unpack[_Options]) -> Results[Explanation | Failure]: ...
@guards_inputs
def explain(
    puzzle: GivenPuzzles,
    *,
    steps: int | None = None,
    brief: bool = False,
    timeout: float | None = None,
    monitor: Monitor | None = None,
) -> Explanation | Results[Explanation | Failure]:
    """Solve a puzzle as a person would, for at most so many `steps`. `brief` text has the grid only after the last."""
    require_positive(steps=steps, timeout=timeout)
    call = Call.of(monitor)

    def explained(puzzle: Puzzle) -> Explanation:
        budget = call.budget.child(timeout)
        with call.searching("explain"):
            outcome, found = explaining.explain(puzzle, budget, steps)
            sheet = explaining.Worksheet(puzzle)
            for step in found:
                sheet.apply(step)
            grid = sheet.rows() if outcome.rows else None
            result = Explanation(outcome.status, puzzle.name, puzzle, found, grid, brief)
            result._complete(outcome, budget)
        return result

    puzzles = open_stream(puzzle, call)
    if not puzzles.is_batch:
        call.stats["puzzles"] = 1
        return explained(puzzles.only())
    return Results(lambda out: one_by_one(puzzles, explained, call, gap=True))
