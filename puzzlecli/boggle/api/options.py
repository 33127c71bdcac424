"""The keywords that every verb takes, and the set-up that follows from them."""

from __future__ import annotations

from collections.abc import Iterable, Set
from functools import cached_property
from string import ascii_lowercase
from typing import TypedDict

from puzzlecli import limits
from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.model import WILDCARD, Board, Edition, rules_for
from puzzlecli.boggle.results import SheetStyle
from puzzlecli.errors import InputError
from puzzlecli.render.paper import Paper
from puzzlecli.search.budget import Budget
from puzzlecli.text.letters import fold, fold_case
from puzzlecli.verbs.arguments import chosen, kept_accents, require_positive, thread_count
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.words.implementations import Implementation, ImplName, implementation
from puzzlecli.words.interface import DictInterface, Impl, Match
from puzzlecli.words.sources import Words, read_words, users_dictionary
from puzzlecli.words.wordlist import WordList

DEFAULT_LIST = "words"


class BoggleOptions(TypedDict, total=False):
    """The defaults are those of `BoggleSetup`."""

    rules: str
    min_length: int | None
    dictionary: Words
    min_score: int | None
    keep_accents: bool | None
    timeout: float | None
    seed: int | None
    jobs: int | None
    monitor: Monitor | None
    keep_letters: str | None
    skip_names: bool


class BoggleSetup:
    """One call's options, checked. Only new boards depend on `seed`, but every verb takes it."""

    def __init__(
        self,
        *,
        rules: str = Edition.BASIC,
        min_length: int | None = None,
        dictionary: Words = None,
        min_score: int | None = None,
        keep_accents: bool | None = None,
        timeout: float | None = None,
        seed: int | None = None,
        jobs: int | None = None,
        monitor: Monitor | None = None,
        keep_letters: str | None = None,
        skip_names: bool = False,
    ) -> None:
        require_positive(timeout=timeout)
        self.rules, self.jobs, self.call = rules_for(rules, min_length), thread_count(jobs), Call.of(monitor)
        self.players_rules = self.rules.for_players() if min_length is None else self.rules
        self.dictionary, self.min_score, self.skip_names = dictionary, min_score, skip_names
        self.accents = kept_accents(keep_accents, keep_letters)
        self.timeout, self.seed = timeout, seed

    @cached_property
    def words(self) -> WordList:
        words = read_words(
            self.dictionary,
            DEFAULT_LIST,
            self.call,
            join_phrases=False,
            keep_accents=self.accents,
            skip_names=self.skip_names,
        )
        if self.min_score is None or not words:
            return words
        if not (selected := words.select(min_score=self.min_score)):
            cause = f"no word scores {self.min_score} or more; the highest is {max(words.values())}"
            raise InputError(cause, "--min-score")
        return selected

    def own_dictionary(self, impl: ImplName | None) -> DictInterface | None:
        """The caller's own class, for the search to ask. `impl` and `min_score` need a copy of its words instead."""
        return users_dictionary(self.dictionary) if impl is None and self.min_score is None else None

    def listed(self, words: Set[str], impl: ImplName | None) -> set[str]:
        """Those of the words that the dictionary has."""
        if (own := self.own_dictionary(impl)) is None:
            return {word for word in words if word in self.words}
        return {word for word in words if _is_word_in(own, word)}

    def sheet_style(self, title: str | None, per_page: int, paper: str) -> SheetStyle:
        if not 1 <= per_page <= limits.BOGGLE_SHEET_BOARDS:
            raise InputError(f"a page takes from 1 to {limits.BOGGLE_SHEET_BOARDS} boards", "--per-page")
        return SheetStyle(self.players_rules, title or SheetStyle().title, per_page, chosen(Paper, paper))

    def parser(self, name: str) -> BoardParser:
        return BoardParser(name, self.rules.q_is_qu, self.accents)

    def folded(self, word: str) -> str:
        """A word that someone typed, as lists and boards hold it."""
        return fold(word.strip(), self.accents)

    def budget(self) -> Budget:
        """For one search. Its time starts now."""
        return self.call.budget.child(self.timeout)


def chosen_impl(impl: ImplName | None) -> Implementation:
    return Impl.TRIE if impl is None else implementation(impl)


def _is_word_in(own: DictInterface, word: str) -> bool:
    if (match := own.search_prefix(word)) not in tuple(Match):
        raise InputError(f"search_prefix({word!r}) returned {match!r:.60}, not 0, 1, 2 or 3", "dictionary")
    return match >= Match.WORD


def wildcard_letters(dictionary: DictInterface, board: Board, known: Iterable[str] = ()) -> str:
    """What a wildcard may be. `DictInterface` cannot list its letters, so gather all that are known."""
    listed = dictionary if WILDCARD in board.cells and isinstance(dictionary, Iterable) else ()
    return "".join(set(ascii_lowercase).union(known, fold_case("".join(listed)), *board.tiles))
