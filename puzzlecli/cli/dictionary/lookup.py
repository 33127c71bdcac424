"""`puzzle dict lookup`."""

from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli import options
from puzzlecli.cli.session import Session
from puzzlecli.cli.sources import read_words
from puzzlecli.search.status import Status
from puzzlecli.text.printable import printable
from puzzlecli.words.building import build_dictionary
from puzzlecli.words.interface import Impl, Match
from puzzlecli.words.patterns import as_entry

if TYPE_CHECKING:
    from rich.console import RenderableType


def lookup(
    texts: Annotated[list[str], typer.Argument(metavar="TEXT...", help="What to look up.")],
    delete: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Delete a word first, in memory only. May repeat.")
    ] = None,
    lists: options.DictOption = None,
    impl: options.ImplOption = None,
    keep_accents: options.KeepAccentsOption = False,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Test each text: 0 neither, 1 a prefix of a longer word, 2 a word, 3 both.

    Examples:
    puzzle dict lookup puzz puzzle
    puzzle dict lookup zyzzyva --impl dlb --delete zyzzyvas
    """
    with Session(format, output, stats) as session:
        words = read_words(session, lists, "crossword", keep_accents=keep_accents)
        with session.timed("build"):
            dictionary = build_dictionary(impl or Impl.TRIE, words)
        for word in delete or ():
            if not dictionary.delete(as_entry(word, keep_accents)):
                session.note(f"{word} was not there to delete")
        width = max(map(len, texts))
        for text in texts:
            _show(session, text, dictionary.search_prefix(as_entry(text, keep_accents)), width)


def _show(session: Session, text: str, match: Match, width: int) -> None:
    session.out.emit(
        lambda: {"status": Status.SOLVED, "text": text, "match": match.value},
        lambda: f"{printable(text)}\t{match.value}\n",
        lambda: _view(text, match, width),
    )


def _view(text: str, match: Match, width: int) -> "RenderableType":
    from puzzlecli.render.dictionary import lookup_view

    return lookup_view(text, match, width)
