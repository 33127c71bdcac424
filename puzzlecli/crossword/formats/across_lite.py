"""Reads Across Lite's text format: tagged sections, in which `.` and `:` are blocks."""

from __future__ import annotations

import re

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import Draft
from puzzlecli.crossword.formats.markup import from_plain
from puzzlecli.crossword.formats.numbering import DIAGRAMLESS
from puzzlecli.crossword.grid import BLOCK
from puzzlecli.errors import InputError
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import Line, Sections, as_typed, filled_in, require_width
from puzzlecli.text.titles import note_title

_ABOUT = {"TITLE": "title", "AUTHOR": "author", "COPYRIGHT": "copyright", "NOTEPAD": "notes"}
_TAG = rf"<(ACROSS PUZZLE)(?: V\d)?>|<({'|'.join(_ABOUT)}|SIZE|GRID|REBUS|ACROSS|DOWN)>"


def read_across_lite(text: str, name: str, keep_accents: Accents) -> Document:
    sections = _sections(text, name)
    width, height = _size(sections, name)
    draft = Draft(width, height, name, keep_accents)
    _read_grid(sections, draft)
    for tag, key in _ABOUT.items():
        draft.about[key] = from_plain("\n".join(line.text for line in sections.get(tag, [])), lines=key == "notes")
    if "" in sections:
        draft.skip("its title line")
    if filled_in(sections, "ACROSS") or filled_in(sections, "DOWN"):
        _read_clues(sections, "ACROSS", draft)
        _read_clues(sections, "DOWN", draft)
    return draft.finish()


def _sections(text: str, name: str) -> Sections:
    sections: Sections = {}
    lines = None
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        if line.startswith("<") and (tag := re.fullmatch(_TAG, line.upper())):
            if (tag[1] or tag[2]) in sections:
                raise InputError(f"a second {line} section; give one puzzle at a time", name, number)
            lines = sections[tag[1] or tag[2]] = []
        elif lines is not None:
            lines.append(Line(number, line))
        elif line:
            note_title(Line(number, line), name)  # Nothing above the first tag can be data.
            sections[""] = []
    return sections


def _size(sections: Sections, name: str) -> tuple[int, int]:
    for tag in ("SIZE", "GRID"):
        if not filled_in(sections, tag):
            raise InputError(f"this Across Lite file has no <{tag}>; is it truncated?", name)
    line = filled_in(sections, "SIZE")[0]
    if not (size := re.fullmatch(r"([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})", line.text)):
        raise InputError(f"{quoted(line.text)} is not a size such as 15x15", name, line.number)
    return int(size[1]), int(size[2])


def _read_grid(sections: Sections, draft: Draft) -> None:
    rows = filled_in(sections, "GRID")
    marks_circles, rebuses = _rebus_table(sections, draft)
    if len(rows) != draft.height:
        cause = f"the grid has {counted(len(rows), 'row')} where <SIZE> promises {draft.height}"
        raise InputError(cause, draft.name, rows[-1].number)
    for y, row in enumerate(rows):
        characters = "".join(as_typed(row.text).split())
        require_width(len(characters), draft.width, "<SIZE> promises", draft.name, row.number)
        for cell, character in enumerate(characters, y * draft.width):
            if character in ".:":
                draft.cells[cell] = BLOCK
                if character == ":":
                    draft.leave_out(DIAGRAMLESS)
            elif character not in "-_" or character in rebuses:
                draft.write(cell, rebuses.get(character, character))
            if marks_circles and character.islower() and character not in rebuses:
                draft.circles.add(cell)
    draft.forget_placeholders()


def _rebus_table(sections: Sections, draft: Draft) -> tuple[bool, dict[str, str]]:
    """Whether lower case marks circles, and what each marker in the grid stands for."""
    marks_circles, rebuses = False, {}
    for line in filled_in(sections, "REBUS"):
        if line.text.upper().rstrip(";") == "MARK":
            marks_circles = True
        elif rebus := re.fullmatch(r"(.):([^:]+)(?::([^;]?))?;?", line.text):
            rebuses[rebus[1]] = draft.rebus_answer(rebus[2].removesuffix(";"), rebus[3] or "")
        else:
            raise InputError(f"{quoted(line.text)} is not a rebus such as 1:STAR:S", draft.name, line.number)
    return marks_circles, rebuses


def _read_clues(sections: Sections, tag: str, draft: Draft) -> None:
    """Clues go by their order alone, so a wrong count would shift them onto the wrong entries."""
    slots = [slot for slot in draft.grid().slots if slot.down == (tag == "DOWN")]
    lines, filled = sections.get(tag, []), filled_in(sections, tag)
    if len(filled) != len(slots):
        has_blank_clues = len(lines) == len(slots) or (len(lines) == len(slots) + 1 and not lines[-1].text)
        # Blank lines at the very end are what a truncated file has, too.
        if not has_blank_clues or (tag == next(reversed(sections)) and not lines[len(slots) - 1].text):
            cause = f"<{tag}> has {counted(len(filled), 'clue')} for {counted(len(slots), 'entry', 'entries')}"
            raise InputError(cause, draft.name, filled[-1].number if filled else None)
        filled = lines
    draft.clues.update({slot.name: from_plain(line.text) for slot, line in zip(slots, filled, strict=False)})
