"""Turns a written word or phrase into the letters of a grid, and into the lengths that follow a British clue."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping

from puzzlecli import limits
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.styled import Span, extras_of, reworded, runs_of, value_of
from puzzlecli.text.letters import Accents, fold, is_letter
from puzzlecli.words.roots import words_of

_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*]")
_LENGTHS = re.compile(r"\((\d{1,3}(?:[,\- '.]+\d{1,3})*)(?:,? \w+ words)?\)$")


def answer_of(written: str, keep_accents: Accents = False) -> str:
    """`Crème brûlée (n.)` is `cremebrulee`. Digits stay, as in `h2o`."""
    text = fold(_without_asides(written), keep_accents)
    return "".join(filter(_is_cell, text if text.isascii() else "".join(map(_as_letters, text))))


def parts_of(written: str, keep_accents: Accents = False) -> list[tuple[str, str]]:
    """Splits a phrase into its words as they go in the grid, each with the `,` or `-` that comes before it."""
    pieces = re.split(r"([\s_/]+|[-\u2010\u2011]+)", _without_asides(written))
    parts = [
        ("-" if gap.strip(" _/") else ",", answer_of(piece, keep_accents))
        for gap, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True)
    ]
    return [part for part in parts if part[1]]


def _without_asides(written: str) -> str:
    return _ASIDE.sub("", written).strip() or written


def _as_letters(character: str) -> str:
    """A ligature such as PDFs have is its letters, and an accent that joins no letter takes no cell."""
    if "\u0300" <= character <= "\u036f":
        return ""
    plain = unicodedata.normalize("NFKC", character)
    return plain if character.isalpha() and plain.isascii() else character


def _is_cell(character: str) -> bool:
    return is_letter(character) or character.isdecimal()


def theme_spellings(document: Document) -> Mapping[str, list[tuple[str, str]]]:
    """The words of each theme entry, by slot name."""
    return {slot.name: parts_of(entry, keep_accents=True) for slot, entry in document.theme_slots.items()}


def with_lengths(document: Document) -> dict[str, str]:
    """Adds its answer's lengths to each clue, unless the clue ends with numbers or only refers to another."""
    clues, theme = dict(document.clues), theme_spellings(document)
    for slot in document.grid.slots:
        if (clue := clues.get(slot.name)) and not re.search(r"\(\d[^()]*\)$|^See \d", clue):
            clues[slot.name] = enumerated(
                clue, document.answer(slot) or "?" * len(slot.cells), [theme.get(slot.name, [])]
            )
    return clues


def enumerated(clue: str, answer: str, spellings: Iterable[list[tuple[str, str]]]) -> str:
    """Adds the answer's lengths to the clue, unless it has them. `spellings` are as `parts_of` gives them."""
    if stated_length(clue) == len(answer):
        return clue
    with_breaks = value_of(extras_of(clue), ".xd", "answer", "").replace("|", " ").replace(",", " ")
    lengths = _enumeration(answer, [parts_of(with_breaks, keep_accents=True), *spellings])
    return reworded(clue, [*runs_of(clue), Span(f" {lengths}")])


def _enumeration(answer: str, spellings: Iterable[list[tuple[str, str]]]) -> str:
    """Finds the word breaks in the first spelling of several words, or else in the bundled list's phrases."""
    parts = next((parts for parts in spellings if len(parts) > 1), None) or [(",", word) for word in words_of(answer)]
    lengths = [len(word) for _, word in parts]
    lengths[-1] += len(answer) - sum(lengths)  # The spelling may be that of the answer's base.
    return "(" + "".join(f"{gap}{length}" for (gap, _), length in zip(parts, lengths, strict=True))[1:] + ")"


def stated_length(clue: str) -> int | None:
    """The sum of the lengths that end a clue. A year, or any number past the longest entry, is not one."""
    total = sum(map(int, re.findall(r"\d+", found[1]))) if (found := _LENGTHS.search(clue)) else 0
    return total if 0 < total <= limits.CROSSWORD_SIDE else None


def without_lengths(clue: str) -> str:
    return clue if stated_length(clue) is None else _LENGTHS.sub("", clue).rstrip()
