"""Reads Exolve: `exolve-` sections, alone or in a web page. `.` is a block, and `0` or `?` an open cell."""

from __future__ import annotations

import re
from collections.abc import Iterator

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import Draft
from puzzlecli.crossword.formats.markup import from_plain
from puzzlecli.crossword.formats.numbering import DIAGRAMLESS, NumberedClue, place_clues
from puzzlecli.crossword.grid import BLOCK
from puzzlecli.errors import InputError
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import Line, as_typed

_ABOUT = {"title": "title", "setter": "author", "copyright": "copyright"}
_SECTIONS_READ = {*_ABOUT, "width", "height", "grid", "across", "down", "preamble", "prelude"}
_BARS = {"|": "R", "_": "B", "+": "RB"}
_DECORATORS = r"((?:\s*[|_+@*!~])*+)"
_CELL = r"(&.|[^\s|_+@*!~])" + _DECORATORS
_LONG_CELL = r"((?:&.|[^\s|_+@*!~])++)" + _DECORATORS  # Where spaces set the cells apart.
_CLUE = r"(?i)([0-9]{1,9})[ad]?((?:\s*[,&]\s*[0-9]{1,9}[ad]?\b)*+)\.?(?:\s+(.*))?"
_ENUMERATION = r"\([0-9][-0-9,'\u2019. ]*\)"
_LOOSE_ENUMERATION = r"\((?:[^()]*\?|[^()]{0,20}\b(?:[0-9]*[wl]|wo?r?ds?|le?t+e?rs?))\)"

Sections = dict[str, list[Line]]


def read_exolve(text: str, name: str, keep_accents: Accents) -> Document:
    sections, has_more = _sections(text, name)
    for section in ("3d", "reversals"):
        if section in sections:
            raise InputError(f"exolve-{section} is not supported: entries must run across or down", name)
    draft = Draft(_side(sections, "width", name), _side(sections, "height", name), name, keep_accents)
    decorators = _read_grid(sections, draft)
    draft.about = {key: from_plain(_text(sections, section)) for section, key in _ABOUT.items()}
    draft.about["notes"] = from_plain(_text(sections, "preamble") + _text(sections, "prelude"), lines=True)
    starts = sorted({slot.cells[0] for slot in draft.grid().slots if "~" not in decorators[slot.cells[0]]})
    labels = {str(number): cell for number, cell in enumerate(starts, 1)}
    hidden = [draft.cells[cell] for cell, marks in enumerate(decorators) if "*" in marks]
    if hidden:
        draft.leave_out(DIAGRAMLESS)
    # Without its solution, a diagramless puzzle does not say where its blocks are, nor so its numbers.
    place_clues(draft, list(_clues(sections, draft)), labels if not hidden or any(hidden) else {})
    for section in sections:
        if section not in _SECTIONS_READ and not (section == "option" and _has_only_grid_options(sections)):
            draft.leave_out(f"the {quoted(f'exolve-{section}')} section")
    if has_more:
        draft.leave_out("comments, and text around the puzzle")
    return draft.finish()


def _sections(text: str, name: str) -> tuple[Sections, bool]:
    """The lines of each section, from just after its colon, and whether the file has anything else."""
    sections: Sections = {}
    lines: list[Line] | None = None
    has_begun = has_ended = has_more = False
    for number, raw in enumerate(text.split("\n"), 1):
        line = re.sub(r"(?<!&)#(?: .*|$)", "", raw.strip()).strip()
        has_more = has_more or line != raw.strip()
        if re.search(r"(?i)(?:^|[`>])exolve-begin$", line):
            if sections:
                raise InputError("a second puzzle; give one at a time", name, number)
            has_begun = True
        elif line.lower().startswith("exolve-end"):
            has_ended, lines = True, None
        elif not has_ended and (heading := re.fullmatch(r"(?i)exolve-([a-z0-9-]{1,40})\s*:\s*(.*)", line)):
            lines = sections.setdefault(heading[1].lower(), [])
            lines.append(Line(number, heading[2]))
        elif lines is not None:
            lines.append(Line(number, line))
        elif line:
            has_more = True
    if has_begun and not has_ended:
        raise InputError("this Exolve file has no exolve-end; is it truncated?", name)
    return sections, has_more


