"""`solve`: every word on a board, or on each board of a batch."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from contextlib import closing
from itertools import chain
from typing import TYPE_CHECKING, Unpack, overload

from puzzlecli.arguments import chosen
from puzzlecli.boggle.api.options import BoggleOptions, BoggleSetup, chosen_impl, wildcard_letters
from puzzlecli.boggle.api.reading import BatchInput, BoardInput, board_or_batch
from puzzlecli.boggle.kernels.word_records import WordRecords
from puzzlecli.boggle.model import Board, SortKey
from puzzlecli.boggle.results import Solution
from puzzlecli.boggle.solver import solve_board
from puzzlecli.output import Format, Output
from puzzlecli.results import Failure, Formatted, Results
from puzzlecli.search.budget import Budget
from puzzlecli.text.rows import Line
from puzzlecli.words.dictionaries import build_dictionary, stepper_for
from puzzlecli.words.interface import DictInterface, Impl
from puzzlecli.words.wordlist import WordList

if TYPE_CHECKING:
    from puzzlecli.boggle.api.batches import BatchRunner
    from puzzlecli.bundled import PuzzleInput

JOB_CHARACTERS = 2000  # A hundred small boards, or some milliseconds.


@overload
def solve(  # type: ignore[overload-overlap]  # A board is a tuple, and so is iterable.
    puzzle: Board, *, impl: str | None = ..., show: str | None = ..., sort: str = ..., **options: Unpack[BoggleOptions]
) -> Solution: ...
@overload
def solve(  # type: ignore[overload-overlap]  # So is a string.
    puzzle: PuzzleInput,
    *,
    impl: str | None = ...,
    show: str | None = ...,
    sort: str = ...,
    **options: Unpack[BoggleOptions],
) -> Solution | Results[Solution | Failure]: ...
@overload
def solve(
    puzzle: Iterable[BoardInput],
    *,
    impl: str | None = ...,
    show: str | None = ...,
    sort: str = ...,
    **options: Unpack[BoggleOptions],
) -> Results[Solution | Failure]: ...
def solve(
    puzzle: BoardInput | Iterable[BoardInput],
    *,
    impl: str | None = None,
    show: str | None = None,
    sort: str = SortKey.WORD,
    **options: Unpack[BoggleOptions],
) -> Solution | Results[Solution | Failure]:
    """Find every word on a board, with its start and its path. `show` is the word whose path a view draws."""
    setup = BoggleSetup(**options)
    order, structure = chosen(SortKey, sort), chosen_impl(impl)
    with setup.call.timed("read board"):
        given = board_or_batch(puzzle, setup)
    solver = _BoardSolver(setup, setup.own_dictionary(impl), structure, order, show and setup.folded(show))
    return solver.one(given) if isinstance(given, Board) else Results(lambda out: solver.batch(given, out))


class _BoardSolver:
    def __init__(
        self, setup: BoggleSetup, own: DictInterface | None, impl: Impl, order: SortKey, show: str | None
    ) -> None:
        self._setup, self._own, self._impl, self._order, self._show = setup, own, impl, order, show
        self._words = setup.words if own is None else WordList.of(())
        setup.call.stats.update(search="prefix walk", dictionary=impl.value if own is None else type(own).__name__)

    def one(self, board: Board) -> Solution:
        call = self._setup.call
        with call.timed("build"):
            words = self._words.select(letters=board.letters)  # Most of a list is of no use on one small board.
            dictionary = build_dictionary(self._impl, words) if self._own is None else self._own
        with call.searching():
            solution = self._solved(board, dictionary, words, self._setup.budget())
        call.stats["look-ups"] = solution.lookups
        return solution

    def batch(self, given: BatchInput, out: Output | None) -> Generator[Solution | Failure | Formatted, None, None]:
        setup, first = self._setup, next(given.blocks)
        with setup.call.timed("build"):
            runner = self._runner(given, first.text, None if out is None else out.format)
        jobs = setup.jobs if self._own is None else 1  # The caller's class may not be safe on several threads.
        with closing(runner.answers(chain([first], given.blocks), jobs, setup.call, out)) as answers:
            for answer in answers:
                if isinstance(answer, str):  # Each plain record starts with the blank line that parts it from the last.
                    yield Formatted(answer if out and out.has_result else answer.removeprefix("\n"))
                else:
                    yield answer

    def _runner(self, given: BatchInput, sample: str, format: Format | None) -> BatchRunner[Solution]:
        """A trie is built once. An array is slower the longer it is, so each board gets one of its own words."""
        # Here, since one board would pay some milliseconds for these.
        from puzzlecli.boggle.api.batches import BatchRunner, faces_for
        from puzzlecli.boggle.formats.templates import solution_templates
        from puzzlecli.boggle.kernels.batch import SolveBatch

        setup, words, shared = self._setup, self._words, self._own
        if shared is None and self._impl in (Impl.TRIE, Impl.DLB):
            shared = build_dictionary(self._impl, words)

        def answer_line(line: Line, budget: Budget) -> Solution:
            board, dictionary = given.parser.line(line.text, line.number, squares=False), shared
            if dictionary is None:
                dictionary = build_dictionary(self._impl, words.select(letters=board.letters))
            return self._solved(board, dictionary, words, budget.child(setup.timeout))

        if shared is None or shared is self._own or self._show is not None or format in (None, Format.RICH):
            return BatchRunner(answer_line, gap=True)
        faces, stepper, rules = faces_for(words, sample, setup.keep_accents), stepper_for(shared), setup.rules
        templates = solution_templates(format is Format.JSON)

        def new_kernel() -> SolveBatch:
            return SolveBatch(faces, stepper, WordRecords(rules, self._order), rules.q_is_qu, templates)

        return BatchRunner(answer_line, new_kernel, JOB_CHARACTERS, gap=True)

    def _solved(self, board: Board, dictionary: DictInterface, words: WordList, budget: Budget) -> Solution:
        alphabet = words.alphabet if self._own is None else wildcard_letters(dictionary, board)
        rules = self._setup.rules
        solution = solve_board(board, dictionary, budget, rules, order=self._order, alphabet=alphabet, listed=words)
        solution._show = self._show
        return solution
