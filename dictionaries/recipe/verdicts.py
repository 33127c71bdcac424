"""Turns the readings of an entry into one mark, and that into a verdict."""

from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from .editorial import read_rows

_MARKS = {"L": 7, "G": 6.5, "F": 4, "S": 2, "O": 0}  # On the scale of the grades, 1 to 9.
_GRADE_SHARE = 2 / 3  # Of the mark. A grade is finer than a letter, and stricter.


class Verdict(StrEnum):
    LIVELY = "lively"
    GOOD = "good"
    FAIR = "fair"
    STRAINED = "strained"
    OBSCURE = "obscure"
    REFUSED = "refused"


LEAST_MARKS = {Verdict.GOOD: 5.5, Verdict.FAIR: 3.5, Verdict.STRAINED: 1.5, Verdict.OBSCURE: 0}


class Reviewed(NamedTuple):
    words: list[str]
    mark: float
    verdict: Verdict

    @property
    def is_good(self) -> bool:
        return self.verdict in (Verdict.LIVELY, Verdict.GOOD)


def read_reviewed(name: str = "verdicts.txt") -> dict[str, Reviewed]:
    return {"".join(words): _reviewed(words, readings) for *words, readings in read_rows(name)}


def _reviewed(words: list[str], readings: str) -> Reviewed:
    """`readings` has a letter for each, and may end in a grade. One refusal is enough, and so is one `L`."""
    if "X" in readings:
        return Reviewed(words, 0, Verdict.REFUSED)
    mark = fmean(_MARKS[letter] for letter in readings.rstrip("123456789"))
    if readings[-1].isdigit():
        mark += _GRADE_SHARE * (int(readings[-1]) - mark)
    mark = round(mark, 2)
    verdict = next(verdict for verdict, least in LEAST_MARKS.items() if mark >= least)
    return Reviewed(words, mark, Verdict.LIVELY if verdict is Verdict.GOOD and "L" in readings else verdict)
