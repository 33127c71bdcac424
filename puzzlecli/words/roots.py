"""The words and roots of an entry. Two entries that share a root are *dupes*, such as EAT and ATE, or ELSE and ORELSE.

The bundled list's phrases and irregular forms were worked out when it was built. Any other entry's root is its
Porter2 stem. One that the list lacks may be a phrase, as theme entries are, so it has the roots of its parts too.
"""

from __future__ import annotations

import gzip
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import TypeVar

import snowballstemmer

from puzzlecli import bundled

Place = TypeVar("Place")

SMALL_WORDS = frozenset(
    "a all am an and are as at be but by for from he her him his i if in into is it its me my no not of off on one or "  # noqa: SIM905
    "our out so the this that to up us was we with you your".split()
)
# Entries that are far likelier to be a piece of a rare word than a word of a phrase.
_AFFIXES = frozenset("able ally anti com con dis inter ion ions less mono over pro sub tic tics ties tory zing".split())  # noqa: SIM905
SHORTEST_SPLIT = 8
LETTERS_A_PART, LETTERS_A_SMALL_WORD = 4, 2  # On average. Most names and rare words split into shorter parts by chance.


def words_of(entry: str) -> list[str]:
    """The words of a lower-case entry: `icecream` has two, as far as the bundled list knows."""
    return (_fields(entry) or [entry])[0].split()


@lru_cache(maxsize=1 << 16)
def roots_of(entry: str) -> frozenset[str]:
    """Those of a lower-case entry. Small words in a phrase, such as the UP of USEUP, are left out."""
    if fields := _fields(entry):
        return frozenset(fields[1].split())
    return frozenset([snowballstemmer.stemmer("english").stemWord(entry)]).union(*map(roots_of, _main_parts(entry)))


def dupes(entries: Mapping[Place, str]) -> list[tuple[Place, Place]]:
    """The pairs of places whose entries share a root, each once and in the mapping's order. A repeat is one too."""
    places, earlier, pairs = list(entries), defaultdict[str, list[int]](list), set[tuple[int, int]]()
    for index, entry in enumerate(entries.values()):
        for root in roots_of(entry):
            pairs.update((other, index) for other in earlier[root])
            earlier[root].append(index)
    return [(places[one], places[other]) for one, other in sorted(pairs)]


def groups_by_root(entries: Iterable[str]) -> list[tuple[str, ...]]:
    """For each root that several of these entries have, those entries."""
    groups = defaultdict[str, list[str]](list)
    for entry in entries:
        for root in sorted(roots_of(entry)):
            groups[root].append(entry)
    return list(dict.fromkeys(tuple(group) for group in groups.values() if len(group) > 1))


def _fields(entry: str) -> list[str] | None:
    """An entry's words and its roots, if the table has a line for it."""
    line = _rest_of_line(_table(), entry, b"\t")
    return None if line is None else line.decode().split("\t")


def _rest_of_line(lines: bytes, entry: str, separator: bytes) -> bytes | None:
    """The lines are sorted, so they need not be parsed."""
    wanted, low, high = entry.encode(errors="replace"), 0, len(lines)
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        end = lines.index(b"\n", start)
        key, _, rest = lines[start:end].partition(separator)
        if key == wanted:
            return rest
        low, high = (end + 1, high) if key < wanted else (low, start)
    return None


def _main_parts(entry: str) -> list[str]:
    """The good entries that an unlisted one is made of, with small words between, if it splits into few enough."""
    if len(entry) < SHORTEST_SPLIT or _rest_of_line(_bundled_list(), entry, b";") is not None:
        return []
    good = _good_entries()
    splits: dict[int, list[str]] = {0: []}  # The best for each start of the entry.
    for end in range(1, len(entry) + 1):
        parts = ((before, entry[start:end]) for start, before in splits.items())
        if longer := [[*before, part] for before, part in parts if part in good or part in SMALL_WORDS]:
            splits[end] = min(longer, key=lambda split: (len(split), -sum(good.get(part, 0) for part in split)))
    split = splits.get(len(entry), [])
    main = [part for part in split if part not in SMALL_WORDS]
    is_likely = len(entry) >= LETTERS_A_PART * len(main) + LETTERS_A_SMALL_WORD * (len(split) - len(main))
    return [part for part in main if part not in _AFFIXES] if is_likely and split[-1:] not in (["a"], ["i"]) else []


@cache
def _table() -> bytes:
    return gzip.decompress(bundled.roots_table().read_bytes())


@cache
def _bundled_list() -> bytes:
    return bundled.word_lists()["crossword"].read_bytes()


@cache
def _good_entries() -> dict[str, int]:
    return {entry: int(score) for entry, score in re.findall(r"\n([a-z]{3,});([5-9]\d)", _bundled_list().decode())}
