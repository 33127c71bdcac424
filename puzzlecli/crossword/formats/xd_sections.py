"""Cuts an `.xd` file into its sections, whether `## Grid` headings or blank lines part them."""

from __future__ import annotations

import re
from collections import defaultdict

from puzzlecli.errors import warn
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import Line

HEADER = r"([^\W\d][\w -]{0,40}):(.*)"
CLUE = r"([A-Za-z]?[0-9]{1,9})\.(?:\s+(.*)|$)"
_HEADING = r"## +([A-Za-z][A-Za-z ]{2,})"
_ORDER = ("metadata", "grid", "clues", "notes")

Sections = dict[str, list[Line]]


def find_sections(text: str, name: str) -> Sections:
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
        elif current or re.fullmatch(HEADER, line.text):
            sections[current or "metadata"].append(line)
        elif line.text:
            warn(f"skipped {quoted(line.text)} as a title", name, line.number)
    return dict(sections)


def _by_shape(lines: list[Line], name: str) -> Sections:
    """Two blank lines should part the sections, but files have one or three, so each line's look decides."""
    sections: Sections = defaultdict(list)
    current, blanks = "metadata", 0
    for line in lines:
        if line.text:
            kind = _kind(line.text, current, blanks)
            if current == "metadata" and kind == "notes":
                warn(f"skipped {quoted(line.text)} as a title", name, line.number)
                continue
            current = max(current, kind, key=_ORDER.index)
        sections[current].append(line)
        blanks = 0 if line.text else blanks + 1
    return dict(sections)


def _kind(text: str, current: str, blanks_above: int) -> str:
    if current == "metadata" and re.fullmatch(HEADER, text):
        return "metadata"
    if re.fullmatch(CLUE, text) and " " in text:
        return "clues"
    if current == "metadata":
        return "notes" if " " in text else "grid"
    return "notes" if blanks_above >= 2 or (current == "grid" and blanks_above and " " in text) else current
