"""`solve`: every word on a board, or on each board of a batch."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import cache
from itertools import chain, count
from os import PathLike
from typing import TYPE_CHECKING, Unpack, overload

from puzzlecli.boggle.api import SOLUTION_SUFFIXES
from puzzlecli.boggle.api.options import BoggleOptions, BoggleSetup, chosen_impl, wildcard_letters
from puzzlecli.boggle.api.reading import BatchInput, BoardInput, OneBoard, Rows, board_or_batch
from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.kernels.word_records import WordRecords
from puzzlecli.boggle.model import Board, SortKey
from puzzlecli.boggle.rarity import rare_words
from puzzlecli.boggle.results import GeneratedBoard, SheetStyle, Solution
from puzzlecli.boggle.solver import solve_board
from puzzlecli.render.paper import Paper
from puzzlecli.search.budget import Budget
from puzzlecli.text.rows import Line
from puzzlecli.verbs.arguments import chosen
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import Failure, Formatted, Results, guards_inputs
from puzzlecli.words.dictionaries import Trie, build_dictionary, stepper_for
from puzzlecli.words.implementations import ImplName
from puzzlecli.words.interface import DictInterface, Impl
from puzzlecli.words.wordlist import WordList

if TYPE_CHECKING:
    from puzzlecli.boggle.api.batches import BatchRunner
    from puzzlecli.bundled import PuzzleInput
    from puzzlecli.verbs.trace import Tracer, Watcher

    class SolveOptions(BoggleOptions, total=False):
        """For the overloads of `solve`, whose own signature has the defaults."""

        impl: ImplName | None
        show: str | None
        sort: str
        trace: str | PathLike[str] | None
        watch: Watcher | None
        title: str | None
        per_page: int
        paper: str


JOB_CHARACTERS = 2000  # A hundred small boards, or some milliseconds.


@overload
def solve(  # type: ignore[overload-overlap]  # A board is a tuple, and so is iterable.
    puzzle: OneBoard, **options: Unpack[SolveOptions]
) -> Solution: ...
@overload
def solve(  # type: ignore[overload-overlap]  # So is a string.
    puzzle: PuzzleInput | Rows, **options: Unpack[SolveOptions]
) -> Solution | Results[Solution | Failure]: ...
@overload
def solve(puzzle: Iterable[BoardInput], **options: Unpack[SolveOptions]) -> Results[Solution | Failure]: ...
@guards_inputs
def solve(
    puzzle: BoardInput | Iterable[BoardInput],
    *,
    impl: ImplName | None = None,
    show: str | None = None,
    sort: str = SortKey.WORD,
    trace: str | PathLike[str] | None = None,
    watch: Watcher | None = None,
    title: str | None = None,
    per_page: int = 1,
    paper: str = Paper.LETTER,
    **options: Unpack[BoggleOptions],
) -> Solution | Results[Solution | Failure]:
    """Find every word on a board, with its start and its path. `show` is the word whose path a view draws.

    `trace` names a file for the search's events, and `watch` is called with each. The last three lay out print.
    """
    setup = BoggleSetup(**options)
    order, style = chosen(SortKey, sort), setup.sheet_style(title, per_page, paper)
    with setup.call.timed("read board"):
        given = board_or_batch(puzzle, setup)
    solver = _BoardSolver(setup, impl, order, show and setup.folded(show), style)

    def traced() -> AbstractContextManager[Tracer | None]:
        if trace is None and watch is None:
            return nullcontext()
        from puzzlecli.verbs.trace import tracing  # Few runs are traced.

        return tracing(trace, watch, setup.call)

    if isinstance(given, Board):
        with traced() as tracer:
            return solver.one(given, tracer)

    def produce(out: Output | None) -> Generator[Solution | Failure | Formatted, None, None]:
        with traced() as tracer, suppress(GeneratorExit):  # A batch that is closed early keeps its trace.
            yield from solver.batch(given, out, tracer)

    return Results(produce, SOLUTION_SUFFIXES)


def all_words(board: Board, setup: BoggleSetup, impl: ImplName | None) -> Solution:
    """`solve`, for the verbs that judge other people's words."""
    return _BoardSolver(setup, impl, SortKey.WORD, None, SheetStyle()).one(board, None)


def words_of_new_board(made: GeneratedBoard) -> Solution:
    """Generating only counts a board's words, so they are found here for a sheet or a terminal."""
    assert made._printing is not None
    board, (listed, rules, _) = BoardParser("", keep_accents=True).line(made.board), made._printing
    words = listed.select(letters=board.letters)
    solution = solve_board(board, Trie(words), Budget(), rules)
    solution._rare = rare_words(words, listed).intersection(word.word for word in solution.words)
    return solution


