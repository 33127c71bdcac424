"""Scans of a plain list. They are compiled so that the baseline is slow by its method, not by its language."""

from __future__ import annotations


def search_linearly(words: list[str], text: str) -> int:
    """The `Match` of `text`, from a look at every word."""
    match, size = 0, len(text)
    for word in words:
        if len(word) >= size and (size == 0 or word[size - 1] == text[size - 1]) and word.startswith(text):
            match |= 2 if len(word) == size else 1
            if match == 3:
                break
    return match


def fitting(words: list[str], pattern: str) -> list[str]:
    size = len(pattern)
    return [word for word in words if len(word) == size and _fits(word, pattern)]


def _fits(word: str, pattern: str) -> bool:
    for place in range(len(pattern)):
        if pattern[place] != "?" and pattern[place] != word[place]:
            return False
    return True
