"""`optimize`: searches for the highest-scoring board of a size, and can prove a small one the best."""

from typing import Annotated, Unpack, overload

from puzzlecli import limits
from puzzlecli.boggle.generate import board_size, bound
from puzzlecli.boggle.optimize.optimizer import BoardOptimizer
from puzzlecli.boggle.optimize.results import BestBoard
from puzzlecli.boggle.options import NewBoardOptions, Setup
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status, Stopped
from puzzlecli.verbs.arguments import fresh_seed
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.options import LongSearchOptions
from puzzlecli.verbs.results import Failure, Results
from puzzlecli.words.wordlist import WordList

DEFAULT_SECONDS = 30
AtLeast = Annotated[
    int | None, Option("With --prove, list every board that scores this much.", "POINTS", Panel.GOAL, least=0)
]


class OptimizeOptions(NewBoardOptions, LongSearchOptions, total=False):
    prove: Annotated[bool, Option("Prove the best board, of up to 12 cells.", panel=Panel.GOAL, default=False)]
    stop_at: Annotated[
        int | None, Option("Stop at the first board that scores this much.", "POINTS", Panel.GOAL, least=0)
    ]


@overload
def optimize(*, at_least: None = None, **options: Unpack[OptimizeOptions]) -> BestBoard | Failure: ...
@overload
def optimize(*, at_least: int, **options: Unpack[OptimizeOptions]) -> Results[BestBoard | Failure]: ...
@verb()
def optimize(
    *, at_least: AtLeast = None, **options: Unpack[OptimizeOptions]
) -> BestBoard | Failure | Results[BestBoard | Failure]:
    """Search for the highest-scoring board of a size, or prove it.

    The search takes 30 seconds unless --timeout says otherwise, and gives the best that it found. With --prove it has
    no time limit, and rules out every other board. Plain output is the board, its words and its points.

    In Python, using up the time is a success, but for a proof. Only a search that has scored no board yet gives a
    `Failure`. `at_least` yields each board, best first, and then a `Failure` if there is none or it is stopped.

    Examples:
    puzzle boggle optimize --size 3x3 --timeout 5
    puzzle boggle optimize --size 4x4 --rules classic --min-score 50 --stop-at 2000
    puzzle boggle optimize --size 3x2 --rules classic --prove
    """
    setup, stop_at = Setup(options), options["stop_at"]
    if options["prove"]:
        return _proved(setup, at_least, options)
    for flag, value in (
        ("--at-least", at_least),
        ("--checkpoint", options["checkpoint"]),
        ("--scheduler", options["scheduler"]),
    ):
        if value is not None:
            raise InputError(f"{flag} goes with --prove")
    call, target = setup.call, bound(stop_at)
    width, height = board_size(options["size"], setup, is_annealed=True)
    words = _words_of(setup)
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
    result = BestBoard(best.board, width, height, best.words, best.points, seed, _stop_at=stop_at)
    result.status = Status.SOLVED if status is Status.TIMEOUT else status
    result.nodes, result.seconds = budget.nodes, budget.elapsed
    return result


def _words_of(setup: Setup) -> WordList:
    if not (words := setup.words):
        raise InputError("has no words", "dictionary")
    return words


def _proved(
    setup: Setup, at_least: int | None, options: OptimizeOptions
) -> BestBoard | Failure | Results[BestBoard | Failure]:
    from puzzlecli.boggle.optimize.proof.task import ProofTask  # Annealing need not load these.
    from puzzlecli.boggle.optimize.proving import proved_boards

    if options["stop_at"] is not None:
        raise InputError("--stop-at does not go with --prove; --at-least lists the boards that reach a score")
    width, height = board_size(options["size"], setup, is_annealed=False)
    if width * height > limits.BOGGLE_PROOF_CELLS:
        cause = f"{width}x{height} is past the limit of {limits.BOGGLE_PROOF_CELLS} cells for --prove; try 3x3 or 3x4"
        raise InputError(cause, "--size")
    words = _words_of(setup)
    with setup.call.timed("build"):
        task = ProofTask(width, height, words, setup.rules, None if at_least is None else bound(at_least))
    if at_least is None:
        return next(proved_boards(task, setup, options))
    return Results(lambda _: proved_boards(task, setup, options))
