"""`dict search`: the words that fit a pattern, or that are anagrams."""

from enum import StrEnum
from typing import Annotated, Any, Unpack

from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.printable import quoted
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import accents_of
from puzzlecli.verbs.output import CSV
from puzzlecli.verbs.results import Result, result_class
from puzzlecli.words.options import WordOptions, crossword_words
from puzzlecli.words.patterns import anagrams, matching


@result_class
class Matches(Result):
    """`words` maps the words that fit to their scores, up to the limit. `matches` counts them all."""

    status: Status
    pattern: str | None
    matches: int
    words: dict[str, int]
    anagram: str | None = None

    _views = "puzzlecli.words.views"
    _columns = ("word", "score")

    def to_dict(self) -> dict[str, Any]:
        anagram = {} if self.anagram is None else {"anagram": self.anagram}
        return {
            "status": self.status,
            "pattern": self.pattern,
            **anagram,
            "matches": self.matches,
            "words": self._rows(),
        }

    def _rows(self) -> list[dict[str, object]]:
        return [{"word": word, "score": score} for word, score in self.words.items()]

    @property
    def notes(self) -> list[str]:
        tests = {"fits": self.pattern, "is made of": self.anagram}
        return (
            []
            if self
            else ["no word " + " and ".join(f"{test} {quoted(text)}" for test, text in tests.items() if text)]
        )

    def __bool__(self) -> bool:
        return self.matches > 0

    def __str__(self) -> str:
        return "".join(f"{word}\t{score}\n" for word, score in self.words.items())


class WordOrder(StrEnum):
    SCORE = "score"
    WORD = "word"
    LENGTH = "length"


@verb(writes=[CSV])
def search(
    pattern: Annotated[str | None, Option("Quote it, or the shell may expand it.", "[PATTERN]")] = None,
    *,
    anagram: Annotated[str | None, Option("Only words made of exactly these letters; ? is any.", "LETTERS")] = None,
    sort: Annotated[
        str, Option("score (best first), word or length (longest first).", "ORDER", choices=WordOrder)
    ] = WordOrder.SCORE,
    limit: Annotated[int | None, Option("Show only the first N.", "N", least=1)] = None,
    **options: Unpack[WordOptions],
) -> Matches:
    """List the words that fit a pattern, with their scores.

    ? is one letter, * is any run of letters, [abc] or [a-c] is one of these, and [^abc] is any other.
    No match gives exit 1.

    Examples:
    puzzle dict search 'c[ao]?'
    puzzle dict search --anagram 'listen?'
    puzzle dict search '*puzzle*' --min-score 50
    puzzle dict search 'q[^u]*' --dict words --sort length --limit 10
    """
    if pattern is None and anagram is None:
        raise InputError("give a pattern, or --anagram LETTERS")
    call, order, accents = Call.of(options["monitor"]), WordOrder(sort), accents_of(options)
    words = crossword_words(options, call).select(min_score=options["min_score"])
    with call.timed("search"):
        scores = dict(words.items())
        fitting = scores if anagram is None else anagrams(scores, anagram, accents)
        found = [(word, scores[word]) for word in (fitting if pattern is None else matching(fitting, pattern, accents))]
        if order is not WordOrder.WORD:  # The sort is stable, so ties stay in alphabetical order.
            found.sort(key=lambda item: -(item[1] if order is WordOrder.SCORE else len(item[0])))
    return Matches(Status.SOLVED if found else Status.NO_SOLUTION, pattern, len(found), dict(found[:limit]), anagram)
