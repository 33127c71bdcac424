"""Reads a puzzle's clues, for what an editor would send back. Each finding is a warning."""

from __future__ import annotations

from collections.abc import Iterator

from puzzlecli.crossword.check.results import Finding
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.dupes import sharers
from puzzlecli.crossword.giveaways import gives_away
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.references import is_only_reference, references_in
from puzzlecli.crossword.spelling import stated_length, theme_spellings, without_lengths
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, listed, quoted

_DASHES = "-\u2013\u2014"


def clue_findings(document: Document) -> Iterator[Finding]:
    grid = document.grid
    clues = {slot: document.clues[slot.name] for slot in grid.slots if slot.name in document.clues}
    if slots := tuple(slot for slot in grid.slots if slot not in clues):
        text = f"{counted(len(slots), 'entry', 'entries')} without a clue: {listed([slot.name for slot in slots])}"
        yield Finding("unclued", text, False, slots)
    yield from _giveaways(document, clues)
    yield from _same_clues(clues)
    yield from _references(document, clues)
    yield from _enumerations(document, clues)


def _giveaways(document: Document, clues: dict[Slot, str]) -> Iterator[Finding]:
    theme = theme_spellings(document)
    for slot, clue in clues.items():
        answer, parts = document.answer(slot), [part for _, part in theme.get(slot.name, [])]
        if answer and not is_only_reference(clue) and gives_away(without_lengths(clue), answer, parts):
            text = f"{slot.name} {upper(answer)} is given away by its clue, {quoted(clue)}"
            yield Finding("giveaway", text, False, (slot,))


def _same_clues(clues: dict[Slot, str]) -> Iterator[Finding]:
    """The later parts of a linked answer all say `See 1-Across`, or have only a dash."""
    texts = {slot: without_lengths(clue) for slot, clue in clues.items() if not is_only_reference(clue)}
    for slots in sharers({slot: [text.casefold()] for slot, text in texts.items() if text.strip(_DASHES)}).values():
        text = f"{listed([slot.name for slot in slots])} have the same clue, {quoted(texts[slots[0]])}"
        yield Finding("same_clue", text, False, tuple(slots))


def _references(document: Document, clues: dict[Slot, str]) -> Iterator[Finding]:
    names = {slot.name for slot in document.grid.slots}
    for slot, clue in clues.items():
        if missing := [written for written, name in references_in(clue, names) if name not in names]:
            text = f"{slot.name} refers to {listed(missing)}, which the grid does not have"
            yield Finding("reference", text, False, (slot,))


def _enumerations(document: Document, clues: dict[Slot, str]) -> Iterator[Finding]:
    """Lengths may count cells or a rebus's letters, and may cover all the parts of a linked answer."""
    slots = {slot.name: slot for slot in document.grid.slots}
    named, parts = dict[Slot, set[Slot]](), {slot: {slot} for slot in slots.values()}
    for slot, clue in clues.items():
        named[slot] = {slots[name] for _, name in references_in(clue, slots) if name in slots}
        for head in named[slot] if is_only_reference(clue) else ():
            parts[head].add(slot)
    for slot, clue in clues.items():
        if (stated := stated_length(clue)) is None:
            continue
        wholes = [{slot}, {slot, *named[slot]}, parts[slot]]
        lengths = {sum(len(part.cells) for part in whole) for whole in wholes}
        lengths |= {sum(len(document.grid.pattern(part)) for part in whole) for whole in wholes}
        if stated not in lengths:
            text = f"{slot.name} has {counted(len(slot.cells), 'cell')}, but its clue's lengths add up to {stated}"
            yield Finding("enumeration", text, False, (slot,))
