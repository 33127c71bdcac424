"""Gathers puzzles for the SVG or PDF that `-o` names."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli import limits
from puzzlecli.cli.options import OUTPUT_PANEL
from puzzlecli.errors import InputError
from puzzlecli.text.printable import quoted

if TYPE_CHECKING:
    from puzzlecli.cli.session import Session
    from puzzlecli.kakuro.model import Puzzle

PRINTED = (".svg", ".pdf")


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"


PaperOption = Annotated[
    Paper,
    typer.Option(
        "--paper", metavar="NAME", help="For a PDF: letter or a4.", case_sensitive=False, rich_help_panel=OUTPUT_PANEL
    ),
]


class Printer:
    """A PDF has the puzzles, then their answers. An SVG has one puzzle and its answer, or if `solved`, just that."""

    def __init__(self, session: Session, paper: Paper, *, solved: bool = False) -> None:
        self._session, self._paper, self._solved = session, paper, solved
        self._sheets: list[tuple[Puzzle, list[str] | None]] = []
        self._squares = 0

    def require_room(self, puzzles: int, squares: int) -> None:
        out = self._session.out
        if out.document == ".svg" and puzzles > 1:
            raise InputError("an .svg file holds one puzzle; write several to .pdf", out.path or "")
        if out.document == ".pdf" and squares > limits.KAKURO_BOOKLET_SQUARES:
            raise InputError(f"a booklet holds at most {limits.KAKURO_BOOKLET_SQUARES:,} squares", out.path or "")

    def add(self, puzzle: Puzzle, solution: list[str] | None) -> None:
        self._squares += puzzle.width * puzzle.height
        self.require_room(len(self._sheets) + 1, self._squares)
        self._sheets.append((puzzle, solution))

    def finish(self) -> None:
        if self._sheets:
            with self._session.timed("draw"):
                self._session.out.write(self._svg() if self._session.out.document == ".svg" else self._pdf())

    def _svg(self) -> bytes:
        from puzzlecli.render.kakuro_pages import picture
        from puzzlecli.render.svg import svg_bytes

        puzzle, solution = self._sheets[0]
        grids = [solution] if self._solved else [None, solution] if solution else [None]
        return svg_bytes(picture(puzzle, grids), puzzle.name or "Kakuro")

    def _pdf(self) -> bytes:
        from puzzlecli.render.drawing import A4, LETTER
        from puzzlecli.render.kakuro_pages import booklet
        from puzzlecli.render.pdf import pdf_bytes, unprintable

        pages = booklet(self._sheets, A4 if self._paper is Paper.A4 else LETTER)
        if missing := unprintable(pages):
            self._session.note(f"a PDF prints {quoted(missing)} as boxes; an .svg shows every script")
        return pdf_bytes(pages, "Kakuro")
