"""`generate`: new puzzles, each with one solution."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing

from puzzlecli.arguments import Size, chosen, fresh_seed, parse_size, require_positive, thread_count
from puzzlecli.kakuro.formats import PUZZLE_SUFFIXES
from puzzlecli.kakuro.formats.results import GeneratedPuzzle, WriteSettings
from puzzlecli.kakuro.generator import NoPuzzleFoundError, PuzzleSpec, generate_many, require_size
from puzzlecli.kakuro.model import Difficulty
from puzzlecli.kakuro.results import require_room
from puzzlecli.monitor import Call, Monitor
from puzzlecli.output import Output
from puzzlecli.render.paper import Paper
from puzzlecli.results import STOP_NOTES, Failure, Results
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted


def generate(
    *,
    size: Size = "9x9",
    count: int = 1,
    difficulty: str = Difficulty.MEDIUM,
    timeout: float | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    to: str | None = None,
    answers: bool | None = None,
    paper: str = Paper.LETTER,
    monitor: Monitor | None = None,
) -> Results[GeneratedPuzzle | Failure]:
    """Make different symmetric puzzles that have exactly one solution and no given digits.

    `timeout` is for each puzzle. If the series is cut short, a `Failure` follows the puzzles made so far.
    """
    width, height = parse_size(size)
    require_size(width, height)
    require_positive(count=count, timeout=timeout)
    call, level, processes = Call.of(monitor), chosen(Difficulty, difficulty), thread_count(jobs)
    settings = WriteSettings.of(to, answers, paper, call)

    def produce(out: Output | None) -> Generator[GeneratedPuzzle | Failure, None, None]:
        if out is not None:
            settings.require_suited_to(out)
            require_room(out, count, count * width * height)
        spec, made = PuzzleSpec(width, height, level, count, fresh_seed(seed, call.note), timeout), 0
        with call.searching("generate"), closing(generate_many(spec, processes, call.budget)) as puzzles:
            try:
                for puzzle, rows, nodes, seconds in puzzles:
                    call.stats["puzzles"] = call.budget.facts["puzzles"] = made = made + 1
                    yield GeneratedPuzzle(
                        Status.SOLVED, puzzle.name, puzzle, settings, rows, spec.seed, nodes=nodes, seconds=seconds
                    )
            except Stopped as stop:
                yield Failure(stop.status, f"{STOP_NOTES[stop.status]} after {counted(made, 'puzzle')} of {count:,}")
            except NoPuzzleFoundError as error:
                yield Failure(Status.ERROR, str(error))

    return Results(produce, PUZZLE_SUFFIXES)
