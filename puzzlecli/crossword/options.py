"""The one set-up of a search, which `solve`, `candidates`, `why` and the `Crossword` class share."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeAlias, TypedDict

from puzzlecli import limits
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.fill.lexicon import Lexicon, lexicon_of
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.grid import OPEN, Grid, named_slot, open_area
from puzzlecli.crossword.reading import read
from puzzlecli.crossword.rules import DEFAULT_LIST, FillSearch, Objective, Rules, RuleSet, rules_for
from puzzlecli.errors import InputError, warn
from puzzlecli.text.files import Source
from puzzlecli.text.letters import fold, fold_case, is_letter, upper
from puzzlecli.verbs.arguments import DEFAULT_SEED, chosen, kept_accents, repeated, require_positive, thread_count
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.words.interface import Impl
from puzzlecli.words.reading import read_exclusions
from puzzlecli.words.sources import Words, bundled_name, read_words, sources_of, users_dictionary

if TYPE_CHECKING:
    from puzzlecli.parallel.cluster import Cluster
    from puzzlecli.search.walker import Walker
    from puzzlecli.words.implementations import Implementation

FileName: TypeAlias = "str | os.PathLike[str]"


class FillOptions(TypedDict, total=False):
    """The keywords of `why`. `Setup` has their defaults."""

    clear: bool
    dictionary: Words
    min_score: int | None
    exclude: str | Iterable[str] | None
    exclude_from: FileName | Iterable[FileName] | None
    impl: str | type | None
    keep_accents: bool | None
    keep_letters: str | None
    rules: str | None
    repeats: bool | None
    max_shared: int | None
    no_dupes: bool
    search: str
    timeout: float | None
    seed: int | None
    jobs: int | None
    monitor: Monitor | None


class ScoredFillOptions(FillOptions, total=False):
    """The keywords that `solve` and `candidates` share."""

    objective: str | None
    letter_points: FileName | Mapping[str, int] | None


class Setup:
    """Checks the options at once. Reads the letter points and the words when first needed, and only once."""

    def __init__(
        self,
        *,
        clear: bool = False,
        dictionary: Words = None,
        min_score: int | None = None,
        exclude: str | Iterable[str] | None = None,
        exclude_from: FileName | Iterable[FileName] | None = None,
        impl: str | type | None = None,
        keep_accents: bool | None = None,
        keep_letters: str | None = None,
        rules: str | None = None,
        repeats: bool | None = None,
        objective: str | None = None,
        letter_points: FileName | Mapping[str, int] | None = None,
        max_shared: int | None = None,
        search: str = FillSearch.AUTO,
        timeout: float | None = None,
        seed: int | None = None,
        jobs: int | None = None,
        monitor: Monitor | None = None,
        no_dupes: bool = False,
    ) -> None:
        require_positive(max_shared=max_shared, timeout=timeout, jobs=jobs)
        self.call, self.timeout = Call.of(monitor), timeout
        self.accents = kept_accents(keep_accents, keep_letters)
        self.read = partial(read, keep_accents=keep_accents, keep_letters=keep_letters)
        self.impl = None if impl is None else _implementation(impl)
        self._rule_set = None if rules is None else chosen(RuleSet, rules)
        self._objective = None if objective is None else chosen(Objective, objective)
        self._search = chosen(FillSearch, search or FillSearch.AUTO)
        self._clear, self._repeats, self._max_shared, self._no_dupes = clear, repeats, max_shared, no_dupes
        self._dictionary, self._min_score, self._letter_points = dictionary, min_score, letter_points
        self._exclude = repeated(exclude)
        self._exclude_from = [exclude_from] if isinstance(exclude_from, str | os.PathLike) else list(exclude_from or ())
        self.seed, self._jobs = DEFAULT_SEED if seed is None else seed, jobs
        self._words: Lexicon | None = None
        self._may_set_floor = min_score is None

    def use_words(self, words: Lexicon) -> None:
        """Take these in place of `dictionary`."""
        self._words = words

    def use_all_words(self) -> None:
        """Set no floor that the caller did not ask for."""
        self._may_set_floor = False

    def ask_users_dictionary(self) -> None:
        """Search a caller's own `DictInterface` by prefix, rather than a copy of its words."""
        if (own := users_dictionary(self._dictionary)) is not None:
            self.use_words(lexicon_of(own, own if isinstance(own, Mapping) else None, self.impl, ""))

    def load(self) -> None:
        """Read the files now, so that a fault in one is not taken for a fault in each puzzle of a batch."""
        _ = self._points, self.lexicon

    def grid(self, document: Document) -> Grid:
        """Clearing it spares a theme that the file marks."""
        if self._rule_set is None:
            note_lost_kind(document, self.call)
        grid = document.grid
        if not self._clear:
            return grid
        theme = {cell for slot in document.theme_slots for cell in slot.cells}
        return grid.changed({cell for cell in range(len(grid.cells)) if grid.is_white(cell)} - theme, OPEN)

    def rules(self, document: Document) -> Rules:
        rules = rules_for(
            document.grid,
            self._rule_set,
            self._repeats,
            self._objective,
            self._points,
            self._max_shared,
            self._no_dupes,
        )
        return rules._replace(theme=document.theme)

    def words_for(self, grid: Grid, rules: Rules) -> Lexicon:
        """Letters' points alone would favour a bundled list's oddest entries, so then it gives only its good ones."""
        is_bundled = self._words is None and any(map(bundled_name, sources_of(self._dictionary, DEFAULT_LIST)))
        if rules.by_words or not (self._may_set_floor and is_bundled):
            return self.lexicon
        return self.lexicon.with_default_floor(map(grid.pattern, filter(grid.is_complete, grid.slots)))

    def model(self, document: Document, region: str | None = None, *, by_prefix: bool = False) -> Model:
        """Ready to search. Notes where the search will not be what the options suggest.

        `by_prefix` says that its solver will start with the prefix search, if `impl` is named.
        """
        if self._clear and region is not None:
            raise InputError("--clear empties the whole grid, so it does not go with --region; --redo replaces a part")
        grid, rules = self.grid(document), self.rules(document)
        lexicon = self.words_for(grid, rules)
        area = None if region is None else open_area(grid, named_slot(grid, region, "--region"))
        with self.call.timed("build"):
            model = Model(grid, lexicon, rules, self._search, area)
            model.task.prepare(by_prefix and model.task.starts_by_prefix)
        self._warn_of_excluded(model)
        if self.impl is not None and model.task.search is not FillSearch.PREFIX:
            is_ours, is_auto = isinstance(self.impl, Impl), model.task.search is FillSearch.AUTO
            if not by_prefix if is_auto else not is_ours:
                use = "only supplies each slot's words" if is_ours else "is not asked"
                self.call.note(f"--impl {self.impl} {use} here; with --search prefix it answers every step")
        if self._search is FillSearch.PROPAGATE and model.task.search is FillSearch.PREFIX and lexicon.is_complete:
            self.call.note("propagation takes at most 64 different letters, so this is a search by prefix")
        return model

    def solver(
        self,
        model: Model,
        *,
        default_jobs: int | None = None,
        cluster: Cluster | None = None,
        by_prefix: bool = False,
        on_walker: Callable[[str, Walker], None] | None = None,
    ) -> Solver:
        """Its time limit starts now. Without `jobs` or a default it uses all cores, but one if it is listened to."""
        threads = 1 if on_walker else thread_count(self._jobs or default_jobs)
        note = f"the search through {self.impl} is taking long, so other methods join in; --search prefix keeps to it"
        budget, on_handover = self.call.budget.child(self.timeout), partial(self.call.note, note) if by_prefix else None
        return Solver(model, budget, self.seed, threads, cluster, on_handover=on_handover, on_walker=on_walker)

    def _warn_of_excluded(self, model: Model) -> None:
        for slot, entry in model.given.items():
            if entry in self._excluded:
                warn(f"{upper(entry)} is excluded, but is already in the grid at {slot.name}; clear it to replace it")

    @cached_property
    def lexicon(self) -> Lexicon:
        words = self._words or Lexicon(
            read_words(self._dictionary, DEFAULT_LIST, self.call, keep_accents=self.accents), impl=self.impl
        )
        return words.with_floor(self._min_score).without(self._excluded)

    @cached_property
    def _excluded(self) -> set[str]:
        # With accents too, since the class takes its caller's words as they are spelt.
        spellings = (text for word in self._exclude for text in (fold(word, self.accents), fold_case(word)))
        excluded = {"".join(filter(is_letter, text)) for text in spellings}
        for path in self._exclude_from:
            excluded |= read_exclusions(path, self.accents)
        return excluded

    @cached_property
    def _points(self) -> dict[str, int]:
        given = self._letter_points
        if given is None or isinstance(given, Mapping):
            return _checked_points(given or {})
        if not isinstance(given, str | os.PathLike):
            raise InputError(f"{type(given).__name__} is not a path or a mapping", "letter_points")
        from puzzlecli.crossword.formats.points import parse_points  # Most fills need not load it.

        source = Source.file(os.fsdecode(given))
        return parse_points(source.read_text(), source.name, self.accents)


def note_lost_kind(document: Document, call: Call) -> None:
    """A course fill with no blocks has no `+` or `-` left to show which rules it was made under."""
    grid = document.grid
    is_all_letters = grid.width == grid.height > 1 and all(len(text) == 1 and is_letter(text) for text in grid.cells)
    if is_all_letters and not (grid.course or grid.bars_right or grid.bars_below or document.clues or document.title):
        call.note("this grid has no + or -, so it is under standard rules; for a course board, add --rules course")


def _implementation(name: str | type) -> Implementation:
    from puzzlecli.words.implementations import implementation  # Most fills need not load it.

    return implementation(name)


def _checked_points(points: Mapping[str, int]) -> dict[str, int]:
    folded = {fold_case(letter): value for letter, value in points.items()}
    for letter, value in folded.items():
        if len(letter) != 1 or not is_letter(letter) or not isinstance(value, int) or abs(value) > limits.SCORE:
            raise InputError(f"{letter!r}: {value!r} is not one letter with whole points within {limits.SCORE:,}")
    return folded