class _BoardSolver:
    def __init__(
        self, setup: BoggleSetup, impl: ImplName | None, order: SortKey, show: str | None, style: SheetStyle
    ) -> None:
        self._setup, self._order, self._show, self._style = setup, order, show, style
        self._own, self._impl = setup.own_dictionary(impl), chosen_impl(impl)
        self._words = setup.words if self._own is None else WordList.of(())
        name = str(self._impl) if self._own is None else type(self._own).__name__
        setup.call.stats.update(search="prefix walk", dictionary=name)

    def one(self, board: Board, tracer: Tracer | None) -> Solution:
        call = self._setup.call
        with call.timed("build"):
            words = self._words.select(letters=board.letters)  # Most of a list is of no use on one small board.
            dictionary = build_dictionary(self._impl, words) if self._own is None else self._own
        with call.searching():
            solution = self._solved(board, dictionary, words, self._setup.budget(), tracer)
        solution._rare = rare_words(words, self._words).intersection(word.word for word in solution.words)
        call.stats["look-ups"] = solution.lookups
        return solution

    def batch(
        self, given: BatchInput, out: Output | None, tracer: Tracer | None
    ) -> Generator[Solution | Failure | Formatted, None, None]:
        setup, first = self._setup, next(given.blocks)
        with setup.call.timed("build"):
            format = None if out is None or out.document or tracer else out.format
            runner = self._runner(given, first.text, format, tracer)
        is_ours = self._own is None and isinstance(self._impl, Impl)  # Another class may not be safe on threads.
        jobs = setup.jobs if is_ours and tracer is None else 1
        with closing(runner.answers(chain([first], given.blocks), jobs, setup.call, out)) as answers:
            for answer in answers:
                if isinstance(answer, str):  # Each plain record starts with the blank line that parts it from the last.
                    yield Formatted(answer if out and out.has_result else answer.removeprefix("\n"))
                else:
                    answer._in_batch = True
                    yield answer

    def _runner(
        self, given: BatchInput, sample: str, format: Format | None, tracer: Tracer | None
    ) -> BatchRunner[Solution]:
        """A trie is built once. An array is slower the longer it is, so each board gets one of its own words."""
        # Here, since one board would pay some milliseconds for these.
        from puzzlecli.boggle.api.batches import BatchRunner, faces_for
        from puzzlecli.boggle.formats.templates import solution_templates
        from puzzlecli.boggle.kernels.batch import SolveBatch

        setup, words, shared, numbers = self._setup, self._words, self._own, count(1)
        if shared is None and self._impl in (Impl.TRIE, Impl.DLB):
            shared = build_dictionary(self._impl, words)
        all_rare = cache(lambda: rare_words(words, words))  # The kernel's boards have no use for them.

        def answer_line(line: Line, budget: Budget) -> Solution:
            number = next(numbers)  # Only a trace uses it, and that runs on one thread.
            board, dictionary = given.parser.line(line.text, line.number, squares=False), shared
            if dictionary is None:
                dictionary = build_dictionary(self._impl, words.select(letters=board.letters))
            solution = self._solved(board, dictionary, words, budget.child(setup.timeout), tracer, number)
            solution._rare = all_rare().intersection(word.word for word in solution.words)
            return solution

        if shared is None or shared is self._own or self._show is not None or format in (None, Format.RICH):
            return BatchRunner(answer_line, gap=True)
        faces, stepper, rules = faces_for(words, sample, setup.accents), stepper_for(shared), setup.rules
        templates = solution_templates(format is Format.JSON)

        def new_kernel() -> SolveBatch:
            return SolveBatch(faces, stepper, WordRecords(rules, self._order), rules.q_is_qu, templates)

        return BatchRunner(answer_line, new_kernel, JOB_CHARACTERS, gap=True)

    def _solved(
        self,
        board: Board,
        dictionary: DictInterface,
        words: WordList,
        budget: Budget,
        tracer: Tracer | None,
        number: int | None = None,
    ) -> Solution:
        alphabet = words.alphabet if self._own is None else wildcard_letters(dictionary, board)
        rules, listener = self._setup.rules, None
        if tracer is not None:
            from puzzlecli.boggle.tracing import PathListener  # Few runs are traced.

            listener = PathListener(tracer, board, rules, budget, number)
        solution = solve_board(
            board, dictionary, budget, rules, order=self._order, alphabet=alphabet, listed=words, listener=listener
        )
        solution._show, solution._style = self._show, self._style
        return solution
