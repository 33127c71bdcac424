"""A grid's undecided slots as flat arrays, which is all that the kernels see of it.

A *variable* is an open cell that lies in some slot, numbered in reading order. A *place* is one letter of one slot.
A given letter's place holds a pseudo-variable: the number of variables plus the letter's code.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from puzzlecli.crossword.grid import OPEN, Grid, Slot


class Snapshot(NamedTuple):
    """A search's state just after a choice."""

    letters: list[int]  # Each variable's, or -1 if it is undecided.
    chosen: list[tuple[int, int]]  # The choice's variables, each with a letter.
    is_placed: bool = True  # Else the letter was ruled out.


class Network:
    def __init__(self, grid: Grid, slots: Sequence[Slot], alphabet: str) -> None:
        """Each slot has an open cell, and `alphabet` has all of their given letters."""
        self.grid, self.slots, self.alphabet = grid, slots, alphabet
        self.cells = sorted({cell for slot in slots for cell in slot.cells if not grid.cells[cell]})
        self.variable_of = {cell: variable for variable, cell in enumerate(self.cells)}
        self.patterns = [grid.pattern(slot) for slot in slots]
        self.spellings = [self._spelling(slot) for slot in slots]
        self.open_variables = [[v for v in spelling if v < len(self.cells)] for spelling in self.spellings]
        self.lengths = [len(spelling) for spelling in self.spellings]
        self.first = [0, *accumulate(self.lengths)]  # Each slot's first place.
        self.variable = [variable for spelling in self.spellings for variable in spelling]  # At each place.
        self.slot_of = [slot for slot, length in enumerate(self.lengths) for _ in range(length)]
        self.place_of = [-1] * len(self.cells)  # Each variable's first place.
        self.mate = [-1] * len(self.variable)  # The place in the crossing slot, for a variable that has one.
        self._pair_places()

    def _spelling(self, slot: Slot) -> list[int]:
        spelling = []
        for cell in slot.cells:
            given = [len(self.cells) + self.alphabet.index(letter) for letter in self.grid.cells[cell]]
            spelling += given or [self.variable_of[cell]]
        return spelling

    def _pair_places(self) -> None:
        for place, variable in enumerate(self.variable):
            if variable < len(self.cells):
                if (earlier := self.place_of[variable]) < 0:
                    self.place_of[variable] = place
                else:
                    self.mate[earlier], self.mate[place] = place, earlier

    def entries(self, letters: Sequence[int]) -> list[str]:
        """What each slot spells when the variables have these letters."""
        text = [*(self.alphabet[letter] for letter in letters), *self.alphabet]
        return ["".join([text[variable] for variable in spelling]) for spelling in self.spellings]

    def filled(self, letters: Sequence[int]) -> Grid:
        """The grid with these letters in the variables' cells. -1 leaves one open."""
        cells = list(self.grid.cells)
        for cell, letter in zip(self.cells, letters, strict=True):
            cells[cell] = OPEN if letter < 0 else self.alphabet[letter]
        return self.grid.with_letters(cells)

    def letters_in(self, filled: Grid) -> list[int]:
        """Each variable's letter in a filled grid, or -1 if it is open or the alphabet lacks it."""
        return [self.alphabet.find(filled.cells[cell] or "?") for cell in self.cells]

    def rings(self, centre: Iterable[int]) -> Iterator[set[int]]:
        """Growing sets of variables: those of some slots, then of their crossings too, and in the end all."""
        slots, ring = set(centre), set[int]()
        while (wider := {variable for slot in slots for variable in self.open_variables[slot]}) != ring:
            yield (ring := wider)
            slots |= {other for slot in slots for other in self.neighbours(slot)}
        if len(ring) < len(self.cells):  # A part that is cut off may hold a word that is wanted here.
            yield set(range(len(self.cells)))

    def region(self, first: int, size: float, draw: Callable[[], float] = lambda: 1.0) -> set[int]:
        """Grows a region from one slot, by whole slots. It prefers those that it already covers most of."""
        region: set[int] = set()
        missing = {first: len(self.open_variables[first])}  # For each slot that the region covers only in part.
        while missing and len(region) < size:
            slot = min(missing, key=lambda slot: missing[slot] * (0.3 + draw()) / self.lengths[slot])
            del missing[slot]
            for place in range(self.first[slot], self.first[slot + 1]):
                variable, mate = self.variable[place], self.mate[place]
                if mate >= 0 and variable not in region:
                    other = self.slot_of[mate]
                    missing[other] = missing.get(other, len(self.open_variables[other])) - 1
                    if not missing[other]:
                        del missing[other]
            region.update(self.open_variables[slot])
        return region

    def next_open_places(self) -> list[int]:
        """For each place, and one past the last, the first open place from there on."""
        places = list(range(len(self.variable) + 1))
        for place in reversed(range(len(self.variable))):
            if self.variable[place] >= len(self.cells):
                places[place] = places[place + 1]
        return places

    def first_alike(self) -> list[int]:
        """For each slot, the first that has the same pattern."""
        first: dict[str, int] = {}
        return [first.setdefault(pattern, index) for index, pattern in enumerate(self.patterns)]

    def neighbours(self, slot: int) -> list[int]:
        """The slots that cross this one at an open cell."""
        mates = self.mate[self.first[slot] : self.first[slot + 1]]
        return [self.slot_of[mate] for mate in mates if mate >= 0]

    def mirrored(self) -> tuple[int, int] | None:
        """Two variables that swap when the grid is transposed, if that leaves it the same."""
        side, cells = self.grid.width, self.grid.cells
        if side != self.grid.height:
            return None
        mirror = [cell % side * side + cell // side for cell in range(len(cells))]
        runs = {slot.cells for slot in self.slots}
        same_slots = all(tuple(mirror[cell] for cell in run) in runs for run in runs)
        if not same_slots or any(cells[cell] != cells[image] for cell, image in enumerate(mirror)):
            return None
        pairs = ((cell, mirror[cell]) for cell in self.cells if cell < mirror[cell])
        return next(((self.variable_of[cell], self.variable_of[image]) for cell, image in pairs), None)
