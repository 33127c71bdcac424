"""The options that choose a verb's words, and the reading of those."""

from collections.abc import Mapping
from typing import Annotated, TypedDict, Unpack

from puzzlecli.verbs.declaring import Option, Panel, checks_options
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import AccentOptions, SpellingOptions, accents_of
from puzzlecli.words.interface import Impl
from puzzlecli.words.sources import Words, read_words
from puzzlecli.words.wordlist import WordList


class ListName(str):
    """Names a word list. The library may take plain strings for the words themselves, which a command never means."""


_LISTS = "A word list, or a bundled one: words, crossword, british. The later score wins."
_STRUCTURES = "What holds the words: list, sorted, dlb, trie (the default), or your own class as mine.py:Class."

Lists = Annotated[Words, Option(_LISTS, "FILE", Panel.WORDS, flag="--dict", many=True, parse=ListName)]
MinScore = Annotated[int | None, Option("Leave out words that score less.", "N", Panel.WORDS)]
Lengths = Annotated[str | int | None, Option("Only so many letters: 9, 9-15, 9- or -15.", "RANGE")]
ImplChoice = Annotated[str | type | None, Option(_STRUCTURES, "NAME", Panel.EXERCISES, suggestions=Impl)]


class _ListsOption(TypedDict, total=False):
    dictionary: Lists


class ListOptions(_ListsOption, SpellingOptions, total=False):
    """Help shows `--dict` first, as its base comes first."""


class WordOptions(ListOptions, total=False):
    min_score: MinScore


def crossword_words(options: ListOptions, call: Call) -> WordList:
    """Reads the lists by the crossword's rules, under which a phrase is an entry."""
    return read_words(options["dictionary"], "crossword", call, keep_accents=accents_of(options))


@checks_options
def read(dictionary: Words = None, **options: Unpack[AccentOptions]) -> Mapping[str, int]:
    """The words and scores of a list, or of several, to pass as the `dictionary` of many calls."""
    return crossword_words({"dictionary": dictionary, "monitor": None, **options}, Call())
