"""Reads and writes Across Lite's binary `.puz`, through puzpy.

A puzzle that came from a `.puz` is written by editing that file, so that its sections stay.
"""

from __future__ import annotations

import struct
from collections.abc import Callable
from contextlib import suppress

import puz

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import TEXTS, Draft
from puzzlecli.crossword.formats.markup import from_plain, to_plain
from puzzlecli.crossword.formats.numbering import DIAGRAMLESS
from puzzlecli.crossword.formats.original import Original, original_of
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Grid, Slot
from puzzlecli.errors import InputError, warn
from puzzlecli.text.letters import Accents, upper
from puzzlecli.text.printable import quoted

BLOCKS = ".:"
BLANK = "-"
_CIRCLED = 0x80
_REBUS_CELLS, _REBUS_TABLE, _MARKUP, SOLVERS_REBUSES = b"GRBS", b"RTBL", b"GEXT", b"RUSR"
_TIMER = b"LTIM"
_SECTIONS = (_REBUS_CELLS, _REBUS_TABLE, _MARKUP, _TIMER, SOLVERS_REBUSES)
_MOST_REBUSES = 255
_MOST_SECTION_BYTES = 0xFFFF


def read_puz(data: bytes, name: str, keep_accents: Accents) -> Document:
    puzzle = _load(data, name)
    draft = Draft(puzzle.width, puzzle.height, name, keep_accents, ".puz")
    _read_cells(puzzle, draft)
    draft.circles = {cell for cell, marks in enumerate(_cell_section(puzzle, _MARKUP, name)) if marks & _CIRCLED}
    meant = text_reader(puzzle)
    draft.about = {key: from_plain(meant(getattr(puzzle, key)), ".puz", lines=key == "notes") for key in TEXTS}
    slots = _in_clue_order(draft.grid())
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
    if any(marks & ~_CIRCLED for marks in puzzle.extensions.get(_MARKUP, b"")):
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
    rebuses = _read_rebuses(puzzle, draft.name) if has_letters else {}
    for cell, character in enumerate(map(text_reader(puzzle), puzzle.solution)):
        if character in BLOCKS:
            draft.cells[cell] = BLOCK
        elif has_letters:
            letter = "" if character in (BLANK, "\0") else character
            draft.write(cell, draft.rebus_answer(rebuses[cell], letter) if cell in rebuses else letter)
    draft.forget_placeholders()


def _read_rebuses(puzzle: puz.Puzzle, name: str) -> dict[int, str]:
    items = puzzle.extensions.get(_REBUS_TABLE, b"").decode(puzzle.encoding, errors="replace").split(";")
    pairs = (text_reader(puzzle)(item).partition(":") for item in items)
    table = {key.strip().lstrip("0") or "0": text for key, _, text in pairs if text}
    keys = {cell: str(key - 1) for cell, key in enumerate(_cell_section(puzzle, _REBUS_CELLS, name)) if key}
    if not table.keys() >= set(keys.values()):
        raise InputError("damaged or truncated .puz file: a rebus is missing from its table", name)
    return {cell: table[key] for cell, key in keys.items()}


def _cell_section(puzzle: puz.Puzzle, code: bytes, name: str) -> bytes:
    section = puzzle.extensions.get(code, b"")
    if code in puzzle.extensions and len(section) != len(puzzle.solution):
        raise InputError(f"damaged or truncated .puz file: its {code.decode()} section does not fit the grid", name)
    return section


