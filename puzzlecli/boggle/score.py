"""`score`: the totals of any number of boards, without their paths."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain
from os import PathLike
from threading import Lock
from typing import Any, Unpack, overload

from puzzlecli.boggle.batches import LineBatch, faces_for
from puzzlecli.boggle.formats.files import LineBlock, read_squares
from puzzlecli.boggle.formats.parsing import BoardParser, bare_board
from puzzlecli.boggle.kernels.batch import ScoreBatch
from puzzlecli.boggle.kernels.packed_trie import PackedTrie, TooManyWords
from puzzlecli.boggle.kernels.padded_grid import Faces
from puzzlecli.boggle.model import Board
from puzzlecli.boggle.options import BatchOptions, Setup
from puzzlecli.boggle.reading import BatchInput, BoardInput, OneBoard, Rows, board_or_batch
from puzzlecli.boggle.solver import solve_board
from puzzlecli.boggle.templates import MARKERS, Template, record_text, template_of
from puzzlecli.bundled import PuzzleInput
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.text.rows import Line
from puzzlecli.verbs.declaring import verb
from puzzlecli.verbs.output import CSV, Format, Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, Formatted, Results, SearchResult, result_class
from puzzlecli.words.dictionaries import Trie

JOB_CHARACTERS = 32_000  # Two thousand small boards, or some milliseconds.


@result_class
class BoardScore(SearchResult):
    """How many words a board has, and their points. `board` is its one-line form, as it was given."""

    board: str
    words: int
    score: int

    status = Status.SOLVED
    _columns = ("board", "words", "score")

    def to_dict(self) -> dict[str, Any]:
        return {"status": self.status, "board": self.board, "words": self.words, "score": self.score}

    def __str__(self) -> str:
        return f"{self.board}\t{self.words}\t{self.score}\n"

    def _write(self, out: Output) -> None:
        if out.format is Format.RICH and not out.document:
            out.write(score_columns(str(self), heading=not out.has_result))
        else:
            super()._write(out)


def score_columns(plain: str, heading: bool) -> str:
    """The plain lines of `score`, as a terminal shows them. They are laid out here, since Rich is slow in bulk."""
    rows = [["Board", "Words", "Points"]] * heading + [line.split("\t") for line in plain.splitlines()]
    return "".join(f"{words:>7} {points:>8}  {board}\n" for board, words, points in rows)


def score_template(as_json: bool) -> Template:
    return template_of(record_text(BoardScore(str(MARKERS["board"]), MARKERS["words"], MARKERS["score"]), as_json))


@overload
def score(  # type: ignore[overload-overlap]  # A board is a tuple, and so is iterable.
    puzzle: OneBoard, **options: Unpack[BatchOptions]
) -> BoardScore | Failure: ...
@overload
def score(  # type: ignore[overload-overlap]  # So is a string.
    puzzle: PuzzleInput | Rows, **options: Unpack[BatchOptions]
) -> BoardScore | Failure | Results[BoardScore | Failure]: ...
@overload
def score(puzzle: Iterable[BoardInput], **options: Unpack[BatchOptions]) -> Results[BoardScore | Failure]: ...
@verb(writes=[CSV])
def score(
    puzzle: BoardInput | Iterable[BoardInput], **options: Unpack[BatchOptions]
) -> BoardScore | Failure | Results[BoardScore | Failure]:
    """Count the words and points of any number of boards.

    Each line is a board with slashes between its rows; a square needs none. A grid is one board, as for solve.
    Plain output is a line a board, in order: the board, its words and its points.

    Examples:
    echo perslatgsineters | puzzle boggle score --rules classic
    puzzle boggle generate --count 100000 | puzzle boggle score | sort -k3 -n | tail
    """
    setup = Setup(options)
    given = board_or_batch(puzzle, setup, read_squares)
    blocks, parser = (
        given if isinstance(given, BatchInput) else (iter([LineBlock(1, f"{given}\n")]), setup.parser("board"))
    )
    head = [next(blocks)]
    # The command's `Source` is always a batch: it may be a pipe, whose first board must not wait for a second.
    is_single = not isinstance(puzzle, Source) and (
        isinstance(given, Board) or (isinstance(puzzle, str | PathLike) and _holds_one_board(head, blocks, parser))
    )
    fallback = _GeneralScorer(setup, parser)
    with setup.call.timed("build"):
        trie = _packed_trie(setup, head[0])

    def produce(out: Output | None) -> Generator[BoardScore | Failure | Formatted, None, None]:
        format = None if out is None or out.document else out.format
        template = score_template(format is Format.JSON)
        runner = LineBatch(
            fallback,
            lambda: ScoreBatch(trie, setup.rules.q_is_qu, template),
            JOB_CHARACTERS,
            parse=_parsed if format is None else None,
        )
        with closing(runner.answers(chain(head, blocks), setup.jobs, setup.call, out)) as answers:
            for answer in answers:
                if isinstance(answer, Formatted) and out is not None and out.format is Format.RICH:
                    answer = Formatted(score_columns(answer.text, heading=not out.has_result))
                yield answer

    results: Results[BoardScore | Failure] = Results(produce, (CSV,))
    return list(results)[0] if is_single else results  # noqa: RUF015  To its end, so that the search is timed.


def _holds_one_board(head: list[LineBlock], rest: Iterator[LineBlock], parser: BoardParser) -> bool:
    """Moves blocks to `head` until it can tell. A bad board that is alone raises its error."""
    while len(lines := [line for block in head for line in block.lines()]) == 1:
        if (following := next(rest, None)) is None:
            parser.line(lines[0].text, lines[0].number)
            return True
        head.append(following)
    return False


def _packed_trie(setup: Setup, sample: LineBlock) -> PackedTrie:
    try:
        return PackedTrie(setup.words, faces_for(setup.words, sample.text, setup.accents), setup.rules)
    except TooManyWords:
        return PackedTrie(setup.words, Faces(()), setup.rules)  # With no faces, every board goes to the general solver.


def _parsed(plain: str, budget: Budget) -> BoardScore:
    board, words, points = plain.split("\t")
    return BoardScore(board, int(words), int(points), nodes=budget.nodes, seconds=budget.elapsed)


class _GeneralScorer:
    """Scores what the kernel declines: wildcards, rare tiles, and boards that are huge or repetitive."""

    def __init__(self, setup: Setup, parser: BoardParser) -> None:
        self._setup, self._words, self._parser = setup, setup.words, parser
        self._trie: Trie | None = None
        self._lock = Lock()

    def __call__(self, line: Line, budget: Budget) -> BoardScore | Failure:
        board, words, setup = self._parser.line(line.text, line.number), self._words, self._setup
        with self._lock:
            self._trie = trie = self._trie or Trie(words)
        found = solve_board(
            board, trie, budget.child(setup.timeout), setup.rules, alphabet=words.alphabet, listed=words
        )
        if found.status is not Status.SOLVED:
            message = f"{self._parser.name}, line {line.number}: {STOP_NOTES[found.status]}"
            return Failure(found.status, message, _in_batch=True)
        typed = bare_board(line.text)
        name = typed if typed.isprintable() else str(board)
        return BoardScore(name, len(found.words), found.score, nodes=found.nodes, seconds=found.seconds)
