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
from puzzlecli.crossword.document import DOCUMENTS
from puzzlecli.render.paper import Paper
from puzzlecli.verbs.output import CSV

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
ClearOption = Annotated[bool, typer.Option("--clear", help="Empty the grid first, but for a marked theme.")]
TitleOption = Annotated[str | None, typer.Option(metavar="TEXT", help="Set the title.")]
AuthorOption = Annotated[str | None, typer.Option(metavar="TEXT", help="Set the author.")]
BlankOption = Annotated[
    bool, typer.Option("--blank", help="Leave the letters out, for a solver.", rich_help_panel=PRINT_PANEL)
]
SolutionOption = Annotated[
    bool, typer.Option("--solution", help="As --blank, then a page with the letters.", rich_help_panel=PRINT_PANEL)
]


class FillFlags(WordOptions):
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
        typer.Option(
            "--no-dupes", help="Forbid entries that share a root, as EAT and ATE do.", rich_help_panel=RULES_PANEL
        ),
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
            metavar="NAME",
            help="What scores: letters (as in the course), words, or clean: weak words cost most, and no dupes.",
            rich_help_panel=RULES_PANEL,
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
    fill: FillFlags,
    scores: ScoreOptions,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Search on a Dask cluster.", rich_help_panel=SEARCH_PANEL)
    ] = None,
    checkpoint: Annotated[
        str | None,
        typer.Option(
            metavar="FILE", help="Keep the search's progress here, and go on from it.", rich_help_panel=SEARCH_PANEL
        ),
    ] = None,
    trace: TraceOption = None,
    watch: WatchOption = False,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Fill a crossword grid, find its best fill, or count its fills.

    Examples:
    puzzle crossword --grid themed15 --min-score 40 -o monday.pdf
    puzzle crossword monday.xd --redo 1A --keep 4D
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
                checkpoint=checkpoint,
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
    fill: FillFlags,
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
    fill: FillFlags,
    scores: ScoreOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """List the words for a slot that are proved to lead to a whole fill, best first.

    Examples:
    puzzle crossword candidates --grid themed15 --slot 4D --limit 20
    puzzle crossword candidates --grid monday.puz --slot 17A --min-score 50 --timeout 10
    """
    with Session(output, [CSV], stats=stats) as session:
        source = session.source(grid, "crossword")
        session.show(
            crossword.candidates(source, slot=slot, clear=clear, limit=limit, **fill, **scores, monitor=session.monitor)
        )


def why(
    *,
    grid: GridOption = None,
    clear: ClearOption = False,
    fill: FillFlags,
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
    title: TitleOption = None,
    author: AuthorOption = None,
    blank: BlankOption = False,
    solution: SolutionOption = False,
    submission: Annotated[
        bool,
        typer.Option(
            "--submission", help="For an editor: the filled grid, then clues and answers.", rich_help_panel=PRINT_PANEL
        ),
    ] = False,
    contact: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TEXT",
            help="A contact line for --submission. May repeat.",
            rich_help_panel=PRINT_PANEL,
        ),
    ] = None,
    paper: PaperOption = Paper.LETTER,
    keep_accents: KeepAccentsOption = None,
    keep_letters: KeepLettersOption = None,
    output: OutputOptions,
) -> None:
    """Show a puzzle, or write it in another format, without filling it.

    Whatever the new format cannot hold is listed on stderr.

    Examples:
    puzzle crossword convert --grid themed15
    puzzle crossword convert --grid monday.puz -o monday.ipuz
    puzzle crossword convert --grid monday.xd --solution -o monday.pdf
    puzzle crossword convert --grid monday.xd --submission --contact me@example.org -o editor.pdf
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
                submission=submission,
                contact=contact,
                paper=paper,
                keep_accents=keep_accents,
                keep_letters=keep_letters,
                monitor=session.monitor,
            )
        )


def freeform(
    *,
    file: Annotated[str, typer.Argument(metavar="FILE", help="Lines such as word,clue, or bare words; - for stdin.")],
    size: Annotated[str | None, typer.Option(metavar="WxH", help="The largest that the grid may be.")] = None,
    title: TitleOption = None,
    author: AuthorOption = None,
    word_bank: Annotated[
        bool, typer.Option("--word-bank", help="List the words on the worksheet.", rich_help_panel=PRINT_PANEL)
    ] = False,
    solution: Annotated[
        bool, typer.Option("--solution", help="Add a page with the answers.", rich_help_panel=PRINT_PANEL)
    ] = False,
    paper: PaperOption = Paper.LETTER,
    keep_accents: KeepAccentsOption = None,
    keep_letters: KeepLettersOption = None,
    timeout: TimeoutOption = None,
    seed: SeedOption = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Lay a list of words out as a criss-cross, or as a worksheet for a class.

    Any word that cannot be placed is named on stderr, with exit 3.

    Examples:
    puzzle crossword freeform rivers.csv --word-bank --solution -o rivers.pdf
    puzzle crossword freeform spelling.txt --size 15x15 --seed 2 -o spelling.ipuz
    printf 'river\\ndelta\\nflood plain\\n' | puzzle crossword freeform -
    """
    with Session(output, DOCUMENTS, stats=stats) as session:
        session.show(
            crossword.freeform(
                Path(file),
                size=size,
                title=title,
                author=author,
                word_bank=word_bank,
                solution=solution,
                paper=paper,
                keep_accents=keep_accents,
                keep_letters=keep_letters,
                timeout=timeout,
                seed=seed,
                monitor=session.monitor,
            )
        )


