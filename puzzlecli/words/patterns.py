"""Finds words by a pattern: `?` is one letter, `*` any run, `[abc]` one of these, `[^abc]` any other."""

from __future__ import annotations

import fnmatch
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from puzzlecli.errors import InputError
from puzzlecli.text.letters import Accents, fold, is_letter, is_word
from puzzlecli.text.printable import quoted

_ONE_LETTER = "?._"
_IGNORED = " -'\u2019"  # As in a list's entries: `ice cr?am` finds ICECREAM.


def as_entry(text: str, keep_accents: Accents = False) -> str:
    """The text as a list would hold it: `Ice cream` is `icecream`."""
    folded = fold(text, keep_accents)
    return "".join(character for character in folded if character not in _IGNORED) or folded


def matching(words: Iterable[str], pattern: str, keep_accents: Accents = False) -> Iterator[str]:
    """The words that fit the whole pattern, in their own order."""
    glob = "".join(_part(token, pattern) for token in re.findall(r"(?s)\[[^][]*]|.", fold(pattern, keep_accents)))
    if not glob:
        raise InputError("the pattern is empty")
    # fnmatch's expressions never backtrack far, however many stars there are.
    return filter(re.compile(fnmatch.translate(glob)).match, words)


def anagrams(words: Iterable[str], letters: str, keep_accents: Accents = False) -> list[str]:
    """The words made of exactly these letters, of which `?` is any one."""
    entry = as_entry(letters, keep_accents)
    if not entry or not all(is_letter(letter) or letter in _ONE_LETTER for letter in entry):
        raise InputError(f"{quoted(letters)} is not a run of letters and ?", "--anagram")
    needed = Counter(filter(is_letter, entry)).items()
    return [word for word in words if len(word) == len(entry) and all(word.count(c) >= n for c, n in needed)]


def _part(token: str, pattern: str) -> str:
    if len(token) > 1:
        return _letter_class(token, pattern)
    if token == "*" or is_letter(token):
        return token
    if token in _ONE_LETTER + _IGNORED:
        return "?" if token in _ONE_LETTER else ""
    cause = "a bracket is not paired" if token in "[]" else f"{quoted(token)} is not a letter, ?, * or [abc]"
    raise InputError(cause, f"pattern {quoted(pattern)}")


def _letter_class(token: str, pattern: str) -> str:
    is_negated = token[1] in "^!"
    letters = token[1 + is_negated : -1]
    ranges = re.findall("(.)-(.)", letters)
    if not is_word(re.sub("(.)-(.)", r"\1\2", letters)) or any(first > last for first, last in ranges):
        raise InputError(f"{quoted(token)} is not a choice such as [abc], [a-e] or [^s]", f"pattern {quoted(pattern)}")
    return f"[{'!' * is_negated}{letters}]"
