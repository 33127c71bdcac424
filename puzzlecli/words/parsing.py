"""Makes a `WordList` of a list's text: plain or scored, with or without a heading."""

from __future__ import annotations

import re
from collections import Counter

from puzzlecli import limits
from puzzlecli.errors import InputError, warn
from puzzlecli.text.decoding import decode
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents, fold, is_letter
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import as_typed
from puzzlecli.words.clue_table.exports import as_lines, table_text
from puzzlecli.words.entries import BAD_SCORE, BAN, DIGITS, ListEntry, PastLimit, parse_entry
from puzzlecli.words.headings import without_headings, without_total
from puzzlecli.words.kernels.scanner import ListScanner, sorted_table
from puzzlecli.words.layouts import in_usual_layout
from puzzlecli.words.names import without_names
from puzzlecli.words.wordlist import UNSCORED, WordList

_BAN_LINE = rf"(?m)^([^;#\n]+);{BAN}(?:[;,\t].*| +#.*| *)$".encode()


def read_list(source: Source, join_phrases: bool, keep_accents: Accents, skip_names: bool) -> WordList:
    """Parses a file, which must give a word or a ban."""
    words = _parsed(
        _utf_8(table_text(source, limits.WORD_LIST_BYTES)), source.name, join_phrases, keep_accents, skip_names
    )
    if not (words or words.banned):
        raise InputError(_why_empty(words.skipped), source.name)
    return words


def bare_entries(source: Source, keep_accents: Accents) -> set[str]:
    """A file's entries, without whatever follows each: a score, or a reason."""
    data = _utf_8(table_text(source, limits.WORD_LIST_BYTES))
    phrases = b"\n".join(re.findall(rb"(?m)^[^\d\n#;\t]*, [^\d\n#;\t]*$", data))  # `yes, sir` may be one entry.
    entries = re.sub(
        rb"(?m)^([^\n#]*?[a-zA-Z\x80-\xff]\"?)(?: *[;,\t(#]|: | -+ ).*$", rb"\1", in_usual_layout(data, source.name)
    )
    lines = fold((entries + b"\n" + phrases).decode(), keep_accents).split("\n")
    return {"".join(filter(is_letter, line)) for line in lines if not line.lstrip().startswith("#")} - {""}


def parse_list(
    data: bytes, name: str, *, join_phrases: bool = True, keep_accents: Accents = False, skip_names: bool = False
) -> WordList:
    """Parses a file's bytes, in any encoding. It may give no words."""
    return _parsed(_utf_8(as_lines(decode(data, name), name)), name, join_phrases, keep_accents, skip_names)


def _parsed(data: bytes, name: str, join_phrases: bool, keep_accents: Accents, skip_names: bool) -> WordList:
    if len(data) > limits.WORD_LIST_LINES and data.count(b"\n") > limits.WORD_LIST_LINES:
        raise InputError(f"has more than the limit of {limits.WORD_LIST_LINES:,} lines", name)
    skipped: Counter[str] = Counter()
    bans = re.findall(_BAN_LINE, data) if f";{BAN}".encode() in data else []
    data = re.sub(_BAN_LINE, b"", data) if bans else data
    data = without_headings(in_usual_layout(data, name), name, join_phrases, skipped)
    data = without_total(data, name, skipped)
    data = _folded(without_names(data, name, skipped) if skip_names else data, keep_accents)
    counts: dict[str, int] = {}  # Scores past the limit.
    phrases: dict[str, str] = {}
    scanner = ListScanner(data, UNSCORED, limits.WORD_LETTERS)
    while (line := scanner.next_irregular_line()) is not None:
        try:
            entry = parse_entry(line.lower().decode(), join_phrases)
        except PastLimit as error:
            raise InputError(str(error), name, _line_before(scanner.position, data)) from None
        if isinstance(entry, ListEntry) and entry.text:
            phrases[entry.word] = entry.text
        if isinstance(entry, ListEntry) and entry.score > limits.SCORE:
            counts[entry.word] = entry.score
        elif isinstance(entry, ListEntry):
            scanner.table.append(entry.word.encode(), entry.score)
        elif entry is not None:
            skipped[entry] += 1
            if entry == BAD_SCORE and skipped[entry] == 1:
                cause = f"skipped {quoted(line.decode())}, and any line like it: its score is not a number"
                warn(cause, name, _line_before(scanner.position, data))
    words = WordList(sorted_table(scanner.table), skipped)
    words = _within_limit({**dict(words.items()), **counts}, name, skipped) if counts else words
    banned = frozenset("".join(filter(is_letter, fold(entry.decode(), keep_accents))) for entry in bans)
    words = words.without(banned)
    words.banned, words.phrases = banned, phrases
    return words


def _within_limit(counts: dict[str, int], name: str, skipped: Counter[str]) -> WordList:
    """The largest counts are lowered, each to just under the one before, so their order holds and the rest stay."""
    largest = enumerate(sorted(set(counts.values()), reverse=True))
    lowered = {
        count: score for rank, count in largest if count > (score := max(limits.SCORE - rank, limits.SCORE // 2))
    }
    warn(f"its counts past {limits.SCORE:,} are shown as scores within that limit, in the same order", name)
    table = WordList.of({word: lowered.get(count, count) for word, count in counts.items()}).table
    return WordList(table, skipped, lowered)


def _line_before(position: int, data: bytes) -> int:
    return data.count(b"\n", 0, position - 1) + 1


def _utf_8(text: str) -> bytes:
    """The scanner takes bytes, with plain quotes and dashes."""
    return as_typed(text).encode()


def _folded(data: bytes, keep_accents: Accents) -> bytes:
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
