"""Reads a teacher's list of words, with or without clues."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.crossword.formats.markup import from_typed
from puzzlecli.crossword.spelling import answer_of
from puzzlecli.crossword.styled import joined
from puzzlecli.errors import InputError, warn
from puzzlecli.render.typeface import one_line
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import quoted, squeezed
from puzzlecli.words.clue_table.exports import table_text
from puzzlecli.words.clue_table.reader import ClueRow, Table


class ListedWord(NamedTuple):
    answer: str  # In lower case.
    text: str  # As it was written.
    clue: str


def read_list(source: Source, keep_accents: Accents) -> tuple[str, list[ListedWord]]:
    """The list's title, which may be empty, and its words."""
    table = Table([table_text(source, limits.FREEFORM_BYTES)], source.name)
    return table.title, listed_words(table.rows(), source.name, keep_accents)


def listed_words(rows: Iterable[ClueRow], name: str, keep_accents: Accents) -> list[ListedWord]:
    """Each word once. Words that differ only in their accents, such as `año` and `ano`, are both kept."""
    words: dict[str, ListedWord] = {}
    for line, *cells in rows:
        text, clue = (squeezed(one_line(cell)) for cell in cells)
        if len(clue) > limits.CLUE_CHARACTERS or len(text) > limits.CLUE_CHARACTERS:
            raise InputError(f"a clue or word is past the limit of {limits.CLUE_CHARACTERS:,} characters", name, line)
        key, clue = answer_of(text, keep_accents=True), from_typed(clue)
        if not key:
            warn(f"skipped {quoted(f'{text} {clue}'.strip())}, which has no word", name, line)
        elif key in words:
            words[key] = _repeated(words[key], clue, name, line)
        else:
            words[key] = ListedWord(answer_of(text, keep_accents), text, clue)
        if len(words) > limits.FREEFORM_WORDS:
            raise InputError(f"has more than the limit of {limits.FREEFORM_WORDS} words", name, line)
    if not words:
        raise InputError("has no words", name)
    return list(words.values())


def _repeated(word: ListedWord, clue: str, name: str, line: int) -> ListedWord:
    is_new = bool(word.clue and clue) and clue not in word.clue.split(" / ")
    warn(f"{quoted(word.text)} is listed again, and is placed once{', with both clues' * is_new}", name, line)
    both = joined(" / ", [word.clue, clue]) if is_new else word.clue or clue
    if len(both) > 2 * limits.CLUE_CHARACTERS:
        raise InputError(f"{quoted(word.text)} has too many clues", name, line)
    return word._replace(clue=both)
