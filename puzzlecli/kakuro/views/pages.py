"""Kakuro for print: one picture, or a booklet of puzzles followed by their answers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlecli.kakuro.formats.squares import Clue, squares_of
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.monitor import Call
from puzzlecli.output import Output
from puzzlecli.render.drawing import Group, Line, Page, Rect, Shape, Text
from puzzlecli.render.paper import Paper
from puzzlecli.render.svg import svg_bytes
from puzzlecli.render.typeface import fitted_size
from puzzlecli.text.printable import quoted

CELL = 36.0
MARGIN = 48.0
_CAPTION = 24.0  # The height above a grid.
_GUTTER = 24.0
_SHADE = "#d4d4d4"  # Light, to spare ink and keep small clues legible.
_ANSWER = "#1a4f9c"
_FAINT = "#666666"
_PUZZLE_SCALE, _ANSWER_SCALE = 0.75, 0.42  # The smallest scales at which several grids share a page.
_PAGE_LAYOUTS = ((3, 4), (2, 3), (2, 2), (1, 2), (1, 1))  # Columns and rows.


class Printout:
    """Collects puzzles for a file. A PDF has the puzzles, then their answers.

    An SVG has one puzzle with its answer beside it or, if `solved`, the answer alone.
    """

    def __init__(self, paper: Paper, call: Call, *, solved: bool) -> None:
        self._paper, self._call, self._solved = paper, call, solved
        self.sheets: list[tuple[Puzzle, list[str] | None]] = []
        self.squares = 0

    def add(self, puzzle: Puzzle, solution: list[str] | None) -> None:
        self.sheets.append((puzzle, solution))
        self.squares += puzzle.width * puzzle.height

    def finish(self, out: Output) -> None:
        with self._call.timed("draw"):
            out.write(self._svg() if out.document == ".svg" else self._pdf(out))

    def _svg(self) -> bytes:
        puzzle, solution = self.sheets[0]
        grids = [solution] if self._solved else [None, solution] if solution else [None]
        return svg_bytes(picture(puzzle, grids), puzzle.name or "Kakuro")

    def _pdf(self, out: Output) -> bytes:
        from puzzlecli.render.pdf import pdf_bytes, unprintable  # Start-up: an SVG need not load the PDF library.

        pages = booklet(self.sheets, self._paper.size)
        if missing := unprintable(pages):
            out.note(f"a PDF prints {quoted(missing)} as boxes; an .svg shows every script")
        return pdf_bytes(pages, "Kakuro")


class _Figure(NamedTuple):
    puzzle: Puzzle
    solution: list[str] | None
    caption: str


def _size(puzzle: Puzzle) -> tuple[float, float]:
    return (puzzle.width + 1) * CELL, (puzzle.height + 1) * CELL


def grid_shapes(puzzle: Puzzle, solution: list[str] | None) -> list[Shape]:
    """The grid, with its top left corner at the origin."""
    width, height = _size(puzzle)
    shades: list[Shape] = []
    marks: list[Shape] = []
    for row, squares in enumerate(squares_of(puzzle)):
        for column, square in enumerate(squares):
            x, y = column * CELL, row * CELL
            if isinstance(square, Clue):
                shades.append(Rect(x, y, CELL, CELL, _SHADE, None))
                marks += _clue_shapes(x, y, square)
            elif square:
                marks.append(Text(x + CELL / 2, y + CELL / 2, str(square), 21, "middle", bold=True, centred=True))
            elif solution:
                digit = solution[row - 1][column - 1]
                marks.append(Text(x + CELL / 2, y + CELL / 2, digit, 21, "middle", colour=_ANSWER, centred=True))
    rules = [Line([(0, row * CELL), (width, row * CELL)]) for row in range(1, puzzle.height + 1)]
    rules += [Line([(column * CELL, 0), (column * CELL, height)]) for column in range(1, puzzle.width + 1)]
    return [*shades, *rules, *marks, Rect(0, 0, width, height, stroke_width=2)]


def _clue_shapes(x: float, y: float, clue: Clue) -> Iterator[Shape]:
    if any(clue):
        yield Line([(x, y), (x + CELL, y + CELL)])
    if clue.across:
        yield Text(x + 0.71 * CELL, y + 0.27 * CELL, str(clue.across), 12.5, "middle", centred=True)
    if clue.down:
        yield Text(x + 0.29 * CELL, y + 0.73 * CELL, str(clue.down), 12.5, "middle", centred=True)


def picture(puzzle: Puzzle, solutions: Sequence[list[str] | None]) -> Page:
    """The grid once for each, side by side: empty for None."""
    (width, height), border = _size(puzzle), 8.0
    grids = [
        Group(grid_shapes(puzzle, rows), border + at * (width + _GUTTER), border) for at, rows in enumerate(solutions)
    ]
    return Page(len(grids) * (width + _GUTTER) - _GUTTER + 2 * border, height + 2 * border, grids)


def booklet(sheets: Sequence[tuple[Puzzle, list[str] | None]], paper: tuple[float, float]) -> list[Page]:
    figures = [_Figure(*sheet, _caption(number, sheet[0])) for number, sheet in enumerate(sheets, 1)]
    pages = [
        *_pages([figure._replace(solution=None) for figure in figures], "Kakuro", _PUZZLE_SCALE, paper),
        *_pages([figure for figure in figures if figure.solution], "Answers", _ANSWER_SCALE, paper),
    ]
    rules = "Fill each run with different digits from 1 to 9 that add up to its clue."
    pages[0].add(Text(paper[0] - MARGIN, MARGIN, rules, 9.5, "end", colour=_FAINT))
    for number, page in enumerate(pages, 1):
        page.add(Text(paper[0] / 2, paper[1] - MARGIN / 2, str(number), 9, "middle", colour=_FAINT))
    return pages


def _caption(number: int, puzzle: Puzzle) -> str:
    name, difficulty = puzzle.name or "", puzzle.difficulty or ""
    label = name if difficulty in name else f"{name} ({difficulty})" if name else difficulty
    return f"{number}.  {label}" if label else f"{number}."


def _pages(figures: list[_Figure], heading: str, least_scale: float, paper: tuple[float, float]) -> Iterator[Page]:
    """As many grids on each page as fit at the scale."""
    while figures:
        for columns, rows in _PAGE_LAYOUTS:
            width = (paper[0] - 2 * MARGIN + _GUTTER) / columns - _GUTTER
            height = (paper[1] - 2 * MARGIN - _CAPTION / 2) / rows - _GUTTER / 2
            chosen = figures[: columns * rows]
            if min(_scale(figure.puzzle, width, height) for figure in chosen) >= least_scale:
                break
        page = Page(*paper, [Text(MARGIN, MARGIN, heading, 18, bold=True)])
        for place, figure in enumerate(chosen):
            x, y = MARGIN + place % columns * (width + _GUTTER), MARGIN + place // columns * (height + _GUTTER / 2)
            page.add(*_placed(figure, x, y + _CAPTION / 2, width, height))
        yield page
        figures = figures[len(chosen) :]


def _scale(puzzle: Puzzle, width: float, height: float) -> float:
    whole_width, whole_height = _size(puzzle)
    return min(width / whole_width, (height - _CAPTION) / whole_height, 1.1)


def _placed(figure: _Figure, x: float, y: float, width: float, height: float) -> Iterator[Shape]:
    scale = _scale(figure.puzzle, width, height)
    spare = (width - scale * _size(figure.puzzle)[0]) / 2
    size = fitted_size(figure.caption, width - spare, 11, bold=True)
    yield Text(x + spare, y + _CAPTION - 7, figure.caption, size, bold=True)
    yield Group(grid_shapes(figure.puzzle, figure.solution), x + spare, y + _CAPTION, scale)
