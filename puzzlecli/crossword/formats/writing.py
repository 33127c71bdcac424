"""Writes a document in a chosen format, and says what that format could not hold. Each writer is imported on use."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.text import board_text, can_spell
from puzzlecli.crossword.grid import BLOCK, VOID
from puzzlecli.text.printable import counted

_BARS = "bars (so its entries are not the same)"
_VOIDS = "voids (written as blocks)"


class Encoded(NamedTuple):
    data: bytes
    lost: list[str]  # In words for a message.


def as_text(document: Document) -> Encoded:
    return Encoded(board_text(document.grid).encode(), lost_in_text(document))


def lost_in_text(document: Document) -> list[str]:
    grid = document.grid
    return _present(
        {
            **{f"the {key}": getattr(document, key) for key in ("title", "author", "copyright", "notes")},
            **{f"the {key}": True for key in document.credits},
            counted(len(document.clues), "clue"): document.clues,
            "circles": document.circles,
            "shading": document.shaded,
            _BARS: grid.bars_right or grid.bars_below,
            _VOIDS: VOID in grid.cells,
            "punctuation in cells (written as open cells)": not all(map(can_spell, grid.cells)),
        }
    )


def as_puz(document: Document) -> Encoded:
    from puzzlecli.crossword.formats.puz import write_puz

    grid = document.grid
    unbarred = document.with_grid(replace(grid, bars_right=frozenset(), bars_below=frozenset()))
    clues_lost = len(document.clues) - len(unbarred.clues)
    lost = {
        **{f"the {key}": True for key in document.credits},
        "shading (written as circles)": document.shaded,
        _BARS: grid.bars_right or grid.bars_below,
        f"{counted(clues_lost, 'clue')} of barred entries": clues_lost > 0,
        _VOIDS: VOID in grid.cells,
        "a solution that is all X (it means no solution)": set(grid.cells) - {BLOCK, VOID} == {"x"},
    }
    return Encoded(write_puz(replace(unbarred, circles=document.circles | document.shaded)), _present(lost))


def as_ipuz(document: Document) -> Encoded:
    from puzzlecli.crossword.formats.ipuz_writer import ipuz_date, write_ipuz

    date = document.credits.get("date")
    return Encoded(write_ipuz(document), _present({"a date that is not month/day/year": date and not ipuz_date(date)}))


def as_xd(document: Document) -> Encoded:
    from puzzlecli.crossword.formats.xd_writer import write_xd

    return Encoded(write_xd(document), [])


WRITERS = {".txt": as_text, ".puz": as_puz, ".ipuz": as_ipuz, ".xd": as_xd}


def _present(features: Mapping[str, object]) -> list[str]:
    return [feature for feature, is_there in features.items() if is_there]
