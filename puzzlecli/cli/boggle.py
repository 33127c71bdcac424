"""`puzzle boggle` and its verbs."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict

import typer

from puzzlecli import boggle, limits
from puzzlecli.boggle.api import SHEET_SUFFIXES, SOLUTION_SUFFIXES, one_line_source
from puzzlecli.cli.groups import group
from puzzlecli.cli.options import (
    OUTPUT_PANEL,
    RULES_PANEL,
    SEARCH_PANEL,
    WORDS_PANEL,
    AnswerArgument,
    Default,
    FilesArgument,
    ImplOption,
    JobsOption,
    OutputOptions,
    PaperOption,
    SeedOption,
    StatsOption,
    TimeoutOption,
    TraceOption,
    WatchOption,
    WordOptions,
    positive_seconds,
    puzzle_file,
)
from puzzlecli.cli.session import Session
from puzzlecli.errors import InputError
from puzzlecli.text.files import Source
from puzzlecli.verbs.output import CSV

SUMMARY = "Find, score and check the words on Boggle boards, and make new boards."
ORDER_PANEL = "To order"

GridOption = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="A board or a batch of boards; - for stdin; or a bundled board, such as sample."),
]
BoardOption = Annotated[
    str | None,
    typer.Option(metavar="TEXT", help=r"A board on one line, as in o\[th]/er. # is a hole and ? is any letter."),
]
RulesOption = Annotated[
    boggle.Edition,
    typer.Option(
        "--rules",
        metavar="NAME",
        help="basic (the default), classic, big or super. All but basic read q as qu.",
        show_default=False,
        rich_help_panel=RULES_PANEL,
    ),
    Default(boggle.Edition.BASIC),
]
MinLengthOption = Annotated[
    int | None,
    typer.Option(
        metavar="N", min=1, help="The shortest word: 2 in basic, 3 in classic, else 4.", rich_help_panel=RULES_PANEL
    ),
]
ShowOption = Annotated[
    str | None,
    typer.Option(
        metavar="WORD", help="Draw this word's path in place of the best word's.", rich_help_panel=OUTPUT_PANEL
    ),
]
SizeOption = Annotated[
    str | None, typer.Option(metavar="WxH", help="Width and height. The default is the edition's: 4x4, 5x5 or 6x6.")
]
TotalTimeoutOption = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS",
        callback=positive_seconds,
        help="The time allowed for the whole search.",
        rich_help_panel=SEARCH_PANEL,
    ),
]
# Every verb takes --seed, so that a script can pass it throughout. A board's words do not depend on chance.
UnusedSeedOption = Annotated[int | None, typer.Option("--seed", hidden=True)]
UnusedJobsOption = Annotated[int | None, typer.Option("--jobs", hidden=True)]  # One board takes one core.


class GameWordOptions(WordOptions):
    skip_names: Annotated[
        bool,
        typer.Option(
            "--skip-names", help="Leave out a lower-case list's capitalised entries.", rich_help_panel=WORDS_PANEL
        ),
        Default(False),
    ]


class SheetOptions(TypedDict):
    title: Annotated[
        str | None, typer.Option(metavar="TEXT", help="For a .pdf or .svg: its heading.", rich_help_panel=OUTPUT_PANEL)
    ]
    per_page: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=1,
            max=limits.BOGGLE_SHEET_BOARDS,
            help="For a .pdf or .svg: boards on a page.",
            rich_help_panel=OUTPUT_PANEL,
        ),
        Default(1),
    ]
    paper: PaperOption


class OneBoardOptions(TypedDict):
    timeout: TimeoutOption
    jobs: UnusedJobsOption
    seed: UnusedSeedOption


class RuleOptions(TypedDict):
    rules: RulesOption
    min_length: MinLengthOption


class SolvingOptions(TypedDict):
    timeout: TimeoutOption
    jobs: JobsOption
    seed: UnusedSeedOption


class GeneratingOptions(TypedDict):
    timeout: TotalTimeoutOption
    seed: SeedOption
    jobs: JobsOption


def _sort(help: str) -> Any:
    return typer.Option(metavar="KEY", help=help, show_default=False, rich_help_panel=OUTPUT_PANEL)


def _bound(help: str) -> Any:
    return typer.Option(metavar="N", min=0, help=help, rich_help_panel=ORDER_PANEL)


def _source(session: Session, grid: str | None, board: str | None, others: Sequence[str] = ()) -> Source:
    """`others` are the verb's other inputs, one of which may be stdin."""
    if [*others, (grid or "-") if board is None else ""].count("-") > 1:
        raise InputError("stdin can hold only one of the inputs; name the board with --grid or --board")
    if board is not None and grid is not None:
        raise InputError("give --grid or --board, not both")
    return session.source(grid, "boggle") if board is None else one_line_source(board)


