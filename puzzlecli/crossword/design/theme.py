"""Theme entries, as they are typed or kept in a file."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.errors import InputError, warn
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents, fold, is_letter, is_word, upper
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import Line, as_typed, filled_lines, split_at, unquoted, unwrapped
from puzzlecli.text.titles import Fit, count_titles, differs_in_case

SHORTEST_ENTRY = 3
_HEADER = re.compile(r"(theme )?(entry|entries|answers?|words?|phrases?)|themes?|themers?", re.IGNORECASE)
_CLUE_HEADER = re.compile(r"clues?|hints?", re.IGNORECASE)
_LIST_MARK = re.compile(r"^(\d{1,3}[.)]|[-*•])\s+")
_LENGTH = re.compile(r"(^|\s+)(\(\d[\d, -]*\)|\d{1,2})$")  # As in `SNOW ANGELS (4,6)` or `SNOWANGELS 10`.


class ThemeEntry(NamedTuple):
    cells: tuple[str, ...]  # In lower case. A rebus has several letters.
    phrase: str  # Its letters, with a space or a hyphen between its words.
    clue: str = ""

    @property
    def text(self) -> str:
        return "".join(self.cells)

    @property
    def words(self) -> list[str]:
        return re.split("[ -]", self.phrase)

    def __str__(self) -> str:
        return upper("".join(f"[{cell}]" if len(cell) > 1 else cell for cell in self.cells))


def parse_entry(typed: str, accents: Accents, source: str = "", line: int | None = None) -> ThemeEntry:
    """Spaces and punctuation are dropped, and `[star]` is a rebus."""

    def fault(cause: str) -> InputError:
        return InputError(f"the theme entry {quoted(typed)} {cause}", source, line)

    if len(typed) > limits.WORD_LETTERS:
        raise fault(f"is longer than the limit of {limits.WORD_LETTERS:,} letters")
    text, cells = fold(as_typed(typed), accents), list[str]()
    if any(map(str.isdigit, text)):
        raise fault("has a digit; spell the number out")
    for rebus, single in re.findall(r"\[([^][]*)]|(.)", text, re.DOTALL):
        if single in ("[", "]") or not (single or is_word(rebus.replace(" ", ""))):
            raise fault("has a bracket that is not around letters; write a rebus as in [star]fish")
        if len(rebus) > limits.REBUS_LETTERS:
            raise fault(f"has a rebus of more than the limit of {limits.REBUS_LETTERS} letters")
        if rebus or is_letter(single):
            cells.append(rebus.replace(" ", "") or single)
    if len(cells) < SHORTEST_ENTRY:
        raise fault(f"has {counted(len(cells), 'cell')}, and an entry needs {SHORTEST_ENTRY}")
    return ThemeEntry(tuple(cells), _phrase(fold(as_typed(re.sub("[\u2013\u2014]", " ", typed)), accents)))


def _phrase(text: str) -> str:
    """A hyphen joins two words. A dash, a comma or a slash parts them, as a space does."""
    kept = "".join(c for c in re.sub(r"[\s,;:/_]|\.\.+", " ", text) if is_letter(c) or c in " -")
    return re.sub("[ -]{2,}", " ", kept).strip(" -")


def read_theme(source: Source, accents: Accents, needs_clues: bool = False) -> list[ThemeEntry]:
    """Reads an entry a line, perhaps with its length and its clue in further columns; or one line of entries."""
    text = unwrapped(source.read_text(limits.THEME_BYTES))
    lines = [line for line in filled_lines(text) if not unquoted(line.text).startswith("#")]
    titles = count_titles(lines, lambda line: _fit(line, lines), source.name)
    header = _fields(lines[titles - 1].text, _separator(lines[titles - 1 :])) if titles else []
    has_columns = len(header) > 1
    lines = lines[titles:]
    if not lines or (len(lines) == 1 and _is_header_row(_fields(lines[0].text, _separator(lines)))):
        raise InputError("has no theme entries", source.name)
    separator = _separator(lines)
    rows = [(line.number, _fields(line.text, separator)) for line in lines]
    if has_columns and _CLUE_HEADER.fullmatch(header[0]):
        rows = [(number, fields[::-1]) for number, fields in rows]
    if len(rows) == 1 and needs_clues and _is_entry_and_clue(rows[0][1]) and not has_columns:
        warn("read its one line as an entry and its clue", source.name)
    elif len(rows) == 1 and len(rows[0][1]) > 1 and not has_columns:
        warn(f"read its one line as {len(rows[0][1])} entries", source.name)
        rows = [(rows[0][0], [field]) for field in rows[0][1]]
    return [
        parse_entry(_LENGTH.sub("", fields[0]) if fields else "", accents, source.name, number)._replace(
            clue=fields[1] if len(fields) > 1 else ""
        )
        for number, fields in rows
    ]


def _is_header_row(fields: Sequence[str]) -> bool:
    """Whether it names a column of entries and one of clues, in either order."""
    return all(any(map(pattern.fullmatch, fields)) for pattern in (_HEADER, _CLUE_HEADER))


def _is_entry_and_clue(fields: Sequence[str]) -> bool:
    """Two entries would be of one length, so as to face each other."""
    return len(fields) == len({sum(map(is_letter, field)) for field in fields}) == 2


def _separator(lines: Sequence[Line]) -> str | None:
    """A comma is a phrase's own, as in WIN SOME, LOSE SOME, unless every line has one or no space follows it."""
    texts = [_LENGTH.sub("", line.text) for line in lines]
    if all(re.match(r'("[^"]*"|[^\t;,]*),(?! )', text) for text in texts):
        return ","  # So a clue may hold a semicolon.
    for separator in "\t;":
        if any(separator in text for text in texts):
            return separator
    return "," if all("," in text for text in texts) or any(re.search(r",(?! )", text) for text in texts) else None


def _fields(text: str, separator: str | None) -> list[str]:
    """A line's columns, leaving out empty ones and numbers."""
    text = re.sub(r"\s*\(\d[\d, -]*\)(?=\"?([\t;,]|$))", "", _LIST_MARK.sub("", text), count=1)
    fields = split_at(text, separator) if separator else [unquoted(text)]
    return [field for field in fields if field and not field.isdigit()]


def _fit(line: Line, lines: Sequence[Line]) -> Fit:
    """Any phrase could be an entry, so only a first line without the last one's columns is in doubt."""
    fields, usual = (_fields(each.text, _separator([each])) or [""] for each in (line, lines[-1]))
    first = _LENGTH.sub("", fields[0])
    is_header = _HEADER.fullmatch(first) or _is_header_row(fields)
    if is_header or re.search(r"[:=\d]", first) or not any(map(is_letter, first)):
        return Fit.NOT_DATA
    if line is not lines[0] or (len(fields) > 1 and len(usual) > 1):
        return Fit.DATA
    return Fit.DOUBTFUL if differs_in_case(first, usual[0]) else Fit.PLAUSIBLE