def clue(
    *,
    grid: GridOption = None,
    sources: Annotated[
        list[str] | None,
        typer.Option(
            "--from",
            metavar="SOURCE",
            help="A word,clue table, a word list with definitions, xd's clue table, earlier puzzles or their folder, "
            "or WordNet's dict folder. May repeat; the earlier one wins.",
        ),
    ] = None,
    suggest: Annotated[
        str | None, typer.Option(metavar="SLOT", help="List the choices for one entry, best first.")
    ] = None,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop --suggest at N clues.")] = None,
    enumerate: Annotated[bool, typer.Option("--enumerate", help="End each clue with lengths, such as (3,5).")] = False,
    to: Annotated[
        crossword.FileFormat | None, typer.Option(metavar="NAME", help="As for convert. The default is xd.")
    ] = None,
    title: TitleOption = None,
    author: AuthorOption = None,
    blank: BlankOption = False,
    solution: SolutionOption = False,
    paper: PaperOption = Paper.LETTER,
    keep_accents: KeepAccentsOption = None,
    keep_letters: KeepLettersOption = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Fill in a puzzle's missing clues from your own sources.

    Clues that are there are kept, and none is added that gives its answer away. Stderr lists what is still unclued.

    Examples:
    puzzle crossword clue --grid monday.xd --from mine.csv --from old-puzzles -o monday.xd
    puzzle crossword clue --grid monday.xd --from /usr/share/wordnet --suggest 17A
    puzzle crossword clue --grid cryptic.ipuz --enumerate -o cryptic.ipuz
    """
    with Session(output, DOCUMENTS if suggest is None else (), stats=stats) as session:
        session.show(
            crossword.clue(
                session.source(grid, "crossword"),
                sources=sources,
                suggest=suggest,
                limit=limit,
                enumerate=enumerate,
                to=to,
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


def design(
    *,
    theme: Annotated[
        list[str] | None,
        typer.Argument(metavar="[THEME]...", help="Entries to run across. None for a themeless.", show_default=False),
    ] = None,
    theme_from: Annotated[
        str | None, typer.Option(metavar="FILE", help="More entries, one a line, or - for stdin.")
    ] = None,
    in_order: Annotated[bool, typer.Option("--in-order", help="Keep the entries in the order given.")] = False,
    size: Annotated[str, typer.Option(metavar="WxH", help="Such as 5x5 for a mini, or 21x21 for a Sunday.")] = "15x15",
    style: Annotated[str, typer.Option(metavar="NAME", help="american, or british for a lattice.")] = "american",
    symmetry: Annotated[str, typer.Option(metavar="NAME", help="half-turn, or mirror for left-right.")] = "half-turn",
    max_words: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="By default 78 at 15x15, and 140 at 21x21.")
    ] = None,
    max_blocks: Annotated[int | None, typer.Option(metavar="N", min=0, help="By default any number.")] = None,
    words: WordOptions,
    exclude: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="Leave out a word. May repeat.", rich_help_panel=WORDS_PANEL),
    ] = None,
    exclude_from: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Leave out a list's words. May repeat.", rich_help_panel=WORDS_PANEL),
    ] = None,
    impl: ImplOption = None,
    best: Annotated[
        bool, typer.Option("--best", help="Keep improving until --timeout.", rich_help_panel=SEARCH_PANEL)
    ] = False,
    timeout: TimeoutOption = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Design a new grid around theme entries, and fill it.

    Entries of equal length face each other, and [star] in one is a rebus. Exit 3 if the search runs out.

    Examples:
    puzzle crossword design "snow angels" "hot chocolate" "sleigh ride" -o winter.ipuz
    puzzle crossword design --theme-from sunday.txt --size 21x21 --best --timeout 60
    puzzle crossword design --max-words 70
    puzzle crossword design cryptogram --style british
    """
    with Session(output, DOCUMENTS, stats=stats) as session:
        session.show(
            crossword.design(
                theme,
                theme_from=theme_from,
                size=size,
                style=style,
                symmetry=symmetry,
                in_order=in_order,
                max_words=max_words,
                max_blocks=max_blocks,
                best=best,
                **words,
                exclude=exclude,
                exclude_from=exclude_from,
                impl=impl,
                timeout=timeout,
                seed=seed,
                jobs=jobs,
                monitor=session.monitor,
            )
        )


def edit(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Any crossword file, or a new .ipuz, .xd, .puz or .txt.")],
    *,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="Of a new grid. The default is 15x15.")] = None,
    sources: Annotated[
        list[str] | None,
        typer.Option("--from", metavar="SOURCE", help="Suggest clues from here, as `clue` does. May repeat."),
    ] = None,
    lists: WordOptions,
    own_list: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="The list that takes your scores and bans. The default is one in your state folder.",
            rich_help_panel=WORDS_PANEL,
        ),
    ] = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
) -> None:
    """Build a crossword on the full screen, with live candidates, autofill and clues. Press ? there for the keys.

    Examples:
    puzzle crossword edit monday.ipuz
    puzzle crossword edit mini.puz --size 5x5 --min-score 50
    puzzle crossword edit monday.xd --dict crossword --dict theme.txt --from clues.tsv
    """
    from puzzlecli.cli.full_screen import FullScreen

    with FullScreen() as session:
        from puzzlecli.crossword.edit.workspace import Workspace
        from puzzlecli.screens.editor.app import EditorApp

        session.run(
            EditorApp(Workspace(file, size=size, sources=sources, own_list=own_list, seed=seed, jobs=jobs, **lists))
        )


def play(
    files: Annotated[list[str] | None, typer.Argument(metavar="[GRID]", help="As --grid.", show_default=False)] = None,
    *,
    grid: GridOption = None,
    keep_accents: KeepAccentsOption = None,
    keep_letters: KeepLettersOption = None,
) -> None:
    """Solve a crossword yourself, on the full screen.

    Progress is saved as you go, and never in the puzzle's file. Press ? for the keys.

    Examples:
    puzzle crossword play monday.puz
    puzzle crossword play --grid dimanche.ipuz --keep-accents
    """
    from puzzlecli.cli.full_screen import FullScreen

    with FullScreen() as session:
        from puzzlecli.crossword.play import open_game
        from puzzlecli.screens.crossword_play import CrosswordPlay

        source = session.source(puzzle_file(files, grid), "crossword")
        session.run(CrosswordPlay(open_game(source, keep_accents=keep_accents, keep_letters=keep_letters)))


commands = group(
    "crossword", SUMMARY, [solve, verify, candidates, why, check, convert, design, freeform, clue, edit, play]
)
