"""A naive crossword filler: tries every word in every slot. It takes the slots from the grid, and nothing else."""

import itertools
import string

_VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]
POINTS = dict(zip(string.ascii_lowercase, _VALUES, strict=True))


def entries(grid, cells):
    return ["".join(cells[cell] for cell in slot.cells) for slot in grid.slots]


def placed(word, slot, cells):
    """The cells with the word written into the slot, or None if it does not fit."""
    cells = list(cells)
    for cell in slot.cells:
        cells[cell] = cells[cell] or word[:1]
        if not word or not word.startswith(cells[cell]):
            return None
        word = word[len(cells[cell]) :]
    return None if word else cells


def placements(slots, words, cells):
    if not slots:
        yield cells
        return
    length = sum(len(cells[cell]) or 1 for cell in slots[0].cells)
    for word in words:
        if len(word) == length and (following := placed(word, slots[0], cells)) is not None:
            yield from placements(slots[1:], words, following)


def share_too_much(grid, cells, max_shared):
    spelt = zip(entries(grid, cells), map(grid.is_complete, grid.slots), strict=True)
    return any(
        one[start : start + max_shared + 1] in other
        for (one, one_given), (other, other_given) in itertools.combinations(spelt, 2)
        for start in range(len(one) - max_shared)
        if not (one_given and other_given)
    )


def has_dupes(grid, cells, roots_of):
    spelt = zip(entries(grid, cells), map(grid.is_complete, grid.slots), strict=True)
    return any(
        roots_of(one) & roots_of(other) and not (one_given and other_given)
        for (one, one_given), (other, other_given) in itertools.combinations(spelt, 2)
    )


def all_fills(grid, words, course=True, repeats=True, max_shared=None, roots_of=None):
    """Every fill, as a tuple of cells. With `roots_of`, those that have no dupes."""
    slots = sorted((slot for slot in grid.slots if course or not grid.is_complete(slot)), key=lambda slot: slot.cells)
    letters = sorted({*POINTS, *"".join(words)})
    for cells in placements(slots, words, grid.cells):
        spelt = entries(grid, cells)
        if roots_of and has_dupes(grid, cells, roots_of):
            continue
        if (repeats or len(set(spelt)) == len(spelt)) and not (max_shared and share_too_much(grid, cells, max_shared)):
            yield from itertools.product(*([cell] if cell else letters for cell in cells))


def score(grid, cells, scores, objective, points=POINTS):
    if objective == "clean":
        listed = [scores[entry] for entry in entries(grid, cells) if entry in scores]
        return sum(score if score >= 50 else 10 * score - 500 for score in listed)
    if objective == "words":
        return sum(scores.get(entry, 0) for entry in entries(grid, cells))
    return sum(points.get(letter, 0) for letter in "".join(cells))
