"""Reads `.xd`, a text format: `#` is a block, `_` a void, `.` an open cell, and lower case a circle."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import Draft
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Grid
from puzzlecli.errors import InputError, warn
from puzzlecli.text.letters import fold
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import Line, require_rectangle
from puzzlecli.text.titles import Fit, count_titles, note_title

_HEADERS = {"title", "author", "copyright", "editor", "publisher", "date", "notes", "description", "rebus", "special"}
_BARS = {"bar-top": "T", "bar-bottom": "B", "bar-left": "L", "bar-right": "R"}
_EMPHASIS = r"\{([/*_~^=-])([^{}]*)\1\}"
_WITH_ARGUMENTS = r"\{(@|#|!!?)([^{}]*)[@#!]\}"  # Links, colours and pictures.
_HEADER = r"([^\W\d][\w -]{0,40}):(.*)"
_CLUE = r"([A-Za-z]?[0-9]{1,9})\.(?:\s+(.*)|$)"
_HEADING = r"## +([A-Za-z][A-Za-z ]{2,})"
_ORDER = ("metadata", "grid", "clues", "notes")

Sections = dict[str, list[Line]]


class _Clue(NamedTuple):
    slot: str
    text: str
    answer: str  # Folded, with `?` for each open cell; empty if the file gives none.


def read_xd(text: str, name: str, keep_accents: bool) -> Document:
    sections = _find_sections(text, name)
    rows = _rows(sections.get("grid", []))
    if not rows:
        raise InputError("this .xd file has no grid; is it truncated?", name)
    draft = Draft(len(rows[0].text), len(rows), name, keep_accents)
    require_rectangle(rows, [len(row.text) for row in rows], name)
    headers = _headers(sections, draft)
    rebuses = _rebuses(headers.get("rebus", ""), name)
    characters = "".join(row.text for row in rows)
    _read_cells(characters, rebuses, headers.get("special", "").lower(), draft)
    design = _read_design(sections.get("design", []), draft)
    clues = _clues(sections.get("clues", []), draft)
    if BLOCK not in characters and "." in characters and _dots_are_blocks(design, clues, draft):
        draft.cells = [BLOCK if text == OPEN else text for text in draft.cells]
    _attach(clues, rebuses, draft)
    notes = "\n".join(line.text for line in sections.get("notes", [])).strip()
    parts = dict.fromkeys([headers.get("description"), headers.get("notes"), notes])
    draft.about = {**headers, "notes": "\n\n".join(filter(None, parts))}
    for section in sections.keys() - {"metadata", "grid", "clues", "notes", "design"}:
        draft.leave_out(f"the {quoted(section)} section")
    return draft.finish()


def _rows(lines: list[Line]) -> list[Line]:
    return [Line(line.number, "".join(line.text.replace("\u2026", "...").split())) for line in lines if line.text]


def _headers(sections: Sections, draft: Draft) -> dict[str, str]:
    headers = {}
    for line in sections.get("metadata", []):
        header = re.fullmatch(_HEADER, line.text)
        if header and header[1].strip().lower() in _HEADERS:
            headers[header[1].strip().lower()] = "" if header[2].strip() == "N/A" else header[2].strip()
        elif line.text:
            draft.leave_out(f"the header {quoted(line.text)}")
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


def _read_design(lines: list[Line], draft: Draft) -> str:
    """Apply the design, which is a style sheet and then a grid of its keys. Return that grid's characters."""
    sheet, _, picture = "\n".join(line.text for line in lines).rpartition("</style>")
    keys = "".join(picture.split())
    if (sheet or keys) and len(keys) != len(draft.cells):
        raise InputError("the design does not have the grid's size", draft.name, lines[-1].number)
    styles = {key: _properties(body) for key, body in re.findall(r"(\S)\s{0,9}\{([^{}]*)\}", sheet)}
    for cell, key in enumerate(keys):
        for name, value in styles.get(key, {}).items():
            if name in _BARS:
                draft.add_bars(cell, _BARS[name] * (value == "true"))
            elif name.startswith("background"):
                (draft.circles if value == "circle" else draft.shaded).add(cell)
            else:
                draft.leave_out("cell styles other than circles, bars and plain shading")
    return keys


def _properties(body: str) -> dict[str, str]:
    items = (item.partition(":") for item in body.lower().split(";"))
    return {name.strip(): value.strip() for name, colon, value in items if colon}


def _clues(lines: list[Line], draft: Draft) -> list[_Clue]:
    clues = []
    for line in lines:
        if clue := re.fullmatch(_CLUE, line.text):
            text, tilde, answer = f" {clue[2] or ''} ".rpartition(" ~ ")
            label = clue[1].upper()
            clues.append(_Clue(label[1:] + label[0], _plain(text if tilde else answer, draft), answer if tilde else ""))
        elif re.match(r"[A-Za-z][0-9]+ +\^", line.text):
            draft.leave_out("hints and other notes on clues")
        elif line.text:
            raise InputError(f'{quoted(line.text)} is not a clue such as "A1. Clue ~ ANSWER"', draft.name, line.number)
    return [clue._replace(answer=_comparable(clue.answer)) for clue in clues]


