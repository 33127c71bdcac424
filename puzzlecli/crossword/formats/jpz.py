"""Reads Crossword Compiler's `.jpz`, which is XML, bare or zipped."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from puzzlecli import limits
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import STYLES, Draft
from puzzlecli.crossword.formats.markup import from_plain
from puzzlecli.crossword.formats.numbering import NumberedClue, place_clues
from puzzlecli.crossword.formats.xml_tree import content, whole_number
from puzzlecli.crossword.grid import BLOCK, VOID
from puzzlecli.crossword.styled import joined
from puzzlecli.errors import InputError
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import quoted

_ABOUT = {"creator": "author", "description": "notes", **{k: k for k in ("title", "copyright", "editor", "publisher")}}
_BARS = {"top-bar": "T", "bottom-bar": "B", "left-bar": "L", "right-bar": "R"}
_NOT_WHITE = {"block": BLOCK, "clue": BLOCK, "void": VOID}
_PUZZLE_SUFFIXES = (".xml", ".jpz", ".ipuz", ".puz", ".xd", ".cfp", ".exolve")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


def read_jpz(root: Element, name: str, keep_accents: Accents) -> Document:
    crossword = next(root.iter("crossword"), None)
    grid = None if crossword is None else crossword.find("grid")
    if crossword is None or grid is None:
        raise InputError("is XML, but not a .jpz crossword: it has no <crossword> with a <grid>", name)
    draft = Draft(whole_number(grid, "width", name), whole_number(grid, "height", name), name, keep_accents)
    numbered = _read_cells(grid, draft)
    draft.about = {key: from_plain(content(root.find(f".//metadata/{tag}"))) for tag, key in _ABOUT.items()}
    notes = (root.find(f".//{path}") for path in ("instructions", "metadata/description"))
    draft.about["notes"] = joined("\n\n", (from_plain(content(each), lines=True) for each in notes))
    place_clues(draft, list(_clues(crossword, draft)), numbered)
    for element in (*root.findall(".//metadata/*"), *root.iter("completion")):
        if element.tag not in _ABOUT and content(element).strip():
            draft.leave_out(f"the {quoted(element.tag)} element")
    return draft.finish()


def _read_cells(grid: Element, draft: Draft) -> dict[str, int]:
    """Fill in the draft's cells, and return the cell that each of the file's numbers stands in."""
    numbered, unseen = {}, set(range(len(draft.cells)))
    for element in grid.findall("cell"):
        x, y = whole_number(element, "x", draft.name), whole_number(element, "y", draft.name)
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
        state, is_hint = element.get("solve-state", ""), element.get("hint") in ("true", "1")
        draft.write(cell, element.get("solution") or state * is_hint)
        if is_hint:
            draft.given.add(cell)
        elif state:
            draft.entered[cell] = state
    if element.get("background-shape"):
        draft.circles.add(cell)
    if element.get("background-color", "#ffffff").lower() not in ("#ffffff", "#000000"):
        draft.shaded.add(cell)
        draft.leave_out("cell colours (a coloured white cell is shaded)")
    if element.get("background-shape", "circle") != "circle":
        draft.leave_out(STYLES)
    if len(element) or element.get("top-right-number"):
        draft.leave_out("pictures, clues and corner marks inside cells")


def _clues(crossword: Element, draft: Draft) -> Iterator[NumberedClue]:
    """A clue's <word> places it, whatever language the lists are titled in. Failing that, its number does."""
    words = {word.get("id"): _start_of(word, draft) for word in crossword.findall("word")}
    for index, clues in enumerate(crossword.findall("clues")):
        title = "".join(text for heading in clues.findall("title") for text in heading.itertext()).lower()
        is_down = "down" in title or (index > 0 and "across" not in title)
        for clue in clues.findall("clue"):
            cell, down = words.get(clue.get("word")) or (None, is_down)
            text: str = from_plain(content(clue))
            if text and clue.get("format"):
                text = joined(" ", [text, f"({clue.get('format')})"])
            if clue.get("citation") or clue.get("hint-url"):
                draft.leave_out("hints and other notes on clues")
            # The later part of a linked entry names the word of the first, so only its number says where it is.
            cell, down = (None, is_down) if clue.get("is-link") else (cell, down)
            yield NumberedClue(clue.get("number", ""), down, text, cell=cell)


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


def unzipped(data: bytes, name: str) -> bytes:
    """Returns the one puzzle in a zip file, which may be of any format."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, archive.open(_puzzle_in(archive, name)) as file:
            content = file.read(limits.CROSSWORD_BYTES + 1)
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(f"damaged or truncated zip file ({error})", name) from None
    if len(content) > limits.CROSSWORD_BYTES:
        raise InputError(f"unpacks to more than the limit of {limits.CROSSWORD_BYTES // limits.MEGABYTE} MB", name)
    return content


def _puzzle_in(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    files = [file for file in archive.infolist() if not file.filename.startswith("__MACOSX/") and file.file_size]
    if any(file.filename in ("[Content_Types].xml", "mimetype") for file in files):
        raise InputError("is a spreadsheet or a word processor's file; save it as CSV or plain text", name)
    puzzles = [file for file in files if file.filename.lower().endswith(_PUZZLE_SUFFIXES)] or files
    if len(puzzles) != 1:
        raise InputError(f"is a zip of {len(puzzles)} files, where one puzzle is expected", name)
    if puzzles[0].flag_bits & 1:
        raise InputError("is an encrypted zip file", name)
    # Python unpacks the other methods without a bound on memory.
    if puzzles[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("is zipped by a method other than deflate; unzip it first", name)
    return puzzles[0]
