"""Whether the rest of an across slot, and the next one, can be filled at all. It heeds neither scores nor repeats.

A step here only counts bits in the table of completions, so it costs a small part of a node of the search.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.crossword.fill.prefix.completions import FIRST_CHILD, LINKS, NEXT_LETTERS
    from puzzlecli.native.intrinsics import bit, ints_from, lowest_bit, masks_from, popcount

    PLACE, MATE, NEXT_PLACE, NEXT_MATE, LAST_SLOT, END, FIELDS = range(7)  # Of a variable. One with no mate is its own.
    MOST_CELLS = 20
    MOST_STEPS = 4000  # It cannot jump back, so it leaves a long failure to the search.
    LONG_SLOT, MOST_OPEN = 5, 64  # A slot that has more prefixes open at one cell is likely to fill.
if TYPE_CHECKING:
    from puzzlecli.crossword.fill.network import Network
    from puzzlecli.crossword.fill.prefix.completions import Completions
    from puzzlecli.native.intrinsics import Ints


class Lookahead:
    def __init__(self, network: Network, completions: Completions) -> None:
        self._completions, self._memory = completions, Arena()
        self._links = self._completions.links
        self._cells = self._memory.ints_of(_cell_table(network))
        self._ways = self._memory.ints(len(network.cells) * MOST_CELLS)  # For each depth, the letters that it found.
        self._guide = self._memory.ints(len(network.cells) + 1)  # The depth whose way the search is on, or -1.
        self.steps = self.furthest = self._last_slot = self._end = self._way = 0
        self._open = self._memory.masks(4 * (MOST_OPEN + 1))  # For two cells by turns: prefixes, each with its letters.

    def can_go_on(self, depth: int, letter: int, prefixes: Ints) -> bool:
        """The slots have these prefixes, with this letter last. A failure is owed to variables up to `furthest`."""
        self._end, self.steps, self.furthest = self._cells[FIELDS * depth + END], 0, depth
        guide = self._guide[depth - 1] if depth else -1
        if guide >= 0 and depth < self._cells[FIELDS * guide + LAST_SLOT]:
            known = self._ways[MOST_CELLS * guide + depth - guide]
            if letter <= known:  # The earlier letters were tried first, and failed.
                self._guide[depth], self.furthest = guide, self._end - 1
                return letter == known
        self._last_slot = self._cells[FIELDS * depth + LAST_SLOT]
        self._way = MOST_CELLS * depth - depth
        can_go_on = depth + 1 >= self._end or self._fills(depth + 1, prefixes)
        self._guide[depth] = depth if self._end and self.steps < MOST_STEPS else -1
        return can_go_on

    def _fills(self, variable: int, prefixes: Ints) -> bool:
        if variable == self._last_slot and self._end - variable >= LONG_SLOT:
            return self._fills_slot(variable, prefixes)
        cell = ints_from(self._cells, FIELDS * variable)
        one, other = LINKS * prefixes[cell[PLACE]], LINKS * prefixes[cell[MATE]]
        ones, others = self._links[one + NEXT_LETTERS], self._links[other + NEXT_LETTERS]
        letters = ones & others
        self.steps += 1
        self.furthest = max(self.furthest, variable)
        while letters:
            lower = ~letters & (letters - 1)
            prefixes[cell[NEXT_PLACE]] = self._links[one + FIRST_CHILD] + popcount(ones & lower)
            prefixes[cell[NEXT_MATE]] = self._links[other + FIRST_CHILD] + popcount(others & lower)
            if variable + 1 == self._end or self.steps >= MOST_STEPS or self._fills(variable + 1, prefixes):
                self._ways[self._way + variable] = lowest_bit(letters)
                return True
            letters &= letters - 1
        return False

    def _fills_slot(self, first: int, prefixes: Ints) -> bool:
        """Most long slots fail, so all of their prefixes grow together, in a loop that has no branch to mispredict."""
        links, source, target = self._links, self._open, masks_from(self._open, 2 * (MOST_OPEN + 1))
        source[0] = LINKS * prefixes[self._cells[FIELDS * first + PLACE]]
        source[1] = links[source[0] + NEXT_LETTERS] & self._crossing_letters(first, prefixes)
        end, variable = 2 if source[1] else 0, first
        while end and variable + 1 < self._end:
            variable += 1
            allowed, taken, added, steps = self._crossing_letters(variable, prefixes), 0, 0, 0
            while taken < end:
                prefix, letters = source[taken], source[taken + 1]
                rank = popcount(links[prefix + NEXT_LETTERS] & ~letters & (letters - 1))
                target[added] = child = LINKS * (links[prefix + FIRST_CHILD] + rank)
                target[added + 1] = following = links[child + NEXT_LETTERS] & allowed
                source[taken + 1] = letters = letters & (letters - 1)
                added += 2 * (following != 0)
                taken += 2 * (letters == 0)
                steps += 1
                if added == 2 * MOST_OPEN:
                    return True
            self.steps += steps >> 2
            source, target, end = target, source, added
        self.furthest = max(self.furthest, variable)
        return end > 0

    def _crossing_letters(self, variable: int, prefixes: Ints) -> int:
        cell = ints_from(self._cells, FIELDS * variable)
        if cell[MATE] == cell[PLACE]:
            return bit(63) | (bit(63) - 1)
        return self._links[LINKS * prefixes[cell[MATE]] + NEXT_LETTERS]


def _cell_table(network: Network) -> list[int]:
    """A slot's last place leads to one past all places. If letters share bits, it looks at no cell."""
    table, following, sink = list[int](), network.next_open_places(), len(network.variable)
    slots = [network.slot_of[place] for place in network.place_of]
    run_ends = list(range(1, len(slots) + 1))  # After the run of variables that share each one's first slot.
    for variable in reversed(range(len(slots) - 1)):
        if slots[variable] == slots[variable + 1]:
            run_ends[variable] = run_ends[variable + 1]
    for variable, place in enumerate(network.place_of):
        places = place, max(place, network.mate[place])
        after = [following[p + 1] if following[p + 1] < network.first[network.slot_of[p] + 1] else sink for p in places]
        end = min(run_ends[min(run_ends[variable], len(slots) - 1)], variable + MOST_CELLS)
        is_near = run_ends[variable] <= end
        table += *places, *after, run_ends[variable], end if is_near and len(network.alphabet) <= 64 else 0
    return table