def solve(
    *,
    files: FilesArgument = None,
    grid: GridOption = None,
    board: BoardOption = None,
    game: RuleOptions,
    lists: GameWordOptions,
    impl: ImplOption = None,
    search: SolvingOptions,
    trace: TraceOption = None,
    watch: WatchOption = False,
    show: ShowOption = None,
    sort: Annotated[
        boggle.SortKey, _sort("word (the default), length or points; longest or highest-scoring first.")
    ] = boggle.SortKey.WORD,
    output: OutputOptions,
    sheets: SheetOptions,
    stats: StatsOption = False,
) -> None:
    """Find every word on a board, with its start and its path.

    Plain output is a line a word: the word, x, y and the steps. The lower-left cell is (1, 1).
    Steps are L, R, U and D, and the diagonals N (up left), E (up right), S (down right) and W (down left).

    Examples:
    puzzle boggle --board rwkb/tasl/ytik/eaan --show satin
    puzzle boggle --grid my-board.txt --rules classic --min-score 50
    puzzle boggle --board 'o[th]e/r?s' --sort points --format json
    puzzle boggle words.txt my-board.txt --impl mine.py:MyTrie --watch
    puzzle boggle my-board.txt -o sheet.pdf
    """
    with Session(output, SOLUTION_SUFFIXES, stats=stats) as session:
        named = puzzle_file(files, grid if board is None else board, lists)
        source = _source(session, named if board is None else grid, board)
        session.show(
            boggle.solve(
                source,
                impl=impl,
                show=show,
                sort=sort,
                trace=trace,
                watch=session.watcher(watch),
                **game,
                **lists,
                **search,
                **sheets,
                monitor=session.monitor,
            )
        )


