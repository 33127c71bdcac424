"""The words and roots of an entry. Two entries that share a root are *dupes*, such as EAT and ATE, or ELSE and ORELSE.

The bundled list's phrases, compounds and irregular forms were worked out when it was built. Any other entry's root is
its Porter2 stem. One that the list lacks may be a phrase, as theme entries are, so it has the roots of its parts too.
"""

from __future__ import annotations

import mmap
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from snowballstemmer import stemmer

from puzzlecli import bundled

Place = TypeVar("Place")

SMALL_WORDS = frozenset(
    "a all am an and are as at be but by for from he her him his i if in into is it its me my no not of off on one or "  # noqa: SIM905
    "our out so the this that to up us was we with you your".split()
)
# Entries that are far likelier to be a piece of a rare word than a word of a phrase.
_AFFIXES = frozenset("able ally anti com con dis inter ion ions less mono over pro sub tic tics ties tory zing".split())  # noqa: SIM905
SHORTEST_SPLIT, LONGEST_SPLIT = 8, 50  # Letters. Only a row of rebuses is longer.
SHORTEST_PART, GOOD_PART = 3, 50  # Letters, and score.
LETTERS_A_PART, LETTERS_A_SMALL_WORD = 4, 2  # On average. Most names and rare words split into shorter parts by chance.
REMEMBERED = 1 << 16  # Entries.
BLOCK_BYTES = 1024  # Bisection finds a line's block, and a scan finds the line.


def words_of(entry: str) -> list[str]:
    """The words of a lower-case entry: `icecream` has two, as far as the bundled list knows."""
    return _bundled().words_of(entry)


def guessed_words(entry: str) -> list[str]:
    """The words that an entry which the bundled list lacks seems to be made of, if any."""
    return _bundled().guessed_words(entry)


def bundled_phrases() -> dict[str, str]:
    """Each bundled entry of several words, with the spaces between them."""
    return dict(
        re.findall(r"\n([a-z]++)\t([a-z]++ [a-z ]++)", "\n" + bundled.roots_table().read_text(encoding="ascii"))
    )


def roots_of(entry: str) -> frozenset[str]:
    """Those of a lower-case entry, which may be written with its word breaks.

    Small words in a phrase, such as the UP of USEUP, are left out.
    """
    return _bundled().roots_of(entry)


def dupes(
    entries: Mapping[Place, str], roots: Callable[[str], Iterable[str]] | None = None
) -> list[tuple[Place, Place]]:
    """The pairs of places whose entries share a root, each once and in the mapping's order. A repeat is one too."""
    places, earlier, pairs = list(entries), defaultdict[str, list[int]](list), set[tuple[int, int]]()
    for index, entry in enumerate(entries.values()):
        for root in (roots or roots_of)(entry):
            pairs.update((other, index) for other in earlier[root])
            earlier[root].append(index)
    return [(places[one], places[other]) for one, other in sorted(pairs)]


class RootTable:
    """Reads the text of a roots file, and that of the word list which it was built with."""

    def __init__(self, table: bytes | mmap.mmap, word_list: bytes | mmap.mmap) -> None:
        self._table, self._scores = SortedLines(table, b"\t"), SortedLines(word_list, b";")
        self.roots_of = lru_cache(REMEMBERED)(self._roots_of)
        self._part_score = lru_cache(REMEMBERED)(self._look_up_part)

    def words_of(self, entry: str) -> list[str]:
        return (self._table.rest(entry) or entry).partition("\t")[0].split()

    def _roots_of(self, entry: str) -> frozenset[str]:
        if not entry.isalpha() and len(words := re.split("[ -]", entry)) > 1:
            main = (word for word in words if len(word) >= SHORTEST_PART and word not in SMALL_WORDS)
            return self.roots_of("".join(words)).union(*map(self.roots_of, main))
        if line := self._table.rest(entry):
            return frozenset(line.partition("\t")[2].split())
        stem = stemmer("english").stemWord(entry)  # A stemmer has state, so threads cannot share one.
        main = (part for part in self.guessed_words(entry) if part not in SMALL_WORDS and part not in _AFFIXES)
        return frozenset([stem]).union(*map(self.roots_of, main))

    def guessed_words(self, entry: str) -> list[str]:
        """The good entries that an unlisted one is made of, with small words between, if it splits into few enough."""
        if not SHORTEST_SPLIT <= len(entry) <= LONGEST_SPLIT or self._scores.rest(entry) is not None:
            return []
        splits: dict[int, tuple[int, int, list[str]]] = {0: (0, 0, [])}  # By start: fewest parts, then best scores.
        for start in range(len(entry)):
            if start in splits:
                count, cost, before = splits[start]
                for end in range(start + 1, len(entry) + 1):
                    if (score := self._part_score(part := entry[start:end])) is None:
                        break
                    if (score or part in SMALL_WORDS) and (
                        end not in splits or (count + 1, cost - score) < splits[end][:2]
                    ):
                        splits[end] = count + 1, cost - score, [*before, part]
        split = splits[len(entry)][2] if len(entry) in splits else []
        main = [part for part in split if part not in SMALL_WORDS]
        is_likely = len(entry) >= LETTERS_A_PART * len(main) + LETTERS_A_SMALL_WORD * (len(split) - len(main))
        return split if is_likely and split[-1:] not in (["a"], ["i"]) else []

    def _look_up_part(self, part: str) -> int | None:
        """A good entry's score, else 0. None if no entry starts so."""
        if len(part) < SHORTEST_PART:
            return 0
        if (score := self._scores.rest(part)) is None:
            return 0 if self._scores.has_prefix(part) else None
        return int(score) if int(score) >= GOOD_PART else 0


class SortedLines:
    """Finds lines in a sorted file without reading all of it. Each line is a key, the separator and the rest."""

    def __init__(self, data: bytes | mmap.mmap, separator: bytes) -> None:
        self._data, self._separator = data, separator
        self._blocks = range(0, self._data.rfind(b"\n", 0, -1) + 1, BLOCK_BYTES)
        self._first_key = cache(self._key_after)

    def rest(self, key: str) -> str | None:
        """What follows the key on its line, if it has one."""
        wanted = key.encode(errors="replace")
        if (start := self._find(wanted, self._separator)) < 0:
            return None
        return self._data[start + len(wanted) + 1 : self._data.find(b"\n", start)].decode()

    def has_prefix(self, prefix: str) -> bool:
        return self._find(prefix.encode(errors="replace"), b"") >= 0

    def _find(self, key: bytes, after: bytes) -> int:
        """Where the first line that begins with the two starts, or -1."""
        wanted = key + after
        if self._data[: len(wanted)] == wanted:
            return 0
        block = max(0, bisect_right(self._blocks, key, key=self._first_key) - 1) * BLOCK_BYTES
        found = self._data.find(b"\n" + wanted, block, block + 2 * BLOCK_BYTES)
        return found + 1 if found >= 0 else -1

    def _key_after(self, position: int) -> bytes:
        start = self._data.find(b"\n", position) + 1
        return self._data[start : self._data.find(self._separator, start)]


@cache
def _bundled() -> RootTable:
    return RootTable(_mapped(bundled.roots_table()), _mapped(bundled.word_lists()["crossword"]))


def _mapped(path: Path) -> mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
