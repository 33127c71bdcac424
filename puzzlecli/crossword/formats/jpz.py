"""Reads Crossword Compiler's XML, which a `.jpz` holds zipped or bare."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import Draft
from puzzlecli.crossword.formats.xml_tree import parse_xml
from puzzlecli.crossword.grid import BLOCK, VOID
from puzzlecli.errors import InputError
from puzzlecli.text.printable import quoted

_ABOUT = {"creator": "author", "description": "notes", **{k: k for k in ("title", "copyright", "editor", "publisher")}}
_BARS = {"top-bar": "T", "bottom-bar": "B", "left-bar": "L", "right-bar": "R"}
_NOT_WHITE = {"block": BLOCK, "clue": BLOCK, "void": VOID}


def read_jpz(text: str, name: str, keep_accents: bool) -> Document:
    root = parse_xml(text, name)
    crossword = next(root.iter("crossword"), None)
    grid = None if crossword is None else crossword.find("grid")
    if crossword is None or grid is None:
        raise InputError("is XML, but not a .jpz crossword: it has no <crossword> with a <grid>", name)
    draft = Draft(_number(grid, "width", name), _number(grid, "height", name), name, keep_accents)
    numbered = _read_cells(grid, draft)
    draft.about = {key: _plain(root.find(f".//metadata/{tag}"), draft) for tag, key in _ABOUT.items()}
    draft.about["notes"] = f"{_plain(root.find('.//instructions'), draft)}\n\n{draft.about['notes']}"
    draft.add_numbered_clues(_clues(crossword, numbered, draft))
    return draft.finish()


def _number(element: Element, attribute: str, name: str) -> int:
    value = element.get(attribute, "").strip()
    if not re.fullmatch("[0-9]{1,18}", value):
        raise InputError(f"<{element.tag}> needs a whole number for {attribute}, not {quoted(value)}", name)
    return int(value)


def _plain(element: Element | None, draft: Draft) -> str:
    if element is None:
        return ""
    if any(child.tag != "span" for child in element):
        draft.leave_out("formatting in the text, such as italics")
    for line_break in element.iter("br"):
        line_break.text = "\n"
    return "".join(element.itertext()).strip()


def _read_cells(grid: Element, draft: Draft) -> dict[str, int]:
    """Fill in the draft's cells, and return the cell that each of the file's numbers stands in."""
    numbered, unseen = {}, set(range(len(draft.cells)))
    for element in grid.findall("cell"):
        x, y = _number(element, "x", draft.name), _number(element, "y", draft.name)
        cell = (y - 1) * draft.width + x - 1
        if not 1 <= x <= draft.width or cell not in unseen:
            raise InputError(f"the cell at x={x}, y={y} is outside the grid, or is given twice", draft.name)
        unseen.remove(cell)
        _read_cell(element, cell, draft)
        if label := element.get("number"):
            numbered[label] = cell
    if unseen:
        raise InputError(f"has no <cell> for {draft.place(min(unseen))}", draft.name)
    return numbered


def _read_cell(element: Element, cell: int, draft: Draft) -> None:
    kind = element.get("type", "letter")
    draft.add_bars(cell, [side for bar, side in _BARS.items() if element.get(bar) in ("true", "1")])
    if kind in _NOT_WHITE:
        draft.cells[cell] = _NOT_WHITE[kind]
    else:
        draft.write(cell, element.get("solution", ""))
    if element.get("background-shape"):
        draft.circles.add(cell)
    if element.get("background-color", "#ffffff").lower() not in ("#ffffff", "#000000"):
        draft.shaded.add(cell)
        draft.leave_out("cell colours (a coloured white cell is shaded)")
    if len(element) or element.get("top-right-number") or element.get("hint") == "true":
        draft.leave_out("pictures, clues, corner marks and hints inside cells")


def _clues(crossword: Element, numbered: dict[str, int], draft: Draft) -> Iterator[tuple[int | None, bool, str, str]]:
    """A clue's word says where it is, whatever language the lists are titled in. Failing that, its number does."""
    words = {word.get("id"): _start_of(word, draft) for word in crossword.findall("word")}
    for index, clues in enumerate(crossword.findall("clues")):
        title = "".join(text for heading in clues.findall("title") for text in heading.itertext()).lower()
        is_down = "down" in title or (index > 0 and "across" not in title)
        for clue in clues.findall("clue"):
            label = clue.get("number", "")
            cell, down = words.get(clue.get("word")) or (numbered.get(label), is_down)
            text = _plain(clue, draft)
            if text and clue.get("format"):
                text += f" ({clue.get('format')})"
            yield cell, down, label, text


def _start_of(word: Element, draft: Draft) -> tuple[int, bool] | None:
    """The word's first cell, and whether it runs down. Its cells are listed singly, or as ranges such as x="2-4"."""
    places = []
    for part in [word, *word.findall("cells")[:2]]:
        xs, ys = (re.findall("[0-9]{1,9}", part.get(axis, "")) for axis in "xy")
        places += [(int(x), int(y)) for x in xs[:2] for y in ys[:2]]
    if len(places) < 2 or not 1 <= places[0][0] <= draft.width:
        return None
    (x, y), (next_x, _) = places[:2]
    return (y - 1) * draft.width + x - 1, x == next_x
