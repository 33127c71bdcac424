"""Reads Across Lite's binary `.puz`, through puzpy."""

from __future__ import annotations

import struct
from collections.abc import Callable
from contextlib import suppress

import puz

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import Draft
from puzzlecli.crossword.formats.markup import from_plain
from puzzlecli.crossword.formats.numbering import DIAGRAMLESS
from puzzlecli.crossword.grid import BLOCK, Grid, Slot
from puzzlecli.errors import InputError, warn
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import quoted

ABOUT = ("title", "author", "copyright", "notes")
BLOCKS = ".:"
BLANK = "-"
CIRCLED = 0x80
REBUS_CELLS, REBUS_TABLE, MARKUP, SOLVERS_REBUSES = b"GRBS", b"RTBL", b"GEXT", b"RUSR"
_TIMER = b"LTIM"
_SECTIONS = (REBUS_CELLS, REBUS_TABLE, MARKUP, _TIMER, SOLVERS_REBUSES)


def read_puz(data: bytes, name: str, keep_accents: Accents) -> Document:
    puzzle = _load(data, name)
    draft = Draft(puzzle.width, puzzle.height, name, keep_accents, ".puz")
    _read_cells(puzzle, draft)
    draft.circles = {cell for cell, marks in enumerate(_cell_section(puzzle, MARKUP, name)) if marks & CIRCLED}
    meant = text_reader(puzzle)
    draft.about = {key: from_plain(meant(getattr(puzzle, key)), ".puz", lines=key == "notes") for key in ABOUT}
    slots = in_clue_order(draft.grid())
    if len(slots) == len(puzzle.clues):
        draft.clues = {
            slot.name: from_plain(meant(clue), ".puz") for slot, clue in zip(slots, puzzle.clues, strict=True)
        }
    elif any(puzzle.clues):
        draft.keep(f"the clues, since the file has {len(puzzle.clues)} for {len(slots)} entries", "clues")
    _keep_the_rest(puzzle, draft)
    return draft.finish(layout=data)


def _keep_the_rest(puzzle: puz.Puzzle, draft: Draft) -> None:
    if puzzle.puzzletype == puz.PuzzleType.Diagramless:
        draft.keep(DIAGRAMLESS)
    if set(puzzle.fill) - {BLANK, *BLOCKS} or any(puzzle.extensions.get(SOLVERS_REBUSES, b"")):
        draft.keep("the letters that a solver has entered", "letters")
    if any(marks & ~CIRCLED for marks in puzzle.extensions.get(MARKUP, b"")):
        draft.keep("the marks on revealed and wrong letters")
    if puzzle.extensions.get(_TIMER, b"0,")[:2] != b"0,":
        draft.keep("the solver's time")
    for code in puzzle.extensions:
        if code not in _SECTIONS:
            draft.keep(f"the {quoted(code.decode('latin-1'))} section")
    if any(isinstance(part, bytes) and part.strip(b"\0 \r\n") for part in (puzzle.preamble, puzzle.postscript)):
        draft.keep("text before or after the puzzle")


def _load(data: bytes, name: str) -> puz.Puzzle:
    try:
        puzzle = puz.load(data)
    except (puz.PuzzleFormatError, ValueError, IndexError, struct.error) as error:
        cause = getattr(error, "message", "")
        cause = f": its {cause}" if "checksum" in cause and "extension" not in cause else ""
        raise InputError(f"damaged or truncated .puz file{cause}", name) from None
    tail = bytes(puzzle.postscript)[:4] if isinstance(puzzle.postscript, bytes) else b""
    ends_in_a_section = bool(tail) and any(section.startswith(tail) for section in _SECTIONS)
    if ends_in_a_section or len(puzzle.solution) != puzzle.width * puzzle.height:
        raise InputError("damaged or truncated .puz file", name)
    return puzzle


def _read_cells(puzzle: puz.Puzzle, draft: Draft) -> None:
    is_locked = bool(puzzle.solution_state & puz.SolutionState.Locked)
    if is_locked:
        warn("its solution is locked, so the grid is read as empty", draft.name)
        draft.keep("the locked solution", "locked")
    has_letters = not is_locked and not puzzle.solution_state & puz.SolutionState.NotProvided
    rebuses = read_rebuses(puzzle, draft.name) if has_letters else {}
    for cell, character in enumerate(map(text_reader(puzzle), puzzle.solution)):
        if character in BLOCKS:
            draft.cells[cell] = BLOCK
        elif has_letters:
            letter = "" if character in (BLANK, "\0") else character
            draft.write(cell, draft.rebus_answer(rebuses[cell], letter) if cell in rebuses else letter)
    draft.forget_placeholders()


def read_rebuses(puzzle: puz.Puzzle, name: str) -> dict[int, str]:
    items = puzzle.extensions.get(REBUS_TABLE, b"").decode(puzzle.encoding, errors="replace").split(";")
    pairs = (text_reader(puzzle)(item).partition(":") for item in items)
    table = {key.strip().lstrip("0") or "0": text for key, _, text in pairs if text}
    keys = {cell: str(key - 1) for cell, key in enumerate(_cell_section(puzzle, REBUS_CELLS, name)) if key}
    if not table.keys() >= set(keys.values()):
        raise InputError("damaged or truncated .puz file: a rebus is missing from its table", name)
    return {cell: table[key] for cell, key in keys.items()}


def _cell_section(puzzle: puz.Puzzle, code: bytes, name: str) -> bytes:
    section = puzzle.extensions.get(code, b"")
    if code in puzzle.extensions and len(section) != len(puzzle.solution):
        raise InputError(f"damaged or truncated .puz file: its {code.decode()} section does not fit the grid", name)
    return section


def text_reader(puzzle: puz.Puzzle) -> Callable[[str], str]:
    return as_meant if puzzle.encoding == puz.ENCODING else str


def as_meant(text: str) -> str:
    """The format says Latin-1, but programs also put UTF-8 and Windows-1252 there."""
    for encoding in ("utf-8", "cp1252"):
        with suppress(UnicodeError):
            return text.encode("latin-1").decode(encoding)
    return text


def in_clue_order(grid: Grid) -> list[Slot]:
    return sorted(grid.slots, key=lambda slot: (slot.number, slot.down))
