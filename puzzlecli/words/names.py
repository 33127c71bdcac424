"""Tells proper names in a word list by their capitals."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection

from puzzlecli.errors import warn

NAMES = "a proper name"
LEAST_LOWER_CASE = 1 / 3  # Of the entries. With fewer, capitals are just the list's style.
_ENTRY = r"[ \t]*([^#;,\t]*)"


def names_among(entries: Collection[str], source: str) -> set[str]:
    """The entries that have a capital, if the list is otherwise in lower case."""
    capitalised = [entry for entry in entries if entry != entry.lower()]
    if len(capitalised) > (1 - LEAST_LOWER_CASE) * len(entries):
        warn("most entries have capitals, so names cannot be told from words, and none was left out", source)
        return set()
    return set(capitalised)


def without_names(data: bytes, source: str, skipped: Counter[str]) -> bytes:
    """A list's lines with those of names left blank, so that line numbers hold."""
    lines, entry = data.decode().split("\n"), re.compile(_ENTRY).match
    entries = [found[1] if (found := entry(line)) else "" for line in lines]
    names = names_among(list(filter(None, entries)), source)
    skipped += Counter({NAMES: sum(text in names for text in entries)})
    return "\n".join(["" if text in names else line for line, text in zip(lines, entries, strict=True)]).encode()
