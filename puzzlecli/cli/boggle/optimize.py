"""`puzzle boggle optimize`."""

from typing import Annotated

import typer

from puzzlecli.boggle.optimize import Optimizer
from puzzlecli.boggle.orders import Made, require_size
from puzzlecli.boggle.rules import Edition, rules_for
from puzzlecli.cli import options
from puzzlecli.cli.boggle import inputs, made
from puzzlecli.cli.session import Session
from puzzlecli.cli.sources import fresh_seed
from puzzlecli.parallel.threads import all_cores
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted

DEFAULT_SECONDS = 30


def optimize(
    size: made.SizeOption = None,
    stop_at: Annotated[
        int | None, typer.Option(metavar="POINTS", min=0, help="Stop at the first board that scores this much.")
    ] = None,
    edition: inputs.RulesOption = Edition.BASIC,
    min_length: inputs.MinLengthOption = None,
    lists: options.DictOption = None,
    min_score: options.MinScoreOption = None,
    keep_accents: options.KeepAccentsOption = False,
    timeout: made.TimeoutOption = None,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Hunt the highest-scoring board of a size.

    The search takes 30 seconds unless --timeout says otherwise. Its result is the best found, never a proved best.
    Plain output is the board, its words and its points.

    Examples:
    puzzle boggle optimize --size 3x3 --timeout 5
    puzzle boggle optimize --size 4x4 --rules classic --min-score 50 --stop-at 2000
    """
    with Session(format, output, stats) as session:
        rules = rules_for(edition, min_length)
        width, height = made.size_of(size, rules)
        require_size(width, height, is_tuned=True)
        words = inputs.game_words(session, lists, min_score, keep_accents)
        with session.timed("build"):
            optimizer = Optimizer(width, height, words, rules, fresh_seed(seed), stop_at)
        if timeout is None:
            session.note(f"searching for up to {DEFAULT_SECONDS} seconds; --timeout sets another time")
        status = _search(session, optimizer, jobs or all_cores(), timeout or DEFAULT_SECONDS)
        assert optimizer.best is not None
        _show(session, optimizer.best, (width, height), status, stop_at)


def _search(session: Session, optimizer: Optimizer, jobs: int, seconds: float) -> Status:
    try:
        with session.timed("search"), session.interruptible():
            optimizer.run(jobs, session.budget.child(seconds))
    except Stopped as stop:
        if optimizer.best is None:
            raise
        if stop.status is Status.INTERRUPTED:
            return stop.status
    finally:
        session.stats.update({"search": "annealing", "runs": optimizer.runs})
    return Status.SOLVED


def _show(session: Session, best: Made, size: tuple[int, int], status: Status, stop_at: int | None) -> None:
    short = f", short of {stop_at:,}" if stop_at is not None and best.points < stop_at else ""
    session.out.emit(
        lambda: {**made.record(best, size, status), "optimal": False},
        lambda: f"{best.board}\t{best.words}\t{best.points}\n",
        lambda: made.view(best, f"Best found{short}; a better one may exist."),
    )
    if session.out.format is options.Format.PLAIN:
        session.note(f"best found: {counted(best.points, 'point')}{short}; a better board is not ruled out")
    session.report(status)
