"""Reads SCOWL, whose size tiers run from 10 (everyone knows it) to 95 (almost nobody does)."""

from pathlib import Path
from typing import NamedTuple

from .spelling import entry_of

# British and variant spellings are real words, but an American grid should reach for them last.
_EARLIEST_TIER = {"english": 10, "american": 10, "variant_1": 55, "british": 60, "variant_2": 70}
_LAST_TIER = 80


class Scowl(NamedTuple):
    """Each entry's most familiar tier, by kind of entry."""

    words: dict[str, int]
    names: dict[str, int]
    abbreviations: dict[str, int]
    contractions: dict[str, int]


def read_scowl(folder: Path) -> Scowl:
    return Scowl(
        words=_tiers(folder, "words", lower_only=True),
        names=_tiers(folder, "upper", "proper-names"),
        abbreviations=_tiers(folder, "abbreviations"),
        contractions=_tiers(folder, "contractions"),
    )


def _tiers(folder: Path, *kinds: str, lower_only: bool = False) -> dict[str, int]:
    tiers: dict[str, int] = {}
    for kind in kinds:
        for spelling, tier in _spellings(folder, kind):
            if "'" in spelling and (kind != "contractions" or spelling.endswith("'s")):
                continue
            if spelling.islower() or not lower_only:
                entry = entry_of(spelling)
                tiers[entry] = min(tier, tiers.get(entry, tier))
    return tiers


def _spellings(folder: Path, kind: str) -> list[tuple[str, int]]:
    found = []
    for region, earliest in _EARLIEST_TIER.items():
        for path in folder.glob(f"{region}-{kind}.*"):
            tier = max(int(path.suffix[1:]), earliest)
            if tier <= _LAST_TIER:
                found += [(line, tier) for line in path.read_text(encoding="utf-8").split()]
    return found


def read_region(folder: Path, region: str) -> set[str]:
    """The words that SCOWL files under a region, as their spelling is not the same everywhere."""
    lines = (line for path in folder.glob(f"{region}-words.*") for line in path.read_text(encoding="utf-8").split())
    return {entry_of(line) for line in lines if "'" not in line}
