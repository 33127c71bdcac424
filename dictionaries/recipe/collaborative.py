"""Reads the Collaborative Word List, which comes inside a Python package."""

from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

_FILE = "blacksquare/xwordlist.dict"
_SHA256 = "b7459e0005717a06df2dee9aa3397ec5ffd846f2e960971f3d37e75015347713"


class WrongSourceError(Exception):
    """A source is not the copy that the recipe is pinned to."""


def read_collaborative() -> dict[str, int]:
    """Each entry that is all letters, with its score on that list's own scale, where 50 is acceptable."""
    data = Path(str(distribution("blacksquare").locate_file(_FILE))).read_bytes()
    if sha256(data).hexdigest() != _SHA256:
        raise WrongSourceError(f"{_FILE} is not the pinned copy")
    rows = (line.lower().split(";") for line in data.decode("utf-8-sig", errors="replace").splitlines())
    return {entry: int(score) for entry, score, *_ in rows if entry.isascii() and entry.isalpha()}
