"""What a design must satisfy, and the reasons for there being none that need no search."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.crossword.design.theme import SHORTEST_ENTRY, ThemeEntry
from puzzlecli.crossword.document import Style
from puzzlecli.crossword.grid import BLOCK, OPEN, Grid
from puzzlecli.crossword.symmetry import images
from puzzlecli.errors import InputError
from puzzlecli.text.letters import fold, fold_case, upper
from puzzlecli.text.printable import counted, quoted
from puzzlecli.words.wordlist import WordList


class Symmetry(StrEnum):
    HALF_TURN = "half-turn"
    MIRROR = "mirror"


def usual_max_words(width: int, height: int, style: Style) -> int:
    """The editors' limits, 78 at 15x15 and 140 at 21x21, and a curve through them. A lattice has 36 at 15x15."""
    words = round((22 * width * height + 69 * (width + height)) / 90)
    return words if style is Style.AMERICAN else max(round(words * 36 / 78), (width + height + 2) // 2)


class PlacedEntry(NamedTuple):
    cells: tuple[int, ...]
    entry: ThemeEntry

    @property
    def down(self) -> bool:
        return self.cells[1] - self.cells[0] > 1


class Sketch(NamedTuple):
    """What a design must keep. The grid's blocks are symmetric, and end each of the `entries`."""

    grid: Grid
    marked: frozenset[int]  # Open cells that must stay white.
    entries: Sequence[PlacedEntry]
    theme: Sequence[ThemeEntry]  # All of it, placed or not, in the order given.

    @property
    def letters(self) -> dict[int, str]:
        return {cell: text for cell, text in enumerate(self.grid.cells) if text not in (OPEN, BLOCK)}


@dataclass(frozen=True)
class Specification:
    """The `theme` has only the entries that are free to move."""

    width: int
    height: int
    theme: Sequence[ThemeEntry]
    style: Style
    symmetry: Symmetry
    in_order: bool
    max_words: int
    max_blocks: int
    seeks_blocks: bool = False  # As many as it may have, and not as few as will do.
    unlike: Sequence[frozenset[int]] = ()  # The blocks of patterns from which it must differ.
    sketch: Sketch | None = None

    @property
    def is_lattice(self) -> bool:
        return self.style is Style.BRITISH

    @property
    def is_mirror(self) -> bool:
        return self.symmetry is Symmetry.MIRROR

    @property
    def lengths(self) -> list[int]:
        return [len(entry.cells) for entry in self.theme]

    @property
    def word_lengths(self) -> range:
        """Those that an entry outside the theme can have, in letters."""
        rebus_letters = sum(len(text) - 1 for text in self.given_texts)
        return range(SHORTEST_ENTRY, max(self.width, self.height) + rebus_letters + 1)

    @property
    def whole_theme(self) -> Sequence[ThemeEntry]:
        return self.sketch.theme if self.sketch else self.theme

    @property
    def given_entries(self) -> list[ThemeEntry]:
        return [*self.theme, *(placed.entry for placed in self.sketch.entries)] if self.sketch else list(self.theme)

    @property
    def given_texts(self) -> list[str]:
        """That of each cell which the fill does not choose."""
        return [
            *(text for entry in self.theme for text in entry.cells),
            *(self.sketch.letters.values() if self.sketch else ()),
        ]

    def image(self, cell: int) -> int:
        row, column = divmod(cell, self.width)
        return (row if self.is_mirror else self.height - 1 - row) * self.width + self.width - 1 - column

    @property
    def rows(self) -> range:
        """The rows that can hold an across entry."""
        return range(0, self.height, 2 if self.is_lattice else 1)

    @property
    def least_change(self) -> int:
        """The cells in which two patterns must differ for a person to notice: at 15x15, a third of the blocks move."""
        fixed = {*self.sketch.letters, *self.sketch.grid.blocks} if self.sketch else set()
        return max(1, (self.width * self.height - len(fixed.union(map(self.image, fixed)))) // 9)

    def apart_from(self, patterns: Iterable[Grid]) -> Specification:
        """A pattern that is only turned or reflected is the same one."""
        blocks = (
            frozenset(image[cell] for cell in grid.blocks)
            for grid in patterns
            for image in (range(len(grid.cells)), *images(grid).values())
        )
        return replace(self, unlike=tuple(dict.fromkeys(blocks)))

    def can_centre(self, length: int) -> bool:
        """Whether an entry can be its own image."""
        has_row = self.is_mirror or (self.height % 2 == 1 and self.height // 2 in self.rows)
        return has_row and (self.width - length) % (4 if self.is_lattice else 2) == 0

    def can_face(self, length: int) -> bool:
        """Whether an entry can have another as its image."""
        return not self.is_mirror or 2 * length < self.width

    def grid(self, places: Sequence[tuple[int, int]], blocks: Sequence[int]) -> Grid:
        """The pattern with these blocks, and with each theme entry written from its row and column."""
        cells = list(self.sketch.grid.cells) if self.sketch else [OPEN] * (self.width * self.height)
        for cell in blocks:
            cells[cell] = BLOCK
        for entry, (row, column) in zip(self.theme, places, strict=True):
            start = row * self.width + column
            cells[start : start + len(entry.cells)] = entry.cells
        return Grid(self.width, self.height, tuple(cells))


def require_size(width: int, height: int, style: Style) -> None:
    if not SHORTEST_ENTRY <= min(width, height) <= max(width, height) <= limits.DESIGN_SIDE:
        raise InputError(f"a designed grid has from {SHORTEST_ENTRY} to {limits.DESIGN_SIDE} cells a side", "--size")
    if style is Style.BRITISH and not width % 2 == height % 2 == 1:
        raise InputError("a British lattice has an odd number of rows and of columns, such as 15x15", "--size")


def require_room(wanted: Specification) -> None:
    """Raises `InputError` if the theme cannot lie in such a grid, whatever the words."""
    width, size = wanted.width, f"{wanted.width}x{wanted.height}"
    for entry, length in zip(wanted.theme, wanted.lengths, strict=True):
        if length > width:
            raise InputError(f"{_named(entry)} is too long: it has {length} cells, and the grid is {width} wide")
        if not (wanted.can_centre(length) or wanted.can_face(length)):
            raise InputError(
                f"under mirror symmetry {_named(entry)} can neither share a row with its image nor be centred: it has "
                f"{length} cells, and the grid is {width} wide; try {_centring_size(wanted, length)}half-turn symmetry"
            )
    for text, count in Counter(entry.text for entry in wanted.theme).items():
        if count > 1:
            raise InputError(f"{quoted(upper(text))} is in the theme {count} times")
    entries = len(wanted.theme) + (0 if wanted.is_mirror else max(0, len(_unpaired(wanted)) - 1))
    wide = [length for length in wanted.lengths if 2 * length >= width]
    facing = 0 if wanted.is_mirror else max(0, sum(2 * len(entry.cells) >= width for entry in _unpaired(wanted)) - 1)
    rows = len(wanted.rows)
    if len(wide) + facing > rows or sum(wanted.lengths) + entries > rows * (width + 1):
        raise InputError(f"{len(wanted.theme)} theme entries, and the words that face them, do not fit in {size}")
    _require_limits(wanted, size)


def _centring_size(wanted: Specification, length: int) -> str:
    width = wanted.width + (2 if wanted.is_lattice else 1)
    return "" if wanted.is_lattice and length % 2 == 0 else f"--size {width}x{wanted.height}, or "


def _require_limits(wanted: Specification, size: str) -> None:
    columns = (wanted.width + 1) // 2 if wanted.is_lattice else wanted.width
    if wanted.max_words < (fewest := max(len(wanted.rows), len(wanted.theme)) + columns):
        raise InputError(f"this {size} grid needs at least {fewest} words, one for each row and column", "--max-words")
    lattice = (wanted.width // 2) * (wanted.height // 2) if wanted.is_lattice else 0
    ends = (sum(length < wanted.width for length in wanted.lengths) + 1) // 2  # Two entries may share a block.
    if wanted.max_blocks < lattice + ends:
        raise InputError(f"this {size} grid needs at least {counted(lattice + ends, 'block')}", "--max-blocks")


def require_words(wanted: Specification, words: WordList, lengths: set[int]) -> None:
    """Raises `InputError` if the allowed `words`, which have these `lengths`, cannot cross or face the theme."""
    if not lengths:
        longest = max(wanted.width, wanted.height)
        raise InputError(
            f"no allowed word has from {SHORTEST_ENTRY} to {longest} letters; check --dict and --min-score"
        )
    text = words.table.all_text()
    for entry in wanted.theme:
        lacking = [cell.encode() not in text for cell in entry.cells]
        if any(map(all, pairwise(lacking))) if wanted.is_lattice else any(lacking):
            cell = upper(entry.cells[lacking.index(True)])
            cause = f"no allowed word contains {quoted(cell)}, so none can cross {_named(entry)}"
            if (plain := fold(cell)) != fold_case(cell):
                typed = quoted(upper(fold(entry.phrase if len(entry.cells) == len(entry.text) else str(entry))))
                cause += f"; type {typed} to cross it with {upper(plain)}, or name a --dict that has {cell}"
            raise InputError(cause)
    alone = [entry for entry in _unpaired(wanted) if len(entry.cells) not in lengths]
    centred = [entry for entry in alone if wanted.can_centre(len(entry.cells))][: None if wanted.is_mirror else 1]
    for entry in alone:
        if entry not in centred:
            raise InputError(
                f"nothing can face {_named(entry)}: neither another theme entry nor any allowed word has "
                f"{len(entry.cells)} letters, and it cannot take the middle"
            )


def _unpaired(wanted: Specification) -> list[ThemeEntry]:
    """For each length that an odd number of entries have, the entry that is left without a partner."""
    counts = Counter(wanted.lengths)
    return list({len(entry.cells): entry for entry in wanted.theme if counts[len(entry.cells)] % 2}.values())


def _named(entry: ThemeEntry) -> str:
    return quoted(str(entry))
