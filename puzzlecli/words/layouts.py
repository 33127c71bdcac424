"""Rewrites a word list that is laid out in some other way as `word` or `word;score` lines. Line numbers stay.

One line cannot show its layout: `easy as pie` may be a phrase, or a word and its definition. So the first lines vote.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import pairwise

from puzzlecli.errors import warn
from puzzlecli.text.rows import Line, split_at, unwrapped
from puzzlecli.words.entries import is_number, split_fields
from puzzlecli.words.wordlist import UNSCORED

HEAD_BYTES = 4096
MOST_PHRASE_WORDS = 5  # On average. Longer lines are more likely to be definitions.
WORD_COLUMNS = ("word", "words", "answer", "answers", "entry", "entries")
SCORE_COLUMNS = ("score", "scores", "rating", "points", "count", "frequency", "freq")


def head_lines(data: bytes) -> list[Line]:
    """The first lines that are neither blank nor comments."""
    head = data[:HEAD_BYTES] if len(data) <= HEAD_BYTES else data[: data.rfind(b"\n", 0, HEAD_BYTES) + 1 or HEAD_BYTES]
    lines = enumerate(head.decode(errors="ignore").split("\n", 100)[:100], 1)
    return [Line(number, text) for number, text in lines if text.strip(" \t,;") and not text.lstrip().startswith("#")]


def in_usual_layout(data: bytes, name: str) -> bytes:
    if b"```" in data[:100] or b"sep=" in data[:100]:
        data = unwrapped(data.decode()).encode()
    if b" #" in data:
        data = re.sub(rb"(?m)[ \t]+#(?: .*)?$", b"", data)
    data = _in_usual_columns(data)
    lines = [line.text.strip() for line in head_lines(data)]
    if len(lines) > 1 and lines[0].isdigit() and _is_hunspell(data, name):
        warn("read as a Hunspell dictionary: only its stems, so inflections are missing", name)
        return re.sub(rb"(?m)[/\t].*$| \w\w:.*$|\A\s*\d+", b"", data)
    if _mostly(lines, lambda line: line.isalpha() or line.partition(";")[2].isdigit()):
        return data
    if words := _without_definitions(data, lines, name):
        return words
    if sum(len(split_fields(line)[0].split()) for line in lines) > MOST_PHRASE_WORDS * len(lines) > 5:
        warn("read each line as one phrase; if it is a word and its definition, put a tab after the word", name)
    return _with_counts_as_scores(data, lines) or _with_thousands_joined(data) or data


def _mostly(lines: list[str], test: Callable[[str], object]) -> bool:
    """The first line has no vote where there are others, since it may be a title."""
    voters = lines[1:] if len(lines) > 2 else lines
    return sum(1 for line in voters if test(line)) > 0.8 * len(voters)


def _is_hunspell(data: bytes, name: str) -> bool:
    return name.lower().endswith((".dic", ".dic.gz")) or re.search(rb"[^\s/]/\w", data) is not None


def _in_usual_columns(data: bytes) -> bytes:
    """Undo a spreadsheet's margin, or a header that puts the word and the score in other columns."""
    lines = head_lines(data)
    header = lines[0].text if lines else ""
    separator = max("\t;,", key=header.count)
    columns = [column.lower() for column in split_at(header, separator)] if separator in header else []
    word = next((index for index, column in enumerate(columns) if column in WORD_COLUMNS), None)
    score = next((index for index, column in enumerate(columns) if column in SCORE_COLUMNS), None)
    is_usual = score is None or (word, score) == (0, 1)
    if word is not None and not is_usual and not any(column[:1].isdigit() for column in columns):
        return "\n".join(_entry(split_at(row, separator), word, score) for row in data.decode().split("\n")).encode()
    has_margin = bool(lines) and all(line.text.startswith((",", ";")) for line in lines)
    return re.sub(rb"(?m)^[,;]+", b"", data) if has_margin else data


def _entry(row: list[str], word: int, score: int | None) -> str:
    if not row or row[0].startswith("#"):
        return ""
    entry, points = (row[index] if index is not None and index < len(row) else "" for index in (word, score))
    return f'"{entry}";{points}' if not points and "," in entry else f"{entry};{points}"


def _with_counts_as_scores(data: bytes, lines: list[str]) -> bytes | None:
    """`water 512` or `512 water`, as frequency lists have. Numbers that count the lines are dropped."""
    number = r"[0-9][0-9,.]{0,24}"
    after, before = rf"(?m)^[ \t]*([^\d\n;,\t]*[^\d\s;,]) +({number})[ \t]*$", rf"(?m)^[ \t]*({number})[ \t;,)]+(\D.*)$"
    if _mostly(lines, re.compile(after).match):
        return re.sub(after, r"\1;\2", data.decode()).encode()
    if _mostly(lines, (pattern := re.compile(before)).match):
        numbers = [int(re.sub(r"\D", "", found[1])) for line in lines if (found := pattern.match(line))]
        is_numbered = len(numbers) > 1 and all(below == above + 1 for above, below in pairwise(numbers))
        return pattern.sub(
            lambda found: found[2] if is_numbered else f"{found[2]};{found[1].rstrip(',')}", data.decode()
        ).encode()
    return None


def _with_thousands_joined(data: bytes) -> bytes | None:
    """In `rain,1,500` the 500 may be a third field. It is not if some group starts with 0, or some line has none."""
    grouped = rb"(?m)^([^\d\n;\t]+),([1-9]\d{0,2}(?:,\d{3})+)$"
    if b"," in data and re.search(grouped, data) and re.search(rb"(?m),0\d\d(,|$)|^[^,\n]+,\d+$", data):
        return re.sub(grouped, rb"\1;\2", data)
    return None


def _without_definitions(data: bytes, lines: list[str], name: str) -> bytes | None:
    """The words of a table of definitions, or of a list with bullets; None for any other list."""
    if _mostly(lines, lambda line: re.fullmatch(r"[^\d;,\t]+[;,\t ][\d.,]+", line) and split_fields(line)[1].isdigit()):
        return None
    from puzzlecli.words.clue_table.headers import BULLET, NUMBER, SECTION, header_layout
    from puzzlecli.words.clue_table.lines import joined
    from puzzlecli.words.clue_table.reader import Table
    from puzzlecli.words.clue_table.scoring import has_clue

    filled = (line for _, line in joined(enumerate(lines)) if re.search(r"\w", line))
    lines = [line for line in filled if not (SECTION.fullmatch(line) or line.endswith("___"))] or lines
    items = [line[found.end() :] if (found := BULLET.match(line) or NUMBER.match(line)) else line for line in lines]
    header = next(filter(header_layout, lines[:3]), "")
    is_scored = split_fields(header.lower())[0] in WORD_COLUMNS and any(is_number(split_fields(x)[1]) for x in lines)
    is_named = header and not is_scored
    # One or two lines such as `yes, sir` are phrases.
    has_clues = _mostly(items, lambda item: has_clue(item) and (len(items) > 2 or not re.match(r"[\w' ]*, ", item)))
    if not (is_named or has_clues or _mostly(lines, lambda line: not line[0].isdigit() and line not in items)):
        return None
    table, words = Table([data.decode()], name, phrases=True), [""] * (data.count(b"\n") + 1)
    for number, word in table.words():
        words[number - 1] = word
    if first := next(filter(None, words), ""):  # With a score it cannot be taken for a title.
        words[words.index(first)] = first if split_fields(first)[1] else f"{first.rstrip(';')};{UNSCORED}"
    if any(reading.clue for reading in table.sample):
        warn("read the text after each word as its definition, and left that out", name)
    return "\n".join(words).encode() + b"\n"
