"""Rewrites what other programs export as lines of tab-separated cells: spreadsheets, JSON and Anki's notes."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.text.files import Source

_SPREADSHEETS = (".xlsx", ".xlsm", ".ods")
_NOT_TEXT = (".xls", ".numbers", ".docx", ".doc", ".odt", ".pages", ".rtf", ".pdf", ".apkg")
_REMARKS = r"(?:\s*(?:```|//|#)[^\n]*\n){0,20}"  # Above JSON that was pasted.
_JSON = _REMARKS + r'\s*(?:\[\s*[\[{"]|\{\s*")'
_ANKI = r"#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)\n"
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}


def table_text(source: Source, limit: int) -> str:
    """The whole of a table or a word list, in whatever file it comes."""
    if source.name.lower().endswith(_NOT_TEXT):
        raise InputError("is not a text file; save it as CSV, as .xlsx or as plain text", source.name)
    if source.name.lower().endswith(_SPREADSHEETS):
        from puzzlecli.words.clue_table.spreadsheets import sheet_rows

        return _lines(sheet_rows(source))
    return as_lines(source.read_text(limit), source.name)


def table_pieces(source: Source) -> Iterator[str]:
    """As `table_text`, but plain text may be of any size, and comes in pieces of whole lines."""
    if source.name.lower().endswith(_SPREADSHEETS + _NOT_TEXT):
        yield table_text(source, limits.PUZZLE_BYTES)
        return
    pieces = source.stream_text()
    text = next(pieces, "")
    for piece in pieces if re.match(f"{_JSON}|{_ANKI}", text) else ():
        if len(text := text + piece) > limits.PUZZLE_BYTES:
            raise InputError(f"larger than the limit of {limits.PUZZLE_BYTES // limits.MEGABYTE} MB", source.name)
    yield as_lines(text, source.name)
    yield from pieces


def as_lines(text: str, name: str) -> str:
    if re.match(_JSON, text):
        return _lines(_json_rows(re.sub(r"(?m)^[ \t]*(?:```|//|#).*", "", text), name))
    return _lines(_anki_rows(text, name)) if re.match(_ANKI, text) else text


def _lines(rows: Iterable[Iterable[str]]) -> str:
    """A row is one line, so that a message's line is the row's number."""
    tidy = ([" ".join(cell.split()) for cell in row] for row in rows)
    quoted = (('"' + cell.replace('"', '""') + '"' if '"' in cell else cell for cell in row) for row in tidy)
    return "".join("\t".join(row) + "\n" for row in quoted)


def _anki_rows(text: str, name: str) -> Iterator[list[str]]:
    """The first two fields of each note, without markup."""
    import csv
    import html

    lines, settings = io.StringIO(text).readlines(), dict[str, str]()
    while lines and (found := re.match(_ANKI, lines[0])):
        settings[found[1]], lines = found[2].lower(), lines[1:]
        yield []
    separator = settings.get("separator", "tab")
    others = {value.strip() for key, value in settings.items() if key.endswith(" column")}
    try:
        for row in csv.reader(lines, delimiter=_ANKI_SEPARATORS.get(separator.strip(), separator)):
            cells = [re.sub(r"\[sound:[^][]*]", "", cell) for n, cell in enumerate(row, 1) if str(n) not in others][:2]
            if settings.get("html", "").strip() == "true":
                cells = [re.sub(r"(?i)</?(?:br|div|p|li)\b[^<>]*>", " ", cell) for cell in cells]
                cells = [html.unescape(re.sub("<[^<>]*>", "", cell)) for cell in cells]
            yield cells
    except (csv.Error, TypeError, ValueError) as error:
        raise InputError(f"is not an export that Anki could read: {error}", name) from None


def _json_rows(text: str, name: str) -> list[list[str]]:
    """Records with a key for the word, at any depth; or a list of words or of pairs; or an object of words."""
    from puzzlecli.text.json_tree import mapping, parse_json, scalar, sequence
    from puzzlecli.words.clue_table.headers import CLUE_NAMES, WORD_NAMES, column_named

    def records_in(value: Any) -> Iterator[dict[str, Any]]:
        keys = [key for key, item in mapping(value).items() if isinstance(item, str)]
        is_record = column_named(keys, WORD_NAMES) is not None
        if is_record and (value is not data or column_named(keys, CLUE_NAMES) is not None):
            yield value
        else:
            for item in sequence(value) or mapping(value).values():
                yield from records_in(item)

    is_lines = re.match(r"\s*\{.*}[ \t]*\n\s*\{", text)
    data = parse_json("[" + re.sub(r"}(?=[ \t]*\n\s*\{)", "},", text) + "]" if is_lines else text, name)
    if records := list(records_in(data)):
        keys = list(dict.fromkeys(key for record in records[:100] for key in record))
        rows = [[scalar(record.get(key)) for key in keys] for record in records]
        return [[scalar(mapping(data).get("title"))], keys, *rows] if len(keys) > 1 else rows
    inner = [item for item in mapping(data).values() if isinstance(item, list | dict)]
    data = (
        inner[0] if len(inner) == 1 and (len(data) == 1 or column_named(list(data), WORD_NAMES) is not None) else data
    )
    rows = [
        list(item) if isinstance(item, list | tuple) else [item] for item in sequence(data) or mapping(data).items()
    ]
    if not rows or any(isinstance(cell, list | dict) for row in rows for cell in row):
        raise InputError('its JSON is no list of words, such as [{"word": "cat", "clue": "A pet"}]', name)
    return [list(map(scalar, row)) for row in rows]
