"""Finds the entries that a clue refers to, as in `With 17- and 23-Across`, and rewrites their numbers."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from functools import partial

from puzzlecli.crossword.styled import Span, reworded, runs_of

LOST = "?"  # Stands for the number of an entry that has gone.
_NUMBER = r"(?:[1-9][0-9]{0,3}|\?)"
_LIST = rf"(?:{_NUMBER}(?:-?,? (?:and|or|&) |-?, |-?/))*{_NUMBER}"
# A loose form counts only after See or With, since `3-D` and `2 down, 1 to go` refer to nothing.
_REFERENCE = re.compile(
    rf"(?<![\w.$#/-])(?P<lead>(?P<see>^[Ss]ee )|\b(?:[Ss]ee|[Ww]ith) )?(?P<numbers>{_LIST})"
    r"(?P<way>[- ]?(?:Across|Down|ACROSS|DOWN)\b|-(?:across|down)\b|(?:ac|dn)\b"
    r"|(?(lead) (?:across|down)\b|(?!))|(?(see)(?:[- ]?[ADad])?(?=\.?$)|(?!)))"
)
_TURNED = {"across": "down", "down": "across", "ac": "dn", "dn": "ac", "a": "d", "d": "a"}


def references_in(clue: str, slots: Collection[str]) -> list[tuple[str, str]]:
    """Each reference as it is written, with the name of its slot, such as `17A`. That need not be one of `slots`."""
    matches = _REFERENCE.finditer(clue)
    return [(number + found["way"], name) for found in matches for number, name in _targets(found, slots)]


def is_only_reference(clue: str) -> bool:
    """Whether it is a clue such as `See 17-Across`, which marks the later part of a linked answer."""
    return bool((found := _REFERENCE.fullmatch(clue.removesuffix("."))) and found["see"])


def renumbered(text: str, slots: Collection[str], new_name: Callable[[str], str]) -> str:
    """Rewrites each reference to one of these slots. An empty new name means that the entry has gone."""
    if not _REFERENCE.search(text):
        return text
    rewrite = partial(_rewritten, slots, new_name)
    runs = tuple(Span(_REFERENCE.sub(rewrite, run.text), run.styles) for run in runs_of(text))
    return text if runs == runs_of(text) else reworded(text, runs)


def _targets(found: re.Match[str], slots: Collection[str]) -> list[tuple[str, str]]:
    """A bare number, as in `See 5`, means the across entry if there is one."""
    way = found["way"].strip("- ")[:1].upper()
    numbers = re.findall(_NUMBER, found["numbers"])
    return [(number, number + (way or ("A" if f"{number}A" in slots else "D"))) for number in numbers]


def _rewritten(slots: Collection[str], new_name: Callable[[str], str], found: re.Match[str]) -> str:
    old = [name for _, name in _targets(found, slots)]
    new = [(new_name(name) or LOST + name[-1]) if name in slots else name for name in old]
    ways = [found["way"] if was[-1] == now[-1] else _turned(found["way"]) for was, now in zip(old, new, strict=True)]
    joiners, texts = re.split(_NUMBER, found["numbers"])[1:-1], [name[:-1] for name in new]
    if len(set(ways)) > 1:  # They can no longer share one direction.
        joiners = [joiner.removeprefix("-") for joiner in joiners]
        texts[:-1] = map(str.__add__, texts[:-1], ways)
    return (found["lead"] or "") + "".join(map(str.__add__, texts, [*joiners, ways[-1]]))


def _turned(way: str) -> str:
    """The other direction, spelt in the same manner."""
    word = way.strip("- ")
    other = _TURNED.get(word.lower(), "")
    return way.removesuffix(word) + (other.upper() if word.isupper() else other.title() if word.istitle() else other)
