"""`generate`: new puzzles, each with one solution."""

from collections.abc import Generator, Iterable
from contextlib import closing
from typing import Annotated, TypeVar, Unpack, cast

from puzzlecli.kakuro.formats import PUZZLE_SUFFIXES
from puzzlecli.kakuro.generate.generator import (
    GREATEST_SUM,
    LEAST_MAX_SUM,
    NoPuzzleFoundError,
    PuzzleSpec,
    TimedPuzzle,
    generate_many,
    require_size,
)
from puzzlecli.kakuro.model import Difficulty
from puzzlecli.kakuro.results import require_room
from puzzlecli.kakuro.writing import WriteOptions, WriteSettings, WrittenPuzzle
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import Size, fresh_seed, parse_size, repeated, thread_count
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import Jobs, Seed
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Failure, Results, result_class

T = TypeVar("T")


@result_class
class GeneratedPuzzle(WrittenPuzzle):
    """A new `puzzle`, its one `solution`, the `seed` of its series, and its `rating` as `grade` gives it."""

    solution: list[str]
    seed: int
    rating: float

    @property
    def _rating(self) -> float:
        return self.rating

    def _answer(self, out: Output) -> list[str]:
        return self.solution


@verb(writes=PUZZLE_SUFFIXES)
def generate(
    *,
    size: Annotated[
        Size | Iterable[Size] | None,
        Option("From 3x3 to 30x30, without the clue row and column; 9x9 by default.", "WxH", many=True),
    ] = None,
    count: Annotated[int, Option("How many different puzzles, of each size and difficulty.", "N", least=1)] = 1,
    difficulty: Annotated[
        str | Iterable[str] | None, Option("{choices}; medium by default.", "NAME", choices=Difficulty, many=True)
    ] = None,
    max_sum: Annotated[int, Option("No sum is over N, for children.", "N", least=LEAST_MAX_SUM)] = GREATEST_SUM,
    seed: Seed = None,
    jobs: Jobs = None,
    **options: Unpack[WriteOptions],
) -> Results[GeneratedPuzzle | Failure]:
    """Make symmetric puzzles that have exactly one solution.

    They have no given digits. A PDF orders them by rating.

    In Python, if the series is cut short, a `Failure` follows the puzzles made so far.

    Examples:
    puzzle kakuro generate --size 9x9 --difficulty hard
    puzzle kakuro generate --count 12 --seed 7 -o booklet.pdf
    puzzle kakuro generate --difficulty easy --difficulty hard --count 50 --title Sums --paper 6x9 -o book.pdf
    puzzle kakuro generate --size 4x4 --difficulty easy --max-sum 15 --count 6 -o children.pdf
    puzzle kakuro generate --size 6x6 --to url
    """
    call, processes, timeout = Call.of(options["monitor"]), thread_count(jobs), options["timeout"]
    sizes = _distinct(_sizes(size, max_sum), "--size", call)
    levels = _distinct([*map(Difficulty, repeated(difficulty) or ["medium"])], "--difficulty", call)
    settings, wanted = WriteSettings.of(options, call), count * len(sizes) * len(levels)

    def produce(out: Output | None) -> Generator[GeneratedPuzzle | Failure, None, None]:
        if out is not None:
            settings.require_suited_to(out)
            require_room(out, wanted, count * len(levels) * sum(width * height for width, height in sizes))
        series, made = fresh_seed(seed, call.note), 0
        specs = [PuzzleSpec(*sides, level, count, series, timeout, max_sum) for level in levels for sides in sizes]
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
                yield Failure._stopped(stop.status, f"after {counted(made, 'puzzle')} of {wanted:,}")
            except NoPuzzleFoundError as error:
                yield Failure(Status.ERROR, str(error))

    return Results(produce, PUZZLE_SUFFIXES)


def _each_series(specs: list[PuzzleSpec], processes: int, call: Call) -> Generator[TimedPuzzle, None, None]:
    """Puzzles of different sizes or grades cannot be equal, so each series need only avoid its own repeats."""
    for spec in specs:
        yield from generate_many(spec, processes, call.budget)


def _sizes(given: Size | Iterable[Size] | None, max_sum: int) -> list[tuple[int, int]]:
    """A tuple of two numbers is one size."""
    is_pair = isinstance(given, tuple) and all(isinstance(side, int) for side in given)
    several = isinstance(given, Iterable) and not isinstance(given, str) and not is_pair
    values = cast("Iterable[Size]", given if several else [] if given is None else [given])
    sizes = [parse_size(size) for size in values] or [(9, 9)]
    for sides in sizes:
        require_size(*sides, max_sum)
    return sizes


def _distinct(values: list[T], option: str, call: Call) -> list[T]:
    if len(distinct := list(dict.fromkeys(values))) < len(values):
        call.note(f"{option} has the same value twice, which counts once; --count asks for more")
    return distinct
