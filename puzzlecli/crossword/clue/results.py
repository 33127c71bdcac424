"""The results of `clue`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from typing import Any, NamedTuple

from puzzlecli.crossword.convert import Conversion
from puzzlecli.crossword.document import Document, FileFormat
from puzzlecli.crossword.saving import encoded
from puzzlecli.search.status import Status
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, printable
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import STOP_NOTES, Result, result_class

_VIEWS = "puzzlecli.crossword.clue.view"


class CluedEntry(NamedTuple):
    """`source` is None unless the clue was added, and `clue` is None if there is still none."""

    slot: str
    word: str
    clue: str | None
    source: str | None


def clued_entries(document: Document, sources: Mapping[str, str]) -> list[CluedEntry]:
    """`sources` names that of each clue that was added, by its slot."""
    grid, clues = document.grid, {slot: str(clue) for slot, clue in document.clues.items()}
    return [
        CluedEntry(slot.name, upper(grid.pattern(slot)), clues.get(slot.name), sources.get(slot.name))
        for slot in grid.slots
    ]


@result_class
class Cluing(Conversion):
    """A puzzle with clues added. Unless `to` or a suffix says otherwise, its text is `.xd`, which can hold them."""

    entries: list[CluedEntry]
    _given_away: list[str] = field(compare=False)  # Slots whose only clues held their answers.
    _tagged: list[str] = field(compare=False)
    status: Status = field(default=Status.SOLVED, kw_only=True)

    _views = _VIEWS
    _view = Result._view  # Not the bare grid of a conversion.

    @property
    def unclued(self) -> list[str]:
        """The names of the slots that still have no clue."""
        return [entry.slot for entry in self.entries if entry.clue is None]

    def to_dict(self) -> dict[str, Any]:
        return {**super().to_dict(), "entries": [entry._asdict() for entry in self.entries], "unclued": self.unclued}

    @property
    def notes(self) -> list[str]:
        unclued = self.unclued
        added = sum(entry.source is not None for entry in self.entries)
        notes = [f"{STOP_NOTES[self.status]} before every source was read"] if self.status in STOP_NOTES else []
        notes.append(f"added {counted(added, 'clue')}, and kept {len(self.entries) - len(unclued) - added:,}")
        groups = {
            "clued from another form of the word, so worth rewording": self._tagged,
            "unclued": [slot for slot in unclued if slot not in self._given_away],
            "unclued, since every clue found gives the answer away": self._given_away,
        }
        names = {entry.slot: f"{entry.slot} {printable(entry.word)}" for entry in self.entries}
        return notes + [
            f"{what}: {', '.join(map(names.__getitem__, slots))}" for what, slots in groups.items() if slots
        ]

    def __bytes__(self) -> bytes:
        return encoded(self.document, f".{self.to or FileFormat.XD}", self._layout).data

    def _suffix_for(self, out: Output) -> str | None:
        if self.to is None and out.document is None and out.format is Format.PLAIN:
            return ".xd"
        return super()._suffix_for(out)


@result_class
class Suggestion(Result):
    """A clue for one entry, and how many times its sources have it."""

    slot: str
    word: str
    clue: str
    source: str
    uses: int

    status = Status.SOLVED
    _views = _VIEWS

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "slot": self.slot,
            "word": self.word,
            "clue": self.clue,
            "source": self.source,
            "uses": self.uses,
        }

    def __str__(self) -> str:
        return f"{printable(self.clue)}\t{printable(self.source)}\n"