def _plain(text: str, draft: Draft) -> str:
    def shown(markup: re.Match[str]) -> str:
        parts = [*markup[2].split("|"), ""]
        return parts[markup[1].startswith("!")].strip()

    plain = re.sub(_WITH_ARGUMENTS, shown, re.sub(_EMPHASIS, r"\2", text))
    if plain != text:
        draft.leave_out("formatting in the text, such as italics")
    return plain


def _comparable(answer: str) -> str:
    return re.sub(r"[\s|,'-]", "", fold(answer)).replace(".", "?")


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
    agreeing = sum(clue.slot in entries and clue.answer in ("", entries[clue.slot]) for clue in clues)
    return 2 * agreeing - len(entries)


def _entries(grid: Grid) -> dict[str, str]:
    return {slot.name: _comparable(grid.pattern(slot)) for slot in grid.slots}


def _attach(clues: list[_Clue], rebuses: dict[str, str], draft: Draft) -> None:
    """After an edit to the grid the numbers may be stale, so a clue follows its answer."""
    grid = draft.grid()
    entries = _entries(grid)
    by_entry = {entries[slot.name]: slot.name for slot in grid.slots if grid.is_complete(slot)}
    spelt_out = str.maketrans({key: _comparable(text) for key, text in rebuses.items() if not key.isalpha()})
    strays = []
    for clue in filter(lambda clue: clue.text.strip(), clues):
        answers = (clue.answer, clue.answer.translate(spelt_out))
        stays = clue.slot in entries and any(_fits(answer, entries[clue.slot]) for answer in answers)
        slot = clue.slot if stays else by_entry.get(clue.answer)
        if slot is None or (slot in draft.clues and not stays):
            strays.append(clue.slot)
        else:
            draft.clues[slot] = clue.text
    draft.drop_clues(strays)


def _fits(answer: str, entry: str) -> bool:
    """Whether the answer could be this entry. No answer at all could."""
    pairs = zip(answer, entry, strict=False)
    return not answer or (len(answer) == len(entry) and all(a == b or "?" in (a, b) for a, b in pairs))


def _find_sections(text: str, name: str) -> Sections:
    """Either `## Grid` headings or blank lines part the sections."""
    lines = _without_comments(text)
    headings = {line.number: found[1].lower() for line in lines if (found := re.fullmatch(_HEADING, line.text))}
    return _by_heading(lines, headings, name) if "grid" in headings.values() else _by_shape(lines, name)


def _without_comments(text: str) -> list[Line]:
    lines, in_comment = [], False
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.replace("\u00a0", " ").strip()
        if in_comment or line.startswith("<!--"):
            in_comment = "-->" not in line
        else:
            lines.append(Line(number, line))
    return lines


def _by_heading(lines: list[Line], headings: dict[int, str], name: str) -> Sections:
    sections: Sections = defaultdict(list)
    current = ""
    for line in lines:
        if line.number in headings:
            current = headings[line.number]
        elif current or re.fullmatch(_HEADER, line.text):
            sections[current or "metadata"].append(line)
        elif line.text:
            note_title(line, name)  # Only headers are data above the first heading.
    return dict(sections)


def _by_shape(lines: list[Line], name: str) -> Sections:
    """Two blank lines should part the sections, but files have one or three, so each line's look decides."""
    sections: Sections = defaultdict(list)
    filled = [line for line in lines if line.text]
    titles = filled[: count_titles(filled, partial(_fit, filled), name)]
    current, blanks = "metadata", 0
    for line in lines[lines.index(titles[-1]) + 1 :] if titles else lines:
        if line.text:
            kind = _kind(line.text, current, blanks)
            if current == "metadata" and kind == "notes":  # A title below a header.
                note_title(line, name)
                continue
            current = max(current, kind, key=_ORDER.index)
        sections[current].append(line)
        blanks = 0 if line.text else blanks + 1
    return dict(sections)


def _fit(filled: list[Line], line: Line) -> Fit:
    """A single word reads as a row, unless a header or a row of another width is next."""
    kind, below = _kind(line.text, "metadata", 0), filled[filled.index(line) + 1].text
    if kind != "grid":
        return Fit.NOT_DATA if kind == "notes" else Fit.DATA
    kind_below = _kind(below, "metadata", 0)
    if kind_below == "metadata":
        return Fit.NOT_DATA
    return Fit.PLAUSIBLE if kind_below == "grid" and len(below) != len(line.text) and line.text.isalnum() else Fit.DATA


def _kind(text: str, current: str, blanks_above: int) -> str:
    if current == "metadata" and re.fullmatch(_HEADER, text):
        return "metadata"
    if re.fullmatch(_CLUE, text) and " " in text:
        return "clues"
    if current == "metadata":
        return "notes" if " " in text else "grid"
    return "notes" if blanks_above >= 2 or (current == "grid" and blanks_above and " " in text) else current
