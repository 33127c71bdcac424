"""A grid with its words and rules. Given entries, and *free* cells that lie in no slot, need no search."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from puzzlecli.crossword.dupes import long_runs, roots_in, sharers
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.results import Fill
from puzzlecli.crossword.fill.task import task_for
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.rules import ALL_WORDS, FillSearch, Rules, RuleSet
from puzzlecli.crossword.verifier import Verifier
from puzzlecli.errors import VerificationError
from puzzlecli.text.letters import upper


class NoFillReason(NamedTuple):
    """A reason for there being no fill that needs no search."""

    slots: tuple[Slot, ...]
    text: str


class Model:
    """With a `region`, only those slots are filled, and all other open cells stay open.

    With `given_may_repeat`, the verifier lets pass a repeat that the grid had already.
    """

    def __init__(
        self,
        grid: Grid,
        lexicon: Lexicon,
        rules: Rules,
        search: FillSearch,
        region: Collection[Slot] | None = None,
        *,
        given_may_repeat: bool = False,
    ) -> None:
        self.grid, self.lexicon, self.rules, self.region = grid, lexicon, rules, region
        self.given = {slot: grid.pattern(slot) for slot in grid.slots if grid.is_complete(slot)}
        self.slots = [slot for slot in grid.slots if region is None or slot in region or slot in self.given]
        in_slots = {cell for slot in grid.slots for cell in slot.cells}
        open_cells = (cell for cell, text in enumerate(grid.cells) if not text and region is None)
        self.free_cells = [cell for cell in open_cells if cell not in in_slots]
        self.task = task_for(grid, self.slots, self._words_allowed_beside_given(), rules, search)
        self.roots_of = roots_in(rules, grid.cells)
        to_fill = [*self.task.network.cells, *self.free_cells]
        self._verifier = Verifier(grid, self.slots, to_fill, lexicon.allows, rules, given_may_repeat)

    def _words_allowed_beside_given(self) -> Lexicon:
        entries = self.given.values()
        runs = {run for entry in entries for run in long_runs(entry, self.rules.max_shared)}
        return self.lexicon.without(() if self.rules.repeats else entries, runs)

    @cached_property
    def fault(self) -> NoFillReason | None:
        """What is wrong with the entries that were given in full, if anything."""
        seen: dict[str, Slot] = {}
        for slot, entry in self.given.items():
            if self.rules.name is RuleSet.COURSE and not self.lexicon.allows(entry):
                cause = "not in the word list" if self.lexicon.listed_score(entry) is None else "not an allowed word"
                return NoFillReason((slot,), f"{slot.name} is given as {upper(entry)}, which is {cause}")
            if not self.rules.repeats and seen.setdefault(entry, slot) != slot:
                return NoFillReason((seen[entry], slot), f"{seen[entry].name} and {slot.name} are both {upper(entry)}")
        return None

    @cached_property
    def obvious_fault(self) -> NoFillReason | None:
        """A bad given entry, or the first slot that no word fits."""
        from puzzlecli.words.kernels.linear import fitting  # A grid that fills need not load it.

        task = self.task
        if self.fault is not None or not task.lexicon.is_complete:
            return self.fault
        usable = task.lexicon.usable(task.lengths)
        by_length = {length: list(usable.select(lengths=[length])) for length in task.lengths}
        empty = {pattern for pattern in set(task.network.patterns) if not fitting(by_length[len(pattern)], pattern)}
        for slot, pattern in zip(task.network.slots, task.network.patterns, strict=True):
            if pattern in empty:
                is_blank = not pattern.strip("?")
                wanted = f"has {len(pattern)} letters, for" if is_blank else f"fits {upper(pattern)} at"
                listed = fitting(list(task.lexicon.listed.select(lengths=[len(pattern)])), pattern)
                return NoFillReason((slot,), f"no {'allowed ' if listed else ''}word {wanted} {slot.name}")
        return None

    def no_fill_note(self) -> str:
        """What to tell the user, once the model is proved to have no fill."""
        fault = self.obvious_fault
        if self.lexicon.scope and self.fault is None:
            return f"no fill {self.lexicon.scope}{f': {fault.text}' if fault else ''}; {ALL_WORDS}"
        return f"no fill: {fault.text}" if fault else "no fill exists; `puzzle crossword why` shows where it fails"

    def no_fill_record(self) -> dict[str, object]:
        """The `no_fill_note` for JSON, with the slots that it names."""
        slots = self.obvious_fault.slots if self.obvious_fault else ()
        reason = self.no_fill_note().removeprefix("no fill: ")
        return {"reason": reason, "slots": [slot.name for slot in slots], **self.lexicon.scope_record()}

    @cached_property
    def free_letters(self) -> str:
        """What a cell that lies in no slot may take, the best first."""
        if not self.free_cells:
            return ""
        own, points = self.lexicon.letters(), {} if self.rules.by_words else self.rules.points
        return "".join(sorted({*own, *self.rules.points}, key=lambda c: (-points.get(c, 0), c not in own, c)))

    @property
    def free_ways(self) -> int:
        ways: int = len(self.free_letters) ** len(self.free_cells)
        return ways

    @cached_property
    def settled_score(self) -> int:
        """What the best fill scores beyond its task's score."""
        if self.rules.by_words:
            return sum(map(self.entry_score, self.given.values()))
        return self._points([*self.grid.cells, self.free_letters[:1] * len(self.free_cells)])

    def word_score(self, entry: str) -> int:
        return self.lexicon.listed_score(entry) or 0

    def entry_score(self, entry: str) -> int:
        """What an entry is worth by the objective."""
        if not self.rules.by_words:
            return self._points([entry])
        score = self.lexicon.listed_score(entry)
        return 0 if score is None else self.rules.value(score)

    def _points(self, cells: Sequence[str]) -> int:
        points = self.rules.points
        return sum([points.get(letter, 0) for letter in "".join(cells)])

    @property
    def avoids_dupes(self) -> bool:
        """Whether dupes are legal, and yet unwanted."""
        return self.rules.name is RuleSet.STANDARD and not self.rules.no_dupes

    def dupes(self, entries: Mapping[Slot, str]) -> list[tuple[Slot, Slot]]:
        """Under standard rules, the pairs of these or the given entries that share a root, unless both were given."""
        if not self.avoids_dupes:
            return []
        roots = {slot: sorted(self.roots_of(entry)) for slot, entry in {**self.given, **entries}.items()}
        # Only the first holder of each root is paired, so that a grid of repeats has no more pairs than slots.
        first = {root: slots[0] for root, slots in sharers(roots).items()}
        pairs = ((first.get(root, slot), slot) for slot in roots if slot not in self.given for root in roots[slot])
        return [(one, other) for one, other in dict.fromkeys(pairs) if one != other]

    def dupes_with(self, letters: Sequence[int]) -> list[tuple[Slot, Slot]]:
        """The `dupes` that a solution of the task would make."""
        network = self.task.network
        return self.dupes(dict(zip(network.slots, network.entries(letters), strict=True)))

    def fills(self, letters: Sequence[int]) -> Iterator[Fill]:
        """The verified fills with this solution of the task: one for each way to set the free cells, best first."""
        cells, network = list(self.grid.cells), self.task.network
        for cell, letter in zip(network.cells, letters, strict=True):
            cells[cell] = network.alphabet[letter]
        for free in product(self.free_letters, repeat=len(self.free_cells)):
            for cell, text in zip(self.free_cells, free, strict=True):
                cells[cell] = text
            try:
                entries = self._verifier.entries(cells)
            except VerificationError:
                self.lexicon.require_agreement(network.entries(letters))
                raise
            score = sum(map(self.entry_score, entries)) if self.rules.by_words else self._points(cells)
            yield Fill(score, self.grid.with_cells(cells), self.slots, entries, self.word_score)

    def fill(self, letters: Sequence[int]) -> Fill:
        return next(self.fills(letters))
