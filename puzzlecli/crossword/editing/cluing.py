"""Clues from the user's sources. Each function here runs as a `Job`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from puzzlecli import crossword
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Slot
from puzzlecli.monitor import Monitor
from puzzlecli.results import Failure

MOST_SUGGESTIONS = 30


def suggestions(document: Document, slot: Slot, sources: Sequence[str], monitor: Monitor) -> Iterator[list[str]]:
    found = crossword.clue(document, sources=sources, suggest=slot.name, limit=MOST_SUGGESTIONS, monitor=monitor)
    yield [result.clue for result in found if not isinstance(result, Failure)]


def missing_clues(document: Document, sources: Sequence[str], monitor: Monitor) -> Iterator[dict[str, str]]:
    """By answer, since the grid may change meanwhile."""
    clued = crossword.clue(document, sources=sources, monitor=monitor).document
    added = (slot for slot in clued.grid.slots if slot.name in clued.clues and slot.name not in document.clues)
    yield {clued.grid.pattern(slot): clued.clues[slot.name] for slot in added}
