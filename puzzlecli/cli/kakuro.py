"""`puzzle kakuro` and its verbs."""

from typing import Annotated, TypedDict

import typer

from puzzlecli import kakuro
from puzzlecli.cli.groups import group
from puzzlecli.cli.options import (
    OUTPUT_PANEL,
    AnswerArgument,
    JobsOption,
    OutputOptions,
    PaperOption,
    SearchOptions,
    SeedOption,
    StatsOption,
    TimeoutOption,
    TraceOption,
    WatchOption,
    puzzle_file,
)
from puzzlecli.cli.session import Session
from puzzlecli.kakuro.api import solution_suffixes
from puzzlecli.kakuro.formats import PUZZLE_SUFFIXES
from puzzlecli.render.paper import Paper
from puzzlecli.text.files import Source
from puzzlecli.verbs.output import CSV

ConstraintsOption = Annotated[
    str | None,
    typer.Option(
        "--constraints",
        metavar="FILE",
        help="A file of JSON or text grids, one or many; a puzz.link URL; a bundled puzzle's name; or - for stdin.",
    ),
]

FileArgument = Annotated[
    list[str] | None, typer.Argument(metavar="[FILE]", help="As --constraints.", show_default=False)
]


class WritingOptions(TypedDict):
    to: Annotated[
        kakuro.Form | None,
        typer.Option(
            "--to",
            metavar="NAME",
            help="json, backslash, kak, puzzlekit or url.",
            case_sensitive=False,
            rich_help_panel=OUTPUT_PANEL,
        ),
    ]
    answers: Annotated[
        bool | None,
        typer.Option(
            "--answers/--no-answers",
            help="Print the answers too. A PDF has them by default.",
            show_default=False,
            rich_help_panel=OUTPUT_PANEL,
        ),
    ]
    paper: PaperOption
    title: Annotated[
        str | None,
        typer.Option(
            "--title",
            metavar="TEXT",
            help="Make the PDF a book, with a title page and contents.",
            rich_help_panel=OUTPUT_PANEL,
        ),
    ]
    per_page: Annotated[
        int | None,
        typer.Option(
            "--per-page", metavar="N", min=1, help="Puzzles on each page of a PDF.", rich_help_panel=OUTPUT_PANEL
        ),
    ]


def _source(session: Session, constraints: str | None, files: list[str] | None = None) -> Source:
    """A URL is the puzzle's own text, and is never fetched."""
    constraints = puzzle_file(files, constraints)
    if constraints and constraints.lower().startswith(("http://", "https://", "puzz.link/", "pzv.jp/")):
        return Source.of_text(constraints, "--constraints")
    return session.source(constraints, "kakuro")


def solve(
    files: FileArgument = None,
    *,
    constraints: ConstraintsOption = None,
    unique: Annotated[bool, typer.Option("--unique", help="Prove that there is one solution, or show two.")] = False,
    count: Annotated[bool, typer.Option("--count", help="Count the solutions.")] = False,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop counting at N solutions.")] = None,
    search: SearchOptions,
    output: OutputOptions,
    paper: PaperOption = Paper.LETTER,
    stats: StatsOption = False,
    trace: TraceOption = None,
    watch: WatchOption = False,
) -> None:
    """Solve a Kakuro puzzle, or a batch. If there is no solution, say where to look.

    Examples:
    puzzle kakuro --constraints newspaper
    puzzle kakuro mine.kak --unique
    puzzle kakuro open --watch
    puzzle kakuro --constraints many.jsonl --format json
    puzzle kakuro --constraints newspaper -o answer.svg
    """
    with Session(output, solution_suffixes(count), stats=stats) as session:
        puzzle = _source(session, constraints, files)
        session.show(
            kakuro.solve(
                puzzle,
                unique=unique,
                count=count,
                limit=limit,
                **search,
                paper=paper,
                monitor=session.monitor,
                trace=trace,
                watch=session.watcher(watch),
            )
        )


