"""The words that a fill may use, and what they score, whichever way they were supplied.

The dictionary classes are imported on use: an ordinary fill needs none, and they are slow to load.
"""

from __future__ import annotations

import copy
import re
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from puzzlecli.crossword.rules import GOOD_SCORE, WEAK_SCORE
from puzzlecli.errors import InputError
from puzzlecli.text.letters import A_TO_Z
from puzzlecli.words.interface import DictInterface, Impl, Match
from puzzlecli.words.wordlist import UNSCORED, WordList

if TYPE_CHECKING:
    from puzzlecli.words.implementations import Implementation


class Lexicon:
    """Either a word list, or a `dictionary` that can only be asked, with scores for some of its words.

    A list may come with a dictionary that holds the same words, for the prefix search to ask.
    """

    def __init__(
        self,
        listed: WordList,
        dictionary: DictInterface | None = None,
        *,
        is_complete: bool = True,
        impl: Implementation | None = None,
        default_impl: Impl = Impl.TRIE,
        alphabet: str = "",
    ) -> None:
        self.listed, self.is_complete, self.impl = listed, is_complete, impl
        self._prefix_impl = impl or default_impl
        self.min_score: int | None = None
        self.has_default_floor, self._floor = False, listed.floor(None)
        self._spared: frozenset[str] = frozenset()
        self._dictionary, self._alphabet = dictionary, alphabet
        self._banned: frozenset[str] = frozenset()
        self._banned_runs: re.Pattern[str] | None = None
        self._scores: dict[str, int | None] = {}

    def with_floor(self, min_score: int | None) -> Lexicon:
        changed = copy.copy(self)
        changed.min_score, changed.has_default_floor = min_score, False
        changed._floor = self.listed.floor(min_score)
        return changed

    def with_default_floor(self, given: Iterable[str]) -> Lexicon:
        """Keeps only good words. The user did not ask for this floor, so the entries they gave need not reach it."""
        changed = self.with_floor(GOOD_SCORE)
        changed.has_default_floor, changed._spared = True, frozenset(given)
        return changed

    @property
    def scope(self) -> str:
        """The words to add to a claim, such as "no fill", that holds only above the default floor."""
        return f"from words that score {self.min_score} or more" if self.has_default_floor else ""

    def scope_record(self) -> dict[str, object]:
        return {"min_score": self.min_score} if self.has_default_floor else {}

    def without(self, words: Iterable[str] = (), runs: Collection[str] = ()) -> Lexicon:
        """Leaves out these words, and all that contain one of these runs of letters."""
        changed = copy.copy(self)
        changed._banned = self._banned.union(words)
        if runs:
            changed._banned_runs = re.compile("|".join(map(re.escape, sorted(runs))))
        return changed

    def listed_score(self, word: str) -> int | None:
        """A word's score, whether or not it may be used; None if it is no word."""
        if word not in self._scores:
            if self.is_complete or self._dictionary is None:
                self._scores[word] = self.listed.get(word)
            else:
                if (match := self._dictionary.search_prefix(word)) not in tuple(Match):
                    raise InputError(f"search_prefix({word!r}) returned {match!r}, not 0, 1, 2 or 3", "dictionary")
                is_word = int(match) & Match.WORD
                self._scores[word] = self.listed.get(word, UNSCORED) if is_word else None
        return self._scores[word]

    def is_weak(self, score: int) -> bool:
        """A weak score is also below the list's mean, since a list may have another scale, or one score for all."""
        return score < WEAK_SCORE and score < self._mean_score

    @cached_property
    def _mean_score(self) -> float:
        scores = self.listed.table.all_scores()
        return sum(scores) / len(scores) if self.is_complete and scores else UNSCORED

    def allows(self, word: str) -> bool:
        score = self.listed_score(word)
        if score is None or word in self._banned:
            return False
        if score < self._floor and word not in self._spared:
            return False
        return self._banned_runs is None or not self._banned_runs.search(word)

    def require_agreement(self, entries: Iterable[str]) -> None:
        """Raises `InputError` if a caller's dictionary told the search that one of these is a word, and it is not."""
        for entry in entries if self._dictionary is not None else ():
            if self.listed_score(entry) is None:
                expected = (
                    "0 or 1, since it does not list that word" if self.is_complete else "the same answer each time"
                )
                raise InputError(f"search_prefix({entry!r}) called it a word once; expected {expected}", "dictionary")

    def usable(self, lengths: Collection[int] | None = None) -> WordList:
        """The listed words that are allowed. Those of other lengths may be left in, where that is quicker."""
        words = self.listed
        if self.min_score is not None or self._banned_runs is not None:
            words = words.select(lengths=lengths, min_score=self.min_score)
        with_banned_run = filter(self._banned_runs.search, words) if self._banned_runs else ()
        return words.without([*self._banned, *with_banned_run])

    def letters(self, lengths: Collection[int] | None = None) -> str:
        """The letters of the allowed words of these lengths. A dictionary that can only be asked has a to z."""
        if not self.is_complete:
            return "".join(sorted({*(self._alphabet or A_TO_Z), *self.listed.alphabet}))
        words = self.usable(lengths)
        return (words if lengths is None else words.select(lengths=lengths)).alphabet

    def dictionary(self, lengths: Collection[int]) -> DictInterface:
        """A dictionary of the allowed words, with at least those of these lengths."""
        if self._dictionary is None:
            from puzzlecli.words.dictionaries import build_dictionary

            return build_dictionary(self._prefix_impl, self.usable(lengths).select(lengths=lengths))
        is_filtered = self._banned or self._banned_runs or self.min_score is not None
        return _FilteredDictionary(self._dictionary, self) if is_filtered else self._dictionary

    def candidates(self, patterns: Collection[str]) -> WordList:
        """The allowed words, with at least those that fit these patterns, which a chosen `impl` looks up."""
        lengths = set(map(len, patterns))
        words = self.usable(lengths)
        if not isinstance(self.impl, Impl):  # A user's class need have no `matches`.
            return words
        from puzzlecli.words.dictionaries import Dictionary, build_dictionary

        words = words.select(lengths=lengths)
        dictionary = build_dictionary(self.impl, words)
        assert isinstance(dictionary, Dictionary)
        fitting = {word for pattern in set(patterns) for word in dictionary.matches(pattern)}
        return words.keeping(fitting)


