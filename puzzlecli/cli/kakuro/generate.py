"""`puzzle kakuro generate`."""

from contextlib import closing
from typing import Annotated

import typer

from puzzlecli.cli import options
from puzzlecli.cli.kakuro.printing import Paper, PaperOption
from puzzlecli.cli.kakuro.writing import DOCUMENTS, AnswersOption, PuzzleWriter, ToOption
from puzzlecli.cli.session import STOP_NOTES, Session
from puzzlecli.cli.sources import fresh_seed, parse_size
from puzzlecli.kakuro.generating import Order, UnmetOrderError, generate_many, require_size
from puzzlecli.kakuro.model import Difficulty
from puzzlecli.parallel.threads import all_cores
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted


def generate(
    size: Annotated[
        str, typer.Option(metavar="WxH", help="From 4x4 to 30x30, without the clue row and column.")
    ] = "9x9",
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many different puzzles.")] = 1,
    difficulty: Annotated[
        Difficulty, typer.Option(metavar="NAME", help="easy, medium, hard or expert.", case_sensitive=False)
    ] = Difficulty.MEDIUM,
    timeout: options.TimeoutOption = None,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    to: ToOption = None,
    answers: AnswersOption = None,
    paper: PaperOption = Paper.LETTER,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Make symmetric puzzles that have exactly one solution and no given digits.

    Examples:
    puzzle kakuro generate --size 9x9 --difficulty hard
    puzzle kakuro generate --count 12 --seed 7 -o booklet.pdf
    puzzle kakuro generate --size 6x6 --to url
    """
    with Session(format, output, stats, DOCUMENTS) as session:
        width, height = parse_size(size)
        require_size(width, height)
        writer = PuzzleWriter(session, to, answers, paper)
        writer.printer.require_room(count, count * width * height)
        order = Order(width, height, difficulty, count, fresh_seed(seed), timeout)
        with session.timed("generate"), session.interruptible():
            _write_all(session, order, jobs or all_cores(), writer)
        writer.printer.finish()


def _write_all(session: Session, order: Order, jobs: int, writer: PuzzleWriter) -> None:
    """The puzzles made so far are kept, however it ends."""
    made = 0
    try:
        with closing(generate_many(order, jobs, session.budget)) as puzzles:
            for puzzle, solution in puzzles:
                writer.write(puzzle, puzzle.name or "", solution if writer.wants_answers else None)
                session.stats["puzzles"] = session.budget.facts["puzzles"] = made = made + 1
    except Stopped as stop:
        session.fail(stop.status, f"{STOP_NOTES[stop.status]} after {counted(made, 'puzzle')} of {order.wanted:,}")
    except UnmetOrderError as error:
        session.fail(Status.ERROR, str(error))
