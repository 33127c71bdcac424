"""The `Crossword` class: one grid and its words, to be filled, optimised or counted."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Unpack

from puzzlecli.crossword.fill.lexicon import lexicon_of
from puzzlecli.crossword.fill.results import CountResult, Fill, FillResult
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.formats.text import board_text as as_text
from puzzlecli.crossword.options import RuleOptions, ScoreOptions, Setup
from puzzlecli.errors import InputError
from puzzlecli.text.letters import fold_case, is_letter
from puzzlecli.verbs.declaring import checks_options
from puzzlecli.verbs.options import AccentOptions, FileName, SearchOptions
from puzzlecli.words.interface import DictInterface
from puzzlecli.words.options import ImplChoice, MinScore


class CrosswordOptions(AccentOptions, RuleOptions, ScoreOptions, SearchOptions, total=False):
    """The options of `solve` that the class takes too. It uses one core unless `jobs` is given."""


class Crossword:
    """A grid and the words to fill it with. Iterating gives every fill.

    `dictionary` is a bundled dictionary, a mapping from word to score such as `load_words` gives, any iterable of
    words, or a `DictInterface` of your own, which is searched by prefix over `alphabet` (by default a to z).
    `board_text` is a course board, a plain grid or any text format that the command reads, or a file. The
    keywords are the command's options. `timeout` applies to each call: a method then reports it in its result's
    `status`, and an iterator raises `Stopped`. Bad input raises `InputError`.
    """

    @checks_options
    def __init__(
        self,
        dictionary: DictInterface | Iterable[str],
        board_text: FileName,
        *,
        scores: Mapping[str, int] | None = None,
        alphabet: str = "",
        region: str | None = None,
        min_score: MinScore = None,
        exclude: Iterable[str] = (),
        impl: ImplChoice = None,
        **options: Unpack[CrosswordOptions],
    ) -> None:
        if isinstance(dictionary, str) or isinstance(exclude, str):
            raise InputError("words come as a collection, not as one string; `load_words` reads a file")
        words = {"min_score": min_score, "exclude": exclude, "impl": impl}
        self._setup = setup = Setup({**options, **words, "jobs": options["jobs"] or 1})
        document = setup.read(board_text)
        setup.use_words(lexicon_of(dictionary, scores, setup.impl, "".join(filter(is_letter, fold_case(alphabet)))))
        self._model = setup.model(document, region, by_prefix=True)

    def fill(self) -> FillResult:
        """Any legal fill, preferring high-scoring words."""
        return self._solver().first()

    def best(self) -> FillResult:
        """A fill with the highest score, proved unless time runs out."""
        return self._solver().best()

    def count(self, limit: int | None = None) -> CountResult:
        """How many fills there are, or at least `limit`."""
        _require_positive(limit, "limit")
        return self._solver().count(limit)

    def variety(self, wanted: int) -> Iterator[Fill]:
        """Up to `wanted` fills, any two sharing at most half of the entries that were not given."""
        _require_positive(wanted, "wanted")
        # Not `islice`, which frees a running generator if a user's dictionary calls back into it.
        return (fill for _, fill in zip(range(wanted), self._setup.solver(self._model).varied(), strict=False))

    def __iter__(self) -> Iterator[Fill]:
        return self._solver().all()

    def __str__(self) -> str:
        return as_text(self._model.grid)

    def _solver(self) -> Solver:
        return self._setup.solver(self._model, by_prefix=True)


def _require_positive(value: int | None, name: str) -> None:
    if value is not None and value < 1:
        raise InputError(f"{name} must be more than 0")
