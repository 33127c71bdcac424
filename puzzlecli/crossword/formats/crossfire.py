"""Reads CrossFire's `.cfp`: XML around a text grid, in which `.` is a block and `-` an open cell."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import TEXTS, Draft
from puzzlecli.crossword.formats.markup import from_plain
from puzzlecli.crossword.formats.numbering import NumberedClue, place_clues, usual_labels
from puzzlecli.crossword.formats.xml_tree import content, whole_number
from puzzlecli.crossword.grid import BLOCK
from puzzlecli.errors import InputError
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import as_typed

_ELEMENTS_READ = {*map(str.upper, TEXTS), "VERSION", "GRID", "CIRCLES", "REBUSES", "REBUS", "WORDS"}


def read_crossfire(root: Element, name: str, keep_accents: Accents) -> Document:
    grid = root.find("GRID")
    if grid is None:
        raise InputError("this .cfp file has no <GRID>", name)
    rows = as_typed(grid.text or "").split()
    draft = Draft(whole_number(grid, "width", name), len(rows), name, keep_accents)
    _read_cells(rows, _rebuses(root, draft), draft)
    for number in re.findall(r"[^,\s]+", root.findtext("CIRCLES", "")):
        if not re.fullmatch("[0-9]{1,9}", number) or int(number) >= len(draft.cells):
            raise InputError(f"{quoted(number)} in <CIRCLES> is not the number of a cell", name)
        draft.circles.add(int(number))
    draft.about = {key: from_plain(content(root.find(key.upper())), lines=key == "notes") for key in TEXTS}
    place_clues(draft, list(_clues(root, name)), usual_labels(draft.grid()))
    for element in root:
        if element.tag not in _ELEMENTS_READ and (len(element) or element.attrib or (element.text or "").strip()):
            draft.leave_out(f"the {quoted(element.tag)} element")
    return draft.finish()


def _rebuses(root: Element, draft: Draft) -> dict[str, str]:
    rebuses = {rebus.get("input", ""): rebus.get("letters", "") for rebus in root.iter("REBUS")}
    if not all(len(key) == 1 and letters for key, letters in rebuses.items()):
        raise InputError('a <REBUS> needs one character as its "input", and its "letters"', draft.name)
    return rebuses


def _read_cells(rows: list[str], rebuses: dict[str, str], draft: Draft) -> None:
    for y, row in enumerate(rows):
        if len(row) != draft.width:
            cause = f"row {y + 1} of <GRID> has {counted(len(row), 'cell')} where its width is {draft.width}"
            raise InputError(cause, draft.name)
        for cell, character in enumerate(row, y * draft.width):
            if character in rebuses:
                draft.write(cell, rebuses[character])
            elif character in ".#":
                draft.cells[cell] = BLOCK
            elif character not in "-_":
                draft.write(cell, character)


def _clues(root: Element, name: str) -> Iterator[NumberedClue]:
    for word in root.iter("WORD"):
        direction = word.get("dir", "").upper()
        if direction not in ("ACROSS", "DOWN"):
            raise InputError(f"a <WORD> needs ACROSS or DOWN for dir, not {quoted(direction)}", name)
        yield NumberedClue(word.get("num", ""), direction == "DOWN", from_plain(content(word)))
