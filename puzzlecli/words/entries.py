"""Makes sense of the lines of a word list that are not simply `word` or `word;50`."""

from __future__ import annotations

import re
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.text.letters import fold_case, is_letter, is_word
from puzzlecli.text.rows import unquoted
from puzzlecli.words.wordlist import UNSCORED

BAN = "ban"  # In place of a score.

DIGITS = "digits"
PUNCTUATION = "spaces or punctuation"
NO_LETTERS = "no letters"
BAD_SCORE = "a score that is not a number"
CONTROL = "control characters"

_FIELDS = r'\s*("[^"]*"|[^;,\t]*)\s*(?:([;,\t])(.*))?'
_GROUPED = r"[+-]?[1-9]\d{0,2}(?:(?:[, ']\d{3}){1,5}(?:\.\d{1,18})?|(?:\.\d{3}){2,5})"  # 1,000 or 1.000.000
_NUMBER = rf"{_GROUPED}|[+-]?\d{{1,18}}(?:[.,]\d{{0,18}})?(?:[eE][+-]?\d{{1,2}})?"


class ListEntry(NamedTuple):
    word: str
    score: int
    text: str = ""  # A phrase, with a space between its words.


class PastLimit(Exception):
    """The reader adds the file and the line."""


def split_fields(line: str) -> tuple[str, str]:
    """A line's entry and its score, as text."""
    if ";" in line or "," in line or "\t" in line:
        for separator in ";\t,":  # A comma comes last: `yes, sir;50` has one inside its entry.
            word, found, rest = line.partition(separator)
            score = unquoted(rest if _is_quoted_number(rest) else rest.partition(separator)[0])
            if found and is_number(score) and not any(map(str.isdigit, word)) and ";" not in word:
                return unquoted(word), score
        if fields := re.fullmatch(_FIELDS, line):
            return unquoted(fields[1]), unquoted((fields[3] or "").partition(fields[2] or ";")[0])
    return unquoted(line), ""


def _is_quoted_number(rest: str) -> bool:
    return rest.startswith('"') and is_number(unquoted(rest))


def is_number(text: str) -> bool:
    return text.isascii() and ((text.isdigit() and len(text) < 19) or re.fullmatch(_NUMBER, text) is not None)


def parse_entry(line: str, join_phrases: bool) -> ListEntry | str | None:
    """A lower-case line's entry, or the reason to skip it, or None for a comment or a blank."""
    line = line.strip()
    if line.startswith(("#", '"#')) or not line.strip(',;\t" '):
        return None
    word, score = split_fields(line)
    if score and not is_number(score):
        return BAD_SCORE
    text = ""
    if not is_word(word):
        if (reason := _fault(word, join_phrases)) is not None:
            return reason
        text = spaced(word)
        word = text.replace(" ", "")
    if len(word) > limits.WORD_LETTERS:
        raise PastLimit(f"a word is longer than the limit of {limits.WORD_LETTERS:,} letters")
    entry = ListEntry(word, whole_score(score) if score else UNSCORED, text if text != word else "")
    if entry.score < -limits.SCORE:
        raise PastLimit(f"the score {score} is past the limit of {limits.SCORE:,}")
    return entry


def spaced(phrase: str) -> str:
    """Its letters, with one space wherever a space, a hyphen or the like parts two words."""
    return " ".join(fold_case("".join(c for c in re.sub("[-_/,]", " ", phrase) if c == " " or is_letter(c))).split())


def _fault(word: str, join_phrases: bool) -> str | None:
    if any(map(str.isdigit, word)):
        return DIGITS
    if not word.isprintable():
        return CONTROL
    if not any(map(is_letter, word)):
        return NO_LETTERS
    return None if join_phrases else PUNCTUATION


def whole_score(text: str) -> int:
    if not text.isdigit() and re.fullmatch(_GROUPED, text):
        text = re.sub(r"[, ']" if text.count(".") < 2 else r"\.", "", text)
    return int(text) if text.isdigit() else round(float(text.replace(",", ".")))
