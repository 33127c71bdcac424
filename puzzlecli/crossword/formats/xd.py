"""Reads `.xd`, a text format: `#` is a block, `_` a void, `.` an open cell, and lower case a circle."""

from __future__ import annotations

import re
from textwrap import dedent
from typing import NamedTuple

from puzzlecli.crossword.document import Document, bare, could_spell
from puzzlecli.crossword.formats.draft import ONE_LINE_TEXTS, STYLES, Draft
from puzzlecli.crossword.formats.markup import from_plain, from_xd
from puzzlecli.crossword.formats.xd_sections import CLUE, HEADER, TITLES, find_sections
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Grid
from puzzlecli.crossword.styled import Extra, joined, with_extras
from puzzlecli.errors import InputError, warn
from puzzlecli.text.letters import Accents, fold
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import Line, Sections, filled_in, require_rectangle

SHADE = {"background-light": "#d0d0d0", "background-dark": "#505050"}
THEME, GRID_STYLE = "theme-entries", "grid-style"  # Other files use `Theme` for a description.
_HEADERS = {*ONE_LINE_TEXTS, "notes", "description", "rebus", "special", THEME, GRID_STYLE}
_BARS = {"bar-top": "T", "bar-bottom": "B", "bar-left": "L", "bar-right": "R"}
_OTHER_BLOCKS = "-*\u2588\u25a0"
_DASHES = re.compile("[\u2010-\u2015]")
_CLUE_NOTES = "hints and other notes on clues"


class Notes(NamedTuple):
    """The notes as one text, and the part of them that was a section rather than headers."""

    text: str
    section: str


class _Clue(NamedTuple):
    slot: str
    text: str
    answer: str  # Folded, with `?` for each open cell; empty if the file gives none.
    written: str  # The answer as the file has it.
    lines: list[str]  # Its own line, then those of its hints.


def read_xd(text: str, name: str, keep_accents: Accents) -> Document:
    sections, comments = find_sections(text, name)
    rows = _rows(sections.get("grid", []))
    if not rows:
        raise InputError("this .xd file has no grid; is it truncated?", name)
    draft = Draft(len(rows[0].text), len(rows), name, keep_accents, ".xd")
    require_rectangle(rows, [len(row.text) for row in rows], name)
    headers = _headers(sections, draft)
    rebuses = _rebuses(headers.get("rebus", ""), name)
    characters = "".join(row.text for row in rows)
    _read_cells(characters, rebuses, headers.get("special", "").lower(), draft)
    design = _read_design(sections.get("design", []), draft)
    clues = _clues(sections.get("clues", []), draft)
    for sign in _OTHER_BLOCKS:
        if sign in characters and sign not in rebuses:
            _read_as_blocks(sign, characters, clues, draft)
    if BLOCK not in draft.cells and "." in characters and _dots_are_blocks(design, clues, draft):
        draft.cells = [BLOCK if text == OPEN else text for text in draft.cells]
    _attach(clues, rebuses, draft)
    draft.about = {key: from_plain(headers[key], ".xd") for key in ONE_LINE_TEXTS if key in headers}
    draft.set_design(headers.get(THEME, "").split(","), headers.get(GRID_STYLE, ""))
    for section in [section for section in sections if section.lower() == "start"]:
        if _read_start(sections[section], draft, characters):
            del sections[section]
    _read_free_text(text, sections, headers, draft)
    if comments:
        draft.keep("comments", "comments", comments)
    return draft.finish()


def _read_free_text(text: str, sections: Sections, headers: dict[str, str], draft: Draft) -> None:
    """Reads the notes, and keeps the sections that have no meaning here."""
    raw = text.split("\n")

    def indented(section: str) -> str:
        return dedent("\n".join(raw[line.number - 1].rstrip() for line in sections.get(section, []))).strip("\n")

    parts = dict.fromkeys([headers.get("description", ""), headers.get("notes", ""), indented("notes")])
    draft.about["notes"] = joined("\n\n", (from_plain(part, lines=True) for part in parts))
    draft.keep("", "notes", Notes(draft.about["notes"], indented("notes")))
    for section in sections:
        if section not in (TITLES, "metadata", "grid", "clues", "notes", "design"):
            draft.keep(f"the {quoted(section)} section", "section", (section, indented(section)))
    if sections.get(TITLES):
        draft.skip("its title line")


def _read_start(lines: list[Line], draft: Draft, grid: str) -> bool:
    """Takes the letters that a solver starts with. Returns False if the section is not the grid with some left out."""
    start = "".join(row.text for row in _rows(lines))
    shown = {cell for cell, character in enumerate(start) if character not in "#_."}
    if len(start) != len(grid) or any(start[cell].lower() != grid[cell].lower() for cell in shown):
        return False
    draft.given = shown
    return True


