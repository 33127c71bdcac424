"""`puzzle dict info`."""

from typing import TYPE_CHECKING

from puzzlecli import bundled
from puzzlecli.cli import options
from puzzlecli.cli.session import Session
from puzzlecli.cli.sources import read_words
from puzzlecli.search.status import Status
from puzzlecli.text.printable import printable
from puzzlecli.words.summary import Summary, summarise

if TYPE_CHECKING:
    from rich.console import RenderableType

_DEFAULT = "crossword"
_PURPOSES = {
    "words": "for word games: no names, abbreviations or phrases",
    "crossword": "for filling grids: words, names, abbreviations and phrases",
}


def info(
    lists: options.DictOption = None,
    keep_accents: options.KeepAccentsOption = False,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Count a list's words by length and score, and the lines that were skipped, and name the bundled lists.

    Examples:
    puzzle dict info
    puzzle dict info --dict crossword --dict mine.txt
    """
    with Session(format, output, stats) as session:
        summary = summarise(read_words(session, lists, _DEFAULT, keep_accents=keep_accents))
        names = lists or [_DEFAULT]
        session.out.emit(lambda: _record(names, summary), lambda: _plain(names, summary), lambda: _view(names, summary))


def _record(names: list[str], summary: Summary) -> dict[str, object]:
    paths = {name: str(path) for name, path in bundled.word_lists().items()}
    return {"status": Status.SOLVED, "lists": names, **summary._asdict(), "bundled": paths}


def _plain(names: list[str], summary: Summary) -> str:
    rows: list[tuple[object, ...]] = [
        *(("list", printable(name)) for name in names),
        ("words", summary.words),
        ("alphabet", summary.alphabet),
        *(("length", length, words) for length, words in summary.lengths.items()),
        *(("score", band.label, band.words) for band in summary.score_bands()),
        *(("skipped", reason, lines) for reason, lines in summary.skipped.items()),
        *(("bundled", name, purpose) for name, purpose in _PURPOSES.items()),
    ]
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


def _view(names: list[str], summary: Summary) -> "RenderableType":
    from puzzlecli.render.dictionary import summary_view

    return summary_view(names, summary, _PURPOSES)
