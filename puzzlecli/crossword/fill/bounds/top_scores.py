"""Branch and bound on the sum of each slot's top score.

The bound is far looser than the dual one, but costs next to nothing, and letters are chosen for the words that they
leave. Where good words are scarce, that finds a better fill about four times as soon.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.propagate.filler import Filler

if not cython.compiled:
    from puzzlecli.native.intrinsics import ints_from
    from puzzlecli.search.codes import DEAD

    MOST_WORDS_SCANNED = 256  # A longer list is taken to have the top score of its length.
    MOST_WORDS_PRUNED = 64  # Losing its poor words would hardly narrow a longer list's cells.
if TYPE_CHECKING:
    from puzzlecli.crossword.fill.propagate.domains import Domains


class TopScoreSearch(Filler):
    """Finds only fills whose words score at least `need`."""

    def __init__(self, domains: Domains, seed: int) -> None:
        Filler.__init__(self, domains, seed)
        self.need = -(2**45)
        self._tops = self._memory.ints(domains.slots)
        self._length_tops = self._memory.ints_of(map(domains.by_length.top_score, range(domains.longest + 1)))

    def _evaluate(self, depth: int) -> int:
        while True:
            slack = -self.need
            for slot in range(self.domains.slots):
                self._tops[slot] = self._top(slot)
                slack += self._tops[slot]
            self.work += self.domains.slots >> 3
            if slack < 0:
                return DEAD
            mark = self.domains.mark
            for slot in range(self.domains.slots):
                if 1 < self.domains.sizes[slot] <= MOST_WORDS_PRUNED:
                    self._keep_from(slot, self._tops[slot] - slack)
            if self.domains.mark == mark:
                return Filler._evaluate(self, depth)
            if not self.domains.propagate():
                return DEAD

    def _top(self, slot: int) -> int:
        size, most = self.domains.sizes[slot], self._length_tops[self.domains.length(slot)]
        if size > MOST_WORDS_SCANNED:
            return most
        words = self.domains.words(slot)
        scores = ints_from(self.domains.by_length.scores, self.domains.first_number(slot))
        top, index = scores[words[0]], 1
        while index < size and top < most:
            top = max(top, scores[words[index]])
            index += 1
        self.work += index >> 4
        return top

    def _keep_from(self, slot: int, least: int) -> int:
        words, kept = self.domains.words(slot), 0
        scores = ints_from(self.domains.by_length.scores, self.domains.first_number(slot))
        for index in range(self.domains.sizes[slot]):
            word = words[index]
            words[kept] = self.domains.rejects[index - kept] = word
            kept += scores[word] >= least
        self.work += self.domains.sizes[slot] >> 4
        return self.domains.keep_first(slot, kept)
