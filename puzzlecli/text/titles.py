"""The one rule for titles, which every reader applies.

A first line is skipped, with a note, if it cannot be data or a blank line sets it apart. A line that may be either is
refused, and the message says how to mark a title. A reader says only how well a line fits its data.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto

from puzzlecli.errors import InputError, warn
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import Line, fields_of

MOST_TITLES = 20
HEAD_LINES = MOST_TITLES + 3  # A reader that streams need hold no more lines than this to find its titles.
_DOUBT = "may be a title or data: leave a blank line below a title, or else write it like the lines below"


class Fit(Enum):
    """How well a line fits the data below it."""

    DATA = auto()  # It is just like the data, so it is never a title. If it is faulty, the reader says how.
    PLAUSIBLE = auto()  # It is valid data, but reads as a title too: a title only if it is set apart.
    DOUBTFUL = auto()  # A title, or mistyped data: a title if it is set apart, and refused if not.
    NOT_DATA = auto()


def count_titles(lines: Sequence[Line], fit: Callable[[Line], Fit], name: str) -> int:
    """Counts the first lines that are titles, and notes each. The last line is never one."""
    count = 0
    while count < min(len(lines) - 1, MOST_TITLES):
        line, verdict = lines[count], fit(lines[count])
        if verdict is not Fit.NOT_DATA and (verdict is Fit.DATA or not is_set_apart(lines[count : count + 3])):
            if verdict is Fit.DOUBTFUL:
                raise InputError(f"{quoted(line.text)} {_DOUBT}", name, line.number)
            break
        note_title(line, name)
        count += 1
    return count


def note_title(line: Line, name: str) -> None:
    warn(f"skipped {quoted(line.text.strip())} as a title", name, line.number)


def is_set_apart(lines: Sequence[Line]) -> bool:
    """Whether more blank lines follow the first line than the second. This holds in a double-spaced file too."""
    usual = lines[2].number - lines[1].number if len(lines) > 2 else 1
    return lines[1].number - lines[0].number > usual


def differs_in_case(text: str, data: str) -> bool:
    """Whether `text` mixes capitals and small letters, as a title does, where the data keeps to one case."""
    return text not in (text.lower(), text.upper()) and data in (data.lower(), data.upper())


def grid_row_fit(line: Line, row: Line, symbols: str) -> Fit:
    """How well a line fits a grid of letters and these `symbols`, judged beside a `row` that is surely the grid's."""
    if re.match(r"#+ +\w{3}", line.text):
        return Fit.NOT_DATA  # A heading or a comment.
    words, cells = _words(line.text), _words(row.text)
    text = "".join(words)
    letters = sum(map(str.isalpha, text))
    if re.fullmatch(r"\d{1,4}([/.-]\d{1,4}){2}", line.text.strip()):
        return Fit.NOT_DATA  # A date.
    if not re.search(r"[^\W\d_]{2}", " ".join(words)) or 3 * sum(symbol in symbols for symbol in text) >= len(text):
        return Fit.DATA  # No word, or too many of the grid's own symbols, for a title.
    if ":" in text or len(text) - letters - sum(symbol in symbols + "[]" for symbol in text) > 2:
        return Fit.NOT_DATA
    is_title_case = differs_in_case(text, row.text.replace("Qu", "").replace("qu", ""))
    long_words = sum(len(word) > 2 for word in words)
    if len(cells) > 1 and max(map(len, cells)) <= 2:  # The grid's cells are set apart.
        if len(words) > 1:
            return Fit.NOT_DATA if 2 * long_words >= len(words) else Fit.DATA
        fits = len(text) == len(cells)
    else:
        fits = _width(text) == _width("".join(cells)) or len(words) == len(cells) > 1
    if fits:
        return Fit.PLAUSIBLE if is_title_case or len(words) > len(cells) else Fit.DATA
    if len(words) > 1 and long_words and (is_title_case or long_words > 1):
        return Fit.NOT_DATA
    return Fit.DOUBTFUL if len(words) > 1 or is_title_case else Fit.PLAUSIBLE


def _words(text: str) -> list[str]:
    return [word for cell in fields_of(text) for word in cell.split()] or [""]


def _width(text: str) -> int:
    """A tile or a rebus in brackets is one cell."""
    return len(re.sub(r"\[[^][]*]", ".", text))