def verify(
    answer: AnswerArgument,
    *,
    constraints: ConstraintsOption = None,
    timeout: TimeoutOption = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Check an answer against the rules, and say where each fault is. Any solution passes.

    "No solution" passes if there is none. An empty answer is a fault.

    Examples:
    puzzle kakuro verify answer.txt --constraints mine.json
    puzzle kakuro sample | puzzle kakuro verify - --constraints sample
    """
    with Session(output, stats=stats) as session:
        puzzle = _source(session, constraints)
        session.show(kakuro.verify(puzzle, Source.file(answer), timeout=timeout, monitor=session.monitor))


def generate(
    *,
    size: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WxH", help="From 4x4 to 30x30, without the clue row and column; 9x9 by default. May repeat."
        ),
    ] = None,
    count: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many different puzzles, of each size and difficulty.")
    ] = 1,
    difficulty: Annotated[
        list[kakuro.Difficulty] | None,
        typer.Option(
            metavar="NAME", help="easy, medium (the default), hard or expert. May repeat.", case_sensitive=False
        ),
    ] = None,
    search: SearchOptions,
    writing: WritingOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Make symmetric puzzles that have exactly one solution and no given digits.

    Examples:
    puzzle kakuro generate --size 9x9 --difficulty hard
    puzzle kakuro generate --count 12 --seed 7 -o booklet.pdf
    puzzle kakuro generate --difficulty easy --difficulty hard --count 50 --title Sums --paper 6x9 -o book.pdf
    puzzle kakuro generate --size 6x6 --to url
    """
    with Session(output, PUZZLE_SUFFIXES, stats=stats) as session:
        session.show(
            kakuro.generate(size=size, count=count, difficulty=difficulty, **search, **writing, monitor=session.monitor)
        )


def grade(
    files: FileArgument = None,
    *,
    constraints: ConstraintsOption = None,
    timeout: TimeoutOption = None,
    jobs: JobsOption = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Grade puzzles easy, medium, hard or expert, by the hardest rule that a person needs.

    Examples:
    puzzle kakuro grade --constraints newspaper
    puzzle kakuro grade --constraints many.jsonl --format json
    """
    with Session(output, [CSV], stats=stats) as session:
        session.show(
            kakuro.grade(_source(session, constraints, files), timeout=timeout, jobs=jobs, monitor=session.monitor)
        )


def explain(
    files: FileArgument = None,
    *,
    constraints: ConstraintsOption = None,
    steps: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop after N steps.")] = None,
    brief: Annotated[bool, typer.Option("--brief", help="Draw the grid only after the last step.")] = False,
    timeout: TimeoutOption = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Solve a puzzle as a person would, a deduction at a time. In a part-filled grid, point out a wrong digit.

    Examples:
    puzzle kakuro explain --constraints sample
    puzzle kakuro explain --constraints half-done.txt --steps 1
    puzzle kakuro explain --constraints newspaper --brief
    """
    with Session(output, stats=stats) as session:
        puzzle = _source(session, constraints, files)
        session.show(kakuro.explain(puzzle, steps=steps, brief=brief, timeout=timeout, monitor=session.monitor))


def hint(
    files: FileArgument = None,
    *,
    constraints: ConstraintsOption = None,
    filled: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Your grid so far, as solve prints it, with * for empty; or - for stdin."),
    ] = None,
    timeout: TimeoutOption = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Give the easiest next digit, with only the steps that lead to it. A wrong digit is pointed out first.

    Examples:
    puzzle kakuro hint newspaper
    puzzle kakuro hint mine.kak --filled so-far.txt
    """
    with Session(output, stats=stats) as session:
        puzzle, grid = _source(session, constraints, files), None if filled is None else Source.file(filled)
        session.show(kakuro.hint(puzzle, filled=grid, timeout=timeout, monitor=session.monitor))


def combos(
    sum: Annotated[int, typer.Argument(metavar="SUM", help="The clue.")],
    length: Annotated[int, typer.Argument(metavar="LENGTH", help="The number of cells.")],
    *,
    with_: Annotated[
        list[int] | None, typer.Option("--with", metavar="D", help="Only those with this digit. May repeat.")
    ] = None,
    without: Annotated[list[int] | None, typer.Option(metavar="D", help="Only those without it. May repeat.")] = None,
    output: OutputOptions,
) -> None:
    """List the sets of different digits that make a clue.

    Examples:
    puzzle kakuro combos 16 2
    puzzle kakuro combos 20 4 --with 9 --without 1
    """
    with Session(output) as session:
        session.show(kakuro.combos(sum, length, with_=with_, without=without, monitor=session.monitor))


def convert(
    files: FileArgument = None,
    *,
    constraints: ConstraintsOption = None,
    timeout: TimeoutOption = None,
    writing: WritingOptions,
    output: OutputOptions,
) -> None:
    """Write puzzles in another format, or for print. On a terminal, without --to, draw them.

    Examples:
    puzzle kakuro convert --constraints sample --to url
    puzzle kakuro convert --constraints mine.kak -o mine.json
    puzzle kakuro convert --constraints many.jsonl -o booklet.pdf
    """
    with Session(output, PUZZLE_SUFFIXES) as session:
        session.show(
            kakuro.convert(_source(session, constraints, files), timeout=timeout, **writing, monitor=session.monitor)
        )


def play(
    files: FileArgument = None,
    *,
    constraints: ConstraintsOption = None,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="For a fresh puzzle: from 4x4 to 30x30; 9x9 by default.")
    ] = None,
    difficulty: Annotated[
        kakuro.Difficulty | None,
        typer.Option(
            metavar="NAME", help="For a fresh puzzle: easy, medium (the default), hard or expert.", case_sensitive=False
        ),
    ] = None,
    seed: SeedOption = None,
) -> None:
    """Solve a Kakuro yourself, on the full screen, with pencil marks and hints.

    Without a puzzle it makes a fresh one, or goes on with the last. Progress is saved as you go. Press ? for the keys.

    Examples:
    puzzle kakuro play
    puzzle kakuro play newspaper
    puzzle kakuro play --size 6x6 --difficulty easy
    """
    from puzzlecli.cli.full_screen import FullScreen

    with FullScreen() as session:
        from puzzlecli.kakuro.play import open_game
        from puzzlecli.screens.kakuro_play import KakuroPlay

        puzzle = _source(session, constraints, files) if session.has_puzzle(files, constraints) else None
        game = open_game(puzzle, size=size, difficulty=difficulty, seed=seed, monitor=session.monitor)
        session.run(KakuroPlay(game))


commands = group(
    "kakuro",
    "Solve, generate, grade and explain Kakuro puzzles.",
    [solve, verify, generate, grade, explain, hint, combos, convert, play],
)
