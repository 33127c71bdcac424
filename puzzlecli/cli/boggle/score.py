"""`puzzle boggle score`."""

from collections.abc import Iterator
from itertools import chain
from threading import Lock
from typing import Annotated, NamedTuple

import typer

from puzzlecli import bundled
from puzzlecli.boggle.batch import ScoreBatch
from puzzlecli.boggle.board import Board
from puzzlecli.boggle.grid import Faces
from puzzlecli.boggle.lexicon import Lexicon, TooManyWords
from puzzlecli.boggle.parsing import BoardParser, bare_board
from puzzlecli.boggle.reading import batch_blocks, read_boards
from puzzlecli.boggle.rules import Edition, Rules, rules_for
from puzzlecli.boggle.solve import solve
from puzzlecli.boggle.streams import Stream, faces_for
from puzzlecli.cli import options
from puzzlecli.cli.boggle import inputs
from puzzlecli.cli.boggle.batches import run_batch, show_failure
from puzzlecli.cli.options import Format
from puzzlecli.cli.session import STOP_NOTES, Session
from puzzlecli.cli.sources import Source, puzzle_source
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from puzzlecli.text.files import stream_text
from puzzlecli.text.rows import Line
from puzzlecli.words.dictionaries import Trie
from puzzlecli.words.wordlist import WordList

JOB_CHARACTERS = 32_000  # Two thousand small boards, or some milliseconds.
_PLAIN_FORM = "%\t%\t%\n"
_JSON_FORM = '{"status": "solved", "board": "%", "words": %, "score": %}\n'


class _Scored(NamedTuple):
    line: Line
    status: Status
    words: int
    points: int


def score(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="Boards, one a line. The default is stdin.")
    ] = None,
    edition: inputs.RulesOption = Edition.BASIC,
    min_length: inputs.MinLengthOption = None,
    lists: options.DictOption = None,
    min_score: options.MinScoreOption = None,
    keep_accents: options.KeepAccentsOption = False,
    timeout: options.TimeoutOption = None,
    jobs: options.JobsOption = None,
    seed: inputs.UnusedSeedOption = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Count the words and points of any number of boards.

    Each line is a board with slashes between its rows; a square needs none.
    Plain output is a line a board, in order: the board, its words and its points.

    Examples:
    echo perslatgsineters | puzzle boggle score --rules classic
    puzzle boggle generate --count 100000 | puzzle boggle score | sort -k3 -n | tail
    """
    with Session(format, output, stats) as session:
        rules = rules_for(edition, min_length)
        source = puzzle_source(file, "boggle")
        parser = BoardParser(source.name, rules.q_is_qu, keep_accents)
        blocks = batch_blocks(_pieces(source), parser)
        first = next(blocks)
        words = inputs.game_words(session, lists, min_score, keep_accents)
        with session.timed("build"):
            lexicon = _lexicon(words, faces_for(words, first.text, keep_accents), rules)
        form = _JSON_FORM if session.out.format is Format.JSON else _PLAIN_FORM
        alone = _Solver(words, parser, rules, timeout)
        stream = Stream(lambda: ScoreBatch(lexicon, rules.q_is_qu, form), alone, JOB_CHARACTERS)
        run_batch(session, stream, chain([first], blocks), jobs, lambda answer: _show(session, answer, parser.name))


def _pieces(source: Source) -> Iterator[str]:
    """The text of the file. A bundled grid is put on one line, or its rows would be taken for boards."""
    if source.path in map(str, bundled.boards("boggle").values()):
        board = read_boards(stream_text(*source), BoardParser(source.name))
        if isinstance(board, Board):
            return iter([f"{board}\n"])
    return stream_text(*source)


def _lexicon(words: WordList, faces: Faces, rules: Rules) -> Lexicon:
    try:
        return Lexicon(words, faces, rules)
    except TooManyWords:
        return Lexicon(words, Faces(()), rules)  # With no faces, every board goes to the general solver.


class _Solver:
    """Scores what the kernel leaves: wildcards, rare tiles, and boards that are huge or repetitive."""

    def __init__(self, words: WordList, parser: BoardParser, rules: Rules, timeout: float | None) -> None:
        self._words, self._parser, self._rules, self._timeout = words, parser, rules, timeout
        self._trie: Trie | None = None
        self._lock = Lock()

    def __call__(self, line: Line, budget: Budget) -> _Scored:
        board = self._parser.line(line.text, line.number)
        with self._lock:
            self._trie = trie = self._trie or Trie(self._words)
        solution = solve(
            board, trie, budget.child(self._timeout), self._rules, alphabet=self._words.alphabet, listed=self._words
        )
        typed = bare_board(line.text)
        name = typed if typed.isprintable() else str(board)
        return _Scored(Line(line.number, name), solution.status, len(solution.words), solution.points)


def _show(session: Session, answer: str | _Scored, source: str) -> None:
    if isinstance(answer, str):
        _write(session, answer)
    elif answer.status is not Status.SOLVED:
        show_failure(session, answer.status, f"{source}, line {answer.line.number}: {STOP_NOTES[answer.status]}")
    elif session.out.format is Format.JSON:
        record = {"status": answer.status, "board": answer.line.text, "words": answer.words, "score": answer.points}
        session.out.emit(lambda: record, str)
    else:
        _write(session, f"{answer.line.text}\t{answer.words}\t{answer.points}\n")


def _write(session: Session, text: str) -> None:
    """A terminal gets columns under a heading. They are laid out here, since Rich is slow in bulk."""
    if session.out.format is Format.RICH:
        rows = [line.split("\t") for line in text.splitlines()]
        heading = [] if session.out.has_result else [["Board", "Words", "Points"]]
        text = "".join(f"{words:>7} {points:>8}  {board}\n" for board, words, points in heading + rows)
    session.out.write(text)
