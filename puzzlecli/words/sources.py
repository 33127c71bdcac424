"""Turns a verb's `dictionary` argument into words."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import TypeAlias, TypeGuard

from puzzlecli import bundled, limits
from puzzlecli.errors import InputError
from puzzlecli.search.budget import Budget
from puzzlecli.text.letters import A_TO_Z, Accents, fold
from puzzlecli.verbs.monitor import Call
from puzzlecli.words.interface import DictInterface, Match
from puzzlecli.words.names import names_among
from puzzlecli.words.reading import read_lists
from puzzlecli.words.wordlist import UNSCORED, WordList

WordSource: TypeAlias = "str | os.PathLike[str] | Mapping[str, int] | Set[str] | DictInterface"
Words: TypeAlias = "WordSource | Sequence[WordSource] | None"


def read_words(
    dictionary: Words,
    default: str,
    call: Call,
    *,
    join_phrases: bool = True,
    keep_accents: Accents = False,
    skip_names: bool = False,
) -> WordList:
    """The words of each source, the later score winning, with their part of `--stats`.

    A string or a path names a file or a bundled list, but a list of strings that do not is words.
    Without `join_phrases`, entries such as `it's` are skipped.
    """
    with call.timed("read words"):
        words = WordList.merged(
            [
                _read(source, join_phrases, keep_accents, skip_names, call.budget)
                for source in sources_of(dictionary, default)
            ]
        )
    call.stats["words"] = len(words)
    call.stats.update({f"lines skipped: {reason}": count for reason, count in words.skipped.items()})
    return words


def sources_of(dictionary: Words, default: str) -> list[WordSource]:
    if isinstance(dictionary, str) or not isinstance(dictionary, Sequence) or isinstance(dictionary, DictInterface):
        return [default if dictionary is None else dictionary]
    return [frozenset(dictionary)] if _are_words(dictionary) else list(dictionary) or [default]


def _are_words(items: Sequence[object]) -> TypeGuard[Sequence[str]]:
    """Whether these are the words themselves: plain strings, of which most name no list and look like no path."""
    if not items or any(type(item) is not str for item in items):
        return False
    first = [str(item) for item in items[:100]]
    names = [
        item
        for item in first
        if item in (*bundled.WORD_LISTS, "-") or re.search(r"[/\\]|\.\w+$", item) or os.path.isfile(item)
    ]
    return 2 * len(names) < len(first)


def bundled_name(source: WordSource) -> str | None:
    """The name of the bundled list that this source is, if it is one."""
    if not isinstance(source, str | os.PathLike):
        return None
    found = bundled.locate(os.fsdecode(source), bundled.word_lists())
    return found.name if found.is_bundled else None


def users_dictionary(dictionary: Words) -> DictInterface | None:
    """The argument, if it is a class of the caller's own, which a search should ask rather than copy."""
    if not isinstance(dictionary, DictInterface):
        return None
    from puzzlecli.words.dictionaries import impl_of  # A crossword's fill needs no dictionary class, nor its kernels.

    return dictionary if impl_of(dictionary) is None else None


def _read(source: WordSource, join_phrases: bool, keep_accents: Accents, skip_names: bool, budget: Budget) -> WordList:
    if isinstance(source, str | os.PathLike):
        return read_lists(
            [os.fsdecode(source)], join_phrases=join_phrases, keep_accents=keep_accents, skip_names=skip_names
        )
    if isinstance(source, WordList) and (keep_accents is True or source.table.is_ascii):
        return source
    if not isinstance(source, Iterable | DictInterface):
        raise InputError(f"{type(source).__name__} is not a path, a mapping or a DictInterface", "dictionary")
    words = source if isinstance(source, Iterable) else _listed_by_prefix(source, budget)
    scores = source if isinstance(source, Mapping) else dict.fromkeys(words, UNSCORED)
    if skip_names and (names := names_among(scores, "dictionary")):
        scores = {word: score for word, score in scores.items() if word not in names}
    entries = {fold(word, keep_accents).strip(): score for word, score in scores.items()}  # As a file's lines are read.
    if not join_phrases or all(map(str.isalpha, entries)):
        return WordList.of(entries)
    from puzzlecli.words.entries import spaced  # Most runs need not load the parser.

    texts = {word: word if word.isalpha() else spaced(word) for word in entries if not any(map(str.isdigit, word))}
    joined = WordList.of({text.replace(" ", ""): entries[word] for word, text in texts.items()})
    joined.phrases = {text.replace(" ", ""): text for text in texts.values() if " " in text}
    return joined


def _listed_by_prefix(dictionary: DictInterface, budget: Budget) -> Iterator[str]:
    """The words over a to z of a dictionary that can only be asked."""
    prefixes, asked = [""], 0
    while prefixes:
        budget.check()
        prefix, asked = prefixes.pop(), asked + 1
        if len(prefix) >= limits.WORD_LETTERS or asked > limits.WORD_LIST_LINES:
            raise InputError("its search_prefix gives more or longer words than a list may have", "dictionary")
        for text in (prefix + letter for letter in A_TO_Z):
            match = dictionary.search_prefix(text)
            if match & Match.WORD:
                yield text
            if match & Match.PREFIX:
                prefixes.append(text)
