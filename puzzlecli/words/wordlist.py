"""A scored word list, as it is held between reading and solving."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, ItemsView, Iterable, Iterator, Mapping, Sequence, ValuesView
from functools import cached_property

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.text.letters import fold_case, is_word
from puzzlecli.text.printable import quoted
from puzzlecli.words.kernels.scanner import sorted_table
from puzzlecli.words.kernels.table import WordTable

UNSCORED = 50


class WordList(Mapping[str, int]):
    """Maps each word to its score. Words are lower case and iterate in sorted order; look-ups ignore case."""

    def __init__(
        self, table: WordTable, skipped: Mapping[str, int] | None = None, lowered: Mapping[int, int] | None = None
    ) -> None:
        self.table = table
        self._lowered = lowered or {}  # The scores that stand for counts which are too large to be scores.
        self.skipped = Counter(skipped)  # Lines of the file that gave no word, by reason.
        self.banned: frozenset[str] = frozenset()  # Words that it takes out of the lists before it.
        self.phrases: dict[
            str, str
        ] = {}  # As it was read: the entries that it spells with spaces, and those spellings.

    @classmethod
    def of(cls, words: Iterable[str], scores: Mapping[str, int] | None = None) -> WordList:
        """The entries of `words` that are all letters. If it is a mapping, it supplies the scores by default."""
        if isinstance(words, WordList) and (scores is None or scores is words):
            return words
        if scores is None and isinstance(words, Mapping):
            scores = words
        folded = {fold_case(word): score for word, score in (scores or {}).items()}
        stripped = (fold_case(word).strip(" \t\r\n\ufeff") for word in words)  # They may be a file's lines.
        entries = {word.encode(): folded.get(word, UNSCORED) for word in stripped if is_word(word)}
        table = WordTable(len(entries), sum(map(len, entries)) + len(entries))
        for word, score in entries.items():
            if not isinstance(score, int) or abs(score) > limits.SCORE:
                raise InputError(f"the score of {quoted(word.decode())} is not a whole number within {limits.SCORE:,}")
            table.append(word, score)
        return cls(sorted_table(table))

    @classmethod
    def merged(cls, lists: Sequence[WordList]) -> WordList:
        """All the words, each with its score in the last list that has it, unless a later one bans it."""
        if len(lists) == 1:
            return lists[0]
        table = WordTable(sum(map(len, lists)), sum(words.table.text_size for words in lists))
        for place, words in enumerate(lists, 1):
            table.extend(words.without(word for later in lists[place:] for word in later.banned).table)
        lowered = {count: score for words in lists for count, score in words._lowered.items()}
        merged = cls(sorted_table(table), sum((words.skipped for words in lists), Counter()), lowered)
        merged.phrases = {word: text for words in lists for word, text in words.phrases.items()}
        return merged

    def floor(self, min_score: int | None) -> int:
        """The lowest score that reaches `min_score`, which is one of the numbers as they were written."""
        if min_score is None or min_score <= limits.SCORE // 2:
            return max(-limits.SCORE, -limits.SCORE if min_score is None else min_score)
        reaching = (score for count, score in self._lowered.items() if count >= min_score)
        return min(min_score, limits.SCORE + 1, *reaching)

    @cached_property
    def alphabet(self) -> str:
        """The letters that the words use, in order."""
        return self.table.alphabet()

    def select(
        self, *, lengths: Collection[int] | None = None, min_score: int | None = None, letters: str | None = None
    ) -> WordList:
        """The words that have one of these lengths, score at least this, and use only these letters."""
        return WordList(self.table.select(lengths, self.floor(min_score), letters, False), self.skipped, self._lowered)

    def coded(
        self, alphabet: str, *, lengths: Collection[int] | None = None, min_score: int | None = None
    ) -> WordTable:
        """As `select`, for a kernel: each letter is one byte, its place in an alphabet of at most 256."""
        return self.table.select(lengths, self.floor(min_score), alphabet, True)

    def without(self, words: Iterable[str]) -> WordList:
        indexes = [index for index in map(self._index, words) if index is not None]
        return WordList(self.table.without(indexes), self.skipped, self._lowered) if indexes else self

    def keeping(self, words: Collection[str]) -> WordList:
        return WordList(
            self.table.without(i for i, word in enumerate(self) if word not in words), self.skipped, self._lowered
        )

    def _index(self, word: str) -> int | None:
        wanted, table = fold_case(word).encode(errors="replace"), self.table
        index = bisect_left(range(table.count), wanted, key=table.spelling)
        return index if index < table.count and table.spelling(index) == wanted else None

    def __getitem__(self, word: str) -> int:
        index = self._index(word) if isinstance(word, str) else None
        if index is None:
            raise KeyError(word)
        return self.table.score(index)

    def __iter__(self) -> Iterator[str]:
        return iter(self.table.all_text().decode().split("\n")[:-1])

    def __len__(self) -> int:
        return self.table.count

    def items(self) -> ItemsView[str, int]:
        return self._as_dict().items()

    def values(self) -> ValuesView[int]:
        return self._as_dict().values()

    def _as_dict(self) -> dict[str, int]:
        return dict(zip(self, self.table.all_scores(), strict=True))

    def __reduce__(self) -> tuple[object, tuple[dict[str, int]]]:
        return WordList.of, (self._as_dict(),)

    def __repr__(self) -> str:
        return f"<word list of {len(self)} words>"
