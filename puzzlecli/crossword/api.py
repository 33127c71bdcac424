"""The `Crossword` class: the command's filler, for Python programs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import TypeVar

from puzzlecli import limits
from puzzlecli.crossword.formats import read_document
from puzzlecli.crossword.formats.text import board_text as as_text
from puzzlecli.crossword.lexicon import lexicon_of
from puzzlecli.crossword.model import Model
from puzzlecli.crossword.regions import named_slot, open_area
from puzzlecli.crossword.results import CountResult, Fill, FillResult
from puzzlecli.crossword.rules import Objective, RuleSet, Search, rules_for
from puzzlecli.crossword.solve import Solver
from puzzlecli.errors import InputError
from puzzlecli.search.budget import Budget
from puzzlecli.text.letters import fold_case, is_letter
from puzzlecli.words.interface import DictInterface, Impl

Choice = TypeVar("Choice", bound=StrEnum)


class Crossword:
    """A grid and the words to fill it with. Iterating gives every fill.

    `dictionary` is a bundled dictionary, a mapping from word to score such as `load_words` gives, any iterable of
    words, or a `DictInterface` of your own, which is searched by prefix over `alphabet` (by default a to z).
    `board_text` is a course board, a plain grid or any text format that the command reads. The keywords are the
    command's options. `timeout` applies to each call: a method then reports it in its result's `status`, and an
    iterator raises `Stopped`. Bad input raises `InputError`.
    """

    def __init__(
        self,
        dictionary: DictInterface | Iterable[str],
        board_text: str,
        *,
        scores: Mapping[str, int] | None = None,
        rules: str | None = None,
        repeats: bool | None = None,
        objective: str | None = None,
        letter_points: Mapping[str, int] | None = None,
        max_shared: int | None = None,
        min_score: int | None = None,
        exclude: Iterable[str] = (),
        clear: bool = False,
        region: str | None = None,
        keep_accents: bool = False,
        alphabet: str = "",
        impl: str | None = None,
        search: str = "auto",
        timeout: float | None = None,
        seed: int = 0,
        jobs: int = 1,
    ) -> None:
        if isinstance(dictionary, str) or isinstance(exclude, str):
            raise InputError("words come as a collection, not as one string; `load_words` reads a file")
        _require_positive(max_shared=max_shared, timeout=timeout, jobs=jobs)
        grid = read_document(board_text.encode(errors="replace"), "board", keep_accents=keep_accents).grid
        grid = grid.cleared() if clear else grid
        named = _chosen(RuleSet, rules), repeats, _chosen(Objective, objective)
        in_force = rules_for(grid, *named, _checked_points(letter_points or {}), max_shared)
        lexicon = lexicon_of(dictionary, scores, _chosen(Impl, impl), "".join(filter(is_letter, fold_case(alphabet))))
        lexicon = lexicon.with_floor(min_score).without(map(fold_case, exclude))
        area = None if region is None else open_area(grid, named_slot(grid, region))
        self._model = Model(grid, lexicon, in_force, _chosen(Search, search) or Search.AUTO, area)
        self._timeout, self._seed, self._jobs = timeout, seed, min(jobs, limits.JOBS)

    def fill(self) -> FillResult:
        """Any legal fill, leaning towards high-scoring words."""
        return self._solver().first()

    def best(self) -> FillResult:
        """A fill with the highest score, proved unless time runs out."""
        return self._solver().best()

    def count(self, limit: int | None = None) -> CountResult:
        """How many fills there are, or at least `limit`."""
        _require_positive(limit=limit)
        return self._solver().count(limit)

    def variety(self, wanted: int) -> Iterator[Fill]:
        """Up to `wanted` fills, any two sharing at most half of the entries that were not given."""
        _require_positive(wanted=wanted)
        # Not `islice`, which frees a running generator if a user's dictionary calls back into it.
        return (fill for _, fill in zip(range(wanted), self._solver().varied(), strict=False))

    def __iter__(self) -> Iterator[Fill]:
        return self._solver().all()

    def __str__(self) -> str:
        return as_text(self._model.grid)

    def _solver(self) -> Solver:
        return Solver(self._model, Budget(self._timeout), self._seed, self._jobs)


def _chosen(kind: type[Choice], name: str | None) -> Choice | None:
    if name is not None and name not in list(kind):
        raise InputError(f"{name!r} is not one of {', '.join(kind)}")
    return None if name is None else kind(name)


def _require_positive(**values: float | None) -> None:
    for name, value in values.items():
        if value is not None and not value > 0:
            raise InputError(f"{name} must be more than 0")


def _checked_points(points: Mapping[str, int]) -> dict[str, int]:
    folded = {fold_case(letter): value for letter, value in points.items()}
    for letter, value in folded.items():
        if len(letter) != 1 or not is_letter(letter) or not isinstance(value, int) or abs(value) > limits.SCORE:
            raise InputError(f"{letter!r}: {value!r} is not one letter with whole points within {limits.SCORE:,}")
    return folded
