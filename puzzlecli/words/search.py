"""`dict search`: the words that fit a pattern or a regular expression, or that are anagrams."""

from dataclasses import field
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
from puzzlecli.words.options import Lengths, WordOptions, crossword_words
from puzzlecli.words.patterns import anagrams, expression_filter, length_range, matching
from puzzlecli.words.wordlist import WordList


@result_class
class Matches(Result):
    """`words` maps the words that fit to their scores, up to the limit. `matches` counts them all."""

    status: Status
    pattern: str | None
    matches: int
    words: dict[str, int]
    anagram: str | None = None
    regex: str | None = None
    length: str | None = None
    _list: WordList | None = field(default=None, compare=False)

    _views = "puzzlecli.words.views"
    _columns = ("word", "score")

    def to_dict(self) -> dict[str, Any]:
        from puzzlecli.words.breaks import WordBreaks  # The roots are slow to import.

        tests = {"anagram": self.anagram, "regex": self.regex, "length": self.length}
        texts = WordBreaks(self._list or WordList.of(())).texts(self.words)
        return {
            "status": self.status,
            "pattern": self.pattern,
            **{name: text for name, text in tests.items() if text is not None},
            "matches": self.matches,
            "words": [{"word": word, "text": texts[word], "score": score} for word, score in self.words.items()],
        }

    def _rows(self) -> list[dict[str, object]]:
        return [{"word": word, "score": score} for word, score in self.words.items()]

    @property
    def notes(self) -> list[str]:
        tests = {"fits": self.pattern, "is made of": self.anagram, "matches": self.regex, "has length": self.length}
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
    regex: Annotated[str | None, Option("Only words in which this regular expression is found.", "PATTERN")] = None,
    length: Lengths = None,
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
    puzzle dict search --regex '^(.).*\\1$' --length 9-15
    puzzle dict search '*puzzle*' --min-score 50
    puzzle dict search 'q[^u]*' --dict words --sort length --limit 10
    """
    if (pattern, anagram, regex, length) == (None, None, None, None):
        raise InputError("give a pattern, --anagram LETTERS, --regex PATTERN or --length RANGE")
    call, order, accents = Call.of(options["monitor"]), WordOrder(sort), accents_of(options)
    lengths, by_expression = length_range(length), list if regex is None else expression_filter(regex)
    words = crossword_words(options, call)
    with call.timed("search"):
        wanted = None if length is None else lengths[: words.table.longest]
        scores = dict(words.select(lengths=wanted, min_score=options["min_score"]).items())
        fitting = scores if anagram is None else anagrams(scores, anagram, accents)
        kept = by_expression(fitting if pattern is None else matching(fitting, pattern, accents))
        found = [(word, scores[word]) for word in kept]
        if order is not WordOrder.WORD:  # The sort is stable, so ties stay in alphabetical order.
            found.sort(key=lambda item: -(item[1] if order is WordOrder.SCORE else len(item[0])))
    status, shown = Status.SOLVED if found else Status.NO_SOLUTION, dict(found[:limit])
    return Matches(status, pattern, len(found), shown, anagram, regex, None if length is None else str(length), words)
