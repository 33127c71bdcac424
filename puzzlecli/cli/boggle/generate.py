"""`puzzle boggle generate`."""

from contextlib import closing
from functools import partial
from typing import Annotated, Any

import typer

from puzzlecli import limits
from puzzlecli.boggle.generate import Maker, Order, Unmet
from puzzlecli.boggle.orders import UNLIMITED, Goal, Lot, require_size
from puzzlecli.boggle.rules import Edition, rules_for
from puzzlecli.cli import options
from puzzlecli.cli.boggle import inputs, made
from puzzlecli.cli.options import Format
from puzzlecli.cli.session import STOP_NOTES, Session
from puzzlecli.cli.sources import fresh_seed
from puzzlecli.parallel.threads import all_cores
from puzzlecli.search.status import Stopped
from puzzlecli.text.letters import fold
from puzzlecli.text.printable import counted
from puzzlecli.words.wordlist import WordList

ORDER_PANEL = "To order"
MOST_DRAWN = 50  # More boards than this are listed, even on a terminal.


def _bound(help: str) -> Any:
    return typer.Option(metavar="N", min=0, help=help, rich_help_panel=ORDER_PANEL)


def generate(
    count: Annotated[int, typer.Option(metavar="N", min=1, max=limits.BOGGLE_BOARDS, help="How many boards.")] = 1,
    size: made.SizeOption = None,
    min_words: Annotated[int | None, _bound("At least this many words.")] = None,
    max_words: Annotated[int | None, _bound("At most this many words.")] = None,
    min_points: Annotated[int | None, _bound("At least this many points.")] = None,
    max_points: Annotated[int | None, _bound("At most this many points.")] = None,
    include: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="A word that must be there. May repeat.", rich_help_panel=ORDER_PANEL),
    ] = None,
    use_all: Annotated[
        bool, typer.Option("--use-all", help="Leave no cell that is in no word.", rich_help_panel=ORDER_PANEL)
    ] = False,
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
    """Roll an edition's dice, or build boards to order.

    An order is met with the dice if that can be done soon, and otherwise with any letters. The boards all differ.

    Examples:
    puzzle boggle generate --rules big --count 3
    puzzle boggle generate --min-words 150 --max-words 200 --min-score 50 --use-all
    puzzle boggle generate --size 5x4 --include birthday --include cake --seed 7
    """
    with Session(format, output, stats) as session:
        rules = rules_for(edition, min_length)
        width, height = made.size_of(size, rules)
        goal = Goal(_given(min_words, 0), _given(max_words), _given(min_points, 0), _given(max_points), use_all)
        require_size(width, height, goal != Goal())
        shows_totals = session.out.format is not Format.PLAIN and width * height <= limits.BOGGLE_TUNED_CELLS
        order = Order(width, height, goal if goal != Goal() or shows_totals else None)
        order = order._replace(include=[fold(word.strip(), keep_accents) for word in include or ()])
        needs_words = order.goal or include or lists
        words = inputs.game_words(session, lists, min_score, keep_accents) if needs_words else WordList.of(())
        try:
            with session.timed("build"):
                maker = Maker(order, words, rules, fresh_seed(seed), patient=timeout is not None)
            _show_all(session, maker, (width, height), count, jobs or all_cores(), timeout)
        except Unmet as failure:
            session.fail(failure.status, str(failure))


def _given(bound: int | None, default: int = UNLIMITED) -> int:
    return default if bound is None else min(bound, UNLIMITED)


def _show_all(
    session: Session, maker: Maker, size: tuple[int, int], count: int, jobs: int, timeout: float | None
) -> None:
    done, budget = 0, session.budget.child(timeout)
    try:
        with session.timed("search"), session.interruptible(), closing(maker.boards(count, jobs, budget)) as results:
            for boards in results:
                _show(session, boards, size, is_drawn=count <= MOST_DRAWN)
                budget.facts["boards"] = done = done + len(boards)
    except Stopped as stop:
        made_so_far = f"after {done:,} of {counted(count, 'board')}" if done else "before any board met the order"
        session.fail(stop.status, f"{STOP_NOTES[stop.status]} {made_so_far}")


def _show(session: Session, boards: Lot, size: tuple[int, int], is_drawn: bool) -> None:
    if session.out.format is Format.JSON or (session.out.format is Format.RICH and is_drawn):
        for board in boards:
            session.out.emit(partial(made.record, board, size), str, partial(made.view, board))
    elif boards.text:
        session.out.write(boards.text)
