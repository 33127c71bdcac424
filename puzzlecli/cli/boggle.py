"""`puzzle boggle` and its verbs."""

from typing import Annotated, Any, TypedDict

import typer

from puzzlecli import boggle, limits
from puzzlecli.boggle.api import one_line_source
from puzzlecli.cli.groups import group
from puzzlecli.cli.options import (
    OUTPUT_PANEL,
    RULES_PANEL,
    SEARCH_PANEL,
    Default,
    ImplOption,
    JobsOption,
    OutputOptions,
    SeedOption,
    StatsOption,
    TimeoutOption,
    WordOptions,
    positive_seconds,
)
from puzzlecli.cli.session import Session
from puzzlecli.errors import InputError
from puzzlecli.text.files import Source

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


def _source(session: Session, grid: str | None, board: str | None) -> Source:
    if board is not None and grid is not None:
        raise InputError("give --grid or --board, not both")
    return session.source(grid, "boggle") if board is None else one_line_source(board)


def solve(
    *,
    grid: GridOption = None,
    board: BoardOption = None,
    game: RuleOptions,
    lists: WordOptions,
    impl: ImplOption = None,
    search: SolvingOptions,
    show: ShowOption = None,
    sort: Annotated[
        boggle.SortKey, _sort("word (the default), length or points; longest or highest-scoring first.")
    ] = boggle.SortKey.WORD,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Find every word on a board, with its start and its path.

    Plain output is a line a word: the word, x, y and the steps. The lower-left cell is (1, 1).
    Steps are L, R, U and D, and the diagonals N (up left), E (up right), S (down right) and W (down left).

    Examples:
    puzzle boggle --board rwkb/tasl/ytik/eaan --show satin
    puzzle boggle --grid my-board.txt --rules classic --min-score 50
    puzzle boggle --board 'o[th]e/r?s' --sort points --format json
    """
    with Session(output, stats=stats) as session:
        source, monitor = _source(session, grid, board), session.monitor
        session.show(boggle.solve(source, impl=impl, show=show, sort=sort, **game, **lists, **search, monitor=monitor))


def check(
    *,
    played: Annotated[list[str], typer.Argument(metavar="WORD...", help="A player's words.")],
    grid: GridOption = None,
    board: BoardOption = None,
    game: RuleOptions,
    lists: WordOptions,
    impl: ImplOption = None,
    timeout: TimeoutOption = None,
    jobs: Annotated[int | None, typer.Option(hidden=True)] = None,  # Accepted as in `solve`; one board takes one core.
    seed: UnusedSeedOption = None,
    show: ShowOption = None,
    sort: Annotated[boggle.SortKey | None, _sort("word, length or points. The default is the order given.")] = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Rule on a player's words, and total their points.

    Each is valid, repeated, too short, not a word, or not on the board. The exit code is 1 unless all are valid.

    Examples:
    puzzle boggle check --board rwkb/tasl/ytik/eaan rain satin zoo
    puzzle boggle check --grid my-board.txt --rules classic $(cat my-words.txt)
    """
    with Session(output, stats=stats) as session:
        source, monitor = _source(session, grid, board), session.monitor
        session.show(
            boggle.check(
                source, played, impl=impl, show=show, sort=sort, timeout=timeout, **game, **lists, monitor=monitor
            )
        )


def score(
    *,
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="Boards, one a line. The default is stdin.")
    ] = None,
    game: RuleOptions,
    lists: WordOptions,
    search: SolvingOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Count the words and points of any number of boards.

    Each line is a board with slashes between its rows; a square needs none.
    Plain output is a line a board, in order: the board, its words and its points.

    Examples:
    echo perslatgsineters | puzzle boggle score --rules classic
    puzzle boggle generate --count 100000 | puzzle boggle score | sort -k3 -n | tail
    """
    with Session(output, stats=stats) as session:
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
    goal: GoalOptions,
    game: RuleOptions,
    lists: WordOptions,
    search: GeneratingOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Roll an edition's dice, or build boards to order.

    The first tries keep to the dice, and later ones use any letters. The boards all differ.

    Examples:
    puzzle boggle generate --rules big --count 3
    puzzle boggle generate --min-words 150 --max-words 200 --min-score 50 --use-all
    puzzle boggle generate --size 5x4 --include birthday --include cake --seed 7
    """
    with Session(output, stats=stats) as session:
        monitor = session.monitor
        session.show(boggle.generate(count=count, size=size, **goal, **game, **lists, **search, monitor=monitor))


def optimize(
    *,
    size: SizeOption = None,
    stop_at: Annotated[
        int | None, typer.Option(metavar="POINTS", min=0, help="Stop at the first board that scores this much.")
    ] = None,
    game: RuleOptions,
    lists: WordOptions,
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


commands = group("boggle", SUMMARY, [solve, check, score, generate, optimize])
