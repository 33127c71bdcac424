"""The words and roots of an entry. Two entries that share a root are *dupes*, such as EAT and ATE, or ELSE and ORELSE.

The bundled list's phrases and irregular forms were worked out when it was built. Any other entry's root is its
Porter2 stem.
"""

from __future__ import annotations

import gzip
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import TypeVar

import snowballstemmer

from puzzlecli import bundled

Place = TypeVar("Place")


def words_of(entry: str) -> list[str]:
    """The words of a lower-case entry: `icecream` has two, as far as the bundled list knows."""
    return (_fields(entry) or [entry])[0].split()


@lru_cache(maxsize=1 << 16)
def roots_of(entry: str) -> frozenset[str]:
    """Those of a lower-case entry. Small words in a phrase, such as the UP of USEUP, are left out."""
    fields = _fields(entry)
    return frozenset(fields[1].split() if fields else [snowballstemmer.stemmer("english").stemWord(entry)])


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
    """An entry's line of the table, which is sorted, so that it need not be parsed."""
    table, wanted = _table(), entry.encode(errors="replace")
    low, high = 0, len(table)
    while low < high:
        start = table.rfind(b"\n", 0, (low + high) // 2) + 1
        end = table.index(b"\n", start)
        key, _, rest = table[start:end].partition(b"\t")
        if key == wanted:
            return rest.decode().split("\t")
        low, high = (end + 1, high) if key < wanted else (low, start)
    return None


@cache
def _table() -> bytes:
    return gzip.decompress(bundled.roots_table().read_bytes())
