"""Theme entries, as they are typed or kept in a file."""

from __future__ import annotations

import re
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.errors import InputError, warn
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents, fold, is_letter, is_word, upper
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import as_typed, split_at
from puzzlecli.words.clue_table.exports import table_text
from puzzlecli.words.clue_table.reader import ClueRow, Table

SHORTEST_ENTRY = 3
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
    """Reads a table of entries, perhaps with their lengths and clues; or one line of entries."""
    table = Table([table_text(source, limits.THEME_BYTES)], source.name, phrases=True)
    rows = [row._replace(clue="") if row.clue.isdigit() else row for row in table.rows()]
    if not rows:
        raise InputError("has no theme entries", source.name)
    if len(rows) == 1 and not table.header and (separator := table.sample[0].separator) in tuple("\t;,"):
        line, fields = rows[0].line, [_LENGTH.sub("", field) for field in split_at(table.first_line, separator)]
        fields = [field for field in fields if field and not field.isdigit()]
        # Two entries would be of one length, so as to face each other.
        if needs_clues and len(fields) == len({sum(map(is_letter, field)) for field in fields}) == 2:
            warn("read its one line as an entry and its clue", source.name)
        elif len(fields) > 1:
            warn(f"read its one line as {len(fields)} entries", source.name)
            rows = [ClueRow(line, field, "") for field in fields]
    return [
        parse_entry(_LENGTH.sub("", word), accents, source.name, line)._replace(clue=clue) for line, word, clue in rows
    ]