class _FilteredDictionary:
    """A user's dictionary, in which the words that are not allowed count only as prefixes."""

    def __init__(self, dictionary: DictInterface, lexicon: Lexicon) -> None:
        self._dictionary, self._lexicon = dictionary, lexicon

    def add(self, word: str) -> bool:
        return self._dictionary.add(word)

    def search_prefix(self, text: str, start: int = 0, end: int | None = None) -> int:
        text = text[start : None if end is None else end + 1]
        match = self._dictionary.search_prefix(text)
        return match & Match.PREFIX if match in (Match.WORD, Match.BOTH) and not self._lexicon.allows(text) else match


def lexicon_of(
    source: DictInterface | Iterable[str], scores: Mapping[str, int] | None, impl: Implementation | None, alphabet: str
) -> Lexicon:
    """Makes a lexicon from a bundled dictionary, a caller's own `DictInterface`, or plain words."""
    from puzzlecli.words.dictionaries import Dictionary, impl_of

    if isinstance(source, Dictionary) and (own := impl_of(source)):  # Copied, since its owner may go on changing it.
        return Lexicon(WordList.of(source, scores), impl=impl, default_impl=own)
    if isinstance(source, Dictionary):
        return Lexicon(WordList.of(source, scores), None if impl else source, impl=impl)
    if isinstance(source, DictInterface):
        alphabet = alphabet or (WordList.of(source).alphabet if isinstance(source, Iterable) else "")
        return Lexicon(WordList.of(scores or {}), source, is_complete=False, alphabet=alphabet)
    return Lexicon(WordList.of(source, scores), impl=impl)
