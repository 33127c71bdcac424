"""Reads WordNet: its lemmas and usage tags, and its glosses as a small corpus of plain English."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .spelling import entry_of, tokens_of

_PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
_LONGEST_PHRASE = 4

# Offsets of the usage domains in WordNet 3.0.
_USAGES = {
    "06718862": "slur",
    "06717170": "slur",
    "07124340": "obscene",
    "07073447": "archaic",
    "06845599": "brand",
    "06851742": "brand",
    "07075172": "informal",
    "07157273": "informal",
}
# The lexicographer files that matter to scoring.
_TOPICS = {
    "05": "animal",
    "06": "artifact",
    "08": "body",
    "13": "food",
    "15": "place",
    "18": "person",
    "20": "plant",
    "26": "state",
    "27": "substance",
}


class Sense(NamedTuple):
    """One meaning of one lemma."""

    lemma: str  # As written, with spaces and capitals
    part_of_speech: str
    topic: str
    usages: frozenset[str]
    is_first_name_for_it: bool  # A synset lists its usual name first


class WordNet(NamedTuple):
    senses: dict[str, list[Sense]]  # By entry
    tagged: Counter[str]  # Uses of each lemma in the sense-tagged corpus
    in_glosses: Counter[str]  # Uses of each exact word or phrase, its words joined by spaces
    capitalised: Counter[str]  # Those uses of a word that start with a capital
    irregular_verbs: dict[str, list[str]]
    inflections: list[tuple[str, str, list[str]]]  # Each irregular form: its part of speech, itself and its bases
    relatives: dict[str, set[str]]  # The derivatives, sources and antonyms of each lemma in its usual senses


def read_wordnet(folder: Path) -> WordNet:
    inflections = list(_inflections(folder))
    irregular, relatives = _irregular(inflections), _relatives(folder)
    wordnet = WordNet(defaultdict(list), _tagged(folder), Counter(), Counter(), irregular, inflections, relatives)
    for part_of_speech in _PARTS_OF_SPEECH:
        for line in (folder / f"data.{part_of_speech}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                fields, gloss = line.split("|", 1)
                for sense in _senses(fields, part_of_speech):
                    wordnet.senses[entry_of(sense.lemma)].append(sense)
                _count_gloss(gloss, wordnet)
    return wordnet._replace(senses=dict(wordnet.senses))


def _senses(synset: str, part_of_speech: str) -> Iterator[Sense]:
    fields = synset.split()
    lemmas = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    pointers = re.findall(r";u (\d+) n (\w\w)", synset)
    for position, lemma in enumerate(lemmas, start=1):
        usages = frozenset(
            _USAGES[domain] for domain, source in pointers if domain in _USAGES and int(source, 16) in (0, position)
        )
        spelling = re.sub(r"\(\w+\)$", "", lemma).replace("_", " ")
        yield Sense(spelling, part_of_speech, _TOPICS.get(fields[1], ""), usages, position == 1)


def _count_gloss(gloss: str, wordnet: WordNet) -> None:
    wordnet.capitalised.update(word.lower() for word in re.findall(r"\b[A-Z][A-Za-z]+", gloss))
    for clause in re.split(r'[;,:"()]', gloss):
        tokens = tokens_of(clause)
        for size in range(1, _LONGEST_PHRASE + 1):
            starts = range(len(tokens) - size + 1)
            wordnet.in_glosses.update(" ".join(tokens[at : at + size]) for at in starts)


def _tagged(folder: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line in (folder / "cntlist.rev").read_text(encoding="utf-8").splitlines():
        key, _, count = line.split()
        counts[entry_of(key.split("%")[0])] += int(count)
    return counts


def _inflections(folder: Path) -> Iterator[tuple[str, str, list[str]]]:
    for part_of_speech in _PARTS_OF_SPEECH:
        for line in (folder / f"{part_of_speech}.exc").read_text(encoding="utf-8").splitlines():
            form, *bases = line.split()
            yield part_of_speech, form, bases


def _irregular(inflections: list[tuple[str, str, list[str]]]) -> dict[str, list[str]]:
    forms = defaultdict(list)
    for part_of_speech, form, bases in inflections:
        if part_of_speech == "verb":
            forms[bases[0]].append(form)
    return dict(forms)


def _relatives(folder: Path) -> dict[str, set[str]]:
    """Only a lemma's first sense in each part of speech counts, or BUTTER would be one who butts."""
    synsets, first_senses = {}, []
    for letter, part_of_speech in zip("nvar", _PARTS_OF_SPEECH, strict=True):
        for line in (folder / f"data.{part_of_speech}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                synset = line.split("|")[0]
                lemmas = [sense.lemma for sense in _senses(synset, part_of_speech)]
                synsets[letter, line[:8]] = lemmas, re.findall(r" [+!\\] (\d{8}) (\w) (\w\w)(\w\w)", synset)
        for line in (folder / f"index.{part_of_speech}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                fields = line.split()
                first_senses.append((fields[0], letter, fields[-int(fields[2])]))
    relatives = defaultdict(set)
    for lemma, letter, offset in first_senses:
        lemmas, pointers = synsets[letter, offset]
        for other, other_letter, source, target in pointers:
            if lemmas[int(source, 16) - 1] == lemma:
                relatives[lemma].add(synsets[other_letter.replace("s", "a"), other][0][int(target, 16) - 1])
    return dict(relatives)
