"""Reads an answer for `verify`: a program's printed rows and score, a record of `solve`, or a puzzle file."""

from __future__ import annotations

import json
import re
from functools import partial

from puzzlecli import limits
from puzzlecli.crossword.formats import read_document
from puzzlecli.crossword.formats.text import BLOCKS, OPENS, STAR, board_text, grid_text
from puzzlecli.crossword.grid import Grid
from puzzlecli.crossword.verify.faults import Answer
from puzzlecli.errors import InputError
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents, is_letter
from puzzlecli.text.rows import Line, as_typed
from puzzlecli.text.titles import Fit
from puzzlecli.text.transcripts import SEVERAL, Transcript, read_transcript

_SCORE_LINE = (
    r"(?im)^(?![ \t]*\"score\":)"  # That is a key of a JSON record.
    r"[ \t\"']*(?:(?:the|total|final|best) )*score\b(?: is)?[ \t:=,;\"']*([-+]?[0-9][0-9,]{0,24})"
    r"(?: points?)?[ \t.,;\"']*$"
)
_SIZE_LINE = r"\W*[0-9]+(?:[\W×xX]+[0-9]+)?\W*"
_FILE_SIGNS = (  # Of a puzzle file, none of whose lines is a remark.
    r"(?im)^[ \t]*(?:<\?xml|<cross|<across|ipuz\(|exolve-|#qxw|## +(?:grid|metadata)|(?:rebus|special):|[AD][0-9]+\. )"
    r'|\A(?![\s\S]*"status")\s*\{[\s\S]*"(?:puzzle|size)"'
)


class _PrintedError(Exception):
    """Ends the reading of an answer as a puzzle file, and carries its text."""


def read_answer(source: Source, grid: Grid, accents: Accents) -> tuple[Answer | None, Transcript]:
    """Returns the answer, if it has a grid, and what else was printed. With too many rows, they are left unread."""

    def decode(data: bytes) -> str:
        text = source.decode(data)
        if text.count("\n") > limits.CROSSWORD_LINES or re.search(_FILE_SIGNS, text):
            return text
        raise _PrintedError(text)

    try:
        document = read_document(
            source.read_bytes(limits.CROSSWORD_BYTES), source.name, keep_accents=accents, decoder=decode
        )
    except _PrintedError as printed:
        text = printed.args[0]
    else:
        return Answer(document.grid, None), Transcript([])
    return _read_printed(as_typed(text), source.name, grid, accents)


def _read_printed(text: str, name: str, grid: Grid, accents: Accents) -> tuple[Answer | None, Transcript]:
    scores = [int(score.replace(",", "")) for score in re.findall(_SCORE_LINE, text)]
    echoes = [board_text(grid).split(), grid_text(grid).split()]
    said = read_transcript(re.sub(_SCORE_LINE, "", text), name, partial(_fits, grid), echoes)
    if len(set(scores)) > 1 or (len(scores) > 1 and len(said.lines) > grid.height + 1):
        raise InputError(SEVERAL, name)
    score = scores[0] if scores else None
    rows = said.lines[bool(said.lines and re.fullmatch(_SIZE_LINE, said.lines[0].text)) :]
    if said.record and said.record.get("grid"):
        text, score = json.dumps(said.record), said.record.get("score")
        if score is not None and type(score) is not int:
            raise InputError('its "score" is not a whole number', name)
    elif 0 < len(rows) <= grid.height:
        text = _in_place(said.lines, text)
    else:
        return None, said._replace(lines=rows)
    document = read_document(text.encode(), name, keep_accents=accents, decoder=bytes.decode)
    return Answer(document.grid, score), said


def _in_place(lines: list[Line], text: str) -> str:
    """Rebuilds a text of these lines. Each keeps its number, for messages, and its spaces, which may be cells."""
    raw, kept = text.split("\n"), dict[int, list[str]]()
    for number, content in lines:
        kept.setdefault(number, []).append(raw[number - 1] if raw[number - 1].strip(" ") == content else content)
    return "".join("\n".join(kept.get(number, [])) + "\n" for number in range(1, lines[-1].number + 1))


def _fits(grid: Grid, lines: list[Line]) -> list[Fit]:
    """A row may spell DONE or ERROR, so a line is told from the rows by its width and its case."""
    cells = [_cells(line.text) for line in lines]
    rows = [row for row in cells if len(row) == grid.width and _is_made_of_cells(row)]
    cases = [_case(row) for row in rows if len(rows) > 1 and any(_case(row))]
    usual = {max(sorted(set(cases)), key=cases.count)} if cases else {(True, False), (False, True)}

    def fit(row: str) -> Fit:
        is_like_rows = _is_made_of_cells(row) and _case(row) in usual
        if len(row) == grid.width and _is_made_of_cells(row):
            return Fit.DATA if len(rows) == grid.height or (is_like_rows and len(rows) > 1) else Fit.PLAUSIBLE
        if not re.search(r"[^\W\d_]{2}", row):
            return Fit.NOT_DATA if re.fullmatch(r"\d+([/.-]\d+){2}", row) else Fit.PLAUSIBLE
        if " " in row:
            return Fit.PLAUSIBLE if is_like_rows and len(row) < grid.width else Fit.NOT_DATA
        return Fit.PLAUSIBLE if _case(row) in usual and ":" not in row else Fit.NOT_DATA

    return list(map(fit, cells))


def _cells(text: str) -> str:
    """Reduces a row to a character for each cell. Other lines keep their words apart."""
    fields = re.findall(r"[^\s,;\"'|]+", re.sub(r"\[[^][]*]", ".", text))
    return ("" if all(len(field) == 1 for field in fields) else " ").join(fields)


def _is_made_of_cells(row: str) -> bool:
    return all(is_letter(mark) or mark in OPENS + BLOCKS + STAR + " " for mark in row)


def _case(row: str) -> tuple[bool, bool]:
    return row.isupper(), row.islower()
