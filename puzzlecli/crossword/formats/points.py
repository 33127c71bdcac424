"""Reads a table of letter points: lines such as `Q 10`."""

from __future__ import annotations

import re

from puzzlecli import limits
from puzzlecli.errors import InputError, warn
from puzzlecli.text.letters import Accents, fold, fold_case, is_letter
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import Line, filled_lines
from puzzlecli.text.titles import Fit, count_titles

_LETTER = r"""["']?(?P<letter>[^\s\d,;:="'])["']?"""
_POINTS = r"""["']?(?P<points>[+-]?[0-9]{1,18})(?:\.0*)?["']?"""
# A further column is a note only if it is words. Another number or letter might be meant to count.
_NOTE = r"""[\s,;]*(?:#.*)?|[\t,;][\s"']*[^\W\d]{2}\D*"""
_LINES = [rf"[\s,;]*{one}[\s,;:=]*{other}(?:{_NOTE})" for one, other in ((_LETTER, _POINTS), (_POINTS, _LETTER))]


def parse_points(text: str, name: str, keep_accents: Accents = False) -> dict[str, int]:
    lines = [line for line in filled_lines(text) if not line.text.lstrip("\t").startswith("#")]
    points: dict[str, int] = {}
    for line in lines[count_titles(lines, _fit, name) :]:
        letter, value = _parse_line(line, name)
        if fold(letter, keep_accents) != letter:
            warn("the points of accented letters count only with --keep-accents", name)
        elif points.setdefault(letter, value) != value:
            raise InputError(f"{quoted(letter)} is given both {points[letter]} and {value} points", name, line.number)
    if not lines:
        raise InputError("has no letter points; write lines such as `Q 10`", name)
    return points


def _fit(line: Line) -> Fit:
    """Data starts with one letter or a number. `Qu 10` may be mistyped data, and so may a line with no number."""
    if re.match(r"\W*[^\W\d]{2}", fold_case(line.text)):
        return Fit.DOUBTFUL if re.fullmatch(r"\W*\w{2,3}\W+\d+\W*", line.text) else Fit.NOT_DATA
    return Fit.DATA if re.search(r"\d", line.text) else Fit.DOUBTFUL


def _parse_line(line: Line, name: str) -> tuple[str, int]:
    parts = next(filter(None, (re.fullmatch(form, fold_case(line.text)) for form in _LINES)), None)
    if parts is None or not is_letter(parts["letter"]):
        raise InputError(f"{quoted(line.text)} is not one letter and a whole number, as in `Q 10`", name, line.number)
    if abs(int(parts["points"])) > limits.SCORE:
        raise InputError(f"{parts['points']} points is past the limit of {limits.SCORE:,}", name, line.number)
    return parts["letter"], int(parts["points"])
