"""What the annealer minimises. A weight of 0 switches a rule off."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from puzzlecli.crossword.design.specification import Specification, usual_max_words

THEMELESS_SHARE = 72 / 78  # Of the usual words. With no more than this, entries are seeds, which need not stand out.
SHORTEST_RIVAL = 8  # However short a theme entry is, a grid needs other entries of up to seven letters.


class Weights(NamedTuple):
    """A weight for each of `LayoutCost`'s terms, in the same order."""

    # Faults, of which a legal layout has none.
    short_run: float = 6
    extra_word: float = 3
    extra_block: float = 2
    clump: float = 3  # A 2x2 of blocks.
    bar: float = 3  # Five blocks in a line.
    extra_part: float = 20
    cut_cell: float = 3  # One whose loss would disconnect the grid.
    unchecked: float = 4  # In a lattice: two unchecked cells in a row, or an entry that is less than half checked.
    no_match: float = 1  # A slot that no word fits counts 4 and its length.
    no_letter: float = 3  # A crossing whose slots have no letter in common.
    alike: float = 0.7  # Each cell by which it is too like an earlier pattern.
    # Looks, by which designs are compared.
    word: float = 0
    three: float = 0.8
    four: float = 0
    block: float = 0.2
    many_blocks: float = 0.4  # Each one past a sixth of the cells.
    cheater: float = 1.2  # A block that adds no word.
    long_bar: float = 0.7  # Four blocks in a line.
    chained: float = 1.5  # Each block past five in a chain.
    long: float = 0  # Each letter past ten in an entry outside the theme.
    edge_row: float = 2  # Theme entries in the outer two rows.
    stacked_row: float = 1.5  # Theme entries that touch.
    rival: float = 5  # An across entry as long as a theme entry.
    facing: float = 3  # A word of the list that faces a theme entry.
    # Difficulty, which only steers the search.
    scarcity: float = 2  # 1 / sqrt(matches), for each slot.
    crowding: float = 0.007  # For each 5x5 window, the square of how far its cells fall short of ample freedom.
    failure: float = 1  # Penalties of slots in which fills have failed.

    def faults(self, terms: Sequence[float]) -> list[str]:
        """The names of the faults of a layout with these terms."""
        names = self._fields[: self._fields.index("word")]
        return [name for name, weight, term in zip(names, self, terms, strict=False) if weight and term]

    def looks(self, terms: Sequence[float]) -> float:
        """The cost of a legal layout with these terms, apart from its difficulty."""
        return sum(weight * term for weight, term in zip(self[: self._fields.index("scarcity")], terms, strict=False))


def weights_for(wanted: Specification) -> Weights:
    if wanted.is_lattice:  # Setters want few short entries, and few very long ones.
        plain = Weights(bar=0, many_blocks=0, chained=0, edge_row=0, rival=0)
        return plain._replace(three=2.5, four=0.2, long=0.1, block=0.1, cheater=0.3)
    if wanted.seeks_blocks:
        return Weights(block=-2, many_blocks=0, cheater=0, three=0)
    usual = usual_max_words(wanted.width, wanted.height, wanted.style)
    if wanted.whole_theme and wanted.max_words > THEMELESS_SHARE * usual and wanted.height > 9:
        return Weights()
    return Weights(word=0.15, edge_row=0, stacked_row=0, rival=0)


def rival_length(wanted: Specification) -> int:
    return max(SHORTEST_RIVAL, min((len(entry.cells) for entry in wanted.whole_theme), default=0))
