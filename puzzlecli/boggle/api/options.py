"""The keywords that every verb takes, and the set-up that follows from them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from string import ascii_lowercase
from typing import TypedDict

from puzzlecli.arguments import chosen, require_positive, thread_count
from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.model import WILDCARD, Board, Edition, rules_for
from puzzlecli.errors import InputError
from puzzlecli.monitor import Call, Monitor
from puzzlecli.search.budget import Budget
from puzzlecli.text.letters import fold, fold_case
from puzzlecli.words.interface import DictInterface, Impl
from puzzlecli.words.sources import Words, read_words, users_dictionary
from puzzlecli.words.wordlist import WordList

DEFAULT_LIST = "words"


class BoggleOptions(TypedDict, total=False):
    """The defaults are those of `BoggleSetup`."""

    rules: str
    min_length: int | None
    dictionary: Words
    min_score: int | None
    keep_accents: bool
    timeout: float | None
    seed: int | None
    jobs: int | None
    monitor: Monitor | None


class BoggleSetup:
    """One call's options, checked. Only new boards depend on `seed`, but every verb takes it."""

    def __init__(
        self,
        *,
        rules: str = Edition.BASIC,
        min_length: int | None = None,
        dictionary: Words = None,
        min_score: int | None = None,
        keep_accents: bool = False,
        timeout: float | None = None,
        seed: int | None = None,
        jobs: int | None = None,
        monitor: Monitor | None = None,
    ) -> None:
        require_positive(timeout=timeout)
        self.rules, self.jobs, self.call = rules_for(rules, min_length), thread_count(jobs), Call.of(monitor)
        self.dictionary, self.min_score, self.keep_accents = dictionary, min_score, keep_accents
        self.timeout, self.seed = timeout, seed

    @cached_property
    def words(self) -> WordList:
        words = read_words(self.dictionary, DEFAULT_LIST, self.call, join_phrases=False, keep_accents=self.keep_accents)
        if self.min_score is None or not words:
            return words
        if not (selected := words.select(min_score=self.min_score)):
            cause = f"no word scores {self.min_score} or more; the highest is {max(words.values())}"
            raise InputError(cause, "--min-score")
        return selected

    def own_dictionary(self, impl: str | None) -> DictInterface | None:
        """The caller's own class, for the search to ask. `impl` and `min_score` need a copy of its words instead."""
        return users_dictionary(self.dictionary) if impl is None and self.min_score is None else None

    def parser(self, name: str) -> BoardParser:
        return BoardParser(name, self.rules.q_is_qu, self.keep_accents)

    def folded(self, word: str) -> str:
        """A word that someone typed, as lists and boards hold it."""
        return fold(word.strip(), self.keep_accents)

    def budget(self) -> Budget:
        """For one search. Its time starts now."""
        return self.call.budget.child(self.timeout)


def chosen_impl(impl: str | None) -> Impl:
    return Impl.TRIE if impl is None else chosen(Impl, impl)


def wildcard_letters(dictionary: DictInterface, board: Board, known: Iterable[str] = ()) -> str:
    """What a wildcard may be. `DictInterface` cannot list its letters, so gather all that are known."""
    listed = dictionary if WILDCARD in board.cells and isinstance(dictionary, Iterable) else ()
    return "".join(set(ascii_lowercase).union(known, fold_case("".join(listed)), *board.tiles))
