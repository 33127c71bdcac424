"""The options that most verbs take, and the set-up that follows from them."""

from collections.abc import Iterable, Mapping, Set
from functools import cached_property
from typing import Annotated

from puzzlecli import limits
from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.model import WILDCARD, Board, Edition, rules_for
from puzzlecli.boggle.results import SheetStyle
from puzzlecli.errors import InputError
from puzzlecli.search.budget import Budget
from puzzlecli.text.letters import A_TO_Z, fold, fold_case
from puzzlecli.verbs.arguments import Size, thread_count
from puzzlecli.verbs.declaring import Option, Panel, with_defaults
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import Jobs, PageOptions, Seed, Timeout, accents_of, page_style
from puzzlecli.words.implementations import Implementation, implementation
from puzzlecli.words.interface import DictInterface, Impl, Match
from puzzlecli.words.options import ImplChoice, WordOptions
from puzzlecli.words.sources import read_words, users_dictionary
from puzzlecli.words.wordlist import WordList

DEFAULT_LIST = "words"
RulesName = Annotated[
    str, Option("{choices}. All but basic read q as qu.", "NAME", Panel.RULES, default=Edition.BASIC, choices=Edition)
]
MinLength = Annotated[
    int | None, Option("The shortest word: 2 in basic, 3 in classic, else 4.", "N", Panel.RULES, least=1)
]
BoardSize = Annotated[Size | None, Option("Width and height. The default is the edition's: 4x4, 5x5 or 6x6.", "WxH")]
Show = Annotated[str | None, Option("Draw this word's path in place of the best word's.", "WORD", Panel.OUTPUT)]
Unused = Annotated[int | None, Option("")]  # A script may pass --seed and --jobs to every verb.


class GameOptions(WordOptions, total=False):
    rules: RulesName
    min_length: MinLength
    skip_names: Annotated[
        bool, Option("Leave out a lower-case list's capitalised entries.", panel=Panel.WORDS, default=False)
    ]


class BatchOptions(GameOptions, total=False):
    timeout: Timeout
    jobs: Jobs
    seed: Unused


class JudgingOptions(GameOptions, total=False):
    """For the verbs that judge someone's words on one board."""

    impl: ImplChoice
    timeout: Timeout
    jobs: Unused
    seed: Unused


class NewBoardOptions(GameOptions, total=False):
    size: BoardSize
    timeout: Annotated[float | None, Option("The time allowed for the whole search.", "SECONDS", Panel.SEARCH, above=0)]
    seed: Seed
    jobs: Jobs


class SheetOptions(PageOptions, total=False):
    per_page: Annotated[
        int, Option("Boards on a page.", "N", Panel.PRINT, default=1, least=1, most=limits.BOGGLE_SHEET_BOARDS)
    ]


class Setup:
    """The rules and the words of one call. It takes any of `JudgingOptions`."""

    def __init__(self, given: Mapping[str, object]) -> None:
        self.options = options = with_defaults(JudgingOptions, given)
        self.rules, self.call = rules_for(options["rules"], options["min_length"]), Call.of(options["monitor"])
        self.players_rules = self.rules.for_players() if options["min_length"] is None else self.rules
        self.accents, self.timeout, self.jobs = accents_of(options), options["timeout"], thread_count(options["jobs"])

    @cached_property
    def words(self) -> WordList:
        options, floor = self.options, self.options["min_score"]
        words = read_words(
            options["dictionary"],
            DEFAULT_LIST,
            self.call,
            join_phrases=False,
            keep_accents=self.accents,
            skip_names=options["skip_names"],
        )
        if floor is None or not words:
            return words
        if not (selected := words.select(min_score=floor)):
            raise InputError(f"no word scores {floor} or more; the highest is {max(words.values())}", "--min-score")
        return selected

    @cached_property
    def impl(self) -> Implementation:
        return implementation(Impl.TRIE if self.options["impl"] is None else self.options["impl"])

    @cached_property
    def own_dictionary(self) -> DictInterface | None:
        """The caller's own class, for the search to ask. `impl` and `min_score` need a copy of its words instead."""
        is_copied = self.options["impl"] is not None or self.options["min_score"] is not None
        return None if is_copied else users_dictionary(self.options["dictionary"])

    def listed(self, words: Set[str]) -> set[str]:
        """Those of the words that the dictionary has."""
        if (own := self.own_dictionary) is None:
            return {word for word in words if word in self.words}
        return {word for word in words if _is_word_in(own, word)}

    def sheet_style(self, sheet: SheetOptions) -> SheetStyle:
        return SheetStyle(self.players_rules, sheet["per_page"], page_style(sheet))

    def parser(self, name: str) -> BoardParser:
        return BoardParser(name, self.rules.q_is_qu, self.accents)

    def folded(self, word: str) -> str:
        """A word that someone typed, as lists and boards hold it."""
        return fold(word.strip(), self.accents)

    def budget(self) -> Budget:
        """The budget for one search, whose time starts now."""
        return self.call.budget.child(self.timeout)


def _is_word_in(own: DictInterface, word: str) -> bool:
    if (match := own.search_prefix(word)) not in tuple(Match):
        raise InputError(f"search_prefix({word!r}) returned {match!r:.60}, not 0, 1, 2 or 3", "dictionary")
    return match >= Match.WORD


def wildcard_letters(dictionary: DictInterface, board: Board, known: Iterable[str] = ()) -> str:
    """What a wildcard may be. `DictInterface` cannot list its letters, so gather all that are known."""
    listed = dictionary if WILDCARD in board.cells and isinstance(dictionary, Iterable) else ()
    return "".join(set(A_TO_Z).union(known, fold_case("".join(listed)), *board.tiles))
