"""The result of `freeform`."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import field, replace
from typing import Any, NamedTuple

from puzzlecli.crossword.document import DOCUMENTS, Document
from puzzlecli.crossword.formats.record_writer import puzzle_record
from puzzlecli.crossword.freeform.solver import NO_ROOM
from puzzlecli.crossword.grid import BLOCK, VOID
from puzzlecli.errors import InputError
from puzzlecli.render.page_style import PageStyle
from puzzlecli.search.status import Status
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, listed, printable
from puzzlecli.text.rows import in_rows
from puzzlecli.verbs.options import require_pages
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import STOP_NOTES, SearchResult, result_class

_PRINTED = (".svg", ".pdf")
_WITHOUT_VOIDS = (".txt", ".puz")


class PlacedWord(NamedTuple):
    """`word` is as it stands in the grid, in upper case, and `text` as it was listed."""

    slot: str
    word: str
    text: str
    clue: str


class WorksheetOptions(NamedTuple):
    word_bank: bool
    style: PageStyle


@result_class
class CrissCross(SearchResult):
    """A layout that has passed the verifier. `unplaced` gives the reason for each word, as listed, that it lacks.

    The status is `timeout` if there is any such word. In `document`, unused cells are voids.
    """

    status: Status
    document: Document
    entries: list[PlacedWord]
    unplaced: Mapping[str, str]
    seed: int
    _sheet: WorksheetOptions = field(compare=False)
    _stopped: Status | None = field(compare=False)

    _views = "puzzlecli.crossword.freeform.view"

    @property
    def rows(self) -> list[str]:
        """In upper case, with `#` for an unused cell. A letter keeps its vowel sign, so lengths may differ."""
        grid = self.document.grid
        return [upper("".join(row).replace(VOID, BLOCK)) for row in in_rows(grid.cells, grid.width)]

    @property
    def crossings(self) -> int:
        grid = self.document.grid
        return sum(len(slot.cells) for slot in grid.slots) - sum(cell != VOID for cell in grid.cells)

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "title": self.document.title,
            "width": self.document.grid.width,
            "height": self.document.grid.height,
            "grid": self.document.grid.rows(),  # A character a cell, as in any record; `rebuses` has the vowel signs.
            "entries": [entry._asdict() for entry in self.entries],
            "unplaced": list(self.unplaced),
            "crossings": self.crossings,
            "seed": self.seed,
            **puzzle_record(self.document),
        }

    @property
    def notes(self) -> list[str]:
        notes = [f"{STOP_NOTES[self._stopped]}: this is the best layout so far"] if self._stopped else []
        notes += unplaced_notes(self.unplaced)
        if NO_ROOM in self.unplaced.values():
            notes.append("a larger --size, another --seed or more words to cross may place the rest")
        return notes

    def __str__(self) -> str:
        return "".join(f"{row}\n" for row in self.rows)

    def _documents(self) -> Collection[str]:
        return DOCUMENTS

    def _write(self, out: Output) -> None:
        if (self._sheet.word_bank or self._sheet.style.answers) and out.document not in _PRINTED:
            raise InputError("--word-bank, --answers and --solution are for print; name a .pdf or .svg file with -o")
        require_pages(self._sheet.style, out.document)
        super()._write(out)

    def _write_document(self, out: Output) -> None:
        from puzzlecli.crossword.freeform.worksheet import worksheet_pages
        from puzzlecli.crossword.pages.puzzle_page import PageLayout
        from puzzlecli.crossword.saving import write_document, write_pages  # A layout that is only shown needs neither.

        document = self.document
        if out.suffix in _PRINTED:
            texts = {entry.slot: entry.text for entry in self.entries}
            write_pages(out, worksheet_pages(document, texts, *self._sheet), document)
        else:
            if out.suffix in _WITHOUT_VOIDS:
                cells = (BLOCK if cell == VOID else cell for cell in document.grid.cells)
                document = replace(document, grid=document.grid.with_cells(cells))
            write_document(out, document, document, out.suffix, PageLayout())
        unclued = [printable(entry.text) for entry in self.entries if not entry.clue]
        if unclued and document.clues:
            out.note(f"no clue for {listed(unclued)}")
        elif unclued and out.suffix in _PRINTED and not self._sheet.word_bank:
            out.note("the list has no clues, so the sheet has lines to write them on; --word-bank makes it a fill-in")


def unplaced_notes(unplaced: Mapping[str, str]) -> list[str]:
    """Every word is named, however many there are."""
    by_reason: dict[str, list[str]] = {}
    for text, reason in unplaced.items():
        by_reason.setdefault(reason, []).append(printable(text))
    return [
        f"{counted(len(texts), 'word')} not placed ({reason}): {', '.join(texts)}"
        for reason, texts in by_reason.items()
    ]
