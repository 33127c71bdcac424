"""Reads word lists: plain or scored, in any encoding, with or without a heading."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Sequence

from puzzlecli import bundled, limits
from puzzlecli.errors import InputError, warn
from puzzlecli.text.decoding import decode
from puzzlecli.text.letters import fold, is_letter
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import as_typed, unwrapped
from puzzlecli.words.entries import BAD_SCORE, DIGITS, Entry, PastLimit, is_number, parse_entry, split_fields
from puzzlecli.words.kernels.scanner import Scanner, sorted_table
from puzzlecli.words.wordlist import UNSCORED, WordList

HEAD_BYTES = 4096  # Enough to tell a heading from the lines below it.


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
    data = _normalised(data, name, keep_accents)
    if len(data) > limits.WORD_LIST_LINES and data.count(b"\n") > limits.WORD_LIST_LINES:
        raise InputError(f"has more than the limit of {limits.WORD_LIST_LINES:,} lines", name)
    skipped: Counter[str] = Counter()
    data = _without_heading(_in_usual_columns(data, name), name, skipped)
    scanner = Scanner(data, UNSCORED, limits.WORD_LETTERS)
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


def _normalised(data: bytes, name: str, keep_accents: bool) -> bytes:
    """UTF-8 with line feeds, in which everything beyond ASCII is a folded letter."""
    if data.isascii() and 0 not in data and not data.endswith(b"\x1a"):  # DOS ends a file so.
        return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if 13 in data else data
    text = fold(as_typed(decode(data, name)), keep_accents)
    for character in set(text):
        if not character.isascii() and not is_letter(character):
            text = text.replace(character, _stand_in(character))
    return text.encode()


def _stand_in(character: str) -> str:
    """An ASCII character of the same kind."""
    if character.isdecimal():
        return str(int(character))
    return "0" if character.isnumeric() or character == "\ufffd" else "'"


def _in_usual_columns(data: bytes, name: str) -> bytes:
    """Undo what a spreadsheet or a chat window puts around the words."""
    if b"```" in data[:100] or b"sep=" in data[:100]:
        data = unwrapped(data.decode()).encode()
    lines = [line for line in data[:HEAD_BYTES].split(b"\n") if line.strip(b" \t,;") and not line.startswith(b"#")]
    if lines and not lines[0].rpartition(b";")[2].isdigit() and any(separator in lines[0] for separator in b",;\t"):
        from puzzlecli.words.columns import as_word_and_score

        if (rearranged := as_word_and_score(data, lines[0].decode(errors="ignore"), name)) is not data:
            return rearranged
    has_margin = bool(lines) and all(line.startswith((b",", b";")) for line in lines)
    return re.sub(rb"(?m)^[,;]+", b"", data) if has_margin else data


def _without_heading(data: bytes, name: str, skipped: Counter[str]) -> bytes:
    """Blank out a title, a header or a Hunspell count, keeping the line numbers."""
    lines = data[:HEAD_BYTES].decode(errors="ignore").split("\n")
    filled = [number for number, line in enumerate(lines) if line.strip(" \t,;") and not line.lstrip().startswith("#")]
    if len(filled) > 1 and lines[filled[0]].strip().isdigit() and _is_hunspell(data, name):
        warn("read as a Hunspell dictionary: only its stems, so inflections are missing", name)
        return re.sub(rb"(?m)[/\t].*$| \w\w:.*$|\A\s*\d+", b"", data)
    end = 0
    for place, number in enumerate(filled[:3]):
        kind = _heading(lines[number], [lines[below] for below in filled[place + 1 :]], number + 1 not in filled)
        if kind is None:
            break
        if kind == "title":
            warn(f"skipped {quoted(lines[number].strip())} as a title", name, number + 1)
        skipped[f"a {kind}"] += 1
        end = number + 1
    return b"\n" * end + data.split(b"\n", end)[-1] if end else data


def _is_hunspell(data: bytes, name: str) -> bool:
    return name.lower().endswith((".dic", ".dic.gz")) or re.search(rb"[^\s/]/\w", data) is not None


def _heading(line: str, below: list[str], set_apart: bool) -> str | None:
    """Whether a first line is a "header" or a "title". A phrase that could be an entry is one."""
    if not below:
        return None
    word, score = split_fields(line.strip())
    scored_below = all(is_number(split_fields(other.strip())[1]) for other in below[1:4] or below)
    if is_number(score):
        return None
    if score and " " not in word:
        # `rain;n/a` is an entry with a bad score, which is reported as such.
        return "header" if score[0].isalpha() and score.lower() not in ("n/a", "na", "nan", "inf") else None
    phrases_below = any(" " in split_fields(other.strip())[0] for other in below[:-1])
    if " " in word and (set_apart or scored_below or ":" in word or (len(below) > 20 and not phrases_below)):
        return "title"
    return "title" if word.endswith(":") else None


def _why_empty(skipped: Counter[str]) -> str:
    if not skipped:
        return "has no words"
    reasons = ", ".join(f"{counted(count, 'line')} with {reason}" for reason, count in skipped.most_common())
    hint = "; a score goes after a semicolon, a comma or a tab" if DIGITS in skipped else ""
    return f"has no usable word ({reasons}){hint}"
