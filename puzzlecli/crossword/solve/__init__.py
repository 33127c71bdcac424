"""`solve`: a fill, the best fill, how many there are, all of them, or several that differ."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Literal, Unpack, overload

from puzzlecli.crossword.document import DOCUMENTS, Document
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.optimising import MOST_PROVABLE_SLOTS
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.options import FileName, ScoredFillOptions, Setup
from puzzlecli.crossword.reading import Batch, OnePuzzle, answer_each, is_batch
from puzzlecli.crossword.rules import ALL_WORDS, FillSearch
from puzzlecli.crossword.solve.results import FillCount, Solution
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import repeated, require_positive
from puzzlecli.verbs.results import STOP_NOTES, Failure, Result, Results, guards_inputs
from puzzlecli.words.interface import Impl

if TYPE_CHECKING:
    from puzzlecli.verbs.trace import Watcher

ADVICE_SECONDS = 3.0  # After this, a search for the best that has no time limit says how to stop it.


class SolveOptions(ScoredFillOptions, total=False):
    region: str | None
    limit: int | None
    scheduler: str | None
    trace: FileName | None
    watch: Watcher | None
    redo: str | Iterable[str] | None
    keep: str | Iterable[str] | None
    checkpoint: FileName | None


@overload
def solve(puzzle: OnePuzzle, *, best: bool = False, **options: Unpack[SolveOptions]) -> Solution: ...
@overload
def solve(puzzle: OnePuzzle, *, count: Literal[True], **options: Unpack[SolveOptions]) -> FillCount: ...
@overload
def solve(puzzle: OnePuzzle, *, all: Literal[True], **options: Unpack[SolveOptions]) -> Results[Solution | Failure]: ...
@overload
def solve(puzzle: OnePuzzle, *, variety: int, **options: Unpack[SolveOptions]) -> Results[Solution | Failure]: ...
@overload
def solve(puzzle: Batch, *, count: Literal[True], **options: Unpack[SolveOptions]) -> Results[FillCount | Failure]: ...
@overload
def solve(
    puzzle: Batch, *, best: bool = False, all: bool = False, variety: int | None = None, **options: Unpack[SolveOptions]
) -> Results[Solution | Failure]: ...
@overload
def solve(
    puzzle: OnePuzzle | Batch,
    *,
    best: bool = False,
    count: bool = False,
    all: bool = False,
    variety: int | None = None,
    **options: Unpack[SolveOptions],
) -> Result | Results[Result]: ...
@guards_inputs
def solve(
    puzzle: OnePuzzle | Batch,
    *,
    best: bool = False,
    count: bool = False,
    all: bool = False,
    variety: int | None = None,
    region: str | None = None,
    limit: int | None = None,
    scheduler: str | None = None,
    trace: FileName | None = None,
    watch: Watcher | None = None,
    redo: str | Iterable[str] | None = None,
    keep: str | Iterable[str] | None = None,
    checkpoint: FileName | None = None,
    **options: Unpack[ScoredFillOptions],
) -> Result | Results[Result]:
    """Fill a grid. One fill, or the `best`, is a `Solution`, and `count` gives a `FillCount`.

    `all` and `variety` yield a `Solution` for each fill, and then a `Failure` if there is none or they are stopped.
    `redo` names entries of a filled grid to replace, and `keep` others to leave alone; the result is a `Revision`.
    `trace` names a file for the search's events, and `watch` is called with each.
    `checkpoint` names a file that keeps the search's progress, and from which it goes on.
    `options` are the command's other options.
    """
    require_positive(variety=variety, limit=limit)
    redone, kept = repeated(redo), repeated(keep)
    goals = {"--best": best, "--count": count, "--all": all, "--variety": bool(variety), "--redo": bool(redone)}
    _require_one_goal(goals, limit)
    if kept and not redone:
        raise InputError("--keep goes with --redo; any other search keeps all of the grid's letters")
    if redone and (options.get("clear") or region is not None):
        raise InputError("--redo chooses the cells to change, so it does not go with --clear or --region")
    _require_one_search(puzzle, bool(all or variety or redone), scheduler, checkpoint, (trace, watch) != (None, None))
    setup = Setup(**options)
    if scheduler is not None and not isinstance(setup.impl, Impl | None):
        raise InputError("a class of your own runs here only, so it does not go with --scheduler", "--impl")
    if scheduler is None and not redone:
        setup.ask_users_dictionary()

    def answer(one: OnePuzzle) -> Result | Results[Result]:
        document = setup.read(one)
        if redone:
            from puzzlecli.crossword.solve.redo import revise  # An ordinary fill need not load it.

            return revise(setup, document, redone, kept, trace, watch)
        model, saved = setup.model(document, region, by_prefix=not variety), None
        if checkpoint is not None:
            from puzzlecli.crossword.solve.checkpoints import resumed  # An ordinary search need not load it.

            goal = "count" if count else "best" if best else "fill"
            model, saved = resumed(os.fsdecode(checkpoint), goal, model, document, region, options)
        searching = partial(_searching, setup, model, trace, watch, scheduler, by_prefix=not variety)
        if all or variety:
            most = min(variety, limit or variety) if variety else limit
            return Results(lambda _: _several(setup, document, searching, most, bool(variety)), DOCUMENTS)
        with searching(default_jobs=None if best or count else 1) as solver:
            solver.resume(saved)
            if count:
                return FillCount(*solver.count(limit), model, nodes=solver.budget.nodes, seconds=solver.budget.elapsed)
            if best and setup.timeout is None:
                _advise_stopping(setup, model)
            found = solver.best() if best else solver.first()
            return Solution(*found, document, model, nodes=solver.budget.nodes, seconds=solver.budget.elapsed)

    if not is_batch(puzzle):
        return answer(puzzle)
    setup.load()
    return answer_each(puzzle, answer, () if count else DOCUMENTS)


def _require_one_goal(goals: dict[str, bool], limit: int | None) -> None:
    asked = [flag for flag, wanted in goals.items() if wanted]
    if len(asked) > 1:
        raise InputError(f"{' and '.join(asked)} do not go together; choose one")
    if limit is not None and asked in ([], ["--best"], ["--redo"]):
        raise InputError("--limit goes with --count or --all")


def _require_one_search(
    puzzle: OnePuzzle | Batch, is_several: bool, scheduler: str | None, checkpoint: FileName | None, is_followed: bool
) -> None:
    if is_several and (scheduler is not None or checkpoint is not None):
        raise InputError(
            f"{'--checkpoint' if scheduler is None else '--scheduler'} is for one fill, --best and --count"
        )
    if is_followed and (scheduler is not None or is_batch(puzzle)):
        raise InputError("--trace and --watch follow one search: of one puzzle, and without --scheduler")
    if checkpoint is not None and is_batch(puzzle):
        raise InputError("--checkpoint keeps the search of one puzzle, not of a batch")


@contextmanager
def _searching(
    setup: Setup,
    model: Model,
    trace: FileName | None,
    watch: Watcher | None,
    scheduler: str | None,
    *,
    by_prefix: bool,
    default_jobs: int | None = 1,
) -> Iterator[Solver]:
    with ExitStack() as stack:
        cluster, on_walker = None, None
        if trace is not None or watch is not None:
            from puzzlecli.crossword.solve.tracing import FillListener  # An ordinary search need not load these.
            from puzzlecli.verbs.trace import tracing

            if tracer := stack.enter_context(tracing(trace, watch, setup.call)):
                on_walker = FillListener(tracer, model).attach
        if scheduler is not None:
            from puzzlecli.parallel.dask_cluster import connected  # Slow to import.

            cluster = stack.enter_context(connected(scheduler, model.task))
        stack.enter_context(setup.call.searching())
        solver = setup.solver(
            model, default_jobs=default_jobs, cluster=cluster, by_prefix=by_prefix, on_walker=on_walker
        )
        yield solver
    setup.call.stats.update(search=solver.method, dictionary=_structure(model, solver.method))


def _structure(model: Model, method: str) -> str:
    """The name, for `--stats`, of what held the words."""
    if not model.lexicon.is_complete:
        return "the caller's own"
    if method != FillSearch.PREFIX and not isinstance(model.lexicon.impl, Impl | None):
        return "packed list"  # Only the prefix search asks a user's class.
    return str(model.lexicon.impl or (Impl.TRIE if model.task.search is FillSearch.PREFIX else "packed list"))


def _advise_stopping(setup: Setup, model: Model) -> None:
    is_large = len(model.task.network.slots) > MOST_PROVABLE_SLOTS
    advice = "a proof may be out of reach; Ctrl-C prints the best fill so far, and --timeout sets a limit"
    setup.call.note_after(0.1 if is_large else ADVICE_SECONDS, advice)


def _several(
    setup: Setup,
    document: Document,
    searching: Callable[[], AbstractContextManager[Solver]],
    most: int | None,
    is_varied: bool,
) -> Generator[Solution | Failure, None, None]:
    found = 0
    with searching() as solver:
        model, budget = solver.model, solver.budget
        try:
            for fill in islice(solver.varied() if is_varied else solver.all(), most and min(most, 2**62)):
                budget.facts["fills"] = found = found + 1
                yield Solution(
                    Status.SOLVED,
                    fill,
                    None,
                    False,
                    document,
                    model,
                    nodes=budget.nodes,
                    seconds=budget.elapsed,
                    _has_notes=is_varied,
                )
        except Stopped as stop:
            yield Failure(stop.status, f"{STOP_NOTES[stop.status]} after {counted(found, 'fill')}")
        else:
            if not found:
                yield Failure(Status.NO_SOLUTION, model.no_fill_note(), model.no_fill_record())
            elif model.lexicon.scope and not is_varied and found != most:
                setup.call.note(f"these are all the fills {model.lexicon.scope}; {ALL_WORDS}")
            elif is_varied and found != most:
                fills = f"{counted(found, 'fill')} {model.lexicon.scope}".rstrip()
                setup.call.note(f"only {fills}: no other differs from each of these in half its entries")
