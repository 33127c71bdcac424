"""Writes a document in a chosen format, and says what that format could not hold. Each writer is imported on use."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from puzzlecli.crossword.document import BRITISH, Document
from puzzlecli.crossword.formats.draft import MOST_LISTED, SKIPPED, texts_of
from puzzlecli.crossword.formats.original import original_of
from puzzlecli.crossword.formats.text import board_text, can_spell
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID
from puzzlecli.crossword.styled import Extra, extras_of, has_formatting, value_of
from puzzlecli.text.printable import counted, quoted

_BARS = "bars (so its entries are not the same)"
_VOIDS = "voids (written as blocks)"
_FORMATTING = "formatting in the text, such as italics"
_ANSWERS = "the answers of entries with open cells"


class Encoded(NamedTuple):
    data: bytes
    lost: list[str]  # In words for a message.


def as_text(document: Document) -> Encoded:
    return Encoded(board_text(document.grid).encode(), lost_in_text(document))


def lost_in_text(document: Document) -> list[str]:
    grid = document.grid
    lost = {
        **{f"the {key}": text or key in document.credits for key, text in texts_of(document).items()},
        counted(len(document.clues), "clue"): document.clues,
        _ANSWERS: document.answers,
        "circles": document.circles,
        "shading": document.shaded,
        _BARS: grid.bars_right or grid.bars_below,
        _VOIDS: VOID in grid.cells,
        "punctuation in cells (written as open cells)": not all(map(can_spell, grid.cells)),
        **_design(document),
    }
    return _present(lost) + lost_extras(document)


def as_puz(document: Document) -> Encoded:
    from puzzlecli.crossword.formats.puz import write_puz

    grid = document.grid
    unbarred = document.with_grid(replace(grid, bars_right=frozenset(), bars_below=frozenset()))
    written = replace(unbarred, circles=document.circles | document.shaded)
    clues_lost = len(document.clues) - len(unbarred.clues)
    lost = {
        **{f"the {key}": True for key in document.credits},
        _FORMATTING: _loses_formatting([*texts_of(document).values(), *document.clues.values()], ".puz"),
        _ANSWERS: document.answers,
        "shading (written as circles)": document.shaded,
        _BARS: grid.bars_right or grid.bars_below,
        f"{counted(clues_lost, 'clue')} of barred entries": clues_lost > 0,
        _VOIDS: VOID in grid.cells,
        "a solution that is all X (it means no solution)": set(grid.cells) - {BLOCK, VOID} == {"x"},
        **_design(document),
    }
    original = original_of(written, ".puz")
    replaced = {
        "letters": original and original.is_overwritten(written),
        "locked": not set(grid.cells) <= {OPEN, BLOCK, VOID},
        "clues": document.clues,
    }
    extras = lost_extras(
        document, ".puz", lambda extra: extra.key == "spelling" or bool(original and not replaced.get(extra.key))
    )
    return Encoded(write_puz(written), _present(lost) + extras)


def as_ipuz(document: Document) -> Encoded:
    from puzzlecli.crossword.formats.ipuz import editable, ipuz_date, write_ipuz

    original, date = editable(document), document.credits.get("date")
    is_overwritten = original is not None and original.is_overwritten(document)
    has_own_date = original is not None and original.document.credits.get("date") == date

    def is_kept(extra: Extra) -> bool:
        return extra.key in ("field", "spelling") or not (
            original is None or (extra.key == "letters" and is_overwritten)
        )

    lost = {"a date that is not month/day/year": date and not has_own_date and not ipuz_date(date)}
    return Encoded(write_ipuz(document), _present(lost) + lost_extras(document, ".ipuz", is_kept))


def as_xd(document: Document) -> Encoded:
    from puzzlecli.crossword.formats.xd_writer import write_xd

    notes = value_of(document.extras, ".xd", "notes")
    about = [text for text in texts_of(document).values() if notes is None or text is not notes.text]
    lost = {
        "formatting outside the clues, such as italics": _loses_formatting(about, ".xd"),
        "NUL characters (written as spaces)": any("\0" in text for text in (*about, *document.clues.values())),
    }
    return Encoded(write_xd(document), _present(lost) + lost_extras(document, ".xd", lambda extra: bool(extra.key)))


WRITERS = {".txt": as_text, ".puz": as_puz, ".ipuz": as_ipuz, ".xd": as_xd}


def lost_extras(document: Document, format: str = "", is_kept: Callable[[Extra], bool] = bool) -> list[str]:
    """Lists the extras of other formats, those of this one that are not kept, and the clues that have no entry."""
    texts = (*texts_of(document).values(), *document.clues.values())
    extras = (*document.extras, *(extra for text in texts for extra in extras_of(text)))
    lost = dict.fromkeys(
        extra.what
        for extra in extras
        if extra.what and extra.format != SKIPPED and not (format and extra.format == format and is_kept(extra))
    )
    listed = [*lost][:MOST_LISTED] + [f"{len(lost) - MOST_LISTED:,} more such things"] * (len(lost) > MOST_LISTED)
    if document.unplaced:
        answers = quoted(", ".join(document.unplaced).upper())
        listed.append(f"{counted(len(document.unplaced), 'clue')} for answers that are not in the grid ({answers})")
    return listed


def caution(document: Document, format: str, data: bytes) -> str:
    """Words a note on what other programs may misread in this file, although nothing is lost."""
    grid = document.grid
    if format == ".puz" and data.partition(b"ACROSS&DOWN\0")[2][10:11] == b"2":
        return "Windows-1252 cannot spell all of its text, so this .puz file is version 2.0, which some programs garble"
    if format == ".xd" and VOID in grid.cells:
        return "Puzzmo's parser takes the voids of an .xd file for letters"
    if format == ".xd" and (grid.bars_right or grid.bars_below) and any(len(text) > 1 for text in grid.cells):
        return "Puzzmo's parser refuses an .xd file that has both bars and a rebus"
    return ""


def _design(document: Document) -> dict[str, object]:
    """A grid that names no style is taken as American, so that style is no loss."""
    return {
        "which entries are the theme": document.theme_slots,
        "the British style": document.style == BRITISH,
        "which letters are shown to the solver": document.given_letters,
    }


def _loses_formatting(texts: Iterable[str], format: str) -> bool:
    """A format whose text is plain keeps formatting only where the file itself had spelt it out."""
    return any(has_formatting(text) and value_of(extras_of(text), format, "spelling") is None for text in texts)


def _present(features: Mapping[str, object]) -> list[str]:
    return [feature for feature, is_there in features.items() if is_there]
