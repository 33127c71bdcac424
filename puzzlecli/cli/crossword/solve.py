"""`puzzle crossword solve`."""

from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli import options
from puzzlecli.cli.crossword import job
from puzzlecli.cli.crossword.answers import Answers
from puzzlecli.cli.crossword.files import DOCUMENTS, GridOption, open_document
from puzzlecli.cli.session import Session
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.model import Model
from puzzlecli.crossword.rules import Search, rules_for
from puzzlecli.crossword.solve import Solver
from puzzlecli.errors import InputError
from puzzlecli.parallel.threads import all_cores
from puzzlecli.words.interface import Impl

if TYPE_CHECKING:
    from puzzlecli.parallel.cluster import Crew

GOAL_PANEL = "What to find (the default is one fill)"


def solve(
    grid: GridOption = None,
    clear: job.ClearOption = False,
    region: Annotated[str | None, typer.Option(metavar="SLOT", help="Fill only the open area around a slot.")] = None,
    best: Annotated[
        bool, typer.Option("--best", help="The highest score, proved.", rich_help_panel=GOAL_PANEL)
    ] = False,
    count: Annotated[
        bool, typer.Option("--count", help="How many fills there are.", rich_help_panel=GOAL_PANEL)
    ] = False,
    every: Annotated[bool, typer.Option("--all", help="Every fill, streamed.", rich_help_panel=GOAL_PANEL)] = False,
    variety: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="N fills that share at most half.", rich_help_panel=GOAL_PANEL),
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Stop --count or --all at N fills.", rich_help_panel=GOAL_PANEL),
    ] = None,
    lists: options.DictOption = None,
    min_score: options.MinScoreOption = None,
    exclude: job.ExcludeOption = None,
    exclude_from: job.ExcludeFromOption = None,
    impl: options.ImplOption = None,
    keep_accents: options.KeepAccentsOption = False,
    rules: job.RulesOption = None,
    repeats: job.RepeatsOption = None,
    objective: job.ObjectiveOption = None,
    letter_points: job.LetterPointsOption = None,
    max_shared: job.MaxSharedOption = None,
    search: job.SearchOption = Search.AUTO,
    timeout: options.TimeoutOption = None,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    scheduler: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Search on a Dask cluster.", rich_help_panel=options.SEARCH_PANEL),
    ] = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Fill a crossword grid, find its best fill, or count its fills.

    Examples:
    puzzle crossword --grid themed15 --min-score 40 -o monday.pdf
    puzzle crossword --grid board.txt --dict dict8.txt --impl dlb --best
    puzzle crossword --grid sample --search prefix --impl list --stats
    printf 'c..\\n...\\n..t\\n' | puzzle crossword --count
    """
    with Session(format, output, stats, [".txt"] if count else DOCUMENTS) as session:
        _require_one_goal({"--best": best, "--count": count, "--all": every, "--variety": bool(variety)}, limit)
        if scheduler is not None and (every or variety):
            raise InputError("--scheduler is for one fill, --best and --count")
        document = open_document(grid, keep_accents)
        board = document.grid.cleared() if clear else document.grid
        in_force = rules_for(board, rules, repeats, objective, job.read_points(letter_points, keep_accents), max_shared)
        lexicon = job.read_lexicon(session, job.WordChoice(lists, min_score, exclude, exclude_from, keep_accents, impl))
        model = job.prepared_model(session, board, lexicon, in_force, search, _region(board, region))
        threads = jobs or (all_cores() if best or count else 1)
        with _crew(scheduler, model) as crew, session.timed("search"), session.interruptible():
            solver = Solver(model, session.budget.child(timeout), seed or options.DEFAULT_SEED, threads, crew)
            answers = Answers(session, document, solver)
            if best:
                answers.best(is_endless=timeout is None)
            elif count:
                answers.count(limit)
            elif every:
                answers.all(limit)
            elif variety:
                answers.varied(min(variety, limit or variety))
            else:
                answers.first()
        session.stats.update(search=solver.method, dictionary=_structure(model.task.search, impl))


def _require_one_goal(goals: dict[str, bool], limit: int | None) -> None:
    asked = [flag for flag, wanted in goals.items() if wanted]
    if len(asked) > 1:
        raise InputError(f"{' and '.join(asked)} do not go together; choose one")
    if limit is not None and asked in ([], ["--best"]):
        raise InputError("--limit goes with --count or --all")


def _region(grid: Grid, name: str | None) -> set[Slot] | None:
    if name is None:
        return None
    from puzzlecli.crossword.regions import named_slot, open_area

    return open_area(grid, named_slot(grid, name, "--region"))


def _crew(address: str | None, model: Model) -> AbstractContextManager["Crew | None"]:
    if address is None:
        return nullcontext()
    from puzzlecli.parallel.dask_cluster import connected

    return connected(address, model.task)


def _structure(used: Search, impl: Impl | None) -> str:
    return str(impl or (Impl.TRIE if used is Search.PREFIX else "packed list"))
