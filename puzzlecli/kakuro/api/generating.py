"""`generate`: new puzzles, each with one solution."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from contextlib import closing
from typing import TypeVar, cast

from puzzlecli.kakuro.formats import PUZZLE_SUFFIXES
from puzzlecli.kakuro.formats.results import GeneratedPuzzle, WriteSettings
from puzzlecli.kakuro.generator import NoPuzzleFoundError, PuzzleSpec, TimedPuzzle, generate_many, require_size
from puzzlecli.kakuro.model import Difficulty
from puzzlecli.kakuro.results import require_room
from puzzlecli.render.paper import Paper
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import Size, chosen, fresh_seed, parse_size, repeated, require_positive, thread_count
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, Results, guards_inputs

T = TypeVar("T")


@guards_inputs
def generate(
    *,
    size: Size | Iterable[Size] | None = None,
    count: int = 1,
    difficulty: str | Iterable[str] | None = None,
    timeout: float | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    to: str | None = None,
    answers: bool | None = None,
    paper: str = Paper.LETTER,
    monitor: Monitor | None = None,
    title: str | None = None,
    per_page: int | None = None,
) -> Results[GeneratedPuzzle | Failure]:
    """Make different symmetric puzzles that have exactly one solution and no given digits: by default, a medium 9x9.

    With several sizes or difficulties there are `count` of each size, for each difficulty in turn. A PDF orders them
    by rating, and `title` makes it a book. `timeout` is for each puzzle. If the series is cut short, a `Failure`
    follows the puzzles made so far.
    """
    call, processes = Call.of(monitor), thread_count(jobs)
    sizes = _distinct(_sizes(size), "--size", call)
    levels = _distinct([chosen(Difficulty, name) for name in repeated(difficulty) or ["medium"]], "--difficulty", call)
    require_positive(count=count, timeout=timeout)
    settings, wanted = WriteSettings.of(to, answers, paper, title, per_page, call), count * len(sizes) * len(levels)

    def produce(out: Output | None) -> Generator[GeneratedPuzzle | Failure, None, None]:
        if out is not None:
            settings.require_suited_to(out)
            require_room(out, wanted, count * len(levels) * sum(width * height for width, height in sizes))
        series, made = fresh_seed(seed, call.note), 0
        specs = [PuzzleSpec(*sides, level, count, series, timeout) for level in levels for sides in sizes]
        call.budget.facts["puzzles"] = f"0 of {wanted:,}"
        with call.searching("generate"), closing(_each_series(specs, processes, call)) as puzzles:
            try:
                for puzzle, rows, rating, nodes, seconds in puzzles:
                    call.stats["puzzles"] = made = made + 1
                    call.budget.facts["puzzles"] = f"{made:,} of {wanted:,}"
                    yield GeneratedPuzzle(
                        Status.SOLVED, puzzle.name, puzzle, settings, rows, series, rating, nodes=nodes, seconds=seconds
                    )
            except Stopped as stop:
                yield Failure(stop.status, f"{STOP_NOTES[stop.status]} after {counted(made, 'puzzle')} of {wanted:,}")
            except NoPuzzleFoundError as error:
                yield Failure(Status.ERROR, str(error))

    return Results(produce, PUZZLE_SUFFIXES)


def _each_series(specs: list[PuzzleSpec], processes: int, call: Call) -> Generator[TimedPuzzle, None, None]:
    """Puzzles of different sizes or grades cannot be equal, so each series need only avoid its own repeats."""
    for spec in specs:
        yield from generate_many(spec, processes, call.budget)


def _sizes(given: Size | Iterable[Size] | None) -> list[tuple[int, int]]:
    """A tuple of two numbers is one size."""
    is_pair = isinstance(given, tuple) and all(isinstance(side, int) for side in given)
    several = isinstance(given, Iterable) and not isinstance(given, str) and not is_pair
    values = cast("Iterable[Size]", given if several else [] if given is None else [given])
    sizes = [parse_size(size) for size in values] or [(9, 9)]
    for sides in sizes:
        require_size(*sides)
    return sizes


def _distinct(values: list[T], option: str, call: Call) -> list[T]:
    if len(distinct := list(dict.fromkeys(values))) < len(values):
        call.note(f"{option} has the same value twice, which counts once; --count asks for more")
    return distinct
