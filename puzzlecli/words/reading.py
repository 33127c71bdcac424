"""Reads word lists by path or by name. The parser is imported late, since a bundled list seldom needs it."""

from __future__ import annotations

import os
from collections.abc import Sequence

from puzzlecli import bundled
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents
from puzzlecli.verbs.options import accents_of
from puzzlecli.words.tables import mapped_table
from puzzlecli.words.wordlist import WordList


def load_words(
    path_or_name: str | os.PathLike[str], *, keep_accents: bool | None = None, keep_letters: str | None = None
) -> WordList:
    """A read-only mapping from lower-case word to score, from a file or a bundled list (`words`, `crossword`).

    Entries are read by the crossword's rules: `Ice cream` is `icecream`. An unscored word scores 50.
    """
    return read_lists(
        [os.fsdecode(path_or_name)],
        keep_accents=accents_of({"keep_accents": keep_accents, "keep_letters": keep_letters}),
    )


def read_lists(
    paths: Sequence[str], *, join_phrases: bool = True, keep_accents: Accents = False, skip_names: bool = False
) -> WordList:
    """The lists merged, the later score winning. Without `join_phrases`, entries such as `it's` are skipped."""
    return WordList.merged([_read(_located(path), join_phrases, keep_accents, skip_names) for path in paths])


def read_exclusions(path: str | os.PathLike[str], keep_accents: Accents) -> set[str]:
    """The entries of a list of words to leave out."""
    from puzzlecli.words.parsing import bare_entries

    return bare_entries(_located(path), keep_accents)


def _located(path_or_name: str | os.PathLike[str]) -> Source:
    return bundled.locate(os.fsdecode(path_or_name), bundled.word_lists())


def _read(source: Source, join_phrases: bool, keep_accents: Accents, skip_names: bool) -> WordList:
    if source.is_bundled and (table := mapped_table(source)) is not None:
        return WordList(table)
    from puzzlecli.words.parsing import read_list

    return read_list(source, join_phrases, keep_accents, skip_names)
