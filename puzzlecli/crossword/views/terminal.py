"""What the verbs' views share: the numbered grid with a key to its marks, and a table of entries with their clues."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.views.grid_drawing import GridDrawing
from puzzlecli.crossword.views.screen_layout import GridView
from puzzlecli.render.console import literal


def crossword_view(
    grid: Grid,
    given: Grid | None = None,
    marked: Collection[Slot | str | int] = frozenset(),
    *,
    mark: str = "marked",
    scores: Mapping[str, str] | None = None,
    document: Document | None = None,
    text: Sequence[RenderableType] = (),
    verdict: Text | None = None,
) -> RenderableType:
    """The grid, with the letters of `given` set apart and the `marked` slots, slot names or cells starred.

    The key says that a star means `mark`.
    With `scores`, a mapping from lower-case entry to score, the complete entries are listed too.
    A `document` supplies the title, circles and shading. The `text` goes where there is room, and the `verdict` last.
    """
    given_cells = {cell for cell, held in enumerate(given.cells) if held and given.is_white(cell)} if given else set()
    marked_cells = {cell for slot in grid.slots if slot in marked or slot.name in marked for cell in slot.cells}
    marked_cells |= {cell for cell in marked if isinstance(cell, int)}
    circles, shaded = (document.circles, document.shaded) if document else (frozenset[int](), frozenset[int]())
    heading = " - ".join(filter(None, (document.title, document.author))) if document else ""
    return GridView(GridDrawing(grid, given_cells, marked_cells, circles, shaded), scores, heading, text, verdict, mark)


def entry_table(rows: Iterable[tuple[str, str, Text]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", style="dim", no_wrap=True)
    table.add_column(overflow="fold", max_width=30)
    table.add_column(overflow="fold")
    for slot, word, clue in rows:
        table.add_row(slot, literal(word, "bold"), clue)
    return table
