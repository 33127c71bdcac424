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
from puzzlecli.text.rows import Line, Sections, as_typed, filled_in, require_width

_ABOUT = {"title": "title", "setter": "author", "copyright": "copyright"}
_SECTIONS_READ = {*_ABOUT, "width", "height", "grid", "across", "down", "preamble", "prelude"}
_BARS = {"|": "R", "_": "B", "+": "RB"}
_DECORATORS = r"((?:\s*+(?:[|_+@*!~]|\{[^{}]*+}))*+)"
_LETTER = r"(?:&.|[^\s|_+@*!~])"
_CELL = f"({_LETTER}){_DECORATORS}"
# Where a cell may have several letters, a space or a decorator ends it. By Exolve's rule so do `.` and `0`.
_LONG_CELLS = [f"([.0]|(?:(?![.0{{]){_LETTER})++){_DECORATORS}", f"((?:(?!{{){_LETTER})++){_DECORATORS}"]
_DIRECTION = r"(?i:across|acr?|a|down|dn|d)(?![A-Za-z])"
_LABEL = rf"(?:{_DIRECTION})?[0-9]{{1,9}}(?![0-9])(?:{_DIRECTION})?"
_LINK = rf"\s*+(?:,|&|/|and)\s*+{_LABEL}(?: (?:across|ac|a|down|dn|d)(?=, ?[0-9]| [A-Z0-9]))?"
_CLUE = rf"(?:#(?P<cell>\w++)\s*+)?(?P<label>(?:{_LABEL}|\[[^][]*+])(?:{_LINK})*+)(?:\s*+\.(?!\.))?(?P<text>.*)"
_ENUMERATION = r"\([0-9][-0-9,'\u2019. ]*\)"
_LOOSE_ENUMERATION = r"\((?:[^()]*\?|[^()]{0,20}\b(?:[0-9]*[wl]|wo?r?ds?|le?t+e?rs?))\)"


def read_exolve(text: str, name: str, keep_accents: Accents) -> Document:
    sections, has_more = _sections(text, name)
    for section in ("3d", "reversals", "shaped-cell"):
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
    """Returns each section's lines, from just after its colon, and whether the file has any other text."""
    sections: Sections = {}
    lines: list[Line] | None = None
    has_begun = has_ended = has_more = False
    for number, raw in enumerate(text.split("\n"), 1):
        line = re.sub(r"(?<!\S)#(?: .*|$)", "", raw.strip()).strip()
        has_more = has_more or line != raw.strip()
        if re.search(r"(?i)(?:^|[`>])exolve-begin$", line):
            if sections:
                raise InputError("a second puzzle; give one at a time", name, number)
            has_begun = True
        elif line.lower().startswith("exolve-end"):
            has_ended, lines = True, None
        elif not has_ended and (heading := re.fullmatch(r"(?i)exolve-([a-z0-9-]{1,40})\s*(?::\s*|$)(.*)", line)):
            lines = sections.setdefault(heading[1].lower(), [])
            lines.append(Line(number, heading[2]))
        elif lines is not None:
            lines.append(Line(number, line))
        elif line:
            has_more = True
    if has_begun and not has_ended:
        raise InputError("this Exolve file has no exolve-end; is it truncated?", name)
    return sections, has_more


def _text(sections: Sections, section: str) -> str:
    """As in a web page, only a blank line breaks a line."""
    paragraphs = re.split(r"\n\n+", "\n".join(line.text for line in sections.get(section, [])))
    return "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def _has_only_grid_options(sections: Sections) -> bool:
    return all(word.startswith(("rebus-cells", "allow-")) for word in _text(sections, "option").split())


def _side(sections: Sections, section: str, name: str) -> int:
    lines = filled_in(sections, section)
    if len(lines) != 1 or not re.fullmatch("[0-9]{1,18}", lines[0].text):
        raise InputError(f"exolve-{section} needs one whole number", name, lines[-1].number if lines else None)
    return int(lines[0].text)


