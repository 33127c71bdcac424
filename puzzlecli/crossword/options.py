"""The options of a fill, and the one set-up of its search, which the verbs and the `Crossword` class share."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Annotated, Any, TypedDict, TypeVar

from puzzlecli import limits
from puzzlecli.crossword.document import BRITISH, Document
from puzzlecli.crossword.fill.lexicon import Lexicon, lexicon_of
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.grid import OPEN, Grid, named_slot, open_area
from puzzlecli.crossword.reading import Batch, OnePuzzle, answer_each, document_of, is_batch
from puzzlecli.crossword.rules import BRITISH_LISTS, DEFAULT_LIST, FillSearch, Objective, Rules, RuleSet, rules_for
from puzzlecli.errors import InputError, warn
from puzzlecli.text.files import Source
from puzzlecli.text.letters import fold, fold_case, is_letter, upper
from puzzlecli.verbs.arguments import fixed_seed, repeated, thread_count
from puzzlecli.verbs.declaring import Option, Panel, with_defaults
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import FileName, SearchOptions, accents_of
from puzzlecli.verbs.results import Result, Results
from puzzlecli.words.interface import Impl
from puzzlecli.words.options import ImplChoice, ListOptions, WordOptions, crossword_words
from puzzlecli.words.reading import read_exclusions
from puzzlecli.words.sources import bundled_name, sources_of, users_dictionary
from puzzlecli.words.wordlist import WordList

if TYPE_CHECKING:
    from puzzlecli.parallel.cluster import Cluster
    from puzzlecli.parallel.portfolio import OnSearch
    from puzzlecli.words.implementations import Implementation

T = TypeVar("T", bound=Result | Results[Result])


class WordChoiceOptions(WordOptions, total=False):
    exclude: Annotated[str | Iterable[str] | None, Option("Leave out a word.", "WORD", Panel.WORDS, many=True)]
    exclude_from: Annotated[
        FileName | Iterable[FileName] | None, Option("Leave out a list's words.", "FILE", Panel.WORDS, many=True)
    ]
    impl: ImplChoice


class RuleOptions(TypedDict, total=False):
    clear: Annotated[bool, Option("Empty the grid first, but for a marked theme.", default=False)]
    rules: Annotated[
        str | None,
        Option(
            "course (the default for + and - boards) or standard (for all others).",
            "NAME",
            Panel.RULES,
            choices=RuleSet,
        ),
    ]
    repeats: Annotated[
        bool | None, Option("Whether an entry may appear twice. By default only under course rules.", panel=Panel.RULES)
    ]
    max_shared: Annotated[
        int | None, Option("No two entries share more than N letters in a row.", "N", Panel.RULES, least=1)
    ]
    no_dupes: Annotated[
        bool, Option("Forbid entries that share a root, as EAT and ATE do.", panel=Panel.RULES, default=False)
    ]
    search: Annotated[
        str,
        Option(
            "prefix (cell by cell, asking --impl), propagate, or auto: the fastest, but a named --impl first.",
            "NAME",
            Panel.EXERCISES,
            default=FillSearch.AUTO,
            choices=FillSearch,
        ),
    ]


class ScoreOptions(TypedDict, total=False):
    objective: Annotated[
        str | None,
        Option(
            "What scores: letters (as in the course), words, or clean: weak words cost most, and no dupes.",
            "NAME",
            Panel.RULES,
            choices=Objective,
        ),
    ]
    letter_points: Annotated[
        FileName | Mapping[str, int] | None,
        Option("Lines such as `Q 10`, which replace Scrabble's points.", "FILE", Panel.EXERCISES),
    ]


class FillOptions(WordChoiceOptions, RuleOptions, SearchOptions, total=False):
    """All that decides whether a grid has a fill."""


class ScoredFillOptions(FillOptions, ScoreOptions, total=False):
    """All that decides which fill is best."""


class Setup:
    """Takes any of `ScoredFillOptions`. Reads the letter points and the words when first needed, and only once."""

    def __init__(self, given: Mapping[str, object]) -> None:
        self.options = options = with_defaults(ScoredFillOptions, given)
        self.call, self.timeout, self.accents = Call.of(options["monitor"]), options["timeout"], accents_of(options)
        self.impl = None if options["impl"] is None else _implementation(options["impl"])
        self.seed = fixed_seed(options["seed"])
        self._words: Lexicon | None = None
        self._words_of, self._lexicons = words_by_style(options, self.call), dict[str, Lexicon]()
        self._may_set_floor = options["min_score"] is None

    def read(self, puzzle: OnePuzzle) -> Document:
        return document_of(puzzle, self.accents)

    def answers(
        self, puzzle: OnePuzzle | Batch, answer: Callable[[OnePuzzle], T], documents: Collection[str] = ()
    ) -> T | Results[Any]:
        """For one puzzle or a batch. A batch reads the lists first, so that a fault in one is not every puzzle's."""
        if not is_batch(puzzle):
            return answer(puzzle)
        _ = self._points, self.lexicon()
        return answer_each(puzzle, answer, self.call, documents)

    def use_words(self, words: Lexicon) -> None:
        """Use these words in place of `dictionary`."""
        self._words = words

    def use_all_words(self) -> None:
        """Set no floor that the caller did not ask for."""
        self._may_set_floor = False

    def ask_users_dictionary(self) -> None:
        """Search a caller's own `DictInterface` by prefix, rather than a copy of its words."""
        if (own := users_dictionary(self.options["dictionary"])) is not None:
            self.use_words(lexicon_of(own, own if isinstance(own, Mapping) else None, self.impl, ""))

    def grid(self, document: Document) -> Grid:
        """The grid to fill. Clearing it spares a theme that the file marks."""
        if self.options["rules"] is None:
            note_lost_kind(document, self.call)
        grid = document.grid
        if not self.options["clear"]:
            return grid
        theme = {cell for slot in document.theme_slots for cell in slot.cells}
        return grid.changed({cell for cell in range(len(grid.cells)) if grid.is_white(cell)} - theme, OPEN)

    def rules(self, document: Document) -> Rules:
        options, name, objective = self.options, self.options["rules"], self.options["objective"]
        rules = rules_for(
            document.grid,
            RuleSet(name) if name else None,
            options["repeats"],
            Objective(objective) if objective else None,
            self._points,
            options["max_shared"],
            options["no_dupes"],
        )
        return rules._replace(theme=document.theme, style=document.style)

    def words_for(self, grid: Grid, rules: Rules) -> Lexicon:
        """Letters' points alone would favour a bundled list's oddest entries, so then it gives only its good ones."""
        is_bundled = self._words is None and any(
            map(bundled_name, sources_of(self.options["dictionary"], DEFAULT_LIST))
        )
        if rules.by_words or not (self._may_set_floor and is_bundled):
            return self.lexicon(rules.style)
        return self.lexicon(rules.style).with_default_floor(map(grid.pattern, filter(grid.is_complete, grid.slots)))

    def model(self, document: Document, region: str | None = None, *, by_prefix: bool = False) -> Model:
        """Builds the model to search, and notes where the search will not be what the options suggest.

        `by_prefix` says that its solver will start with the prefix search, if `impl` is named.
        """
        if self.options["clear"] and region is not None:
            raise InputError("--clear empties the whole grid, so it does not go with --region; --redo replaces a part")
        grid, rules = self.grid(document), self.rules(document)
        lexicon = self.words_for(grid, rules)
        search = FillSearch(self.options["search"])
        area = None if region is None else open_area(grid, named_slot(grid, region, "--region"))
        with self.call.timed("build"):
            model = Model(grid, lexicon, rules, search, area)
            model.task.prepare(by_prefix and model.task.starts_by_prefix)
        self._warn_of_excluded(model)
        if self.impl is not None and model.task.search is not FillSearch.PREFIX:
            is_ours, is_auto = isinstance(self.impl, Impl), model.task.search is FillSearch.AUTO
            if not by_prefix if is_auto else not is_ours:
                use = "only supplies each slot's words" if is_ours else "is not asked"
                self.call.note(f"--impl {self.impl} {use} here; with --search prefix it answers every step")
        if search is FillSearch.PROPAGATE and model.task.search is FillSearch.PREFIX and lexicon.is_complete:
            self.call.note("propagation takes at most 64 different letters, so this is a search by prefix")
        return model

    def solver(
        self,
        model: Model,
        *,
        default_jobs: int | None = None,
        cluster: "Cluster | None" = None,
        by_prefix: bool = False,
        on_walker: "OnSearch | None" = None,
    ) -> Solver:
        """The solver's time starts now. Without `jobs` or a default it uses all cores, but one if it is traced."""
        threads = 1 if on_walker else thread_count(self.options["jobs"] or default_jobs)
        note = f"the search through {self.impl} is taking long, so other methods join in; --search prefix keeps to it"
        budget, on_handover = self.call.budget.child(self.timeout), partial(self.call.note, note) if by_prefix else None
        return Solver(model, budget, self.seed, threads, cluster, on_handover=on_handover, on_walker=on_walker)

    def _warn_of_excluded(self, model: Model) -> None:
        for slot, entry in model.given.items():
            if entry in self._excluded:
                warn(f"{upper(entry)} is excluded, but is already in the grid at {slot.name}; clear it to replace it")

    def lexicon(self, style: str = "") -> Lexicon:
        """The allowed words, for a grid of this style."""
        if style not in self._lexicons:
            words = self._words or Lexicon(self._words_of(style), impl=self.impl)
            self._lexicons[style] = words.with_floor(self.options["min_score"]).without(self._excluded)
        return self._lexicons[style]

    @cached_property
    def _excluded(self) -> set[str]:
        # With accents too, since the class takes its caller's words as they are spelt.
        spellings = (
            text for word in repeated(self.options["exclude"]) for text in (fold(word, self.accents), fold_case(word))
        )
        excluded = {"".join(filter(is_letter, text)) for text in spellings}
        for path in repeated(self.options["exclude_from"]):
            excluded |= read_exclusions(path, self.accents)
        return excluded

    @cached_property
    def _points(self) -> dict[str, int]:
        given = self.options["letter_points"]
        if given is None or isinstance(given, Mapping):
            return _checked_points(given or {})
        if not isinstance(given, str | os.PathLike):
            raise InputError(f"{type(given).__name__} is not a path or a mapping", "letter_points")
        from puzzlecli.crossword.formats.points import parse_points  # Most fills need not load it.

        source = Source.file(os.fsdecode(given))
        return parse_points(source.read_text(), source.name, self.accents)


