"""`solve`: every word on a board, or on each board of a batch."""

from collections.abc import Generator, Iterable
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import cache
from itertools import chain, count
from typing import TYPE_CHECKING, Annotated, Unpack, overload

from puzzlecli.boggle.kernels.word_records import WordRecords
from puzzlecli.boggle.model import Board, SortKey
from puzzlecli.boggle.options import BatchOptions, Setup, SheetOptions, Show, wildcard_letters
from puzzlecli.boggle.rarity import rare_among, rare_words
from puzzlecli.boggle.reading import BatchInput, BoardInput, OneBoard, Rows, board_or_batch
from puzzlecli.boggle.results import SOLUTION_SUFFIXES, SheetStyle, Solution
from puzzlecli.boggle.solver import solve_board
from puzzlecli.bundled import PuzzleInput
from puzzlecli.search.budget import Budget
from puzzlecli.text.rows import Line
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.options import TraceOptions, require_pages
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import Failure, Formatted, Results
from puzzlecli.words.dictionaries import build_dictionary, stepper_for
from puzzlecli.words.interface import DictInterface, Impl
from puzzlecli.words.options import ImplChoice
from puzzlecli.words.wordlist import WordList

if TYPE_CHECKING:
    from puzzlecli.boggle.batches import LineBatch
    from puzzlecli.verbs.trace import Tracer

JOB_CHARACTERS = 2000  # A hundred small boards, or some milliseconds.


class SolveOptions(BatchOptions, SheetOptions, TraceOptions, total=False):
    impl: ImplChoice
    show: Show
    sort: Annotated[
        str,
        Option(
            "{choices}; longest or highest-scoring first.", "KEY", Panel.OUTPUT, default=SortKey.WORD, choices=SortKey
        ),
    ]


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
@verb(writes=SOLUTION_SUFFIXES)
def solve(
    puzzle: BoardInput | Iterable[BoardInput], **options: Unpack[SolveOptions]
) -> Solution | Results[Solution | Failure]:
    """Find every word on a board, with its start and its path.

    Plain output is a line a word: the word, x, y and the steps. The lower-left cell is (1, 1).
    Steps are L, R, U and D, and the diagonals N (up left), E (up right), S (down right) and W (down left).

    Examples:
    puzzle boggle --board rwkb/tasl/ytik/eaan --show satin
    puzzle boggle my-board.txt --rules classic --min-score 50
    puzzle boggle --board 'o[th]e/r?s' --sort points --format json
    puzzle boggle words.txt my-board.txt --impl mine.py:MyTrie --watch
    puzzle boggle my-board.txt -o sheet.pdf
    """
    setup, show, trace, watch = Setup(options), options["show"], options["trace"], options["watch"]
    with setup.call.timed("read board"):
        given = board_or_batch(puzzle, setup)
    style = setup.sheet_style(options)
    solver = _BoardSolver(setup, SortKey(options["sort"]), show and setup.folded(show), style)

    def traced() -> AbstractContextManager["Tracer | None"]:
        if trace is None and watch is None:
            return nullcontext()
        from puzzlecli.verbs.trace import tracing  # Few runs are traced.

        return tracing(trace, watch, setup.call)

    if isinstance(given, Board):
        with traced() as tracer:
            return solver.one(given, tracer)

    def produce(out: Output | None) -> Generator[Solution | Failure | Formatted, None, None]:
        if out is not None:
            require_pages(style.page, out.document)
        with traced() as tracer, suppress(GeneratorExit):  # A batch that is closed early keeps its trace.
            yield from solver.batch(given, out, tracer)

    return Results(produce, SOLUTION_SUFFIXES)


def all_words(board: Board, setup: Setup) -> Solution:
    """`solve`, for the verbs that judge other people's words."""
    return _BoardSolver(setup, SortKey.WORD, None, SheetStyle()).one(board, None)


class _BoardSolver:
    def __init__(self, setup: Setup, order: SortKey, show: str | None, style: SheetStyle) -> None:
        self._setup, self._order, self._show, self._style = setup, order, show, style
        self._own, self._impl = setup.own_dictionary, setup.impl
        self._words = setup.words if self._own is None else WordList.of(())
        name = str(self._impl) if self._own is None else type(self._own).__name__
        setup.call.stats.update(search="prefix walk", dictionary=name)

    def one(self, board: Board, tracer: "Tracer | None") -> Solution:
        call = self._setup.call
        with call.timed("build"):
            words = self._words.select(letters=board.letters)  # Most of a list is of no use on one small board.
            dictionary = build_dictionary(self._impl, words) if self._own is None else self._own
        with call.searching():
            solution = self._solved(board, dictionary, words, self._setup.budget(), tracer)
        solution._rare = rare_among(solution.words, rare_words(words, self._words))
        call.stats["look-ups"] = solution.lookups
        return solution

    def batch(
        self, given: BatchInput, out: Output | None, tracer: "Tracer | None"
    ) -> Generator[Solution | Failure | Formatted, None, None]:
        setup, first = self._setup, next(given.blocks)
        with setup.call.timed("build"):
            format = None if out is None or out.document or tracer else out.format
            runner = self._runner(given, first.text, format, tracer)
        is_ours = self._own is None and isinstance(self._impl, Impl)  # Another class may not be safe on threads.
        jobs = setup.jobs if is_ours and tracer is None else 1
        with closing(runner.answers(chain([first], given.blocks), jobs, setup.call, out)) as answers:
            for answer in answers:
                if isinstance(answer, Formatted) and not (out and out.has_result):
                    answer = Formatted(answer.text.removeprefix("\n"))  # A plain record starts with a blank line.
                yield answer

    def _runner(
        self, given: BatchInput, sample: str, format: Format | None, tracer: "Tracer | None"
    ) -> "LineBatch[Solution]":
        """A trie is built once. An array is slower the longer it is, so each board gets one of its own words."""
        # Here, since one board would pay some milliseconds for these.
        from puzzlecli.boggle.batches import LineBatch, faces_for
        from puzzlecli.boggle.kernels.batch import SolveBatch
        from puzzlecli.boggle.templates import solution_templates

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
            solution._rare = rare_among(solution.words, all_rare())
            return solution

        if shared is None or shared is self._own or self._show is not None or format in (None, Format.RICH):
            return LineBatch(answer_line, gap=True)
        faces, stepper, rules = faces_for(words, sample, setup.accents), stepper_for(shared), setup.rules
        templates = solution_templates(format is Format.JSON)

        def new_kernel() -> SolveBatch:
            return SolveBatch(faces, stepper, WordRecords(rules, self._order), rules.q_is_qu, templates)

        return LineBatch(answer_line, new_kernel, JOB_CHARACTERS, gap=True)

    def _solved(
        self,
        board: Board,
        dictionary: DictInterface,
        words: WordList,
        budget: Budget,
        tracer: "Tracer | None",
        number: int | None = None,
    ) -> Solution:
        alphabet = words.alphabet if self._own is None else wildcard_letters(dictionary, board)
        rules, listener = self._setup.rules, None
        if tracer is not None:
            from puzzlecli.boggle.solve.tracing import PathListener  # Few runs are traced.

            listener = PathListener(tracer, board, rules, budget, number)
        solution = solve_board(
            board, dictionary, budget, rules, order=self._order, alphabet=alphabet, listed=words, listener=listener
        )
        solution._show, solution._style = self._show, self._style
        return solution
