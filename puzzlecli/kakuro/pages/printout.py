"""Collects the puzzles of an SVG or a PDF, and draws the file once it has them all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.model import Puzzle, Run
from puzzlecli.kakuro.pages.book import Book, Sheet
from puzzlecli.kakuro.pages.grid_page import picture
from puzzlecli.verbs.output import Output

if TYPE_CHECKING:
    from puzzlecli.kakuro.results import PrintSettings


class Printout:
    """An SVG has a puzzle beside its answer or, if `solved`, the answer alone. A heading makes it a sheet."""

    def __init__(self, settings: PrintSettings, *, solved: bool) -> None:
        self._settings, self._solved = settings, solved
        self.sheets: list[Sheet] = []
        self.squares = self._added = 0
        self._places: dict[tuple[frozenset[Run], frozenset[object]], int] = {}

    def add(self, out: Output, puzzle: Puzzle, solution: list[str] | None, rating: float | None) -> None:
        """A book takes no puzzle twice."""
        self._added += 1
        if self._settings.style.is_book(self._added + 1):
            first = self._places.setdefault((frozenset(puzzle.runs), frozenset(puzzle.givens.items())), self._added)
            if first != self._added:
                out.note(f"puzzle {self._added} is the same as puzzle {first}, so the book leaves it out")
                return
        self.sheets.append(Sheet(puzzle, squares_of(puzzle), solution, rating))
        self.squares += puzzle.width * puzzle.height

    def finish(self, out: Output) -> None:
        style = self._settings.style
        with self._settings.call.timed("draw"):
            if out.document == ".pdf" or style.title or style.author or style.name_line:
                self._write_book(out)
                return
            puzzle, _, solution, _ = self.sheets[0]
            grids = [solution] if self._solved else [None, solution] if solution else [None]
            out.write_pages([picture(puzzle, grids)], puzzle.name or "Kakuro")

    def _write_book(self, out: Output) -> None:
        style, _, per_page = self._settings
        book = Book(sorted(self.sheets, key=lambda sheet: sheet.rating or 0), style, per_page)
        out.write_pages(book.pages, style.title or "Kakuro", style.author)
        if book.is_thinned:
            out.note(f"{per_page} puzzles a page would be too small to read, so some pages have fewer")
