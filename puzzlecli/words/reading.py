"""Reads word lists: plain or scored, in any encoding, with or without a heading."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence

from puzzlecli import bundled, limits
from puzzlecli.errors import InputError, warn
from puzzlecli.text.decoding import decode
from puzzlecli.text.letters import fold, is_letter
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import as_typed
from puzzlecli.words.entries import BAD_SCORE, DIGITS, Entry, PastLimit, parse_entry
from puzzlecli.words.headings import entry_lines
from puzzlecli.words.kernels.scanner import ListScanner, sorted_table
from puzzlecli.words.wordlist import UNSCORED, WordList


def load_words(path_or_name: str | os.PathLike[str], *, keep_accents: bool = False) -> WordList:
    """A read-only mapping from lower-case word to score, from a file or a bundled list (`words`, `crossword`).

    Entries are read by the crossword's rules: `Ice cream` is `icecream`. An unscored word scores 50.
    """
    return read_lists([os.fsdecode(path_or_name)], keep_accents=keep_accents)


def read_lists(
    paths: Sequence[str], *, join_phrases: bool = True, keep_accents: bool = False, may_be_empty: bool = False
) -> WordList:
    """The lists merged, the later score winning. Without `join_phrases`, entries such as `it's` are skipped."""
    lists = []
    for path in paths:
        source = bundled.locate(path, bundled.word_lists())
        name, data = source.name, source.read_bytes(limits.WORD_LIST_BYTES)
        lists.append(parse_list(data, name, join_phrases=join_phrases, keep_accents=keep_accents))
        if not (lists[-1] or may_be_empty):
            raise InputError(_why_empty(lists[-1].skipped), name)
    return WordList.merged(lists)


def parse_list(data: bytes, name: str, *, join_phrases: bool = True, keep_accents: bool = False) -> WordList:
    data = _as_utf_8(data, name)
    if len(data) > limits.WORD_LIST_LINES and data.count(b"\n") > limits.WORD_LIST_LINES:
        raise InputError(f"has more than the limit of {limits.WORD_LIST_LINES:,} lines", name)
    skipped: Counter[str] = Counter()
    data = _folded(entry_lines(data, name, join_phrases, skipped), keep_accents)
    scanner = ListScanner(data, UNSCORED, limits.WORD_LETTERS)
    while (line := scanner.next_irregular_line()) is not None:
        try:
            entry = parse_entry(line.lower().decode(), join_phrases)
        except PastLimit as error:
            raise InputError(str(error), name, _line_before(scanner.position, data)) from None
        if isinstance(entry, Entry):
            scanner.table.append(entry.word.encode(), entry.score)
        elif entry is not None:
            skipped[entry] += 1
            if entry == BAD_SCORE and skipped[entry] == 1:
                cause = f"skipped {quoted(line.decode())}, and any line like it: its score is not a number"
                warn(cause, name, _line_before(scanner.position, data))
    return WordList(sorted_table(scanner.table), skipped)


def _line_before(position: int, data: bytes) -> int:
    return data.count(b"\n", 0, position - 1) + 1


def _as_utf_8(data: bytes, name: str) -> bytes:
    """With line feeds. The scanner takes bytes, so a list that is all ASCII is never made a string."""
    if data.isascii() and 0 not in data and not data.endswith(b"\x1a"):  # DOS ends a file so.
        return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if 13 in data else data
    return as_typed(decode(data, name)).encode()


def _folded(data: bytes, keep_accents: bool) -> bytes:
    """Everything beyond ASCII becomes a lower-case letter, or else an ASCII character of its kind."""
    if data.isascii():
        return data
    text = fold(data.decode(), keep_accents)
    for character in set(text):
        if not character.isascii() and not is_letter(character):
            text = text.replace(character, _ascii_stand_in(character))
    return text.encode()


def _ascii_stand_in(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    return "0" if character.isnumeric() or character == "\ufffd" else "'"


def _why_empty(skipped: Counter[str]) -> str:
    if not skipped:
        return "has no words"
    reasons = ", ".join(f"{counted(count, 'line')} with {reason}" for reason, count in skipped.most_common())
    hint = "; a score goes after a semicolon, a comma or a tab" if DIGITS in skipped else ""
    return f"has no usable word ({reasons}){hint}"
