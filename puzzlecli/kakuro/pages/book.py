"""Lays out a PDF: puzzles, then their answers. With a title it is a book, with a title page, rules and contents."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from puzzlecli.kakuro.formats.squares import Square
from puzzlecli.kakuro.model import Difficulty, Puzzle
from puzzlecli.kakuro.pages.grid_page import CELL, GAP, grid_shapes, grid_size
from puzzlecli.render.book import FAINT, MARGIN, add_title_page, book_flow, number_pages
from puzzlecli.render.drawing import Group, Text
from puzzlecli.render.paper import Paper
from puzzlecli.render.typeface import fitted_size, wrap
from puzzlecli.text.printable import counted

SMALL_CELL = 14.0  # 5 mm, below which a digit is hard to write.
_CAPTION = 24.0  # The height above a grid.
_PUZZLE_SCALE, _ANSWER_SCALE = 0.75, 0.42  # The smallest scales at which several grids share a page.
_BOUND_ANSWER_SCALE = 0.34  # Six 9x9 answers on a page of A5.
_PAGE_LAYOUTS = ((3, 4), (2, 3), (2, 2), (1, 2), (1, 1))  # Columns and rows.
_RULE = "Fill each run with different digits from 1 to 9 that add up to its clue."
_HOW_TO_PLAY = (
    "Write a digit from 1 to 9 in every white cell.",
    "A run is a line of white cells between shaded ones. Its digits must all differ, and add up to its clue.",
    "A clue above a diagonal is for the run to its right. A clue below one is for the run beneath it.",
)


class Sheet(NamedTuple):
    puzzle: Puzzle
    squares: list[list[Square]]
    solution: list[str] | None
    rating: float | None


class _Figure(NamedTuple):
    number: int
    sheet: Sheet


class _Section(NamedTuple):
    heading: str
    figures: Sequence[_Figure]
    page: int


class Book:
    """Its `pages` are laid out when it is made. `smallest_cell` is that of the puzzles, which are written in."""

    def __init__(self, sheets: Sequence[Sheet], paper: Paper, title: str | None, per_page: int | None) -> None:
        self._paper, self._title = paper, title
        self._flow = flow = book_flow(paper)
        self.pages, self.smallest_cell = flow.pages, CELL
        figures = [_Figure(*each) for each in enumerate(sheets, 1)]
        if title:
            add_title_page(flow, title, [counted(len(figures), "Kakuro puzzle")])
            flow.new_page()  # For the contents, once the page numbers are known.
        sections = [self._add_section(heading, some, per_page) for heading, some in self._parts(figures)]
        if solved := [figure for figure in figures if figure.sheet.solution]:
            sections.append(self._add_section("Answers", solved, None, is_answers=True))
        if title:
            self._fill_contents_page(sections)
        else:
            size = fitted_size(_RULE, flow.width - 80, 9.5)
            self.pages[0].add(Text(flow.left_of(1) + flow.width, MARGIN, _RULE, size, "end", colour=FAINT))
        number_pages(flow, paper, bool(title))

    def _parts(self, figures: list[_Figure]) -> list[tuple[str, list[_Figure]]]:
        """A book has a part for each grade, if its puzzles come grade by grade."""
        parts = [
            (grade, list(some)) for grade, some in groupby(figures, lambda each: each.sheet.puzzle.difficulty or "")
        ]
        grades = [grade for grade, _ in parts]
        if self._title and len(set(grades)) == len(grades) and set(grades) <= set(Difficulty):
            return [(grade.capitalize(), some) for grade, some in parts]
        return [("Puzzles" if self._title else "Kakuro", figures)]

    def _add_section(
        self, heading: str, figures: list[_Figure], per_page: int | None, *, is_answers: bool = False
    ) -> _Section:
        flow, section, start = self._flow, _Section(heading, figures, len(self.pages) + 1), 0
        least_scale = (_BOUND_ANSWER_SCALE if self._paper.is_bound else _ANSWER_SCALE) if is_answers else _PUZZLE_SCALE
        while start < len(figures):
            flow.new_page()
            flow.draw(Text(flow.x, flow.y, heading, 18, bold=True))
            flow.y += _CAPTION / 2
            columns, rows = self._layout(figures, start, per_page, least_scale)
            chosen = figures[start : start + (per_page or columns * rows)]
            for figure, corner in zip(chosen, flow.box_corners(columns, rows, GAP), strict=False):
                self._draw(figure, *corner, *flow.box_size(columns, rows, GAP), is_answers)
            start += len(chosen)
        return section

    def _layout(self, figures: list[_Figure], start: int, per_page: int | None, least_scale: float) -> tuple[int, int]:
        """Chooses the columns and rows that draw `per_page` grids largest, or else the most that fit at the scale."""

        def scale(layout: tuple[int, int]) -> float:
            chosen = figures[start : start + (per_page or layout[0] * layout[1])]
            return min(_scale(figure.sheet.puzzle, *self._flow.box_size(*layout, GAP)) for figure in chosen)

        if per_page:
            return max(((columns, -(-per_page // columns)) for columns in range(1, per_page + 1)), key=scale)
        return next((layout for layout in _PAGE_LAYOUTS if scale(layout) >= least_scale), _PAGE_LAYOUTS[-1])

    def _draw(self, figure: _Figure, x: float, y: float, width: float, height: float, is_answer: bool) -> None:
        puzzle, squares, solution, _ = figure.sheet
        scale = _scale(puzzle, width, height)
        spare, caption = (width - scale * grid_size(puzzle)[0]) / 2, self._caption(figure, is_answer)
        if not is_answer:
            self.smallest_cell = min(self.smallest_cell, scale * CELL)
        size = fitted_size(caption, width - spare, 11, bold=True)
        self._flow.draw(Text(x + spare, y + _CAPTION - 7, caption, size, bold=True))
        shapes = grid_shapes(squares, solution if is_answer else None, in_colour=not self._paper.is_bound)
        self._flow.draw(Group(shapes, x + spare, y + _CAPTION, scale))

    def _caption(self, figure: _Figure, is_answer: bool) -> str:
        """A generated puzzle's name holds its seed, which a book's reader has no use for."""
        name, difficulty = figure.sheet.puzzle.name or "", figure.sheet.puzzle.difficulty or ""
        if self._title and figure.sheet.rating:
            rating = round(figure.sheet.rating * 1000) // 10 / 100
            label = "" if is_answer else f"{difficulty.capitalize()}, rated {rating:.2f}"
        else:
            label = name if difficulty in name else f"{name} ({difficulty})" if name else difficulty
        return f"{figure.number}.  {label}".strip()

    def _fill_contents_page(self, sections: list[_Section]) -> None:
        page, left, y = self.pages[1], self._flow.left_of(2), MARGIN + 28
        page.add(Text(left, MARGIN, "How to play", 18, bold=True))
        for paragraph in _HOW_TO_PLAY:
            for line in wrap(paragraph, self._flow.width, 11):
                page.add(Text(left, y, line, 11))
                y += 15
            y += 7
        page.add(Text(left, y := y + 36, "Contents", 18, bold=True))
        for place, (heading, figures, number) in enumerate(sections):
            line_y, first, last = y + 28 + 20 * place, figures[0].number, figures[-1].number
            numbers = f"puzzles {first} to {last}" if last > first else f"puzzle {first}"
            page.add(Text(left, line_y, heading, 11, bold=True), Text(left + 80, line_y, numbers, 11))
            page.add(Text(left + self._flow.width, line_y, f"page {number}", 11, "end"))


def _scale(puzzle: Puzzle, width: float, height: float) -> float:
    whole_width, whole_height = grid_size(puzzle)
    return min(width / whole_width, (height - _CAPTION) / whole_height, 1.1)