def words_by_style(options: ListOptions, call: Call) -> Callable[[str], WordList]:
    """Gives the words for a grid of any style, reading them once. Unless lists are named, a British one has its own."""
    named = cache(lambda: crossword_words(options, call))
    british = cache(lambda: crossword_words({**options, "dictionary": BRITISH_LISTS}, call))
    return lambda style: british() if style == BRITISH and options["dictionary"] in (None, [], ()) else named()


def note_lost_kind(document: Document, call: Call) -> None:
    """A course fill with no blocks has no `+` or `-` left to show which rules it was made under."""
    grid = document.grid
    is_all_letters = grid.width == grid.height > 1 and all(len(text) == 1 and is_letter(text) for text in grid.cells)
    if is_all_letters and not (grid.course or grid.bars_right or grid.bars_below or document.clues or document.title):
        call.note("this grid has no + or -, so it is under standard rules; for a course board, add --rules course")


def _implementation(name: str | type) -> "Implementation":
    from puzzlecli.words.implementations import implementation  # Most fills need not load it.

    return implementation(name)


def _checked_points(points: Mapping[str, int]) -> dict[str, int]:
    folded = {fold_case(letter): value for letter, value in points.items()}
    for letter, value in folded.items():
        if len(letter) != 1 or not is_letter(letter) or not isinstance(value, int) or abs(value) > limits.SCORE:
            raise InputError(f"{letter!r}: {value!r} is not one letter with whole points within {limits.SCORE:,}")
    return folded
