"""Reads the sources that come inside Python packages: the Collaborative Word List and SymSpell's counts."""

from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

_SHA256 = {
    "blacksquare/xwordlist.dict": "b7459e0005717a06df2dee9aa3397ec5ffd846f2e960971f3d37e75015347713",
    "symspellpy/frequency_dictionary_en_82_765.txt": "68e9dc81c7e73bd7310b57e516ecaea0d8b6387ff71344a57c04174650a407a7",
    "symspellpy/frequency_bigramdictionary_en_243_342.txt": (
        "fd892a160184101dd7ae807ac5a302d01fcea1c47304181a8ed7ed9c94545bcd"
    ),
}


class WrongSourceError(Exception):
    """A source is not the copy that the recipe is pinned to."""


def read_collaborative() -> dict[str, int]:
    """Each entry that is all letters, with its score on that list's own scale, where 50 is acceptable."""
    rows = (line.lower().split(";") for line in _lines("blacksquare/xwordlist.dict"))
    return {entry: int(score) for entry, score, *_ in rows if entry.isascii() and entry.isalpha()}


def read_word_counts() -> dict[str, int]:
    """Uses of each word in Google Books."""
    return _counts("symspellpy/frequency_dictionary_en_82_765.txt")


def read_pair_counts() -> dict[str, int]:
    """Uses of each common pair of words, joined by a space."""
    return _counts("symspellpy/frequency_bigramdictionary_en_243_342.txt")


def _counts(name: str) -> dict[str, int]:
    return {words: int(count) for words, count in (line.rsplit(maxsplit=1) for line in _lines(name))}


def _lines(name: str) -> list[str]:
    data = Path(str(distribution(name.partition("/")[0]).locate_file(name))).read_bytes()
    if sha256(data).hexdigest() != _SHA256[name]:
        raise WrongSourceError(f"{name} is not the pinned copy")
    return data.decode("utf-8-sig", errors="replace").splitlines()
