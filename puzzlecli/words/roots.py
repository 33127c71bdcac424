"""The words and roots of an entry. Two entries that share a root are *dupes*, such as EAT and ATE, or ELSE and ORELSE.

The bundled list's phrases and irregular forms were worked out when it was built. Any other entry's root is its
Porter2 stem.
"""

from __future__ import annotations

import gzip
from functools import cache, lru_cache

import snowballstemmer

from puzzlecli import bundled


def words_of(entry: str) -> list[str]:
    """The words of a lower-case entry: `icecream` has two, as far as the bundled list knows."""
    return (_fields(entry) or [entry])[0].split()


@lru_cache(maxsize=1 << 16)
def roots_of(entry: str) -> frozenset[str]:
    """Those of a lower-case entry. Small words in a phrase, such as the UP of USEUP, are left out."""
    fields = _fields(entry)
    return frozenset(fields[1].split() if fields else [snowballstemmer.stemmer("english").stemWord(entry)])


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
