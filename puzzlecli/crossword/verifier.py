"""Checks a fill against the rules as they are written. It shares nothing with the searches."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import itemgetter

from puzzlecli.crossword.dupes import root_finder
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.rules import Rules, RuleSet
from puzzlecli.errors import VerificationError
from puzzlecli.text.letters import is_letter


class Verifier:
    """For fills of one grid in which the `open_cells` are to get a letter each, and so finish the `slots`."""

    def __init__(
        self,
        grid: Grid,
        slots: Sequence[Slot],
        open_cells: Sequence[int],
        is_word: Callable[[str], bool],
        rules: Rules,
        given_may_repeat: bool = False,
    ) -> None:
        self._open_cells, self._is_word, self._rules = open_cells, is_word, rules
        self._others = list(grid.cells)
        self._readers = [itemgetter(*slot.cells) for slot in slots]
        self._given = [grid.is_complete(slot) for slot in slots]
        self._exempt = [given and rules.name is RuleSet.STANDARD for given in self._given]
        given = [grid.pattern(slot) for slot in slots if given_may_repeat and grid.is_complete(slot)]
        self._repeats_given = len(given) - len(set(given))
        self._known: set[str] = set()

    def entries(self, cells: Sequence[str]) -> list[str]:
        """The slots' entries. Raises `VerificationError` unless the fill is legal."""
        rest = list(cells)
        for cell in self._open_cells:
            if len(rest[cell]) != 1 or not is_letter(rest[cell]):
                raise VerificationError("an open cell has no letter")
            rest[cell] = ""
        if rest != self._others:
            raise VerificationError("a given cell was changed")
        entries = ["".join(read(cells)) for read in self._readers]
        if not self._known.issuperset(entries):
            self._require_words(entries)
        if not self._rules.repeats and len(set(entries)) + self._repeats_given < len(entries):
            raise VerificationError("an entry is repeated")
        if self._rules.max_shared is not None:
            self._require_apart(entries, self._rules.max_shared + 1)
        if self._rules.no_dupes:
            self._require_no_dupes(entries)
        return entries

    def _require_no_dupes(self, entries: list[str]) -> None:
        from puzzlecli.words.roots import dupes  # Slow to import.

        for one, other in dupes(dict(enumerate(entries)), root_finder(self._rules.of_version_1)):
            if not (self._given[one] and self._given[other]):
                raise VerificationError(f"{entries[one]} and {entries[other]} share a root")

    def _require_words(self, entries: list[str]) -> None:
        for entry, exempt in zip(entries, self._exempt, strict=True):
            if not exempt and entry not in self._known:
                if not self._is_word(entry):
                    raise VerificationError(f"{entry} is not a word")
                self._known.add(entry)

    def _require_apart(self, entries: list[str], run: int) -> None:
        only_given: dict[str, bool] = {}
        for entry, given in zip(entries, self._given, strict=True):
            for piece in {entry[start : start + run] for start in range(len(entry) - run + 1)}:
                if piece in only_given and not (given and only_given[piece]):
                    raise VerificationError(f"two entries share {piece}")
                only_given[piece] = given
