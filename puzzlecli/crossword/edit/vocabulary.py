"""The editor's words: the lists, read once, under the user's own scores and bans."""

from __future__ import annotations

import os
from functools import lru_cache

from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.text.letters import Accents
from puzzlecli.words.kernels.linear import fitting
from puzzlecli.words.list_file import ListFile
from puzzlecli.words.wordlist import WordList

REMEMBERED_PATTERNS = 2000  # Many grids' worth, so that a key matches only the slots that it changed.


class Vocabulary:
    """It never changes, so any thread may ask it. A new score or floor makes a new one."""

    def __init__(self, lists: WordList, own_list: str, min_score: int | None, accents: Accents) -> None:
        self.lists, self.own_list, self.min_score, self.accents = lists, own_list, min_score, accents
        own = [ListFile.read(own_list).words(accents)] if os.path.lexists(own_list) else []  # It may have no words yet.
        self.words = WordList.merged([lists, *own])
        self.matches = lru_cache(REMEMBERED_PATTERNS)(self._matches)
        self._lexicon = Lexicon(self.words)
        self._by_length: dict[int, list[str]] = {}

    def with_floor(self, min_score: int | None) -> Vocabulary:
        """Also reads the user's own list again."""
        return Vocabulary(self.lists, self.own_list, min_score, self.accents)

    def allows(self, word: str) -> bool:
        score = self.words.get(word)
        return score is not None and (self.min_score is None or score >= self.min_score)

    def is_weak(self, score: int) -> bool:
        return self._lexicon.is_weak(score) or (self.min_score is not None and score < self.min_score)

    def _matches(self, pattern: str) -> list[str]:
        """The allowed words that fit, best first."""
        if (length := len(pattern)) not in self._by_length:
            words = self.words.select(lengths=[length], min_score=self.min_score)
            scores = dict(words.items())
            self._by_length[length] = sorted(scores, key=scores.__getitem__, reverse=True)
        return fitting(self._by_length[length], pattern) if pattern.strip("?") else self._by_length[length]
