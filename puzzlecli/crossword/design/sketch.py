"""A grid that a design starts from: the cells that it fixes, those that follow from them, and why none can be legal.

A *run* is some letters side by side. It becomes an entry, with a block at each end, if it seems to be meant as one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby

from puzzlecli.crossword.check.findings import places, white_areas
from puzzlecli.crossword.design.specification import PlacedEntry, Sketch, Specification
from puzzlecli.crossword.design.theme import SHORTEST_ENTRY, ThemeEntry
from puzzlecli.crossword.document import Document, bare
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID
from puzzlecli.errors import InputError
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import quoted
from puzzlecli.words.kernels.linear import fitting

SHORTEST_THEME = 8  # A placed entry so long, or one that is not listed, is taken for a theme entry.

Cells = tuple[int, ...]


def with_sketch(wanted: Specification, start: Document, lexicon: Lexicon) -> Specification:
    """Fixes the start's letters and blocks. A theme entry that it has, or that can face one there, no longer floats."""
    try:
        return _Sketcher(wanted, start, lexicon).specification()
    except InputError as error:
        raise InputError(error.cause, start.source.name if start.source else "") from None


class _Sketcher:
    def __init__(self, wanted: Specification, start: Document, lexicon: Lexicon) -> None:
        grid, width = start.grid, start.grid.width
        if VOID in grid.cells or grid.bars_right or grid.bars_below:
            raise InputError("a design has blocks, but no bars or voids")
        if OPEN not in grid.cells:
            raise InputError("the grid has no open cell, so there is nothing to design")
        self._wanted, self._start, self._lexicon = wanted, start, lexicon
        self._rows = [range(first, first + width) for first in range(0, len(grid.cells), width)]
        self._columns = [range(first, len(grid.cells), width) for first in range(width)]
        self._marked = start.circles | start.shaded
        self._cells = list(grid.cells)
        self._entries: dict[Cells, ThemeEntry] = {}
        self._words = cache(lambda length: list(lexicon.usable([length]).select(lengths=[length])))
        self._fits = cache(lambda pattern: bool(fitting(self._words(len(pattern)), pattern)))

    def specification(self) -> Specification:
        wanted, start = self._wanted, self._start
        named = {bare(entry): ThemeEntry((), entry) for entry in start.theme} | {e.text: e for e in wanted.theme}
        if wanted.is_lattice:
            self._block((cell for row in self._rows[1::2] for cell in row[1::2]), "a British lattice has")
        for cell in sorted(start.grid.blocks):
            self._block(
                [wanted.image(cell)], f"to match the block at {self._place(cell)}, {wanted.symmetry} symmetry needs"
            )
        self._block_short_stretches()
        self._close_runs(named)
        self._require_legal()
        placed = {entry.text for entry in self._entries.values()}
        floating = self._pair_off([entry for entry in wanted.theme if entry.text not in placed], named)
        own = {entry.text: entry for entry in self._entries.values() if self._is_theme(entry, named)}
        theme = {entry.text: entry for entry in wanted.theme} | own
        entries = [PlacedEntry(cells, entry) for cells, entry in self._entries.items()]
        sketch = Sketch(start.grid.with_cells(self._cells), self._marked, entries, list(theme.values()))
        return replace(wanted, theme=floating, sketch=sketch)

    def _is_theme(self, entry: ThemeEntry, named: dict[str, ThemeEntry]) -> bool:
        """If the file marks a theme, then no other of its entries is part of it."""
        if entry.text in named or self._start.theme:
            return entry.text in named
        return len(entry.cells) >= SHORTEST_THEME or self._lexicon.listed_score(entry.text) is None

    # Blocks

    def _can_block(self, cell: int) -> bool:
        pair = (cell, self._wanted.image(cell))
        return all(self._cells[each] in (OPEN, BLOCK) and each not in self._marked for each in pair)

    def _block(self, cells: Iterable[int], cause: str) -> None:
        """Blocks each cell and its image. The `cause` is the start of a sentence that says why."""
        for cell in cells:
            if not self._can_block(cell):
                raise InputError(f"{cause} a block at {self._place(cell)}, but {self._obstacle(cell)}")
            self._cells[cell] = self._cells[self._wanted.image(cell)] = BLOCK

    def _obstacle(self, cell: int) -> str:
        is_own = self._cells[cell] not in (OPEN, BLOCK) or cell in self._marked
        other = cell if is_own else self._wanted.image(cell)
        what = f"has {quoted(upper(self._cells[other]))}" if self._cells[other] else "is circled or shaded"
        return f"that cell {what}" if is_own else f"it faces {self._place(other)}, which {what}"

    def _block_short_stretches(self) -> None:
        """In a lattice, a cell need be in only one entry."""
        while True:
            stretches = list(self._stretches(lambda text: text != BLOCK))
            in_entries = {cell for cells in stretches if len(cells) >= SHORTEST_ENTRY for cell in cells}
            short = [cells for cells in stretches if len(cells) < SHORTEST_ENTRY]
            if self._wanted.is_lattice:
                short = [own for cells in short if (own := tuple(set(cells) - in_entries))]
            if not short:
                return
            self._block(short[0], f"no entry may have fewer than {SHORTEST_ENTRY} cells, so there must be")

    def _stretches(self, belongs: Callable[[str], bool]) -> Iterator[Cells]:
        """The longest stretches of cells whose texts belong: those across, then those down."""
        for line in (*self._rows, *self._columns):
            groups = groupby(line, lambda cell: belongs(self._cells[cell]))
            yield from (tuple(cells) for does_belong, cells in groups if does_belong)

    # Entries

    def _close_runs(self, named: dict[str, ThemeEntry]) -> None:
        """A run that is all crossings of entries is no entry of its own, unless blocks end it already."""
        runs = [cells for cells in self._stretches(_is_letter) if len(cells) >= SHORTEST_ENTRY]
        for cells in sorted(runs, key=lambda cells: (bool(self._open_ends(cells)), -len(cells))):
            text, ends = self._pattern(cells), self._open_ends(cells)
            is_crossed = {cell for other in self._entries for cell in other}.issuperset(cells)
            other = next((other for other, entry in self._entries.items() if entry.text == text), None)
            if other and not (is_crossed and ends):
                raise InputError(
                    f"{quoted(upper(text))} starts at both {self._place(other[0])} and {self._place(cells[0])}"
                )
            if not ends or text in named or not (is_crossed or self._can_hold(cells)):
                self._close(cells, named.get(text))
            elif not is_crossed and (len(cells) >= SHORTEST_THEME or self._lexicon.listed_score(text) is not None):
                self._try(partial(self._close, cells, None))

    def _close(self, cells: Cells, named: ThemeEntry | None) -> None:
        text, start = self._pattern(cells), self._start
        self._block(self._open_ends(cells), f"to end {quoted(upper(text))} there must be")
        self._block_short_stretches()
        self._require_connected()
        clues = (start.clues.get(slot.name, "") for slot in start.grid.slots if slot.cells == cells)
        clue = (named and named.clue) or next(clues, "")
        self._entries[cells] = ThemeEntry(
            tuple(self._cells[cell] for cell in cells), named.phrase if named else text, clue
        )

    def _pair_off(self, floating: list[ThemeEntry], named: dict[str, ThemeEntry]) -> list[ThemeEntry]:
        """Puts an entry of its length opposite each placed theme entry. Returns those that still float."""
        for cells, placed in list(self._entries.items()):
            image = tuple(sorted(map(self._wanted.image, cells)))
            if self._is_theme(placed, named) and not any(self._cells[cell] for cell in image):
                for entry in floating if image < cells else floating[::-1]:
                    if len(entry.cells) == len(cells) and self._try(partial(self._write, image, entry)):
                        floating.remove(entry)
                        break
        return floating

    def _write(self, cells: Cells, entry: ThemeEntry) -> None:
        for cell, text in zip(cells, entry.cells, strict=True):
            self._cells[cell] = text
        self._close(cells, entry)
        self._require_legal()

    def _try(self, change: Callable[[], None]) -> bool:
        before = list(self._cells), dict(self._entries)
        try:
            change()
        except InputError:
            self._cells, self._entries = before
            return False
        return True

    def _open_ends(self, cells: Cells) -> list[int]:
        line = self._line_of(cells)
        beyond = (line.index(cells[0]) - 1, line.index(cells[-1]) + 1)
        return [line[at] for at in beyond if 0 <= at < len(line) and self._cells[line[at]] != BLOCK]

    def _line_of(self, cells: Cells) -> range:
        row, column = divmod(cells[0], self._wanted.width)
        return self._rows[row] if cells[1] - cells[0] == 1 else self._columns[column]

    # What no design could mend

    def _require_connected(self) -> None:
        grid = self._start.grid.with_cells(self._cells)
        if len(areas := sorted(white_areas(grid), key=len)) != 1:
            raise InputError(f"the blocks cut off {self._place(min(areas[0]))}" if areas else "no white cell is left")

    def _require_legal(self) -> None:
        self._require_connected()
        for cells in self._stretches(lambda text: text != BLOCK):
            if len(cells) >= SHORTEST_ENTRY and cells not in self._entries and not self._can_divide(cells):
                raise InputError(self._misfit(cells))

    def _can_divide(self, stretch: Cells) -> bool:
        """Whether some blocks would leave only slots that words fit."""

        @cache
        def can_divide(first: int) -> bool:
            return first >= len(stretch) or any(
                (end == len(stretch) or self._can_block(stretch[end]))
                and (end == first or self._is_slot(stretch[first:end]))
                and can_divide(end + 1)
                for end in range(len(stretch), first - 1, -1)
            )

        return can_divide(0)

    def _is_slot(self, cells: Cells) -> bool:
        if len(cells) < SHORTEST_ENTRY:
            return self._wanted.is_lattice and len(cells) == 1
        return not any(self._cells[cell] for cell in cells) or self._fits(self._pattern(cells))

    def _can_hold(self, run: Cells) -> bool:
        """Whether some word has these letters where they lie."""
        line = self._line_of(run)
        first, last = line.index(run[0]), line.index(run[-1])
        starts = [at for at in range(first + 1) if at == 0 or self._can_block(line[at - 1])]
        ends = [at for at in range(last + 1, len(line) + 1) if at == len(line) or self._can_block(line[at])]
        slots = (tuple(line[start:end]) for start in starts for end in ends)
        return any(BLOCK not in self._pattern(cells) and self._is_slot(cells) for cells in slots)

    def _misfit(self, stretch: Cells) -> str:
        runs = (
            tuple(cells) for is_letter, cells in groupby(stretch, lambda cell: bool(self._cells[cell])) if is_letter
        )
        cells = next((run for run in runs if len(run) > 1 and not self._can_hold(run)), stretch)
        way = "across" if stretch[1] - stretch[0] == 1 else "down"
        return f"no allowed word can take in {quoted(upper(self._pattern(cells)))}, {way} from {self._place(cells[0])}"

    def _pattern(self, cells: Sequence[int]) -> str:
        return "".join(self._cells[cell] or "?" for cell in cells)

    def _place(self, cell: int) -> str:
        return places(self._start.grid, [cell])


def _is_letter(text: str) -> bool:
    return text not in (OPEN, BLOCK)
