"""Across Lite's binary `.puz`, through puzpy."""

from __future__ import annotations

import struct
from contextlib import suppress

import puz

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import Draft
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Grid, Slot
from puzzlecli.errors import InputError, warn
from puzzlecli.text.letters import upper

_BLOCKS = ".:"
_BLANK = "-"
_NO_SOLUTION, _LOCKED = 2, 4
_CIRCLED = 0x80
_REBUS_CELLS, _REBUS_TABLE, _MARKUP = b"GRBS", b"RTBL", b"GEXT"
_SECTIONS = (_REBUS_CELLS, _REBUS_TABLE, _MARKUP, b"LTIM", b"RUSR")
_MOST_REBUSES = 255
_MOST_SECTION_BYTES = 0xFFFF


def read_puz(data: bytes, name: str, keep_accents: bool) -> Document:
    puzzle = _load(data, name)
    draft = Draft(puzzle.width, puzzle.height, name, keep_accents)
    _read_cells(puzzle, draft)
    draft.circles = {cell for cell, marks in enumerate(_cell_section(puzzle, _MARKUP, name)) if marks & _CIRCLED}
    as_meant = _as_meant if puzzle.encoding == puz.ENCODING else str
    draft.about = {key: as_meant(getattr(puzzle, key)) for key in ("title", "author", "copyright", "notes")}
    slots = _in_clue_order(draft.grid())
    if len(slots) == len(puzzle.clues):
        draft.clues = {slot.name: as_meant(clue) for slot, clue in zip(slots, puzzle.clues, strict=True)}
    elif any(puzzle.clues):
        draft.leave_out(f"the clues, since the file has {len(puzzle.clues)} for {len(slots)} entries")
    if set(puzzle.fill) - {_BLANK, *_BLOCKS}:
        draft.leave_out("the letters that a solver has entered")
    return draft.finish()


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
    is_locked = bool(puzzle.solution_state & _LOCKED)
    if is_locked:
        warn("its solution is locked, so the grid is read as empty", draft.name)
    has_letters = not is_locked and not puzzle.solution_state & _NO_SOLUTION
    rebuses = _read_rebuses(puzzle, draft.name) if has_letters else {}
    for cell, character in enumerate(puzzle.solution):
        if character in _BLOCKS:
            draft.cells[cell] = BLOCK
        elif has_letters:
            draft.write(cell, rebuses.get(cell, "" if character in (_BLANK, "\0") else character))
    draft.forget_placeholders()


def _read_rebuses(puzzle: puz.Puzzle, name: str) -> dict[int, str]:
    items = puzzle.extensions.get(_REBUS_TABLE, b"").decode(puzzle.encoding, errors="replace").split(";")
    table = {key.strip().lstrip("0") or "0": text for key, _, text in (item.partition(":") for item in items) if text}
    keys = {cell: str(key - 1) for cell, key in enumerate(_cell_section(puzzle, _REBUS_CELLS, name)) if key}
    if not table.keys() >= set(keys.values()):
        raise InputError("damaged or truncated .puz file: a rebus is missing from its table", name)
    return {cell: table[key] for cell, key in keys.items()}


def _cell_section(puzzle: puz.Puzzle, code: bytes, name: str) -> bytes:
    section = puzzle.extensions.get(code, b"")
    if code in puzzle.extensions and len(section) != len(puzzle.solution):
        raise InputError(f"damaged or truncated .puz file: its {code.decode()} section does not fit the grid", name)
    return section


def _as_meant(text: str) -> str:
    """The format says Latin-1, but programs also put UTF-8 and Windows-1252 there."""
    for encoding in ("utf-8", "cp1252"):
        with suppress(UnicodeError):
            return text.encode("latin-1").decode(encoding)
    return text


def _in_clue_order(grid: Grid) -> list[Slot]:
    return sorted(grid.slots, key=lambda slot: (slot.number, slot.down))


def write_puz(document: Document) -> bytes:
    """The grid must have no bars: the format works out its slots from the blocks alone."""
    grid = document.grid
    clues = [document.clues.get(slot.name, "") for slot in _in_clue_order(grid)]
    texts = [document.title, document.author, document.copyright, document.notes, *clues, *map(upper, grid.cells)]
    is_latin = all(max(text, default="") <= "\xff" and _as_meant(text) == text for text in texts)
    puzzle = puz.Puzzle("1.3" if is_latin else "2.0")
    puzzle.title, puzzle.author, puzzle.copyright, puzzle.notes = texts[:4]
    puzzle.width, puzzle.height, puzzle.clues = grid.width, grid.height, clues
    puzzle.solution = "".join(_character(text, is_latin) for text in grid.cells)
    puzzle.fill = "".join(_BLANK if grid.is_white(cell) else "." for cell in range(len(grid.cells)))
    puzzle.extensions.update(_rebus_sections(grid, puzzle.solution, puzzle.encoding))
    if document.circles:
        puzzle.extensions[_MARKUP] = bytes(_CIRCLED * (cell in document.circles) for cell in range(len(grid.cells)))
    return puzzle.tobytes()


def _character(text: str, is_latin: bool) -> str:
    """The cell's one byte. Where that cannot say it all, the rebus table does."""
    if text in (OPEN, BLOCK, VOID):
        return _BLANK if text == OPEN else "."
    first = upper(text[0])
    return first if (is_latin or first.isascii()) and first not in _BLOCKS + _BLANK else "X"


def _rebus_sections(grid: Grid, solution: str, encoding: str) -> dict[bytes, bytes]:
    answers = [
        "" if text in (OPEN, BLOCK, VOID) or upper(text) == character else upper(text)
        for text, character in zip(grid.cells, solution, strict=True)
    ]
    keys = {answer: key for key, answer in enumerate(dict.fromkeys(filter(None, answers)))}
    table = "".join(f"{key:2}:{answer};" for answer, key in keys.items()).encode(encoding)
    if len(keys) > _MOST_REBUSES or len(table) > _MOST_SECTION_BYTES or not {":", ";"}.isdisjoint("".join(keys)):
        raise InputError(f"a .puz file holds at most {_MOST_REBUSES} different rebuses, without : or ; in them")
    return {_REBUS_CELLS: bytes(keys.get(answer, -1) + 1 for answer in answers), _REBUS_TABLE: table} if keys else {}