def _rows(lines: list[Line]) -> list[Line]:
    return [
        Line(line.number, "".join(_DASHES.sub("-", line.text.replace("\u2026", "...")).split()))
        for line in lines
        if line.text
    ]


def _headers(sections: Sections, draft: Draft) -> dict[str, str]:
    """Returns the headers that have a meaning here. Every line is kept for the writer, under its key if it is one."""
    headers = {}
    for line in filled_in(sections, "metadata"):
        header = re.fullmatch(HEADER, line.text)
        key, value = (header[1].strip().lower(), header[2].strip()) if header else ("", "")
        if key in _HEADERS and key not in headers:
            headers[key] = "" if value == "N/A" else value
            draft.keep("", "header", (key, line.text))
        elif (key, value.lower()) == ("form", "barred"):
            draft.keep("", "header", (key, line.text))
        else:
            draft.keep(f"the header {quoted(line.text)}", "header", ("", line.text))
    return headers


def _rebuses(header: str, name: str) -> dict[str, str]:
    items = re.split(r"(?<!=),\s*(?=\S=)|\s+", header) if header else []
    for item in items:
        if not re.fullmatch(".=.+", item):
            raise InputError(f"{quoted(item)} in the Rebus header is not a rebus such as 1=STAR", name)
    return {item[0]: item[2:] for item in items}


def _read_cells(characters: str, rebuses: dict[str, str], special: str, draft: Draft) -> None:
    # A grid typed wholly in lower case is not wholly circled.
    case_matters = bool(special) or any(map(str.isupper, characters))
    for cell, character in enumerate(characters):
        if character in "#_":
            draft.cells[cell] = BLOCK if character == "#" else VOID
        elif character != ".":
            draft.write(cell, rebuses.get(character) or rebuses.get(character.upper(), character))
            if case_matters and character.islower() and (special or character not in rebuses):
                (draft.shaded if special == "shaded" else draft.circles).add(cell)
    # A symbol that stands for itself, such as Puzzmo's `*` for a cell with two answers, is its own key.
    keys = {draft.cells[cell]: key for cell, key in enumerate(characters) if key not in "#_." and not key.isalpha()}
    draft.keep("", "keys", keys)


def _read_design(lines: list[Line], draft: Draft) -> str:
    """Apply the design, which is a style sheet and then a grid of its keys. Return that grid's characters."""
    sheet, _, picture = "\n".join(line.text for line in lines).rpartition("</style>")
    keys = "".join(picture.split())
    if (sheet or keys) and len(keys) != len(draft.cells):
        raise InputError("the design does not have the grid's size", draft.name, lines[-1].number)
    styles: dict[str, dict[str, str]] = {}
    for rule in sheet.rpartition("<style>")[2].split("}"):
        selectors, _, body = rule.partition("{")
        for key in selectors.replace(",", " ").split():
            styles.setdefault(key, {}).update(_properties(body))
    others: dict[int, dict[str, str]] = {}
    for cell, key in enumerate(keys):
        for name, value in styles.get(key, {}).items():
            if name in _BARS:
                draft.add_bars(cell, _BARS[name] * (value.lower() == "true"))
            elif name.startswith("background") and value.lower() == "circle":
                draft.circles.add(cell)
            else:
                draft.shaded.update([cell] * name.startswith("background"))
                others.setdefault(cell, {})[name] = value
    draft.keep(STYLES * any(style != SHADE for style in others.values()), "styles", others)
    return keys


def _properties(body: str) -> dict[str, str]:
    items = (item.partition(":") for item in body.split(";"))
    return {name.strip().lower(): " ".join(value.split()) for name, colon, value in items if colon}


def _clues(lines: list[Line], draft: Draft) -> list[_Clue]:
    clues, by_label = [], {}
    for line in lines:
        if found := re.fullmatch(CLUE, line.text):
            text, tilde, answer = f" {found[2] or ''} ".rpartition(" ~ ")
            text, answer = (text.strip(), answer.strip()) if tilde else (answer.strip(), "")
            label = found[1].upper()
            clues.append(_Clue(label[1:] + label[0], from_xd(text), _comparable(answer), answer, [line.text]))
            by_label[label] = clues[-1]
        elif hint := re.match(r"([A-Za-z][0-9]+) +\^", line.text):
            if hint[1].upper() in by_label:
                by_label[hint[1].upper()].lines.append(line.text)
            else:
                draft.leave_out(_CLUE_NOTES)
        elif line.text:
            raise InputError(f'{quoted(line.text)} is not a clue such as "A1. Clue ~ ANSWER"', draft.name, line.number)
    return clues


def _comparable(answer: str) -> str:
    return bare(fold(answer))


