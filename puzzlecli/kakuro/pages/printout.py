"""Collects the puzzles of an SVG or a PDF, and draws the file once it has them all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.model import Puzzle, Run
from puzzlecli.kakuro.pages.book import SMALL_CELL, Book, Sheet
from puzzlecli.kakuro.pages.grid_page import picture
from puzzlecli.verbs.output import Output

if TYPE_CHECKING:
    from puzzlecli.kakuro.results import PrintSettings


class Printout:
    """An SVG has one puzzle with its answer beside it or, if `solved`, the answer alone."""

    def __init__(self, settings: PrintSettings, *, solved: bool) -> None:
        self._settings, self._solved = settings, solved
        self.sheets: list[Sheet] = []
        self.squares = self._added = 0
        self._places: dict[tuple[frozenset[Run], frozenset[object]], int] = {}

    def add(self, out: Output, puzzle: Puzzle, solution: list[str] | None, rating: float | None) -> None:
        """A book, which has a title, takes no puzzle twice."""
        self._added += 1
        if self._settings.title:
            first = self._places.setdefault((frozenset(puzzle.runs), frozenset(puzzle.givens.items())), self._added)
            if first != self._added:
                out.note(f"puzzle {self._added} is the same as puzzle {first}, so the book leaves it out")
                return
        self.sheets.append(Sheet(puzzle, squares_of(puzzle), solution, rating))
        self.squares += puzzle.width * puzzle.height

    def finish(self, out: Output) -> None:
        with self._settings.call.timed("draw"):
            if out.document == ".pdf":
                self._write_book(out)
                return
            puzzle, _, solution, _ = self.sheets[0]
            grids = [solution] if self._solved else [None, solution] if solution else [None]
            out.write_pages([picture(puzzle, grids)], puzzle.name or "Kakuro")

    def _write_book(self, out: Output) -> None:
        paper, _, title, per_page = self._settings
        book = Book(sorted(self.sheets, key=lambda sheet: sheet.rating or 0), paper, title, per_page)
        out.write_pages(book.pages, title or "Kakuro")
        if book.smallest_cell < SMALL_CELL and (per_page or paper.is_bound):
            width = book.smallest_cell * 25.4 / 72
            out.note(f"some cells are only {width:.1f} mm wide; use larger paper, or fewer puzzles a page")
