"""Gathers boards and their words for a printed file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli import limits
from puzzlecli.boggle.pages import sheet_pages, stacked
from puzzlecli.errors import InputError
from puzzlecli.render.svg import svg_bytes
from puzzlecli.text.printable import quoted
from puzzlecli.verbs.output import Output

if TYPE_CHECKING:
    from puzzlecli.boggle.results import SheetStyle, Solution


def require_printable(width: int, height: int, cells_in_all: int) -> None:
    if max(width, height) > limits.BOGGLE_SHEET_SIDE:
        raise InputError(f"{width}x{height} is past the limit of {limits.BOGGLE_SHEET_SIDE} cells a side for print")
    if cells_in_all > limits.BOGGLE_SHEET_CELLS:
        raise InputError(f"the boards are past the limit of {limits.BOGGLE_SHEET_CELLS:,} cells for one printed file")


def print_solution(solution: Solution, style: SheetStyle, out: Output) -> None:
    out.collector(lambda: _Sheets(style)).add(solution)


class _Sheets:
    def __init__(self, style: SheetStyle) -> None:
        self._style, self._cells = style, 0
        self._solutions: list[Solution] = []

    def add(self, solution: Solution) -> None:
        self._cells += len(solution.board.cells)
        require_printable(solution.board.width, solution.board.height, self._cells)
        self._solutions.append(solution)

    def finish(self, out: Output) -> None:
        pages = sheet_pages(self._solutions, self._style)
        if out.document == ".svg":
            out.write(svg_bytes(stacked(pages), self._style.title))
            return
        from puzzlecli.render.pdf import pdf_bytes, unprintable  # An SVG need not load the PDF writer.

        if missing := unprintable(pages):
            out.note(f"a PDF prints {quoted(missing)} as boxes; an .svg shows every script")
        out.write(pdf_bytes(pages, self._style.title))
