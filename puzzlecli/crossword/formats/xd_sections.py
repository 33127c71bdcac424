"""Splits an `.xd` file into its sections."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from puzzlecli.errors import InputError
from puzzlecli.text.rows import Line, Sections
from puzzlecli.text.titles import Fit, count_titles, note_title

HEADER = r"([^\W\d][\w .-]{0,40}):(.*)"
CLUE = r"([A-Za-z]?[0-9]{1,9})\.(?:\s+(.*)|$)"
TITLES = ""  # The name under which skipped titles are listed.
_HEADING = r"## +([A-Za-z]{2}.+)"
_ORDER = ("metadata", "grid", "clues", "notes")


class Comment(NamedTuple):
    text: str
    above: str  # The next line that is neither blank nor a comment.


def find_sections(text: str, name: str) -> tuple[Sections, list[Comment]]:
    """Splits at headings such as `## Grid`, or else at blank lines. The known sections are named in lower case."""
    lines, comments = _without_comments(text)
    headings = {line.number: found[1] for line in lines if (found := re.fullmatch(_HEADING, line.text))}
    headings |= {number: text.lower() for number, text in headings.items() if text.lower() in (*_ORDER, "design")}
    return _by_heading(lines, headings, name) if "grid" in headings.values() else _by_shape(lines, name), comments


def _without_comments(text: str) -> tuple[list[Line], list[Comment]]:
    lines, comments, held, in_comment = [], [], [], False
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.replace("\u00a0", " ").strip()
        if in_comment or line.startswith("<!--"):
            in_comment = "-->" not in line
            held.append(raw.rstrip())
            continue
        lines.append(Line(number, line))
        if held and line:
            comments.append(Comment("\n".join(held), line))
            held = []
    return lines, comments + [Comment("\n".join(held), "")] * bool(held)


def _by_heading(lines: list[Line], headings: dict[int, str], name: str) -> Sections:
    sections: Sections = defaultdict(list)
    current = ""
    for line in lines:
        if line.number in headings:
            current = headings[line.number]
            if current == "grid" and sections.get("grid") and sections.get("clues"):
                raise InputError("a second puzzle starts here, and an .xd file holds one; split it", name, line.number)
        elif current or re.fullmatch(HEADER, line.text):
            sections[current or "metadata"].append(line)
        elif line.text:
            note_title(line, name)  # Only headers are data above the first heading.
            sections[TITLES].append(line)
    return dict(sections)


def _by_shape(lines: list[Line], name: str) -> Sections:
    """Two blank lines should divide the sections, but files have one or three, so each line's look decides."""
    sections: Sections = defaultdict(list)
    filled = [line for line in lines if line.text]
    titles = filled[: count_titles(filled, partial(_fit, filled), name)]
    sections[TITLES] += titles
    current, blanks = "metadata", 0
    for line in lines[lines.index(titles[-1]) + 1 :] if titles else lines:
        if line.text:
            kind = _kind(line.text, current, blanks)
            if current == "metadata" and kind == "notes":  # A title below a header.
                note_title(line, name)
                sections[TITLES].append(line)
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
    if current == "metadata" and re.fullmatch(HEADER, text):
        return "metadata"
    if re.fullmatch(CLUE, text) and " " in text:
        return "clues"
    if current == "metadata":
        return "notes" if " " in text else "grid"
    return "notes" if blanks_above >= 2 or (current == "grid" and blanks_above and " " in text) else current
