"""Lays out pages of puzzles, then their answers. A book adds a title page, the rules and contents."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from puzzlecli.kakuro.formats.squares import Square
from puzzlecli.kakuro.model import Difficulty, Puzzle
from puzzlecli.kakuro.pages.grid_page import GAP, SMALLEST_CELL, grid_shapes, grid_size
from puzzlecli.render.book import MARGIN, add_title_page, book_flow, number_pages
from puzzlecli.render.drawing import Group, Text
from puzzlecli.render.headings import start_sheet
from puzzlecli.render.page_style import PageStyle
from puzzlecli.render.phrases import say
from puzzlecli.render.typeface import fitted_line, wrap

_CAPTION = 20.0  # The height above a grid.
_ROOMY_CELL, _LARGEST_CELL = 19.9, 90.0  # Puzzles share a page unasked only while their cells are over 7 mm.
_ANSWER_CELL, _ANSWER_CELL_WITH_SUMS, _LARGEST_ANSWER_CELL = 12.0, 19.0, 48.0
_PUZZLES_A_PAGE, _ANSWERS_A_PAGE = (6, 4, 2, 1), (20, 16, 12, 9, 6, 4, 2, 1)
_RULE = "Fill each run with different digits from 1 to 9 that add up to its clue."
_HOW_TO_PLAY = (
    "Write a digit from 1 to 9 in every white cell.",
    "A run is a line of white cells between shaded ones. Its digits must all differ, and add up to its clue.",
    "A clue above a diagonal is for the run to its right. A clue below one is for the run beneath it.",
)
_NOT_FOR_READERS = re.compile(r"\d+x\d+ .*\d-\d+$|\.(json|jsonl|kak|kakuro|txt)$")  # A size and seed, or a file.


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


class _Layout(NamedTuple):
    """Some grids on one page. `cell` is their smallest, and `fill` the lesser share that they take of its two sides."""

    cell: float
    fill: float
    columns: int
    rows: int
    figures: Sequence[_Figure]


class Book:
    """Its `pages` are laid out when it is made. `is_thinned` if some have fewer than `per_page`, to stay legible."""

    def __init__(self, sheets: Sequence[Sheet], style: PageStyle, per_page: int | None) -> None:
        self._is_book = is_book = style.is_book(len(sheets))
        self._style, self._per_page, self._language = style, per_page, style.language
        self._flow = flow = book_flow(style.paper, is_book)
        self.pages, self.is_thinned = flow.pages, False
        figures = [_Figure(*each) for each in enumerate(sheets, 1)]
        if is_book:
            subtitle = say(style.language, "{n} Kakuro puzzles", len(figures))
            add_title_page(flow, style.title or "Kakuro", subtitle, style.author)
            flow.new_page()  # For the contents, once the page numbers are known.
        sections = [self._add_section(heading, some) for heading, some in self._parts(figures)]
        if solved := [figure for figure in figures if figure.sheet.solution]:
            sections.append(self._add_section(say(style.language, "Answers"), solved, is_answers=True))
        if is_book:
            self._fill_contents_page(sections)
        number_pages(flow, style.paper, is_book)

    def _parts(self, figures: list[_Figure]) -> list[tuple[str, list[_Figure]]]:
        """A book has a part for each grade, if its puzzles come grade by grade."""
        if not self._is_book:
            return [(self._style.title or "Kakuro", figures)]
        parts = [
            (grade, list(some)) for grade, some in groupby(figures, lambda each: each.sheet.puzzle.difficulty or "")
        ]
        grades = [grade for grade, _ in parts]
        if len(set(grades)) == len(grades) and set(grades) <= set(Difficulty):
            return [(self._grade(grade), some) for grade, some in parts]
        return [(say(self._language, "Puzzles"), figures)]

    def _grade(self, difficulty: str) -> str:
        """A grade that is not one of ours stays as its file has it."""
        return say(self._language, difficulty.capitalize()) if difficulty in set(Difficulty) else difficulty

    def _add_section(self, heading: str, figures: list[_Figure], *, is_answers: bool = False) -> _Section:
        flow, section = self._flow, _Section(heading, figures, len(self.pages) + 1)
        is_handout = not (is_answers or self._is_book)
        while figures:
            start_sheet(flow, heading, self._style, say(self._language, _RULE) * is_handout, is_for_solver=is_handout)
            layout = self._answer_layout(figures) if is_answers else self._puzzle_layout(figures)
            boxes = layout.columns, layout.rows, GAP
            for figure, corner in zip(layout.figures, flow.box_corners(*boxes), strict=False):
                self._draw(figure, *corner, *flow.box_size(*boxes), is_answers)
            figures = figures[len(layout.figures) :]
        return section

    def _puzzle_layout(self, figures: list[_Figure]) -> _Layout:
        """As many as were asked for and are legible. Unasked, the most that fill the page about as well as any."""
        if self._per_page:
            wanted = min(self._per_page, len(figures))
            layout = self._legible(figures, range(wanted, 0, -1), SMALLEST_CELL)[0]
            self.is_thinned |= len(layout.figures) < wanted
            return layout
        layouts = self._legible(figures, _PUZZLES_A_PAGE, _ROOMY_CELL)
        best = max(layout.fill for layout in layouts)
        layout = next(each for each in layouts if each.fill > best - 0.15 or len(each.figures) == len(figures))
        return self._evened(layout, figures, _PUZZLES_A_PAGE)

    def _answer_layout(self, figures: list[_Figure]) -> _Layout:
        return self._evened(self._legible(figures, _ANSWERS_A_PAGE, _ANSWER_CELL)[0], figures, _ANSWERS_A_PAGE)

    def _evened(self, layout: _Layout, figures: list[_Figure], counts: Sequence[int]) -> _Layout:
        """The last two pages share their grids evenly, so that the second is not left with one or two."""
        fewer = [count for count in counts if len(figures) / 2 <= count <= len(layout.figures) < len(figures)]
        return self._layout(figures[: fewer[-1]]) if fewer else layout

    def _legible(self, figures: list[_Figure], counts: Sequence[int], least_cell: float) -> list[_Layout]:
        """The layouts for each of `counts` whose cells are large enough, or else that of one grid."""
        layouts = [self._layout(figures[:count]) for count in counts]
        return [layout for layout in layouts if layout.cell >= least_cell] or layouts[-1:]

    def _layout(self, figures: list[_Figure]) -> _Layout:
        """Chooses the columns and rows that draw the grids largest."""
        across = max(figure.sheet.puzzle.width for figure in figures) + 1
        down = max(figure.sheet.puzzle.height for figure in figures) + 1

        def in_columns(columns: int) -> _Layout:
            rows = -(-len(figures) // columns)
            width, height = self._flow.box_size(columns, rows, GAP)
            cell = min(width / across, (height - _CAPTION) / down)
            return _Layout(cell, min(cell * across / width, (cell * down + _CAPTION) / height), columns, rows, figures)

        return max(map(in_columns, range(1, len(figures) + 1)), key=lambda layout: layout.cell)

    def _draw(self, figure: _Figure, x: float, y: float, width: float, height: float, is_answer: bool) -> None:
        puzzle, squares, solution, _ = figure.sheet
        largest = _LARGEST_ANSWER_CELL if is_answer else _LARGEST_CELL
        cell = min(width / (puzzle.width + 1), (height - _CAPTION) / (puzzle.height + 1), largest)
        grid_width, grid_height = grid_size(puzzle, cell)
        spare, top = (width - grid_width) / 2, y + _CAPTION + (height - _CAPTION - grid_height) * 0.4
        caption, size = fitted_line(self._caption(figure, is_answer), width - spare, 10 if is_answer else 11, bold=True)
        shapes = grid_shapes(
            squares,
            solution if is_answer else None,
            cell,
            in_colour=not (self._is_book or self._style.paper.is_bound),
            has_sums=not is_answer or cell >= _ANSWER_CELL_WITH_SUMS,
        )
        self._flow.draw(Text(x + spare, top - 6, caption, size, bold=True), Group(shapes, x + spare, top))

    def _caption(self, figure: _Figure, is_answer: bool) -> str:
        """Such as "Puzzle 3 · Medium", with any name that a setter gave it."""
        name, difficulty = figure.sheet.puzzle.name or "", figure.sheet.puzzle.difficulty or ""
        is_shown = name != difficulty and not _NOT_FOR_READERS.search(name)
        details = [] if is_answer else [name * is_shown, self._grade(difficulty)]
        return " · ".join(filter(None, [say(self._language, "Puzzle {n}", figure.number), *details]))

    def _fill_contents_page(self, sections: list[_Section]) -> None:
        page, left, y, language = self.pages[1], self._flow.left_of(2), MARGIN + 44, self._language
        page.add(Text(left, MARGIN + 16, say(language, "How to play"), 18, bold=True))
        for paragraph in _HOW_TO_PLAY:
            for line in wrap(say(language, paragraph), self._flow.width, 12):
                page.add(Text(left, y, line, 12))
                y += 17
            y += 8
        page.add(Text(left, y := y + 36, say(language, "Contents"), 18, bold=True))
        for place, (heading, figures, number) in enumerate(sections):
            line_y, first, last = y + 28 + 22 * place, figures[0].number, figures[-1].number
            numbers = say(language, "puzzles {n} to {last}" if last > first else "puzzle {n}", first, last=last)
            page.add(Text(left, line_y, heading, 12, bold=True), Text(left + 90, line_y, numbers, 12))
            page.add(Text(left + self._flow.width, line_y, say(language, "page {n}", number), 12, "end"))
