"""Finds the part of a grid that is likeliest to have no fill, which is where a proof is shortest.

A slot's *freedom* is the logarithm of its number of words. A crossing's *load* is minus the logarithm of the chance
that its two slots agree. Slots whose crossings' loads add up to more than their freedoms are expected to have no fill.
So each load is divided between its two slots, to even out every slot's *density*: its load over its freedom. The slots
whose density stays highest are the tightest set (a densest subgraph).
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from puzzlecli.native.arena import Arena

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.propagate.domains import Domains
    from puzzlecli.crossword.fill.propagate.letter_shares import LetterShares
    from puzzlecli.native.intrinsics import Doubles

ROUNDS = 30  # Enough for a load to cross a newspaper's grid.


def slot_densities(domains: Domains, shares: LetterShares) -> list[float]:
    memory = Arena()
    parts = memory.doubles(domains.first[domains.slots])  # Each place's part of its crossing's load.
    loads, freedoms = memory.doubles(domains.slots), memory.doubles(domains.slots)
    for place in range(domains.first[domains.slots]):
        if domains.mate[place] >= 0:
            chance = _agreement(shares.at_root(place), shares.at_root(domains.mate[place]), domains.letters)
            parts[place] = -math.log(chance) / 2
            loads[domains.slot_of[place]] += parts[place]
    for slot in range(domains.slots):
        freedoms[slot] = math.log(domains.sizes[slot] + 2)  # Never 0.
    for _ in range(ROUNDS):
        _even_out(domains, parts, loads, freedoms)
    return [loads[slot] / freedoms[slot] for slot in range(domains.slots)]


def _agreement(one: Doubles, other: Doubles, letters: int) -> float:
    agreement = ones = others = 0.0
    for letter in range(letters):
        agreement += one[letter] * other[letter]
        ones, others = ones + one[letter], others + other[letter]
    return max(agreement, 1.0) / max(ones * others, 1.0)


def _even_out(domains: Domains, parts: Doubles, loads: Doubles, freedoms: Doubles) -> None:
    """At each crossing in turn, move load to the slot of lower density."""
    for place in range(domains.first[domains.slots]):
        mate = domains.mate[place]
        if mate > place:
            one, other = domains.slot_of[place], domains.slot_of[mate]
            moved = (loads[one] * freedoms[other] - loads[other] * freedoms[one]) / (freedoms[one] + freedoms[other])
            moved = max(-parts[mate], min(parts[place], moved))
            parts[place], parts[mate] = parts[place] - moved, parts[mate] + moved
            loads[one], loads[other] = loads[one] - moved, loads[other] + moved
