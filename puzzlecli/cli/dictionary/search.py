"""`puzzle dict search`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli import options
from puzzlecli.cli.session import Session
from puzzlecli.cli.sources import read_words
from puzzlecli.search.status import Status
from puzzlecli.text.printable import quoted
from puzzlecli.words.patterns import matching

if TYPE_CHECKING:
    from rich.console import RenderableType


class Order(StrEnum):
    SCORE = "score"
    WORD = "word"
    LENGTH = "length"


def search(
    pattern: Annotated[str, typer.Argument(metavar="PATTERN", help="Quote it, or the shell may expand it.")],
    sort: Annotated[
        Order, typer.Option(metavar="ORDER", help="score (best first), word or length (longest first).")
    ] = Order.SCORE,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Show only the first N.")] = None,
    lists: options.DictOption = None,
    min_score: options.MinScoreOption = None,
    keep_accents: options.KeepAccentsOption = False,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """List the words that fit a pattern, with their scores.

    ? is one letter, * is any run of letters, [abc] or [a-c] is one of these, and [^abc] is any other.
    No match gives exit 1.

    Examples:
    puzzle dict search 'c[ao]?'
    puzzle dict search '*puzzle*' --min-score 50
    puzzle dict search 'q[^u]*' --dict words --sort length --limit 10
    """
    with Session(format, output, stats) as session:
        words = read_words(session, lists, "crossword", keep_accents=keep_accents).select(min_score=min_score)
        with session.timed("search"):
            scores = dict(words.items())
            found = _ordered({word: scores[word] for word in matching(scores, pattern, keep_accents)}, sort)
        if not found:
            session.fail(Status.NO_SOLUTION, f"no word fits {quoted(pattern)}", pattern=pattern, matches=0, words=[])
            return
        shown = found[:limit]
        session.out.emit(
            lambda: {"status": Status.SOLVED, "pattern": pattern, "matches": len(found), "words": _records(shown)},
            lambda: "".join(f"{word}\t{score}\n" for word, score in shown),
            lambda: _view(shown, len(found)),
        )


def _ordered(scores: dict[str, int], order: Order) -> list[tuple[str, int]]:
    """The words arrive in alphabetical order, which settles ties."""
    if order is Order.WORD:
        return list(scores.items())
    return sorted(scores.items(), key=lambda item: -(item[1] if order is Order.SCORE else len(item[0])))


def _records(found: list[tuple[str, int]]) -> list[dict[str, object]]:
    return [{"word": word, "score": score} for word, score in found]


def _view(shown: list[tuple[str, int]], total: int) -> "RenderableType":
    from puzzlecli.render.dictionary import matches_view

    return matches_view(shown, total)
