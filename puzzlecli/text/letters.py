"""What counts as a letter, and when two letters are the same. Inside the package all letters are lower case."""

import re
import unicodedata
from functools import cache

A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
# Latin letters that Unicode does not take apart into a base and an accent.
_SPELT_OUT = {
    "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ħ": "h", "ı": "i", "ŧ": "t",
}  # fmt: skip
_LATIN_END = "\u0250"

Accents = bool | str  # Which accented letters stay their own: all, none, or those of this text.
# Some alphabet counts each of these as a letter, so folding it would spell another word. Word games drop other marks.
OWN_LETTERS = "ñäöüåæøðþąćęłńśźżčďěňřšťůžĺľŕđőűğşāēīūģķļņėįųċġħĉĝĥĵŝŭ"


def fold_case(text: str) -> str:
    """Lowers the case, with one form for each letter wherever it stands in a word."""
    if str.isascii(text):  # Called through the class, so that bytes or None raise a TypeError.
        return str.lower(text)
    lowered = unicodedata.normalize("NFC", text).replace("İ", "i").lower().replace("ς", "σ")
    return unicodedata.normalize("NFC", lowered)  # Some letters join their accent only in lower case.


def fold(text: str, keep_accents: Accents = False) -> str:
    """Lowers the case and drops Latin accents unless they are kept: `Café` is `cafe` and `Fuß` is `fuss`."""
    text = fold_case(text)
    if keep_accents is not True and not text.isascii():
        for letter in (letters := set(text).difference(keep_accents or "")):
            if (plain := _without_accent(letter)) != letter:
                text = text.replace(letter, plain)
        if any(map(unicodedata.combining, letters)):  # Such as a second accent, for which there is no one character.
            text = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", text)
    return text


@cache
def _without_accent(letter: str) -> str:
    if letter.isascii() or not letter.isalpha():
        return letter
    parts = unicodedata.normalize("NFKD", letter).lower()
    if parts[0] >= _LATIN_END:
        return letter
    return "".join(_SPELT_OUT.get(part, part) for part in parts if part.isalpha() and part < _LATIN_END) or letter


def is_letter(character: str) -> bool:
    """Vowel signs count: in the scripts of India they are part of the spelling."""
    return character.isalpha() or (not character.isascii() and unicodedata.category(character) in ("Mn", "Mc"))


def is_word(text: str) -> bool:
    return text.isalpha() or (bool(text) and all(map(is_letter, text)))


def graphemes(text: str) -> list[str]:
    """Each letter with its vowel signs and other marks."""
    if text.isascii():
        return list(text)
    import regex  # Most words need none.

    return list(regex.findall(r"\X", text))


def upper(text: str) -> str:
    """Raises the case letter for letter, so that a row keeps its width."""
    raised = text.upper()
    if len(raised) == len(text):
        return raised
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)