def _filled(sections: Sections, section: str) -> list[Line]:
    return [line for line in sections.get(section, []) if line.text]


def _text(sections: Sections, section: str) -> str:
    """As in a web page, only a blank line breaks a line."""
    paragraphs = re.split(r"\n\n+", "\n".join(line.text for line in sections.get(section, [])))
    return "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def _has_only_grid_options(sections: Sections) -> bool:
    return all(word.startswith(("rebus-cells", "allow-")) for word in _text(sections, "option").split())


def _side(sections: Sections, section: str, name: str) -> int:
    lines = _filled(sections, section)
    if len(lines) != 1 or not re.fullmatch("[0-9]{1,18}", lines[0].text):
        raise InputError(f"exolve-{section} needs one whole number", name, lines[-1].number if lines else None)
    return int(lines[0].text)


def _read_grid(sections: Sections, draft: Draft) -> list[str]:
    """Fill in the draft's cells, and return each one's decorators."""
    rows = _filled(sections, "grid")
    if len(rows) != draft.height:
        cause = f"exolve-grid has {counted(len(rows), 'row')} where exolve-height is {draft.height}"
        raise InputError(cause, draft.name, rows[-1].number if rows else None)
    options = _text(sections, "option")
    has_long_cells = "rebus-cells" in options or re.search(r" [2-9]$", _text(sections, "language"))
    cells = [cell for row in rows for cell in _row(row, bool(has_long_cells), draft)]
    may_have_zeros = "allow-digits" in options or re.search(r"allow-chars:\S{0,200}0", options)
    opens = {"?"} if may_have_zeros and {text for text, _ in cells} - {"0", "."} else {"?", "0"}
    for cell, (text, decorators) in enumerate(cells):
        if text == ".":
            draft.cells[cell] = BLOCK
        elif text not in opens:
            draft.write(cell, re.sub("&(.)", r"\1", text))
        draft.add_bars(cell, "".join(sides for mark, sides in _BARS.items() if mark in decorators))
        if "@" in decorators:
            draft.circles.add(cell)
        if "!" in decorators:
            draft.leave_out("which letters are shown to the solver")
    return [decorators for _, decorators in cells]


def _row(row: Line, has_long_cells: bool, draft: Draft) -> list[tuple[str, str]]:
    text = as_typed(row.text)
    cells = re.findall(_LONG_CELL, text) if has_long_cells else []
    cells = cells if len(cells) == draft.width else re.findall(_CELL, text)
    if len(cells) != draft.width:
        cause = f"this row has {counted(len(cells), 'cell')} where exolve-width is {draft.width}"
        raise InputError(cause, draft.name, row.number)
    return cells


def _clues(sections: Sections, draft: Draft) -> Iterator[NumberedClue]:
    for down, section in enumerate(("across", "down")):
        for line in _filled(sections, section):
            if clue := re.fullmatch(_CLUE, line.text):
                yield NumberedClue(clue[1] + clue[2], bool(down), from_plain(_without_annotation(clue[3] or "", draft)))
            else:
                draft.leave_out(f"the line {quoted(line.text)} among the clues")


def _without_annotation(text: str, draft: Draft) -> str:
    """A clue ends at `[]`, or else with its last enumeration, which a `*` after it hides."""
    clue, marker, annotation = text.partition("[]")
    found = list(re.finditer(_ENUMERATION, clue)) or list(re.finditer(_LOOSE_ENUMERATION, clue))
    if found:
        start, end = found[-1].span()
        if clue[end : end + 1] == "*":
            clue, annotation = clue[:start], clue[end + 1 :] + annotation
        elif not marker:
            clue, annotation = clue[:end], clue[end:]
    bare = re.sub(r"~\{(?:\{[^{}]*\})?|\}~", "", clue)
    if annotation.strip() or bare != clue:
        draft.leave_out("annotations of clues")
    return bare
