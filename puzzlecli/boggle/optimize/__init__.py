"""`optimize`: searches for the highest-scoring board of a size."""

from collections.abc import Sequence
from dataclasses import field
from typing import Annotated, Any, Unpack

from puzzlecli.boggle.generate import board_size, bound
from puzzlecli.boggle.generate.results import GeneratedBoard
from puzzlecli.boggle.optimize.optimizer import BoardOptimizer
from puzzlecli.boggle.options import NewBoardOptions, Setup
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import fresh_seed
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.output import Format
from puzzlecli.verbs.results import Failure, result_class

DEFAULT_SECONDS = 30


@result_class
class BestBoard(GeneratedBoard):
    """The best board that `optimize` found, which is never proved to be the best."""

    words: int
    score: int
    _stop_at: int | None = field(default=None, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {**super().to_dict(), "optimal": False}

    @property
    def notes(self) -> list[str]:
        return [f"best found: {counted(self.score, 'point')}{self._shortfall()}; a better board is not ruled out"]

    def __str__(self) -> str:
        return f"{self.board}\t{self.words}\t{self.score}\n"

    def _notes_for(self, format: Format) -> Sequence[str]:
        return self.notes if format is Format.PLAIN else ()

    @property
    def _caveat(self) -> str:
        return f"Best found{self._shortfall()}; a better one may exist."

    def _shortfall(self) -> str:
        return f", short of {self._stop_at:,}" if self._stop_at is not None and self.score < self._stop_at else ""


@verb()
def optimize(
    *,
    stop_at: Annotated[int | None, Option("Stop at the first board that scores this much.", "POINTS", least=0)] = None,
    **options: Unpack[NewBoardOptions],
) -> BestBoard | Failure:
    """Search for the highest-scoring board of a size.

    The search takes 30 seconds unless --timeout says otherwise. Its result is the best found, never a proved best.
    Plain output is the board, its words and its points.

    In Python, using up the time is a success. Only a search that has scored no board yet gives a `Failure`.

    Examples:
    puzzle boggle optimize --size 3x3 --timeout 5
    puzzle boggle optimize --size 4x4 --rules classic --min-score 50 --stop-at 2000
    """
    setup = Setup(options)
    call, target = setup.call, bound(stop_at)
    width, height = board_size(options["size"], setup, is_annealed=True)
    if not (words := setup.words):
        raise InputError("has no words", "dictionary")
    with call.timed("build"):
        seed = fresh_seed(options["seed"], call.note)
        optimizer = BoardOptimizer(width, height, words, setup.rules, seed, target)
    if setup.timeout is None:
        call.note(f"searching for up to {DEFAULT_SECONDS} seconds; --timeout sets another time")
    budget, status = call.budget.child(setup.timeout or DEFAULT_SECONDS), Status.SOLVED
    try:
        with call.searching():
            optimizer.run(setup.jobs, budget)
    except Stopped as stop:
        status = stop.status
    call.stats.update(search="annealing", runs=optimizer.runs)
    if (best := optimizer.best) is None:
        return Failure._stopped(status)
    result = BestBoard(best.board, width, height, best.words, best.points, seed, stop_at)
    result.status = Status.SOLVED if status is Status.TIMEOUT else status
    result.nodes, result.seconds = budget.nodes, budget.elapsed
    return result
