"""`solve`: a fill, the best fill, how many there are, all of them, or several that differ."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from itertools import islice
from typing import Annotated, Literal, Unpack, overload

from puzzlecli.crossword.document import DOCUMENTS, Document
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.questions import MOST_PROVABLE_SLOTS
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.options import ScoredFillOptions, Setup
from puzzlecli.crossword.reading import Batch, OnePuzzle, is_batch
from puzzlecli.crossword.rules import ALL_WORDS, FillSearch
from puzzlecli.crossword.solve.results import FillCount, Solution
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import repeated
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.options import LongSearchOptions, TraceOptions
from puzzlecli.verbs.results import Failure, Result, Results
from puzzlecli.words.interface import Impl

ADVICE_SECONDS = 3.0  # After this, a search for the best that has no time limit says how to stop it.
Best = Annotated[bool, Option("The highest score, proved.", panel=Panel.GOAL)]
Count = Annotated[bool, Option("How many fills there are.", panel=Panel.GOAL)]
All = Annotated[bool, Option("Every fill, streamed.", panel=Panel.GOAL)]
Variety = Annotated[
    int | None, Option("N fills, any two sharing at most half their entries.", "N", Panel.GOAL, least=1)
]
Slots = str | Iterable[str] | None


class SolveOptions(ScoredFillOptions, TraceOptions, LongSearchOptions, total=False):
    region: Annotated[str | None, Option("Fill only the open area around a slot.", "SLOT")]
    redo: Annotated[Slots, Option("Replace this entry of a filled grid, changing little else.", "SLOT", many=True)]
    keep: Annotated[Slots, Option("An entry that --redo must leave alone.", "SLOT", many=True)]
    limit: Annotated[int | None, Option("Stop --count or --all at N fills.", "N", Panel.GOAL, least=1)]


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
@verb(writes=lambda options: () if options["count"] else DOCUMENTS)
def solve(
    puzzle: OnePuzzle | Batch,
    *,
    best: Best = False,
    count: Count = False,
    all: All = False,
    variety: Variety = None,
    **options: Unpack[SolveOptions],
) -> Result | Results[Result]:
    """Fill a grid, find its best fill, or count its fills.

    In Python, one fill or the `best` is a `Solution`, `redo` gives a `Revision`, and `count` a `FillCount`. `all` and
    `variety` yield a `Solution` for each fill, and then a `Failure` if there is none or they are stopped.

    Examples:
    puzzle crossword themed15 --min-score 40 -o monday.pdf
    puzzle crossword monday.xd --redo 1A --keep 4D
    puzzle crossword dict8.txt board.txt --impl dlb --best
    puzzle crossword sample --search prefix --impl list --stats
    printf 'c..\\n...\\n..t\\n' | puzzle crossword --count
    """
    region, limit, checkpoint = options["region"], options["limit"], options["checkpoint"]
    redone, kept = repeated(options["redo"]), repeated(options["keep"])
    goals = {"--best": best, "--count": count, "--all": all, "--variety": bool(variety), "--redo": bool(redone)}
    _require_one_goal(goals, limit)
    if kept and not redone:
        raise InputError("--keep goes with --redo; any other search keeps all of the grid's letters")
    if redone and (options["clear"] or region is not None):
        raise InputError("--redo chooses the cells to change, so it does not go with --clear or --region")
    _require_one_search(puzzle, bool(all or variety or redone), options)
    setup, is_on_cluster = Setup(options), options["scheduler"] is not None
    if is_on_cluster and not isinstance(setup.impl, Impl | None):
        raise InputError("a class of your own runs here only, so it does not go with --scheduler", "--impl")
    if not (is_on_cluster or redone):
        setup.ask_users_dictionary()

    def answer(one: OnePuzzle) -> Result | Results[Result]:
        document = setup.read(one)
        if redone:
            from puzzlecli.crossword.solve.redo import revise  # An ordinary fill need not load it.

            return revise(setup, document, redone, kept, options["trace"], options["watch"])
        model, saved = setup.model(document, region, by_prefix=not variety), None
        if checkpoint is not None:
            from puzzlecli.crossword.solve.checkpoints import resumed  # An ordinary search need not load it.

            goal = "count" if count else "best" if best else "fill"
            model, saved = resumed(os.fsdecode(checkpoint), goal, model, document, region, options)
        searching = partial(_searching, setup, model, options, by_prefix=not variety)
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

    return setup.answers(puzzle, answer, () if count else DOCUMENTS)


def _require_one_goal(goals: dict[str, bool], limit: int | None) -> None:
    asked = [flag for flag, wanted in goals.items() if wanted]
    if len(asked) > 1:
        raise InputError(f"{' and '.join(asked)} do not go together; choose one")
    if limit is not None and asked in ([], ["--best"], ["--redo"]):
        raise InputError("--limit goes with --count or --all")


def _require_one_search(puzzle: OnePuzzle | Batch, is_several: bool, options: SolveOptions) -> None:
    scheduler, checkpoint = options["scheduler"], options["checkpoint"]
    is_followed = (options["trace"], options["watch"]) != (None, None)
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
    setup: Setup, model: Model, options: SolveOptions, *, by_prefix: bool, default_jobs: int | None = 1
) -> Iterator[Solver]:
    trace, watch, scheduler = options["trace"], options["watch"], options["scheduler"]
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
            yield Failure._stopped(stop.status, f"after {counted(found, 'fill')}")
        else:
            if not found:
                yield Failure(Status.NO_SOLUTION, model.no_fill_note(), model.no_fill_record())
            elif model.lexicon.scope and not is_varied and found != most:
                setup.call.note(f"these are all the fills {model.lexicon.scope}; {ALL_WORDS}")
            elif is_varied and found != most:
                fills = f"{counted(found, 'fill')} {model.lexicon.scope}".rstrip()
                setup.call.note(f"only {fills}: no other differs from each of these in half its entries")
