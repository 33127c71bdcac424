"""Makes the keys with which a verb's JSON record reads back as its puzzle. Rows and columns count from 1."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import texts_of
from puzzlecli.crossword.grid import VOID, Grid
from puzzlecli.text.letters import upper


def puzzle_record(document: Document, grid: Grid | None = None) -> dict[str, Any]:
    """Returns all that the record's rows cannot show, without empty keys. With a `grid`, the puzzle is so filled."""
    if grid is not None and (document.clues or document.answers or document.unplaced or document.theme):
        document = document.with_grid(grid)  # Too slow to do for each of many bare fills.
    grid, texts = grid or document.grid, texts_of(document)
    cells = {
        "voids": [cell for cell, text in enumerate(grid.cells) if text == VOID] if VOID in grid.cells else (),
        "bars_right": grid.bars_right,
        "bars_below": grid.bars_below,
        "circles": document.circles,
        "shaded": document.shaded,
        "given": document.given,
    }
    record = {
        "rebuses": _rebus_records(grid),
        "course": grid.course,
        **{key: cell_records(grid, sorted(chosen)) for key, chosen in cells.items() if chosen},
        **{key: str(text) for key, text in texts.items()},
        "clues": {slot: str(clue) for slot, clue in document.clues.items()},
        "answers": {slot: upper(answer) for slot, answer in document.answers.items()},
        "spare_clues": {upper(answer): str(clue) for answer, clue in document.unplaced.items()},
        "html": _markup([*texts.values(), *document.clues.values(), *document.unplaced.values()]),
        "theme": [slot.name for slot in document.theme_slots],
        "theme_entries": [upper(entry) for entry in document.theme],
        "style": document.style,
    }
    return {key: value for key, value in record.items() if value}


def _rebus_records(grid: Grid) -> list[dict[str, object]]:
    """Lists each cell with several letters, or with a `.` that would pass for an open cell."""
    cells = [cell for cell, text in enumerate(grid.cells) if len(text) > 1 or text == "."]
    places = zip(cells, cell_records(grid, cells), strict=True)
    return [{**place, "text": upper(grid.cells[cell])} for cell, place in places]


def cell_records(grid: Grid, cells: Iterable[int]) -> list[dict[str, int]]:
    return [{"row": cell // grid.width + 1, "column": cell % grid.width + 1} for cell in cells]


def _markup(texts: list[str]) -> dict[str, str]:
    """Maps each styled text to its HTML, so that a text which someone edits in the record loses its old markup."""
    if not any(texts):
        return {}
    from puzzlecli.crossword.formats.markup import to_html  # A bare fill has no use for these.
    from puzzlecli.crossword.styled import has_formatting, runs_of

    styled = (text for text in texts if has_formatting(text) or any(run.styles for run in runs_of(text)))
    return {str(text): to_html(text) for text in styled}