def _read_grid(sections: Sections, draft: Draft) -> list[str]:
    """Fill in the draft's cells, and return each one's decorators."""
    rows = filled_in(sections, "grid")
    if len(rows) != draft.height:
        cause = f"exolve-grid has {counted(len(rows), 'row')} where exolve-height is {draft.height}"
        raise InputError(cause, draft.name, rows[-1].number if rows else None)
    options = _text(sections, "option")
    has_long_cells = "rebus-cells" in options or re.search(r"(?i) (?:[2-9]|devanagari)$", _text(sections, "language"))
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
            draft.given.add(cell)
    return [decorators for _, decorators in cells]


def _row(row: Line, has_long_cells: bool, draft: Draft) -> list[tuple[str, str]]:
    text = re.sub(r"(?<!&)#(?: .*|$)", "", as_typed(row.text))
    for pattern in [*_LONG_CELLS * has_long_cells, _CELL]:
        if len(cells := re.findall(pattern, text)) == draft.width:
            break
    require_width(len(cells), draft.width, "exolve-width is", draft.name, row.number)
    return [(text, re.sub(r"\{[^{}]*}", "", decorators)) for text, decorators in cells]


def _clues(sections: Sections, draft: Draft) -> Iterator[NumberedClue]:
    for down, section in enumerate(("across", "down")):
        for line in filled_in(sections, section):
            if clue := re.fullmatch(_CLUE, line.text):
                text = from_plain(_without_annotation(clue["text"], draft))
                yield NumberedClue(_label(clue["label"]), bool(down), text, cell=_cell_at(clue["cell"] or "", draft))
            else:
                draft.leave_out(f"the line {quoted(line.text)} among the clues")


def _label(written: str) -> str:
    """`A4 and 5dn` is `4,5d`. The first entry's direction is that of its section."""
    parts = re.findall(r"([ad]?)[a-z]*([0-9]+) ?([ad]?)", re.sub(r"and|^\[.*?]", ",", written.lower()))
    labels = [number + (before or after) for before, number, after in parts]
    if written.startswith("["):
        return ",".join(["".join(written[: written.index("]") + 1].split()), *labels])
    return ",".join([parts[0][1], *labels[1:]])


def _cell_at(place: str, draft: Draft) -> int | None:
    """Rows count from the bottom, as in chess: `b3`, `r3c2` and `c2r3` are one cell."""
    if found := re.fullmatch(r"(?=.*r([0-9]{1,3}))(?=.*c([0-9]{1,3}))(?:[rc][0-9]+){2}", place):
        row, column = int(found[1]), int(found[2]) - 1
    elif found := re.fullmatch("([a-z])([0-9]{1,3})", place):
        row, column = int(found[2]), ord(found[1]) - ord("a")
    else:
        return None
    return (draft.height - row) * draft.width + column if 0 <= column < draft.width else None


def _without_annotation(text: str, draft: Draft) -> str:
    """A clue ends at `[]`, or else at an enumeration: the first before a `[`, or the last.

    A `*` after the enumeration hides it.
    """
    clue, marker, annotation = text.partition("[]")
    found = list(re.finditer(_ENUMERATION, clue)) or list(re.finditer(_LOOSE_ENUMERATION, clue))
    if found:
        start, end = next(
            (each for each in found if clue[each.end() : each.end() + 9].lstrip()[:1] == "["), found[-1]
        ).span()
        if clue[end : end + 1] == "*":
            clue, annotation = clue[:start], clue[end + 1 :] + annotation
        elif not marker:
            annotation = re.sub(r"^(?:\s*+</\w+>)+", "", clue[end:])  # Closing tags belong to the clue.
            clue = clue[: len(clue) - len(annotation)]
    bare = re.sub(r"~\{(?:\{[^{}]*\})?|\}~", "", clue)
    if annotation.strip() or bare != clue:
        draft.leave_out("annotations of clues")
    return bare
