"""`generate` and `optimize`: new boards."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import Unpack

from puzzlecli import limits
from puzzlecli.boggle.api import SHEET_SUFFIXES
from puzzlecli.boggle.api.options import BoggleOptions, BoggleSetup
from puzzlecli.boggle.formats.templates import generated_template
from puzzlecli.boggle.generation.generator import BoardGenerator, BoardSpec, GenerationFailed, require_valid
from puzzlecli.boggle.generation.goals import UNLIMITED, BoardBatch, Goal, require_size
from puzzlecli.boggle.generation.optimizer import BoardOptimizer
from puzzlecli.boggle.model import Dice, Rules
from puzzlecli.boggle.results import BestBoard, GeneratedBoard, SheetStyle
from puzzlecli.errors import InputError
from puzzlecli.render.paper import Paper
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import Size, chosen, fresh_seed, parse_size, repeated, require_positive
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, Formatted, Results, guards_inputs
from puzzlecli.words.wordlist import WordList

MOST_DRAWN = 50  # More boards than this are listed, even on a terminal.
DEFAULT_SECONDS = 30  # For `optimize`.


@guards_inputs
def generate(
    *,
    count: int = 1,
    size: Size | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    min_points: int | None = None,
    max_points: int | None = None,
    include: str | Iterable[str] | None = None,
    use_all: bool = False,
    dice: str | None = None,
    title: str | None = None,
    per_page: int = 1,
    paper: str = Paper.LETTER,
    **options: Unpack[BoggleOptions],
) -> Results[GeneratedBoard | Failure]:
    """Roll dice, or build boards to order. A closing `Failure` says why there are fewer than `count`."""
    setup = BoggleSetup(**options)
    style, kind = setup.sheet_style(title, per_page, paper), None if dice is None else chosen(Dice, dice)
    require_positive(count=count)
    if count > limits.BOGGLE_BOARDS:
        raise InputError(f"{count:,} is past the limit of {limits.BOGGLE_BOARDS:,} boards", "--count")
    goal = Goal(
        _bound("min_words", min_words, 0),
        _bound("max_words", max_words, UNLIMITED),
        _bound("min_points", min_points, 0),
        _bound("max_points", max_points, UNLIMITED),
        bool(use_all),
    )
    has_goal = goal != Goal()
    width, height = _size(size, setup, is_annealed=has_goal)
    spec = BoardSpec(
        width, height, goal if has_goal else None, [setup.folded(word) for word in repeated(include)], kind
    )
    needs_words = has_goal or spec.include or setup.dictionary is not None or kind is Dice.LIST
    words = setup.words if needs_words else WordList.of(())
    seed = fresh_seed(setup.seed, setup.call.note)
    require_valid(spec, words, setup.rules)
    return Results(lambda out: _generated(spec, count, words, seed, setup, style, out), SHEET_SUFFIXES)


def _generated(
    spec: BoardSpec, count: int, words: WordList, seed: int, setup: BoggleSetup, style: SheetStyle, out: Output | None
) -> Generator[GeneratedBoard | Failure | Formatted, None, None]:
    call, done, format = setup.call, 0, None if out is None or out.document else out.format
    if out is not None and out.document:
        from puzzlecli.boggle.api.printing import require_printable  # Most runs print nothing.

        require_printable(spec.width, spec.height, count * spec.width * spec.height)
    if spec.goal is None and format is not Format.PLAIN and spec.width * spec.height <= limits.BOGGLE_TUNED_CELLS:
        spec, words = spec._replace(goal=Goal()), setup.words  # Plain output has no totals, so it needs no words.
    is_listed = format is Format.PLAIN or (format is Format.RICH and count > MOST_DRAWN)
    try:
        with call.timed("build"):
            generator = BoardGenerator(spec, words, setup.rules, seed, never_give_up=setup.timeout is not None)
        budget, template = setup.budget(), generated_template(spec.width, spec.height)
        with call.searching(), closing(generator.boards(count, setup.jobs, budget)) as batches:
            for batch in batches:
                if batch.text and is_listed:
                    yield Formatted(batch.text)
                elif batch.text and format is Format.JSON and spec.goal and batch.text.isascii():  # Nothing to escape.
                    yield Formatted("".join([template.format(*attempt) for attempt in batch]))
                else:
                    yield from _results(batch, spec, seed, budget, (words, setup.rules, style))
                budget.facts["boards"] = done = done + len(batch)
    except GenerationFailed as failure:
        yield Failure(failure.status, str(failure))
    except Stopped as stop:
        progress = f"after {done:,} of {counted(count, 'board')}" if done else "before any board met the order"
        yield Failure(stop.status, f"{STOP_NOTES[stop.status]} {progress}")


def _results(
    batch: BoardBatch, spec: BoardSpec, seed: int, budget: Budget, printing: tuple[WordList, Rules, SheetStyle]
) -> Iterator[GeneratedBoard]:
    nodes, seconds = budget.nodes, budget.elapsed
    for attempt in batch:
        words, score = (attempt.words, attempt.points) if attempt.words >= 0 else (None, None)
        yield GeneratedBoard(
            attempt.board, spec.width, spec.height, words, score, seed, nodes=nodes, seconds=seconds, _printing=printing
        )


@guards_inputs
def optimize(
    *, size: Size | None = None, stop_at: int | None = None, **options: Unpack[BoggleOptions]
) -> BestBoard | Failure:
    """Search for the highest-scoring board of a size, for `timeout` seconds (30 by default) or until `stop_at` points.

    Using up the time is a success. Only a search that is stopped before it has scored any board gives a `Failure`.
    """
    setup = BoggleSetup(**options)
    call, target = setup.call, _bound("stop_at", stop_at, UNLIMITED)
    width, height = _size(size, setup, is_annealed=True)
    if not (words := setup.words):
        raise InputError("has no words", "dictionary")
    with call.timed("build"):
        seed = fresh_seed(setup.seed, call.note)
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
        return Failure(status, STOP_NOTES[status])
    result = BestBoard(best.board, width, height, best.words, best.points, seed, stop_at)
    result.status = Status.SOLVED if status is Status.TIMEOUT else status
    result.nodes, result.seconds = budget.nodes, budget.elapsed
    return result


def _size(size: Size | None, setup: BoggleSetup, is_annealed: bool) -> tuple[int, int]:
    width, height = parse_size(setup.rules.side if size is None else size)
    require_size(width, height, is_annealed)
    return width, height


def _bound(name: str, bound: int | None, default: int) -> int:
    if bound is not None and bound < 0:
        raise InputError(f"{name} must be 0 or more")
    return default if bound is None else min(bound, UNLIMITED)
