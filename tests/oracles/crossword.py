"""A naive crossword filler: tries every word in every slot. It takes the slots from the grid, and nothing else."""

import functools
import itertools
import string

_VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]
POINTS = dict(zip(string.ascii_lowercase, _VALUES, strict=True))


def entries(grid, cells):
    return ["".join(cells[cell] for cell in slot.cells) for slot in grid.slots]


def pieces(word, pattern):
    """The word cut into a piece for each cell of a slot, or None if it does not fit what the cells hold."""
    cut = []
    for held in pattern:
        cut.append(held or word[:1])
        if not word or not word.startswith(cut[-1]):
            return None
        word = word[len(cut[-1]) :]
    return None if word else cut


def placements(slots, words, cells):
    @functools.cache
    def fitting(pattern):
        length = sum(len(held) or 1 for held in pattern)
        return [cut for word in words if len(word) == length and (cut := pieces(word, pattern))]

    def fill(slots, cells):
        if not slots:
            yield cells
            return
        for cut in fitting(tuple([cells[cell] for cell in slots[0].cells])):
            following = list(cells)
            for cell, piece in zip(slots[0].cells, cut, strict=True):
                following[cell] = piece
            yield from fill(slots[1:], following)

    return fill(slots, cells)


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
