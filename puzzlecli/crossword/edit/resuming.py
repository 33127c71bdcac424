"""Joins a puzzle's file with what the editor remembers of it, although another program may have changed the file."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.edit.state import TEXTS, EditorState, is_same_size


def first_state(document: Document) -> EditorState:
    """Around a theme the letters are the filler's. Without one they are all the user's."""
    themed = {cell for slot in document.theme_slots for cell in slot.cells}
    grid = document.grid
    letters = (cell for cell, text in enumerate(grid.cells) if len(text) == 1 and grid.is_white(cell))
    return EditorState(document, frozenset(letters).difference(themed) if themed else frozenset())


def with_memory(state: EditorState, earlier: EditorState) -> EditorState:
    """It gains what no file holds: the clues that were set aside, and whose the letters are."""
    grid, filled = state.grid, state.filled
    if grid.cells == earlier.grid.cells:
        filled = earlier.filled
    elif is_same_size(grid, earlier.grid):
        typed = earlier.typed_grid.cells
        filled = frozenset(cell for cell in filled if typed[cell] != grid.cells[cell])
    return replace(state, filled=filled, set_aside={**earlier.set_aside, **state.set_aside})


def with_lost_parts(state: EditorState, earlier: EditorState) -> EditorState:
    """It gains the clues, texts and marks that it lacks. A clue whose answer has gone is set aside."""
    document, old = state.document, earlier.document
    if is_same_size(state.grid, old.grid):
        if not (state.grid.bars_right or state.grid.bars_below):
            document = document.with_grid(
                replace(state.grid, bars_right=old.grid.bars_right, bars_below=old.grid.bars_below)
            )
    else:
        by_answer = {old.answer(slot): old.clues[slot.name] for slot in old.grid.slots if slot.name in old.clues}
        by_answer.pop("", None)
        old = replace(old, grid=state.grid, clues={}, answers={}, circles=frozenset(), shaded=frozenset())
        earlier = EditorState(old, set_aside={**earlier.set_aside, **by_answer})
    moved = earlier.with_grid(document.grid)
    old, keys = moved.document, (*TEXTS, "credits", "circles", "shaded", "unplaced", "theme", "style")
    fields: dict[str, Any] = {key: getattr(document, key) or getattr(old, key) for key in keys}
    if old.shaded and document.circles == old.circles | old.shaded:  # As a `.puz` has them.
        fields["circles"] = old.circles
    document = replace(document, clues={**old.clues, **document.clues}, **fields)
    return replace(state, document=document, set_aside={**moved.set_aside, **state.set_aside})
