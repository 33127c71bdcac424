"""Finds words by a pattern such as `c[ao]?*`, by a regular expression, by their letters or by their length."""

from __future__ import annotations

import fnmatch
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from math import prod
from time import monotonic

from puzzlecli import limits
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


def expression_filter(expression: str) -> Callable[[Iterable[str]], list[str]]:
    """Keeps the words in which a regular expression is found. Python's own `re` could not be stopped if it ran away."""
    import regex

    def fault(cause: str) -> InputError:
        return InputError(f"{quoted(expression)} {cause}", "--regex")

    if len(expression) > limits.REGEX_CHARACTERS:
        raise fault(f"is longer than the limit of {limits.REGEX_CHARACTERS} characters")
    if prod(max(1, int(count)) for count in re.findall(r"\{\s*(\d+)", expression)) > limits.REGEX_REPEATS:
        raise fault(f"has counts in braces whose product is past the limit of {limits.REGEX_REPEATS:,}")
    try:
        re.compile(expression)  # Keeps to Python's syntax. Recursion, which `regex` adds, can fill the memory.
        search = regex.compile(expression, regex.IGNORECASE).search
    except (re.error, regex.error, RecursionError) as error:
        raise fault(f"is not a regular expression: {error}") from None

    def matching_words(words: Iterable[str]) -> list[str]:
        end = monotonic() + limits.REGEX_SECONDS
        try:
            return [word for word in words if search(word, timeout=max(0, end - monotonic()))]
        except TimeoutError:
            advice = "a repeat inside a repeat, as in (a+)+, is the usual cause"
            raise fault(f"ran past the limit of {limits.REGEX_SECONDS} seconds; {advice}") from None

    return matching_words


def length_range(lengths: str | int | None) -> range:
    """Reads `9`, `9-15`, `9-` or `-15`. None is any length."""
    found = re.fullmatch(
        r"\s*([0-9]{0,9})\s*([-\u2013:]|\.\.)?\s*([0-9]{0,9})\s*", "1-" if lengths is None else str(lengths)
    )
    if found and (found[1] or found[3]) and (found[2] or not found[3]):
        most = found[3] or (limits.WORD_LETTERS if found[2] else found[1])
        if wanted := range(max(1, int(found[1] or 1)), int(most) + 1):
            return wanted
    raise InputError(f"{quoted(str(lengths))} is not a length or a range, such as 9 or 9-15", "--length")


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
