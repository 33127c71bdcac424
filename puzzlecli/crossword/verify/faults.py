"""Lists what is wrong with someone's fill, by the rules as they are written. It shares nothing with the searches."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.formats.text import grid_text
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.rules import RuleSet
from puzzlecli.text.letters import is_letter, upper
from puzzlecli.verbs.verification import Fault


class Answer(NamedTuple):
    grid: Grid
    score: int | None  # As its `Score:` line says.


def faults_of(answer: Answer, model: Model) -> tuple[list[Fault], int | None]:
    """The faults, and the answer's true score if it has the puzzle's shape."""
    grid = model.grid
    if (answer.grid.width, answer.grid.height) != (grid.width, grid.height):
        text = f"the answer is {answer.grid.width} wide and {answer.grid.height} high"
        return [Fault("shape", f"{text}; the grid is {grid.width} wide and {grid.height} high")], None
    filled = grid.with_cells(_cells(grid, answer.grid))
    shape = list(_shape_faults(model, filled))
    wrong = {cell for cell, _ in shape}
    entries = {slot: filled.pattern(slot) for slot in grid.slots if wrong.isdisjoint(slot.cells)}
    faults = [Fault("shape", f"{_place(grid, cell)} {text}") for cell, text in shape]
    faults += [*_word_faults(model, entries), *_repeat_faults(model, entries), *_dupe_faults(model, entries)]
    if shape:
        return faults, None
    if model.rules.by_words:
        score = sum(map(model.entry_score, entries.values()))
    else:
        score = model.entry_score("".join(filled.cells))
    if answer.score is None and model.rules.name is RuleSet.COURSE:
        faults.append(Fault("score", f'the answer has no score; its last line should be "Score: {score}"'))
    elif answer.score not in (None, score):
        faults.append(Fault("score", f"the Score line says {answer.score}; its {model.rules.objective} score {score}"))
    return faults, score


def has_rare_word(answer: Answer, model: Model) -> bool:
    """Whether the answer added a listed word that scores under the floor."""
    lexicon, entries = model.lexicon, set(map(answer.grid.pattern, answer.grid.slots)) - set(model.given.values())
    scores = (lexicon.listed_score(entry) for entry in entries)
    return any(score is not None and score < (lexicon.min_score or 0) for score in scores)


def _cells(grid: Grid, answer: Grid) -> Iterator[str]:
    """A text has no voids, and no way to write some symbols: those that it shows as the grid's own are right."""
    for cell, (given, text) in enumerate(zip(grid.cells, answer.cells, strict=True)):
        is_same = given != text and not grid.is_white(cell) and not answer.is_white(cell)
        yield given if given == text or is_same or (given and _shown(given) == _shown(text)) else text


def _shown(text: str) -> str:
    return grid_text(Grid(1, 1, (text,))).strip()


def _shape_faults(model: Model, filled: Grid) -> Iterator[tuple[int, str]]:
    grid, free = model.grid, set(model.free_cells)
    for cell, (given, text) in enumerate(zip(grid.cells, filled.cells, strict=True)):
        found = "is a block" if not filled.is_white(cell) else f"has {upper(text)}" if text else "is empty"
        if given and text != given:
            yield cell, f"{found}; the grid {f'gives {upper(given)}' if grid.is_white(cell) else 'has a block'} there"
        elif not given and not (len(text) == 1 and is_letter(text)):
            yield cell, f"{found}; it should have one letter"
        elif cell in free and text not in model.free_letters:
            yield cell, f"{found}; it should have a letter of the word list or the points table"


def _word_faults(model: Model, entries: dict[Slot, str]) -> Iterator[Fault]:
    lexicon = model.lexicon
    for slot, entry in entries.items():
        if not lexicon.allows(entry) and not (slot in model.given and model.rules.name is RuleSet.STANDARD):
            score, cause = lexicon.listed_score(entry), "is excluded"
            if score is None:
                cause = "is not in the word list"
            elif lexicon.min_score is not None and score < lexicon.min_score:
                cause = f"scores {score}, below --min-score {lexicon.min_score}"
            yield Fault("word", f"{_named(model.grid, slot)} is {upper(entry)}, which {cause}")


def _repeat_faults(model: Model, entries: dict[Slot, str]) -> Iterator[Fault]:
    grid, rules, first = model.grid, model.rules, dict[str, Slot]()
    for slot, entry in entries.items():
        if not rules.repeats and (earlier := first.setdefault(entry, slot)) != slot:
            text = f"{_named(grid, slot)} repeats {upper(entry)} from {_named(grid, earlier)}"
            yield Fault("repeat", f"{text}; each entry may appear once")
    if rules.max_shared is None:
        return
    run = rules.max_shared + 1
    pieces = {slot: {entry[at : at + run] for at in range(len(entry) - run + 1)} for slot, entry in entries.items()}
    for one, other in combinations(entries, 2):
        is_exempt = (one in model.given and other in model.given) or (
            entries[one] == entries[other] and not rules.repeats
        )
        if not is_exempt and (shared := pieces[one] & pieces[other]):
            text = f"{_named(grid, one)} and {_named(grid, other)} share {upper(min(shared))}"
            yield Fault("repeat", f"{text}; --max-shared allows {rules.max_shared} in a row")


def _dupe_faults(model: Model, entries: dict[Slot, str]) -> Iterator[Fault]:
    if not model.rules.no_dupes:
        return
    from puzzlecli.words.roots import dupes  # A course board need not load it.

    for one, other in dupes(entries, model.roots_of):
        is_reported = entries[one] == entries[other] and not model.rules.repeats
        if not (is_reported or (one in model.given and other in model.given)):
            pair = [f"{upper(entries[slot])} at {_named(model.grid, slot)}" for slot in (one, other)]
            yield Fault("repeat", f"{' and '.join(pair)} share a root; dupes are not allowed")


def _named(grid: Grid, slot: Slot) -> str:
    return f"{slot.name} ({'down' if slot.down else 'across'} from {_place(grid, slot.cells[0])})"


def _place(grid: Grid, cell: int) -> str:
    return f"row {cell // grid.width + 1} column {cell % grid.width + 1}"
