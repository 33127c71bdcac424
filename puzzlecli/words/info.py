"""`dict info`: counts a list's words."""

import os
from collections import Counter
from typing import Any, Unpack

from puzzlecli import bundled
from puzzlecli.search.status import Status
from puzzlecli.text.printable import printable
from puzzlecli.verbs.declaring import verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import SpellingOptions
from puzzlecli.verbs.results import Result, result_class
from puzzlecli.words.options import Lists, crossword_words
from puzzlecli.words.sources import sources_of

_MOST_BANDS = 16


@result_class
class ListSummary(Result):
    """How many words have each length and each score, and how many lines were skipped for each reason."""

    lists: list[str]
    words: int
    alphabet: str
    lengths: dict[int, int]
    scores: dict[int, int]
    skipped: dict[str, int]

    status = Status.SOLVED
    _views = "puzzlecli.words.views"

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "lists": self.lists,
            "words": self.words,
            "alphabet": self.alphabet,
            "lengths": {str(length): words for length, words in self.lengths.items()},
            "scores": {str(score): words for score, words in self.scores.items()},
            "skipped": self.skipped,
            "bundled": {name: str(path) for name, path in bundled.word_lists().items()},
        }

    def __str__(self) -> str:
        rows: list[tuple[object, ...]] = [
            *(("list", printable(name)) for name in self.lists),
            ("words", self.words),
            ("alphabet", self.alphabet),
            *(("length", *row) for row in self.lengths.items()),
            *(("score", *row) for row in self._score_bands().items()),
            *(("skipped", *row) for row in self.skipped.items()),
            *(("bundled", *row) for row in bundled.WORD_LISTS.items()),
        ]
        return "".join("\t".join(map(str, row)) + "\n" for row in rows)

    def _score_bands(self) -> dict[str, int]:
        """Each score alone if there are few, else scores by tens, or by hundreds and so on."""
        step = 1
        while len({score // step for score in self.scores}) > _MOST_BANDS:
            step *= 10
        bands: Counter[str] = Counter()
        for score, words in self.scores.items():
            low = score // step * step
            bands[str(low) if step == 1 else f"{low}{' to ' if low < 0 else '-'}{low + step - 1}"] += words
        return bands


@verb()
def info(dictionary: Lists = None, **options: Unpack[SpellingOptions]) -> ListSummary:
    """Count a list's words by length and by score.

    It also counts the lines that were skipped, and names the bundled lists.

    Examples:
    puzzle dict info
    puzzle dict info --dict crossword --dict mine.txt
    """
    words = crossword_words({"dictionary": dictionary, **options}, Call.of(options["monitor"]))
    names = [
        os.fsdecode(source) if isinstance(source, str | os.PathLike) else type(source).__name__
        for source in sources_of(dictionary, "crossword")
    ]
    lengths, scores = (dict(sorted(Counter(each).items())) for each in (map(len, words), words.table.all_scores()))
    return ListSummary(names, len(words), words.alphabet, lengths, scores, dict(words.skipped.most_common()))
