"""Sets aside the words that cannot be placed, anneals the rest, and checks the result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puzzlecli.crossword.freeform.ruin_recreate import LayoutAnnealer
from puzzlecli.crossword.freeform.verifier import verify_layout
from puzzlecli.crossword.grid import VOID, Grid
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import PAUSED
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import graphemes

EFFORT_PER_WORD = 7_500_000  # Some 40 ms.
SHORT_LIST = 20  # A shorter list has far fewer layouts, so its effort falls as the cube of its length.
MOST_EFFORT = 600_000_000
ROUNDS = 3  # Each further round is shorter, starts afresh, and runs only while a word is left over.

NO_ROOM = "no room was found"


class Arrangement(NamedTuple):
    """A finished layout. It knows each word by its index in the list."""

    grid: Grid
    slots: dict[str, int]  # The word in each slot, by the slot's name.
    unplaced: dict[int, str]  # With the reason.
    stopped: Status | None


def arrange(answers: Sequence[str], size: tuple[int, int], seed: int, budget: Budget) -> Arrangement | dict[int, str]:
    """The best layout found within `size`; or, if no word can be placed at all, just the reasons."""
    words = [graphemes(answer) for answer in answers]
    unplaced = _hopeless(words, max(size))
    usable = [index for index in range(len(words)) if index not in unplaced]
    if not usable:
        return unplaced
    codes: dict[str, str] = {}  # The annealer takes a character for each cell.
    coded = ["".join(codes.setdefault(cell, chr(len(codes))) for cell in words[index]) for index in usable]
    found, stopped = _annealed(coded, size, seed, budget)
    places = {usable[index]: place for index, place in found.items()}
    grid, starts = _drawn(words, places)
    slots = {slot.name: starts.get((slot.cells[0], slot.down), -1) for slot in grid.slots}
    unplaced |= {index: NO_ROOM for index in usable if index not in places}
    verify_layout(grid, answers, slots, unplaced, size)
    return Arrangement(grid, slots, dict(sorted(unplaced.items())), stopped)


def _hopeless(words: Sequence[Sequence[str]], longest: int) -> dict[int, str]:
    """Words of the wrong length, and those outside the largest group that shared letters connect."""
    reasons = {index: "only one letter" for index, word in enumerate(words) if len(word) < 2}
    reasons |= {index: f"longer than {longest} cells" for index, word in enumerate(words) if len(word) > longest}
    groups: list[tuple[set[str], list[int]]] = []
    for index, word in enumerate(words):
        if index not in reasons:
            met = [group for group in groups if not group[0].isdisjoint(word)]
            groups = [group for group in groups if group[0].isdisjoint(word)]
            letters = set(word).union(*(letters for letters, _ in met))
            groups.append((letters, [*(other for _, members in met for other in members), index]))
    groups.sort(key=lambda group: (-len(group[1]), min(group[1])))
    outside = (index for _, members in groups[1:] for index in members)
    return reasons | dict.fromkeys(outside, "no letter in common with the grid")


def _annealed(
    words: list[str], size: tuple[int, int], seed: int, budget: Budget
) -> tuple[dict[int, tuple[int, int, bool]], Status | None]:
    best: dict[int, tuple[int, int, bool]] = {}
    effort = min(EFFORT_PER_WORD * len(words) * min(len(words), SHORT_LIST) ** 2 // SHORT_LIST**2, MOST_EFFORT)
    for attempt in range(ROUNDS):
        annealer = LayoutAnnealer(words, *size, effort // 4 if attempt else effort, seed * ROUNDS + attempt)
        annealer.run(1)  # One step, so that there is a layout however soon the search is stopped.
        try:
            while budget.run_slice(annealer) == PAUSED:
                budget.facts["placed"] = max(len(best), annealer.best_placed)
        except Stopped as stop:
            return max(best, annealer.places(), key=len), stop.status
        if len(best := max(best, annealer.places(), key=len)) == len(words):
            break
    return best, None


def _drawn(
    words: Sequence[Sequence[str]], places: Mapping[int, tuple[int, int, bool]]
) -> tuple[Grid, dict[tuple[int, bool], int]]:
    """The grid, cropped to its letters, and the word that starts at each cell and direction."""
    letters = {
        (x + step * (not down), y + step * down): letter
        for index, (x, y, down) in places.items()
        for step, letter in enumerate(words[index])
    }
    columns, rows = (range(min(values), max(values) + 1) for values in zip(*letters, strict=True))
    grid = Grid(len(columns), len(rows), tuple(letters.get((x, y), VOID) for y in rows for x in columns))
    return grid, {((y - rows[0]) * grid.width + x - columns[0], down): index for index, (x, y, down) in places.items()}
