"""`puzzle crossword` and its verbs."""

from pathlib import Path
from typing import Annotated, TypedDict

import typer

from puzzlecli import crossword
from puzzlecli.cli.groups import group
from puzzlecli.cli.options import (
    RULES_PANEL,
    SEARCH_PANEL,
    WORDS_PANEL,
    AnswerArgument,
    Default,
    FilesArgument,
    ImplOption,
    JobsOption,
    KeepAccentsOption,
    KeepLettersOption,
    ListOptions,
    OutputOptions,
    PaperOption,
    SeedOption,
    StatsOption,
    TimeoutOption,
    TraceOption,
    WatchOption,
    WordOptions,
    puzzle_file,
)
from puzzlecli.cli.session import Session
from puzzlecli.crossword.api import DOCUMENTS
from puzzlecli.render.paper import Paper

SUMMARY = "Fill crossword grids, and prove their best fill or their count."
GOAL_PANEL = "What to find (the default is one fill)"
PRINT_PANEL = "SVG and PDF"

GridOption = Annotated[
    str | None,
    typer.Option(
        "--grid",
        metavar="FILE",
        help="A text grid, .puz, .ipuz, .jpz or .xd file; a bundled board's name; or - for stdin.",
    ),
]
ClearOption = Annotated[bool, typer.Option("--clear", help="Empty the grid's letters first.")]


class FillOptions(WordOptions):
    """What `solve`, `candidates` and `why` share."""

    exclude: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="Leave out a word. May repeat.", rich_help_panel=WORDS_PANEL),
    ]
    exclude_from: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Leave out a list's words. May repeat.", rich_help_panel=WORDS_PANEL),
    ]
    impl: ImplOption
    rules: Annotated[
        crossword.RuleSet | None,
        typer.Option(
            "--rules",
            metavar="NAME",
            help="course (the default for + and - boards) or standard (for all others).",
            rich_help_panel=RULES_PANEL,
        ),
    ]
    repeats: Annotated[
        bool | None,
        typer.Option(
            "--repeats/--no-repeats",
            help="Whether an entry may appear twice. By default only under course rules.",
            show_default=False,
            rich_help_panel=RULES_PANEL,
        ),
    ]
    max_shared: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="No two entries share more than N letters in a row.", rich_help_panel=RULES_PANEL
        ),
    ]
    no_dupes: Annotated[
        bool,
        typer.Option("--no-dupes", help="No two entries share a root, as EAT and ATE do.", rich_help_panel=RULES_PANEL),
        Default(False),
    ]
    search: Annotated[
        crossword.FillSearch,
        typer.Option(
            metavar="NAME",
            help="prefix (cell by cell, asking --impl), propagate, or auto: the fastest, but a named --impl first.",
            show_default=False,
            rich_help_panel=SEARCH_PANEL,
        ),
        Default(crossword.FillSearch.AUTO),
    ]
    timeout: TimeoutOption
    seed: SeedOption
    jobs: JobsOption


class ScoreOptions(TypedDict):
    objective: Annotated[
        crossword.Objective | None,
        typer.Option(
            metavar="NAME", help="What scores: letters (as in the course), words, or clean: weak words cost most, and no dupes.", rich_help_panel=RULES_PANEL
        ),
    ]
    letter_points: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="Lines such as `Q 10`, which replace Scrabble's points.", rich_help_panel=RULES_PANEL
        ),
    ]


def solve(
    files: FilesArgument = None,
    *,
    grid: GridOption = None,
    clear: ClearOption = False,
    region: Annotated[str | None, typer.Option(metavar="SLOT", help="Fill only the open area around a slot.")] = None,
    redo: Annotated[
        list[str] | None,
        typer.Option(metavar="SLOT", help="Replace this entry of a filled grid, changing little else. May repeat."),
    ] = None,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="SLOT", help="An entry that --redo must leave alone. May repeat.")
    ] = None,
    best: Annotated[
        bool, typer.Option("--best", help="The highest score, proved.", rich_help_panel=GOAL_PANEL)
    ] = False,
    count: Annotated[
        bool, typer.Option("--count", help="How many fills there are.", rich_help_panel=GOAL_PANEL)
    ] = False,
    all: Annotated[bool, typer.Option("--all", help="Every fill, streamed.", rich_help_panel=GOAL_PANEL)] = False,
    variety: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="N fills, any two sharing at most half their entries.", rich_help_panel=GOAL_PANEL
        ),
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Stop --count or --all at N fills.", rich_help_panel=GOAL_PANEL),
    ] = None,
    fill: FillOptions,
    scores: ScoreOptions,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Search on a Dask cluster.", rich_help_panel=SEARCH_PANEL)
    ] = None,
    trace: TraceOption = None,
    watch: WatchOption = False,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Fill a crossword grid, find its best fill, or count its fills.

    Examples:
    puzzle crossword --grid themed15 --min-score 40 -o monday.pdf
    puzzle crossword monday.xd --redo 1A --keep 4D --no-dupes
    puzzle crossword dict8.txt board.txt --impl dlb --best
    puzzle crossword --grid sample --search prefix --impl list --stats
    printf 'c..\\n...\\n..t\\n' | puzzle crossword --count
    """
    with Session(output, () if count else DOCUMENTS, stats=stats) as session:
        session.show(
            crossword.solve(
                session.source(puzzle_file(files, grid, fill), "crossword"),
                clear=clear,
                region=region,
                redo=redo,
                keep=keep,
                best=best,
                count=count,
                all=all,
                variety=variety,
                limit=limit,
                scheduler=scheduler,
                trace=trace,
                watch=session.watcher(watch),
                **fill,
                **scores,
                monitor=session.monitor,
            )
        )


def verify(
    answer: AnswerArgument,
    *,
    grid: GridOption = None,
    clear: ClearOption = False,
    best: Annotated[bool, typer.Option("--best", help="It must also have the highest score.")] = False,
    fill: FillOptions,
    scores: ScoreOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Rule on someone's fill: its shape, its words and its Score line.

    Any legal fill passes. A fault gives exit 1, and says where it is and what would be right.

    Examples:
    puzzle crossword verify answer.txt --dict dict8.txt --grid board.txt --best
    puzzle crossword --grid sample | puzzle crossword verify - --grid sample
    """
    with Session(output, stats=stats) as session:
        source = session.source(grid, "crossword")
        session.show(
            crossword.verify(source, Path(answer), clear=clear, best=best, **fill, **scores, monitor=session.monitor)
        )