def text_reader(puzzle: puz.Puzzle) -> Callable[[str], str]:
    return _as_meant if puzzle.encoding == puz.ENCODING else str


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
    grid, original = document.grid, original_of(document, ".puz")
    puzzle = puz.Puzzle() if original is None else puz.load(original.layout)
    texts = [to_plain(getattr(document, key), ".puz") for key in TEXTS] + _clues(document, puzzle, original)
    names = [f"the {key}" for key in TEXTS] + [f"the clue of {slot.name}" for slot in _in_clue_order(grid)]
    for name, text in zip(names, texts, strict=False):
        if "\0" in text:
            raise InputError(f"{name} has a NUL character, which would end it in a .puz file; take that out")
    kept = {} if original is None else _kept_cells(document, puzzle, original)
    answers = [kept[cell][1] if cell in kept else _answer(text) for cell, text in enumerate(grid.cells)]
    if original is None or original.is_overwritten(document):
        puzzle.fill = "".join(BLANK if grid.is_white(cell) else puzzle.blacksquare() for cell in range(len(answers)))
        puzzle.extensions.pop(SOLVERS_REBUSES, None)
    is_narrow = _choose_version(puzzle, texts + answers)
    if is_narrow:
        texts, answers = [_narrowed(text) or "" for text in texts], [_narrowed(text) or "" for text in answers]
    puzzle.title, puzzle.author, puzzle.copyright, puzzle.notes, *puzzle.clues = texts
    puzzle.width, puzzle.height = grid.width, grid.height
    is_empty = set(grid.cells) <= {OPEN, BLOCK, VOID}
    if not (is_empty and puzzle.solution_state & puz.SolutionState.Locked):
        characters = [
            _character(kept[cell][0] if cell in kept else answer, is_narrow) if grid.is_white(cell) else None
            for cell, answer in enumerate(answers)
        ]
        puzzle.solution = "".join(character or puzzle.blacksquare() for character in characters)
        puzzle.solution_state = puz.SolutionState.NotProvided if is_empty else puz.SolutionState.Unlocked
        puzzle.scrambled_cksum = 0
        _set_rebuses(puzzle, ["" if text == first else text for text, first in zip(answers, characters, strict=True)])
    if document.circles and original is None:
        puzzle.extensions[_MARKUP] = bytes(_CIRCLED * (cell in document.circles) for cell in range(len(grid.cells)))
    return puzzle.tobytes()


def _clues(document: Document, puzzle: puz.Puzzle, original: Original | None) -> list[str]:
    if original is not None and not original.document.clues and not document.clues:
        return [*map(text_reader(puzzle), puzzle.clues)]  # They may be too many or too few to have been placed.
    return [to_plain(document.clues.get(slot.name, ""), ".puz") for slot in _in_clue_order(document.grid)]


def _kept_cells(document: Document, puzzle: puz.Puzzle, original: Original) -> dict[int, tuple[str, str]]:
    """Returns the letter and the answer that the file has for each rebus that is unchanged."""
    if set(original.document.grid.cells) <= {OPEN, BLOCK, VOID}:
        return {}
    changed = set(original.changed_cells(document))
    rebuses = _read_rebuses(puzzle, "").items()
    return {cell: (puzzle.solution[cell], text) for cell, text in rebuses if cell not in changed}


def _choose_version(puzzle: puz.Puzzle, texts: list[str]) -> bool:
    """Chooses version 1, which every program reads, if Windows-1252 can spell the texts. Returns whether it can."""
    is_narrow = all(_narrowed(text) is not None for text in texts)
    if not is_narrow:
        puzzle.fill = "".join(character if character.isascii() else BLANK for character in puzzle.fill)
    if is_narrow != (puzzle.encoding == puz.ENCODING):
        if entered := puzzle.extensions.get(SOLVERS_REBUSES):
            text = entered.decode(puzzle.encoding, errors="replace")
            puzzle.extensions[SOLVERS_REBUSES] = text.encode("cp1252" if is_narrow else "utf-8", errors="replace")
        puzzle.set_version("1.3" if is_narrow else "2.0")
    return is_narrow


def _narrowed(text: str) -> str | None:
    """Spells the text in Windows-1252, as the Latin-1 that puzpy takes. Returns None if it would not read back."""
    with suppress(UnicodeError):
        if _as_meant(narrow := text.encode("cp1252").decode("latin-1")) == text:
            return narrow
    return None


def _answer(text: str) -> str:
    return "" if text in (BLOCK, VOID) else upper(text)


def _character(answer: str, is_narrow: bool) -> str:
    """Returns a white cell's one byte. Where that is not the whole answer, the rebus table has it."""
    if not answer:
        return BLANK
    return answer[0] if (is_narrow or answer[0].isascii()) and answer[0] not in BLOCKS + BLANK else "X"


def _set_rebuses(puzzle: puz.Puzzle, rebuses: list[str]) -> None:
    keys = {rebus: key for key, rebus in enumerate(dict.fromkeys(filter(None, rebuses)))}
    table = "".join(f"{key:2}:{rebus};" for rebus, key in keys.items()).encode(puzzle.encoding)
    if len(keys) > _MOST_REBUSES or len(table) > _MOST_SECTION_BYTES or not {":", ";"}.isdisjoint("".join(keys)):
        raise InputError(f"a .puz file holds at most {_MOST_REBUSES} different rebuses, without : or ; in them")
    for code, section in ((_REBUS_CELLS, bytes(keys.get(rebus, -1) + 1 for rebus in rebuses)), (_REBUS_TABLE, table)):
        if keys:
            puzzle.extensions[code] = section
        else:
            puzzle.extensions.pop(code, None)