def verify(
    *,
    answer: AnswerArgument,
    grid: GridOption = None,
    board: BoardOption = None,
    game: RuleOptions,
    lists: GameWordOptions,
    impl: ImplOption = None,
    search: OneBoardOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Mark an answer: a line for each word, with its x, y and path.

    A fault is a missing or extra word, or a wrong path, start or order. Any legal path from the right start passes.
    The exit code is 1 if there is a fault.

    Examples:
    puzzle boggle verify my-answer.txt --dict words.txt --grid my-board.txt
    python mine.py | puzzle boggle verify - --grid sample
    """
    with Session(output, stats=stats) as session:
        source, given = _source(session, grid, board, [answer]), Source.file(answer)
        session.show(boggle.verify(source, given, impl=impl, **game, **lists, **search, monitor=session.monitor))


def check(
    *,
    played: Annotated[
        list[str], typer.Argument(metavar="WORD...", help="A player's words, or - to read them from stdin.")
    ],
    grid: GridOption = None,
    board: BoardOption = None,
    game: RuleOptions,
    lists: GameWordOptions,
    impl: ImplOption = None,
    search: OneBoardOptions,
    show: ShowOption = None,
    sort: Annotated[boggle.SortKey | None, _sort("word, length or points. The default is the order given.")] = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Rule on a player's words, and total their points.

    Each is valid, repeated, too short, not a word, or not on the board. The exit code is 1 unless all are valid.

    Examples:
    puzzle boggle check --board rwkb/tasl/ytik/eaan rain satin zoo
    puzzle boggle check --grid my-board.txt --rules classic - < my-words.txt
    """
    with Session(output, [CSV], stats=stats) as session:
        source, monitor = _source(session, grid, board, played), session.monitor
        words = [Source.file(word) if word == "-" else word for word in played]
        session.show(
            boggle.check(source, words, impl=impl, show=show, sort=sort, **game, **lists, **search, monitor=monitor)
        )


def round(
    *,
    players: Annotated[list[str], typer.Argument(metavar="FILE...", help="A file of words a player, named for them.")],
    grid: GridOption = None,
    board: BoardOption = None,
    game: RuleOptions,
    lists: GameWordOptions,
    impl: ImplOption = None,
    search: OneBoardOptions,
    missed: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, help="How many of the best words that nobody had.", rich_help_panel=OUTPUT_PANEL
        ),
    ] = 10,
    show: ShowOption = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Score several players. A word that two of them have counts for neither.

    Plain output has three kinds of line: word, with the player, the word, its verdict and its points; missed, with a
    word that nobody had and its points; and score, with the player and the total, the winner first.

    Examples:
    puzzle boggle round one.txt two.txt --board rwkb/tasl/ytik/eaan --rules classic
    puzzle boggle round players/*.txt --grid my-board.txt --missed 20
    """
    with Session(output, [CSV], stats=stats) as session:
        source, monitor = _source(session, grid, board, players), session.monitor
        session.show(
            boggle.round(
                source, players, missed=missed, impl=impl, show=show, **game, **lists, **search, monitor=monitor
            )
        )


def score(
    *,
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="A grid, or boards, one a line. The default is stdin.")
    ] = None,
    game: RuleOptions,
    lists: GameWordOptions,
    search: SolvingOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Count the words and points of any number of boards.

    Each line is a board with slashes between its rows; a square needs none. A grid is one board, as for solve.
    Plain output is a line a board, in order: the board, its words and its points.

    Examples:
    echo perslatgsineters | puzzle boggle score --rules classic
    puzzle boggle generate --count 100000 | puzzle boggle score | sort -k3 -n | tail
    """
    with Session(output, [CSV], stats=stats) as session:
        session.show(boggle.score(session.source(file, "boggle"), **game, **lists, **search, monitor=session.monitor))


class GoalOptions(TypedDict):
    min_words: Annotated[int | None, _bound("At least this many words.")]
    max_words: Annotated[int | None, _bound("At most this many words.")]
    min_points: Annotated[int | None, _bound("At least this many points.")]
    max_points: Annotated[int | None, _bound("At most this many points.")]
    include: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="A word that must be there. May repeat.", rich_help_panel=ORDER_PANEL),
    ]
    use_all: Annotated[
        bool,
        typer.Option("--use-all", help="Every cell must be in some word.", rich_help_panel=ORDER_PANEL),
        Default(False),
    ]


def generate(
    *,
    count: Annotated[int, typer.Option(metavar="N", min=1, max=limits.BOGGLE_BOARDS, help="How many boards.")] = 1,
    size: SizeOption = None,
    dice: Annotated[
        boggle.Dice | None,
        typer.Option(
            metavar="NAME",
            help="edition; or list, made from the list's letters, the default for an alphabet beyond a to z.",
        ),
    ] = None,
    goal: GoalOptions,
    game: RuleOptions,
    lists: GameWordOptions,
    search: GeneratingOptions,
    output: OutputOptions,
    sheets: SheetOptions,
    stats: StatsOption = False,
) -> None:
    """Roll dice, or build boards to order.

    The first tries keep to the dice, and later ones use any letters. The boards all differ.

    Examples:
    puzzle boggle generate --rules big --count 3
    puzzle boggle generate --min-words 150 --max-words 200 --min-score 50 --use-all
    puzzle boggle generate --size 5x4 --include birthday --include cake --seed 7
    puzzle boggle generate --dict spanish.txt --dice list
    puzzle boggle generate --count 8 --min-score 50 --per-page 2 -o evening.pdf
    """
    with Session(output, SHEET_SUFFIXES, stats=stats) as session:
        monitor = session.monitor
        session.show(
            boggle.generate(
                count=count, size=size, dice=dice, **goal, **game, **lists, **search, **sheets, monitor=monitor
            )
        )


def optimize(
    *,
    size: SizeOption = None,
    stop_at: Annotated[
        int | None, typer.Option(metavar="POINTS", min=0, help="Stop at the first board that scores this much.")
    ] = None,
    game: RuleOptions,
    lists: GameWordOptions,
    search: GeneratingOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Search for the highest-scoring board of a size.

    The search takes 30 seconds unless --timeout says otherwise. Its result is the best found, never a proved best.
    Plain output is the board, its words and its points.

    Examples:
    puzzle boggle optimize --size 3x3 --timeout 5
    puzzle boggle optimize --size 4x4 --rules classic --min-score 50 --stop-at 2000
    """
    with Session(output, stats=stats) as session:
        session.show(boggle.optimize(size=size, stop_at=stop_at, **game, **lists, **search, monitor=session.monitor))


def play(
    *,
    files: FilesArgument = None,
    grid: GridOption = None,
    board: BoardOption = None,
    size: SizeOption = None,
    seconds: Annotated[
        int, typer.Option(metavar="N", min=1, max=limits.BOGGLE_ROUND_SECONDS, help="How long a round lasts.")
    ] = 180,
    game: RuleOptions,
    lists: GameWordOptions,
    seed: SeedOption = None,
) -> None:
    """Play a timed round on the full screen, and then see the words that you missed.

    Without a board it rolls a fresh one. Press ? for the keys.

    Examples:
    puzzle boggle play --rules classic
    puzzle boggle play --size 5x5 --seconds 240 --min-score 50
    puzzle boggle play --board rwkb/tasl/ytik/eaan
    """
    from puzzlecli.cli.full_screen import FullScreen

    with FullScreen() as session:
        from puzzlecli.boggle.play import Dealer
        from puzzlecli.screens.boggle_play import BogglePlay

        named, source = puzzle_file(files, grid if board is None else board, lists), None
        if session.has_puzzle(named):
            source = _source(session, named if board is None else grid, board)
        dealer = Dealer(seconds, **game, **lists, seed=seed, monitor=session.monitor)
        session.run(BogglePlay(dealer.first_round(source, size), dealer))


commands = group("boggle", SUMMARY, [solve, verify, check, round, score, generate, optimize, play])
