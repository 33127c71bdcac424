"""Makes clues from a WordNet `dict` folder: definitions, synonyms and broader terms, commonest sense first."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.crossword.clue.pool import Pool
from puzzlecli.errors import InputError
from puzzlecli.search.budget import Budget
from puzzlecli.text.files import Source

_PARTS = ("noun", "verb", "adj", "adv")
_PART_OF_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_OFFENSIVE = re.compile(r"(?i)\b(offensive (term|name|word)|obscene (term|word)|vulgar (slang|term)|slur|derogatory)")
_OFFENSIVE_USAGES = {"obscenity", "ethnic slur", "disparagement"}
_NOT_IN_GRID = str.maketrans("", "", "_-'./")
_LONGEST_EASY_CLUE = 120  # A longer definition comes after its sense's other clues.


class _Sense(NamedTuple):
    word: str  # As a grid has it.
    lemma: str
    part: str
    number: int
    offset: int


class _Synset(NamedTuple):
    words: list[str]
    broader: list[int]
    usages: list[int]  # Nouns such as "slang".
    definitions: list[str]


def folder_in(path: Path) -> Path | None:
    """The folder with WordNet's files, if it is this one or its `dict`."""
    found = (folder for folder in (path, path / "dict") for part in _PARTS if (folder / f"data.{part}").is_file())
    return next(found, None)


def add_clues(folder: Path, pool: Pool, budget: Budget) -> None:
    try:
        database = _Database(folder, budget)
        for sense in database.senses(pool.wanted):
            budget.check()
            answers = [answer for answer, form in pool.wanted[sense.word] if not form]
            for answer, clue in product(answers, database.clues(sense)):
                pool.add(answer, sense.lemma.replace("_", " "), clue, str(folder), is_ranked=True)
    except (IndexError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError("damaged WordNet files: an index and its data do not agree", str(folder)) from None


class _Database:
    def __init__(self, folder: Path, budget: Budget) -> None:
        self._folder, self._budget = folder, budget
        self._synset, self._may_offend = cache(self._read_synset), cache(self._has_offensive_sense)
        self._parts = [part for part in _PARTS if (folder / f"data.{part}").is_file()]
        self._data = {part: self._source(f"data.{part}").read_bytes(limits.WORD_LIST_BYTES) for part in self._parts}
        self._index = {  # For each part of speech, each lemma's line.
            part: {line.partition(" ")[0]: line for line in self._lines(f"index.{part}")} for part in self._parts
        }

    def senses(self, words: Container[str]) -> list[_Sense]:
        """The senses of these very words, by how often they were attested."""
        senses = [sense for part in self._parts for sense in self._senses_in(part, words)]
        uses = {}
        for key, number, count in map(str.split, self._lines("cntlist.rev", optional=True)):
            lemma, _, kind = key.partition("%")
            uses[lemma, _PART_OF_SENSE_KEY.get(kind[:1]), int(number)] = int(count)

        def rank(sense: _Sense) -> tuple[int, bool, int]:
            return -uses.get((sense.lemma, sense.part, sense.number), 0), self._is_name(sense), sense.number

        return sorted(senses, key=rank)

    def clues(self, sense: _Sense) -> list[str]:
        synset = self._synset(sense.part, sense.offset)
        own = sense.lemma.replace("_", " ")
        if self._is_offensive(synset):
            return []
        synonyms = [word for word in synset.words if word.lower() != own and not self._may_offend(word, sense.part)]
        first, second = synset.definitions[:1], synset.definitions[1:2]
        broader = [f"kind of {self._synset('noun', at).words[0]}" for at in synset.broader[:1] if sense.part == "noun"]
        others = [*synonyms[:3], *broader]
        is_long = any(len(text) > _LONGEST_EASY_CLUE for text in first)
        texts = [*others, *first, *second] if is_long else [*first, *others, *second]
        return [text[:1].upper() + text[1:] for text in texts]

    def _is_offensive(self, synset: _Synset) -> bool:
        usages = (word for at in synset.usages if "noun" in self._data for word in self._synset("noun", at).words)
        return any(map(_OFFENSIVE.search, synset.definitions)) or not _OFFENSIVE_USAGES.isdisjoint(usages)

    def _has_offensive_sense(self, word: str, part: str) -> bool:
        """As a clue, a word is read in any of its senses."""
        offsets = _offsets(self._index[part].get(word.lower().replace(" ", "_"), ""))
        return any(self._is_offensive(self._synset(part, offset)) for offset in offsets)

    def _is_name(self, sense: _Sense) -> bool:
        return sense.lemma.replace("_", " ") not in self._synset(sense.part, sense.offset).words

    def _senses_in(self, part: str, words: Container[str]) -> Iterator[_Sense]:
        for lemma, line in self._index[part].items():
            if (word := lemma if lemma.isalpha() else lemma.translate(_NOT_IN_GRID)) in words:
                for number, offset in enumerate(_offsets(line), 1):
                    yield _Sense(word, lemma, part, number, offset)

    def _read_synset(self, part: str, offset: int) -> _Synset:
        """Reads the line that starts with this offset. It is searched for if changed line ends have moved it."""
        data, label = self._data[part], b"%08d " % offset
        start = (
            offset if data.startswith(label, offset) else 0 if data.startswith(label) else data.index(b"\n" + label) + 1
        )
        end = data.find(b"\n", start)
        head, _, gloss = data[start : end if end > 0 else None].decode(errors="replace").partition("|")
        fields = head.split()
        count = int(fields[3], 16)
        words = [re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in fields[4 : 4 + 2 * count : 2]]
        pointers = fields[5 + 2 * count :]
        targets = [(pointers[at], int(pointers[at + 1])) for at in range(0, 4 * int(fields[4 + 2 * count]), 4)]
        broader, usages = ([target for symbol, target in targets if symbol == wanted] for wanted in ("@", ";u"))
        return _Synset(words, broader, usages, _definitions(gloss))

    def _source(self, name: str) -> Source:
        return Source.file(str(self._folder / name))

    def _lines(self, name: str, optional: bool = False) -> list[str]:
        self._budget.check()
        if optional and not (self._folder / name).is_file():
            return []
        lines = self._source(name).read_text(limits.WORD_LIST_BYTES).split("\n")
        return [line for line in lines if line and not line.startswith(" ")]  # The licence's lines are indented.


def _offsets(index_line: str) -> list[int]:
    fields = index_line.split()
    return [int(offset) for offset in fields[-int(fields[2]) :]] if fields else []


def _definitions(gloss: str) -> list[str]:
    """Splits a gloss into definitions. Examples go, and so do remarks in brackets unless one says that it offends."""
    text = gloss.partition('"')[0]
    if not _OFFENSIVE.search(text):
        text = re.sub(r"\s*\([^()]*\)", "", text)
    parts = (
        " ".join(re.split(r": |,? e\.g\.", part)[0].replace("`", "'").split()).strip(",: ") for part in text.split(";")
    )
    first, *rest = parts
    return [part for part in [first, *(part for part in rest if _stands_alone(part, first))] if part]


def _stands_alone(part: str, first: str) -> bool:
    """What follows a semicolon may be a second definition, or only a remark on the first."""
    return bool(_OFFENSIVE.search(part)) or (
        len(part.split()) > 1
        and not re.match(r"(used|usually|often|especially|also|as in|of|from|in|not|now)\b", part)
        and not re.match(r"\w+(ed|ly) ", part)
        and first[:2].startswith("a") == part[:2].startswith("a")
    )