def _read_as_blocks(sign: str, characters: str, clues: list[_Clue], draft: Draft) -> None:
    """Make this sign's cells blocks if the clues fit better so. A `-` may also be an open cell, or a hyphen."""
    as_text = draft.grid()
    as_blocks = as_text.changed({cell for cell, each in enumerate(characters) if each == sign}, BLOCK)
    if clues and _agreement(as_blocks, clues) > _agreement(as_text, clues):
        draft.cells = list(as_blocks.cells)
    elif not clues and BLOCK not in characters and (sign != "-" or "." not in characters):
        warn(f'read "{sign}" as a block', draft.name)
        draft.cells = list(as_blocks.cells)
    elif sign == "-" and not any(sign in clue.written for clue in clues):
        raise InputError(
            'it is unclear what "-" is in the grid; write # for a block, or . for an open cell', draft.name
        )


def _dots_are_blocks(design: str, clues: list[_Clue], draft: Draft) -> bool:
    """Some writers use `.` for a block. The design shows it, or else the reading that more clues agree with."""
    if BLOCK in design:
        return True
    as_open = draft.grid()
    as_blocks = as_open.with_cells(text or BLOCK for text in as_open.cells)
    if not clues and as_blocks.slots:
        warn('read "." as an open cell; if it means a block here, write "#"', draft.name)
    return bool(clues and as_blocks.slots) and _agreement(as_blocks, clues) > _agreement(as_open, clues)


def _agreement(grid: Grid, clues: list[_Clue]) -> int:
    entries = _entries(grid)
    placed = ((entries[clue.slot], clue.answer) for clue in clues if clue.slot in entries)
    agreeing = sum(not answer or could_spell(entry, answer) for entry, answer in placed)
    return 2 * agreeing - len(entries)


def _entries(grid: Grid) -> dict[str, str]:
    return {slot.name: _comparable(grid.pattern(slot)) for slot in grid.slots}


def _attach(clues: list[_Clue], rebuses: dict[str, str], draft: Draft) -> None:
    """After an edit to the grid the numbers may be stale, so a clue follows its answer."""
    grid = draft.grid()
    entries = _entries(grid)
    by_entry = {entries[slot.name]: slot.name for slot in grid.slots if grid.is_complete(slot)}
    spelt_out = str.maketrans({key: text for key, text in rebuses.items() if not key.isalpha()})

    def stays(clue: _Clue) -> bool:
        """A clue without an answer fits any entry. A clue leaves an open entry if its answer is whole elsewhere."""
        entry = entries.get(clue.slot)
        if entry is None or not clue.answer:
            return entry is not None
        is_elsewhere = "?" in entry and by_entry.get(clue.answer) and by_entry[clue.answer] not in settled
        answers = (clue.answer, _comparable(clue.written.translate(spelt_out)))
        return not is_elsewhere and any(could_spell(entry, answer) for answer in answers)

    settled = {clue.slot for clue in clues if clue.answer == entries.get(clue.slot)}
    strays = []
    for clue in sorted(clues, key=lambda clue: not stays(clue)):
        slot, answer = clue.slot if stays(clue) else by_entry.get(clue.answer), draft.as_answer(clue.written)
        text = with_extras(clue.text, _extras(clue))
        if slot is not None and not draft.clues.get(slot):
            draft.clues[slot] = text
            if "?" in entries[slot]:
                draft.remember(slot, clue.written if could_spell(entries[slot], clue.answer) else "")
            if not text and clue.lines[1:]:
                draft.leave_out(_CLUE_NOTES)
        elif text and slot is None and clue.slot[-1] in "AD" and answer.isalnum() and answer not in draft.unplaced:
            draft.unplaced[answer] = text
        elif text:
            strays.append(clue)
    # Another group's clues, and a second clue for an entry, stay as they are. A stale number would mislead.
    kept = [clue for clue in strays if clue.slot[-1] not in "AD" or stays(clue)]
    if kept:
        labels = quoted(", ".join(clue.lines[0].partition(".")[0] for clue in kept))
        draft.keep(f"the further clues {labels}", "clues", [line for clue in kept for line in clue.lines])
    if len(kept) < len(strays):
        draft.leave_out(f"{counted(len(strays) - len(kept), 'clue')} that no entry matches")


def _extras(clue: _Clue) -> list[Extra]:
    hints = [line.split(maxsplit=1)[1] for line in clue.lines[1:]]
    has_breaks = bool(re.search(r"[\s|]", clue.written))
    return [
        *[Extra(".xd", _CLUE_NOTES, "hints", hints)] * bool(hints),
        *[Extra(".xd", "the breaks between the words of answers", "answer", clue.written)] * has_breaks,
    ]
