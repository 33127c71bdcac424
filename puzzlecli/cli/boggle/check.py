"""`puzzle boggle check`."""

from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.boggle.board import Board
from puzzlecli.boggle.check import Ruling, Verdict, check_words
from puzzlecli.boggle.rules import Edition, SortKey, rules_for
from puzzlecli.cli import options
from puzzlecli.cli.boggle import inputs
from puzzlecli.cli.boggle.solve import ShowOption
from puzzlecli.cli.session import Session
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.letters import fold
from puzzlecli.text.printable import counted, printable, quoted
from puzzlecli.words.interface import Impl

if TYPE_CHECKING:
    from rich.console import RenderableType

SortOption = Annotated[
    SortKey | None,
    typer.Option(
        metavar="KEY",
        help="word, length or points. The default is the order given.",
        rich_help_panel=options.OUTPUT_PANEL,
    ),
]


def check(
    played: Annotated[list[str], typer.Argument(metavar="WORD...", help="A player's words.")],
    grid: inputs.GridOption = None,
    board: inputs.BoardOption = None,
    edition: inputs.RulesOption = Edition.BASIC,
    min_length: inputs.MinLengthOption = None,
    lists: options.DictOption = None,
    min_score: options.MinScoreOption = None,
    impl: options.ImplOption = None,
    keep_accents: options.KeepAccentsOption = False,
    timeout: options.TimeoutOption = None,
    jobs: Annotated[int | None, typer.Option(hidden=True)] = None,
    seed: inputs.UnusedSeedOption = None,
    show: ShowOption = None,
    sort: SortOption = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Rule on a player's words, and total their points.

    Each is valid, repeated, too short, not a word, or not on the board. The exit code is 1 unless all are valid.

    Examples:
    puzzle boggle check --board rwkb/tasl/ytik/eaan rain satin zoo
    puzzle boggle check --grid my-board.txt --rules classic $(cat my-words.txt)
    """
    with Session(format, output, stats) as session:
        rules = rules_for(edition, min_length)
        given, parser = inputs.read_input(grid, board, rules, keep_accents)
        if not isinstance(given, Board):
            raise InputError("holds several boards, and words are checked against one", parser.name)
        words = inputs.game_words(session, lists, min_score, keep_accents)
        with session.timed("search"):
            budget = session.budget.child(timeout)
            rulings = check_words(played, given, words, rules, budget, impl or Impl.TRIE, keep_accents)
        _show(session, given, _sorted(rulings, sort), None if show is None else fold(show, keep_accents))


def _sorted(rulings: list[Ruling], order: SortKey | None) -> list[Ruling]:
    def key(ruling: Ruling) -> tuple[int, str]:
        rank = len(ruling.typed) if order is SortKey.LENGTH else ruling.points if order is SortKey.POINTS else 0
        return -rank, fold(ruling.typed)

    return rulings if order is None else sorted(rulings, key=key)


def _show(session: Session, board: Board, rulings: list[Ruling], wanted: str | None) -> None:
    valid, points = sum(ruling.verdict is Verdict.VALID for ruling in rulings), sum(ruling.points for ruling in rulings)
    status = Status.SOLVED if valid == len(rulings) else Status.FAILED
    summary = f"{valid:,} of {counted(len(rulings), 'word')} valid, {counted(points, 'point')}"
    session.out.emit(
        lambda: {"status": status, "score": points, "words": [_record(ruling) for ruling in rulings]},
        lambda: "".join(f"{printable(ruling.typed)}\t{ruling.verdict}\n" for ruling in rulings),
        lambda: _view(board, rulings, summary, wanted),
    )
    if session.out.format is options.Format.PLAIN:
        session.note(summary)
    if wanted is not None and all(ruling.found is None or ruling.found.word != wanted for ruling in rulings):
        session.note(f"{quoted(wanted)} is not among the valid words, so it is not drawn")
    session.report(status)


def _record(ruling: Ruling) -> dict[str, object]:
    place = {"x": found.x, "y": found.y, "path": found.path} if (found := ruling.found) else {}
    return {"word": ruling.typed, "verdict": ruling.verdict, "points": ruling.points, **place}


def _view(board: Board, rulings: list[Ruling], summary: str, wanted: str | None) -> "RenderableType":
    from puzzlecli.render.boggle_words import rulings_view

    return rulings_view(board, rulings, summary, wanted)
