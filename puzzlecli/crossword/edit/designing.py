"""A new pattern of blocks for the editor's grid, around what the user has placed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzlecli import crossword
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.edit.filling import FillReport, FillRequest
from puzzlecli.crossword.edit.state import EditorState, opened
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.verbs.monitor import Monitor
from puzzlecli.verbs.options import accent_options


class DesignOrder(NamedTuple):
    theme: str = ""  # Commas or semicolons part its entries.
    max_words: int | None = None
    style: str = ""  # By default the puzzle's own.
    keeps_placed: bool = True


def design(request: FillRequest, order: DesignOrder, symmetry: str, monitor: Monitor) -> Iterator[FillReport]:
    """The theme's letters count as typed."""
    state, vocabulary = request.state, request.vocabulary
    start = _placed(state) if order.keeps_placed else None
    made = crossword.design(
        [entry.strip() for entry in order.theme.replace(";", ",").split(",") if entry.strip()],
        grid=start,
        size=(state.grid.width, state.grid.height),
        style=order.style or state.document.style or None,
        symmetry="mirror" if symmetry == "left-right" else "half-turn",
        max_words=order.max_words,
        dictionary=vocabulary.words,
        min_score=vocabulary.min_score,
        **accent_options(vocabulary.accents),
        seed=request.seed,
        jobs=request.jobs,
        monitor=monitor,
    )
    if made.document is None or made.pattern is None:
        yield FillReport(made.notes[0])
        return
    filled = frozenset(cell for cell, text in enumerate(made.pattern.cells) if not text)
    designed = made.pattern.blocks - (start.grid.blocks - state.designed if start else frozenset())
    places = f", with the theme at {', '.join(made.theme)}" * bool(made.theme)
    text = f"designed a grid of {len(made.pattern.slots)} words{places}; Ctrl-Z brings back the old one"
    yield FillReport(text, made.document.grid, filled, made.document, designed)


def _placed(state: EditorState) -> Document | None:
    """The user's letters, blocks and marks. Of an earlier design's blocks, only those that end a typed entry stay."""
    typed, document = state.typed_grid, state.document
    ends = {cell for slot in typed.slots if typed.is_complete(slot) for cell in _beyond(typed, slot)}
    grid = opened(typed, state.designed - ends)
    if not (any(grid.cells) or document.circles or document.shaded):
        return None
    start = Document(grid, circles=document.circles, shaded=document.shaded)
    return replace(start, theme=tuple(replace(document, grid=typed).theme_slots.values()))


def _beyond(grid: Grid, slot: Slot) -> list[int]:
    """The cells just before and after the slot."""
    step = grid.width if slot.down else 1
    cells = (slot.cells[0] - step, slot.cells[-1] + step)
    return [cell for cell in cells if slot.down or cell // grid.width == slot.cells[0] // grid.width]
