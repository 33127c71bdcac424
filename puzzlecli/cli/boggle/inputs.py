"""The options that Boggle's verbs share, and the boards and words that they name."""

from collections.abc import Iterator
from typing import Annotated

import typer

from puzzlecli.boggle.board import Board
from puzzlecli.boggle.parsing import BoardParser
from puzzlecli.boggle.reading import Block, read_boards
from puzzlecli.boggle.rules import Edition, Rules
from puzzlecli.cli.session import Session
from puzzlecli.cli.sources import puzzle_source, read_words
from puzzlecli.errors import InputError
from puzzlecli.text.files import stream_text
from puzzlecli.words.wordlist import WordList

RULES_PANEL = "Rules"

GridOption = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="A board or a batch of boards; - for stdin; or a bundled board, such as sample."),
]
BoardOption = Annotated[
    str | None,
    typer.Option(metavar="TEXT", help=r"A board on one line, as in o\[th]/er. # is a hole and ? is any letter."),
]
RulesOption = Annotated[
    Edition,
    typer.Option(
        "--rules",
        metavar="NAME",
        help="basic (the default), classic, big or super. All but basic read q as qu.",
        show_default=False,
        rich_help_panel=RULES_PANEL,
    ),
]
MinLengthOption = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=1,
        help="The shortest word: 2 in basic, 3 in classic, else 4.",
        rich_help_panel=RULES_PANEL,
    ),
]
# Every verb takes --seed, so that a script can pass it throughout. A board's words do not depend on chance.
UnusedSeedOption = Annotated[int | None, typer.Option("--seed", hidden=True)]


def read_input(
    grid: str | None, board: str | None, rules: Rules, keep_accents: bool
) -> tuple[Board | Iterator[Block], BoardParser]:
    """One board, or a batch with the parser for its lines."""
    if board is None:
        source = puzzle_source(grid, "boggle")
        parser = BoardParser(source.name, rules.q_is_qu, keep_accents)
        return read_boards(stream_text(*source), parser), parser
    if grid is not None:
        raise InputError("give --grid or --board, not both")
    parser = BoardParser("--board", rules.q_is_qu, keep_accents)
    return parser.line(board), parser


def game_words(session: Session, lists: list[str] | None, min_score: int | None, keep_accents: bool) -> WordList:
    words = read_words(session, lists, "words", join_phrases=False, keep_accents=keep_accents)
    if min_score is None:
        return words
    if not (familiar := words.select(min_score=min_score)):
        raise InputError(f"no word scores {min_score} or more; the highest is {max(words.values())}", "--min-score")
    return familiar