def candidates(
    *,
    slot: Annotated[str, typer.Option("--slot", metavar="SLOT", help="Such as 17A or 3D.")],
    grid: GridOption = None,
    clear: ClearOption = False,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop at N words.")] = None,
    fill: FillOptions,
    scores: ScoreOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """List the words for a slot that are proved to lead to a whole fill, best first.

    Examples:
    puzzle crossword candidates --grid themed15 --slot 4D --limit 20
    puzzle crossword candidates --grid monday.puz --slot 17A --min-score 50 --timeout 10
    """
    with Session(output, stats=stats) as session:
        source = session.source(grid, "crossword")
        session.show(
            crossword.candidates(source, slot=slot, clear=clear, limit=limit, **fill, **scores, monitor=session.monitor)
        )


def why(
    *,
    grid: GridOption = None,
    clear: ClearOption = False,
    fill: FillOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Show the slots that stop a grid from filling, and repairs that were tried and work.

    Exit 1 if the grid has no fill, and 0 if it has one.

    Examples:
    puzzle crossword why --grid themed15 --min-score 60
    printf '...\\n...\\nQZ.\\n' | puzzle crossword why
    """
    with Session(output, stats=stats) as session:
        session.show(crossword.why(session.source(grid, "crossword"), clear=clear, **fill, monitor=session.monitor))


def check(
    *,
    grid: GridOption = None,
    min_length: Annotated[int, typer.Option(metavar="N", min=2, help="The fewest cells that an entry may have.")] = 3,
    allow_unchecked: Annotated[
        bool, typer.Option("--allow-unchecked", help="Accept cells in one entry only, as in British grids.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Count warnings as faults.")] = False,
    rules: Annotated[
        crossword.RuleSet | None,
        typer.Option("--rules", metavar="NAME", help="standard, or course: any pattern, but only listed entries."),
    ] = None,
    lists: ListOptions,
    min_score: Annotated[
        int | None, typer.Option(metavar="N", help="A lower-scored entry is a fault.", rich_help_panel=WORDS_PANEL)
    ] = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Check a grid's symmetry, connection and entries, and count its words and blocks.

    A fault gives exit 1. Open cells are no fault, and an unlisted entry is only a warning.

    Examples:
    puzzle crossword check --grid themed15
    puzzle crossword check --grid monday.puz --min-score 40 --strict
    """
    with Session(output, stats=stats) as session:
        session.show(
            crossword.check(
                session.source(grid, "crossword"),
                min_length=min_length,
                allow_unchecked=allow_unchecked,
                strict=strict,
                rules=rules,
                min_score=min_score,
                **lists,
                monitor=session.monitor,
            )
        )


def convert(
    *,
    grid: GridOption = None,
    to: Annotated[
        crossword.FileFormat | None,
        typer.Option(metavar="NAME", help="txt, puz, ipuz, xd, svg or pdf, if no suffix says so."),
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Keep the pattern, without letters or clues.")] = False,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="Set the title.")] = None,
    author: Annotated[str | None, typer.Option(metavar="TEXT", help="Set the author.")] = None,
    blank: Annotated[
        bool, typer.Option("--blank", help="Leave the letters out, for a solver.", rich_help_panel=PRINT_PANEL)
    ] = False,
    solution: Annotated[
        bool, typer.Option("--solution", help="As --blank, then a page with the letters.", rich_help_panel=PRINT_PANEL)
    ] = False,
    paper: PaperOption = Paper.LETTER,
    keep_accents: KeepAccentsOption = False,
    keep_letters: KeepLettersOption = None,
    output: OutputOptions,
) -> None:
    """Show a puzzle, or write it in another format, without filling it.

    Whatever the new format cannot hold is listed on stderr.

    Examples:
    puzzle crossword convert --grid themed15
    puzzle crossword convert --grid monday.puz -o monday.ipuz
    puzzle crossword convert --grid monday.xd --solution -o monday.pdf
    """
    with Session(output, DOCUMENTS) as session:
        session.show(
            crossword.convert(
                session.source(grid, "crossword"),
                to=to,
                clear=clear,
                title=title,
                author=author,
                blank=blank,
                solution=solution,
                paper=paper,
                keep_accents=keep_accents,
                keep_letters=keep_letters,
                monitor=session.monitor,
            )
        )


commands = group("crossword", SUMMARY, [solve, verify, candidates, why, check, convert])
