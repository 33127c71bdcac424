"""Where the entries of a word list divide into words."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cached_property

from puzzlecli.words import roots
from puzzlecli.words.reading import load_words
from puzzlecli.words.wordlist import WordList

MOST_LOOKUPS = 10_000  # For more entries, it is quicker to read all of the bundled phrases.


class WordBreaks:
    """A list's own spelling comes first, and then the bundled list's. A *text* is an entry with spaces in it."""

    def __init__(self, words: WordList) -> None:
        self._words = words

    @cached_property
    def phrases(self) -> dict[str, str]:
        """The text of each entry that is known to have several words. Some are not in the list."""
        return roots.bundled_phrases() | self._words.phrases

    def texts(self, entries: Collection[str]) -> dict[str, str]:
        if len(entries) > MOST_LOOKUPS:
            return {entry: self.phrases.get(entry, entry) for entry in entries}
        return {entry: self._words.phrases.get(entry) or " ".join(roots.words_of(entry)) for entry in entries}

    @cached_property
    def unknown(self) -> list[str]:
        """The entries that neither the list nor a bundled one spells out. Most are phrases."""
        if (bundled := load_words("crossword")).table.all_text() == self._words.table.all_text():
            return []
        return sorted(set(self._words).difference(bundled, load_words("words"), self.phrases))

    def guesses(self, entries: Iterable[str]) -> dict[str, str]:
        """The texts of those `unknown` entries that divide well into good words."""
        splits = ((entry, roots.guessed_words(entry)) for entry in entries)
        return {entry: " ".join(self.phrases.get(part, part) for part in parts) for entry, parts in splits if parts}
