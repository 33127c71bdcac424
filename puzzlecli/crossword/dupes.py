"""What two entries may be forbidden to share: a root, or a long run of letters. The verifiers have their own rules."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias, TypeVar

from puzzlecli.crossword.document import bare
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.rules import Rules

Part = TypeVar("Part", bound=Hashable)
RootsOf: TypeAlias = Callable[[str], frozenset[str]]


def root_finder(of_version_1: bool) -> RootsOf:
    """The tables are slow to import, and many fills need none."""
    if of_version_1:
        from puzzlecli.words.version_1 import root_table

        return root_table().roots_of
    from puzzlecli.words.roots import roots_of

    return roots_of


def own_roots(entry: str, rebuses: Iterable[str] = (), of_version_1: bool = False) -> frozenset[str]:
    """An entry's roots, less those of its rebuses. OPENHEART and HEARTRATE are no dupes where HEART is a rebus."""
    roots_of = root_finder(of_version_1)
    return roots_of(entry).difference(*map(roots_of, rebuses))


def rebuses_in(cells: Iterable[str]) -> set[str]:
    return {text for text in cells if len(text) > 1}


def roots_in(rules: Rules, cells: Iterable[str] = ()) -> RootsOf:
    """Finds the `own_roots` of any entry in a grid with these cells. A theme entry has those of its written words."""
    written, rebuses = {bare(entry): entry for entry in rules.theme}, rebuses_in(cells)

    @lru_cache(maxsize=1 << 16)
    def roots_of(entry: str) -> frozenset[str]:
        held = [rebus for rebus in rebuses if rebus in entry]
        roots = own_roots(written.get(entry, entry), held, rules.of_version_1)
        return roots | {f"={entry}"} if held else roots  # A repeat is still a dupe.

    return roots_of


def long_runs(entry: str, max_shared: int | None) -> set[str]:
    """The runs of letters in an entry that are one longer than two entries may share."""
    if max_shared is None:
        return set()
    return {entry[start : start + max_shared + 1] for start in range(len(entry) - max_shared)}


def sharers(parts: Mapping[Slot, Iterable[Part]]) -> dict[Part, list[Slot]]:
    """For each part that several slots have, those slots. Parts and slots stay in the order given."""
    holders = dict[Part, list[Slot]]()
    for slot, own in parts.items():
        for part in own:
            holders.setdefault(part, []).append(slot)
    return {part: slots for part, slots in holders.items() if len(slots) > 1}
