"""`dict theme`: entries that could make a crossword's theme."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import groupby, islice
from typing import Annotated, Any, Unpack

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.letters import Accents, is_word
from puzzlecli.text.printable import quoted
from puzzlecli.verbs.arguments import repeated
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import accents_of
from puzzlecli.verbs.output import CSV
from puzzlecli.verbs.results import Result, result_class
from puzzlecli.words.breaks import WordBreaks
from puzzlecli.words.options import Lengths, WordOptions, crossword_words
from puzzlecli.words.patterns import as_entry, length_range
from puzzlecli.words.theme_finders import ThemeCandidate, changed, going_with, hiding

Several = str | Iterable[str] | None


class ThemeKind(StrEnum):
    """The value is the key of an entry's link in JSON."""

    HIDDEN = "hidden"
    WITH = "with"
    CHANGE = "from"


@result_class
class ThemeEntries(Result):
    """The `entries` go by length, and then best first. `matches` counts those of each length, past the limit too."""

    status: Status
    kind: ThemeKind
    entries: list[ThemeCandidate]
    matches: dict[int, int]
    _is_limited: bool

    _views = "puzzlecli.words.theme_view"

    @property
    def _columns(self) -> tuple[str, ...]:  # type: ignore[override]
        return ("word", "text", "length", "score", self.kind)

    def to_dict(self) -> dict[str, Any]:
        return {"status": self.status, "entries": self._rows()}

    def _rows(self) -> list[dict[str, object]]:
        """The old entry of a change is a word, as `word` is. The link of `--with` is a text."""
        key, gap = self.kind.value, "" if self.kind is ThemeKind.CHANGE else " "
        return [
            {"word": word, "text": text, "length": len(word), "score": score, key: link.replace(" ", gap)}
            for word, text, score, link in self.entries
        ]

    @property
    def notes(self) -> list[str]:
        return [] if self else ["no entry of the list fits that theme"]

    def __bool__(self) -> bool:
        return bool(self.entries)

    def __str__(self) -> str:
        return "".join(f"{text}\t{len(word)}\t{score}\t{link}\n" for word, text, score, link in self.entries)


@verb(writes=[CSV])
def theme(
    more: Annotated[Several, Option("More words for --hidden or --with.", "[WORD]...", many=True)] = None,
    *,
    hidden: Annotated[Several, Option("Phrases in which this spans a break.", "WORD", many=True)] = None,
    with_: Annotated[
        Several, Option("Phrases that begin or end with a word that goes with this.", "WORD", flag="--with", many=True)
    ] = None,
    change: Annotated[str | None, Option("Entries that this change makes of others. :R adds R.", "OLD:NEW")] = None,
    length: Lengths = None,
    limit: Annotated[int | None, Option("Show only the best N of each length.", "N", least=1)] = None,
    **options: Unpack[WordOptions],
) -> ThemeEntries:
    """Find entries for a crossword's theme.

    They are grouped by length, since entries of one length can face each other. None gives exit 1.

    Examples:
    puzzle dict theme --hidden opal ruby jade --length 9-15
    puzzle dict theme --with ball --min-score 70
    puzzle dict theme --change :r --length 8-
    """
    if [bool(hidden), bool(with_), change is not None].count(True) != 1 or (more and change is not None):
        raise InputError("give one of --hidden WORD..., --with WORD and --change OLD:NEW")
    call, accents, lengths = Call.of(options["monitor"]), accents_of(options), length_range(length)
    kind = ThemeKind.HIDDEN if hidden else ThemeKind.WITH if with_ else ThemeKind.CHANGE
    given = (
        _words([*repeated(hidden or with_), *repeated(more)], accents) if change is None else _sides(change, accents)
    )
    words = crossword_words(options, call)
    with call.timed("search"):
        scores, breaks = dict(words.select(min_score=options["min_score"]).items()), WordBreaks(words)
        if change is None:
            found = (hiding if hidden else going_with)(given, scores, breaks)
        else:
            found = changed(given[0], given[1], scores, breaks)

        def rank(entry: ThemeCandidate) -> tuple[int, int, int, str]:
            link_score = 0 if hidden else scores[entry.link.replace(" ", "")]
            return len(entry.word), -entry.score, -link_score, entry.word

        ranked = sorted((entry for entry in found if len(entry.word) in lengths), key=rank)
        groups = {size: list(group) for size, group in groupby(ranked, lambda entry: len(entry.word))}
    entries = [entry for group in groups.values() for entry in islice(group, limit)]
    matches = {size: len(group) for size, group in groups.items()}
    return ThemeEntries(Status.SOLVED if entries else Status.NO_SOLUTION, kind, entries, matches, limit is not None)


def _words(typed: list[str], accents: Accents) -> list[str]:
    """Commas may part the words too."""
    words = [as_entry(word, accents) for text in typed for word in text.split(",") if word.strip()] or [""]
    if len(words) > limits.THEME_WORDS:
        raise InputError(f"{len(words):,} words are past the limit of {limits.THEME_WORDS}")
    for word in words:
        if not is_word(word):
            raise InputError(f"{quoted(word)} is not a run of letters")
    return list(dict.fromkeys(words))


def _sides(change: str, accents: Accents) -> list[str]:
    sides = [as_entry(side.strip(), accents) for side in change.split(":")]
    if len(sides) != 2 or sides[0] == sides[1] or not is_word("".join(sides)):
        raise InputError(f"{quoted(change)} is not a change such as B:P, :R to add an R, or R: to drop one", "--change")
    return sides
