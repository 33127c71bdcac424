"""The results on a terminal. Most show the numbered grid, a key to its marks, and perhaps its entries."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.reports import Candidate, Conversion, Diagnosis, Review
from puzzlecli.crossword.results import FillCount, Solution
from puzzlecli.crossword.views.grid_drawing import GIVEN_STYLE, MARKED_STYLE, GridDrawing
from puzzlecli.render.console import literal, view_of
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, printable

_GUTTER = 3


@view_of.register
def solution_view(solution: Solution) -> RenderableType | None:
    """The grid, its entries, and its score with what has been proved of it."""
    fill, model = solution.fill, solution._model
    if fill is None:
        return None
    scores = {word: model.entry_score(word) for word in fill._words}
    line = Text.assemble("Score: ", (str(fill.score), "bold"))
    if model.rules.by_words and scores:
        line.append(f"  ({fill.score / len(fill._words):.1f} an entry)", "dim")
    if solution.optimal:
        line.append("  proved the best", "green")
    elif solution.bound is not None:
        line.append(f"  unproved: the best is at most {solution.bound}", "yellow")
    return Group(crossword_view(fill._grid, model.grid, scores=scores, document=solution._source), Text(), line)


@view_of.register
def count_view(found: FillCount) -> RenderableType:
    return Text(f"{'' if found.exact else 'At least '}{counted(found.count, 'fill')}")


@view_of.register
def candidate_view(candidate: Candidate) -> RenderableType:
    return Text.assemble(literal(candidate.word, "bold"), (f" {candidate.score:>4}", "green"))


@view_of.register
def diagnosis_view(diagnosis: Diagnosis) -> RenderableType | None:
    """The grid with the conflict marked, the reason, and the repairs."""
    if not diagnosis.conflict:
        return None
    parts = [crossword_view(diagnosis._grid, diagnosis._grid, diagnosis.conflict, document=diagnosis._document), Text()]
    parts.append(Text.assemble(("No fill: ", "bold red"), literal(diagnosis.text)))
    if diagnosis.repairs:
        table = Table.grid(padding=(0, 1))
        for number, repair in enumerate(diagnosis.repairs, 1):
            table.add_row(Text(f"{number:>3}.", "dim"), literal(repair.text))
        parts += [Text(), Text("Each of these was tried, and lets the whole grid fill:", "bold green"), table]
    return Group(*parts)


@view_of.register
def review_view(review: Review) -> RenderableType:
    """The grid with its faults marked, the counts, and the verdict."""
    faults, document = review.faults, review._document
    marked = {cell for finding in faults for cell in finding.cells}
    marked |= {cell for finding in faults for slot in finding.slots for cell in slot.cells}
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for label, value in review._facts().items():
        table.add_row(Text(label.capitalize(), "dim"), literal(value))
    for finding in review.findings:
        label_text = Text("Fault", "bold red") if finding.is_fault else Text("Warning", "bold yellow")
        table.add_row(label_text, literal(finding.text))
    verdict = Text(counted(len(faults), "fault"), "bold red") if faults else Text("No faults", "bold green")
    return Group(crossword_view(document.grid, marked=marked, document=document), Text(), table, Text(), verdict)


@view_of.register
def conversion_view(conversion: Conversion) -> RenderableType:
    return crossword_view(conversion.document.grid, document=conversion.document)


def crossword_view(
    grid: Grid,
    given: Grid | None = None,
    marked: Collection[Slot | str | int] = frozenset(),
    *,
    scores: Mapping[str, int] | None = None,
    document: Document | None = None,
) -> RenderableType:
    """The grid, with the letters of `given` set apart and the `marked` slots, slot names or cells starred.

    With `scores`, a mapping from lower-case entry to score, the complete entries are listed too.
    A `document` supplies the title, circles and shading.
    """
    given_cells = {cell for cell, text in enumerate(given.cells) if text and given.is_white(cell)} if given else set()
    marked_cells = {cell for slot in grid.slots if slot in marked or slot.name in marked for cell in slot.cells}
    marked_cells |= {cell for cell in marked if isinstance(cell, int)}
    circles, shaded = (document.circles, document.shaded) if document else (frozenset[int](), frozenset[int]())
    heading = " - ".join(filter(None, (document.title, document.author))) if document else ""
    return _View(GridDrawing(grid, given_cells, marked_cells, circles, shaded), scores, heading)


class _View:
    def __init__(self, drawing: GridDrawing, scores: Mapping[str, int] | None, heading: str) -> None:
        self._drawing, self._scores, self._heading = drawing, scores, heading

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if self._heading:
            yield Text(printable(self._heading), "bold")
        picture = self._drawing.lines(options.max_width, options.ascii_only)
        lists = [lines for down in (False, True) if (lines := self._entries(down))]
        beside = _side_by_side([picture, *lists])
        fits_beside = max(map(len, lists), default=0) <= len(picture) and _width(beside) <= options.max_width
        yield from beside if fits_beside else picture
        if key := list(self._key(options.max_width)):
            yield Text("   ").join(key)
        for heading, *entries in [] if fits_beside else lists:
            yield from (Text(), heading, *_in_columns(entries, options.max_width))

    def _key(self, width: int) -> Iterator[Text]:
        drawing = self._drawing
        if drawing.given:
            yield Text.assemble(("A", GIVEN_STYLE), (" given", "dim"))
        if drawing.marked:
            yield Text.assemble(("*", MARKED_STYLE), (" marked", "dim"))
        if drawing.circles:
            yield Text.assemble("( )", (" circled", "dim"))
        if drawing.shaded:
            yield Text.assemble(": :", (" shaded", "dim"))
        if rebuses := [upper(text) for text in dict.fromkeys(drawing.grid.cells) if len(text) > 1]:
            yield Text.assemble(("rebus ", "dim"), printable(", ".join(rebuses)))
        if drawing.shortens_numbers(width):
            yield Text("long numbers show their last digits", "dim")

    def _entries(self, down: bool) -> list[Text]:
        """A heading and a line for each complete entry in this direction; nothing if there are none."""
        grid, scores = self._drawing.grid, self._scores
        slots = [slot for slot in grid.slots if slot.down == down and grid.is_complete(slot)]
        if scores is None or not slots:
            return []
        words = [grid.pattern(slot) for slot in slots]
        points = [str(scores.get(word, 0)) for word in words]
        number_width, word_width = len(str(slots[-1].number)), max(map(cell_len, words))
        lines = [Text("Down" if down else "Across", "bold")]
        for slot, word, score in zip(slots, words, points, strict=True):
            style = GIVEN_STYLE if self._drawing.given.issuperset(slot.cells) else ""
            padding = " " * (word_width - cell_len(word) + max(map(len, points)) - len(score) + 1)
            number = f"{slot.number:>{number_width}} "
            lines.append(Text.assemble((number, "dim"), (printable(upper(word)), style), padding, (score, "green")))
        return lines


def _width(lines: list[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)


def _side_by_side(columns: list[list[Text]]) -> list[Text]:
    lines = [Text() for _ in range(max(map(len, columns)))]
    left = 0
    for column in columns:
        for line, part in zip(lines, column, strict=False):
            line.append(" " * (left - line.cell_len)).append(part)
        left += _width(column) + _GUTTER
    return lines


def _in_columns(lines: list[Text], width: int) -> list[Text]:
    columns = max(1, (width + _GUTTER) // (_width(lines) + _GUTTER))
    height = -(-len(lines) // columns)
    return _side_by_side([lines[start : start + height] for start in range(0, len(lines), height)])
