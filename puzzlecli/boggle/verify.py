"""`verify`: judges an answer in the exercise's format."""

from collections.abc import Callable, Iterator, Mapping, Set
from functools import cached_property, partial
from itertools import pairwise
from typing import Unpack

from puzzlecli.boggle.formats.answers import AnswerLine, read_answer
from puzzlecli.boggle.model import STEPS, Board, FoundWord
from puzzlecli.boggle.options import JudgingOptions, Setup
from puzzlecli.boggle.reading import BoardInput, one_board
from puzzlecli.boggle.results import Solution
from puzzlecli.boggle.solve import all_words
from puzzlecli.boggle.verifier import PathFault, PathVerifier
from puzzlecli.errors import warn
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.text.printable import counted, quoted
from puzzlecli.verbs.declaring import verb
from puzzlecli.verbs.verification import Answer, Fault, Judge, Verification, answer_source, no_answer


@verb()
def verify(puzzle: BoardInput, answer: Answer, **options: Unpack[JudgingOptions]) -> Verification:
    """Judge an answer: a line for each word, with its x, y and path.

    A fault is a missing or extra word, or a wrong path, start or order. Any legal path from the right start passes.
    The exit code is 1 if there is a fault.

    Examples:
    puzzle boggle verify my-answer.txt --dict words.txt --grid my-board.txt
    python mine.py | puzzle boggle verify - --grid sample
    """
    source = answer_source(answer)
    return _Judge(Setup(options), puzzle).verify(source)


def judges(options: Mapping[str, object]) -> Callable[[Source], Judge]:
    """For `mark`. The judges share one word list."""
    return partial(_Judge, Setup(options))


class _Judge:
    def __init__(self, setup: Setup, puzzle: BoardInput) -> None:
        self._setup, self._board = setup, one_board(puzzle, setup, "and an answer is checked against one")

    @cached_property
    def _solution(self) -> Solution:
        return all_words(self._board, self._setup)

    def solve(self) -> tuple[Status, float]:
        return self._solution.status, self._solution.seconds

    def answer_size(self) -> int:
        return len(self._solution.words)

    def verify(self, answer: Source) -> Verification:
        setup, text = self._setup, answer.read_text()
        lines, said = read_answer(text, answer.name, str(self._board).split("/"))
        if text.strip() and not (lines or said.denies):
            return Verification.of([no_answer(said.failure or 'the answer has no words, and does not say "No words"')])
        lines = [line._replace(word=setup.folded(line.word)) for line in lines]
        solution, listed = self._solution, setup.listed({line.word for line in lines})
        faults = [*_line_faults(lines, solution, listed, setup.rules.shortest), *_missing(lines, solution)]
        if said.denies and solution.words:
            found = counted(len(solution.words), "word")
            faults.insert(0, no_answer(f"the answer says that there are no words, but the board has {found}"))
        is_proved = solution.status is Status.SOLVED
        if said.record is None:  # A record may be sorted in any way.
            faults += _order(lines)
        elif not faults and is_proved and said.record.get("score", solution.score) != solution.score:
            faults.append(Fault("score", f"the record's score is wrong; its words score {solution.score}"))
        if not (text.strip() or faults) and is_proved:
            warn("is empty, which is right only because the board has no words", answer.name)
        return Verification.of(faults, solution.status, solution.nodes, solution.seconds)


def _line_faults(lines: list[AnswerLine], solution: Solution, listed: Set[str], shortest: int) -> Iterator[Fault]:
    verifier, found = PathVerifier(solution.board), {word.word: word for word in solution.words}
    first_lines: dict[str, str] = {}
    for line in lines:
        place, right = f"{line.place}: {quoted(line.word)}", found.get(line.word)
        advice = f"; a right one is {_route(right)}" if right else ""
        if (first := first_lines.setdefault(line.word, line.place)) != line.place:
            yield Fault("extra", f"{place} is on {first} too; list it once")
        elif len(line.word) < shortest:
            yield Fault("extra", f"{place} has fewer than {shortest} letters; leave it out")
        elif line.word not in listed:
            yield Fault("extra", f"{place} is not in the word list; leave it out")
        elif right is None and solution.status is Status.SOLVED:
            yield Fault("extra", f"{place} is not on the board; leave it out")
        elif line.start is None:
            yield Fault("path", f"{place} has no x, y and path{advice}")
        elif fault := verifier.fault(line.word, *line.start, line.path):
            given = FoundWord(line.word, *line.start, line.path, 0)
            wrong = f"spells {quoted(_spelt(solution.board, given))}" if fault is PathFault.MISSPELT else fault
            yield Fault("path", f"{place}: the path {_route(given)} {wrong}{advice}")
        elif right and line.start != (right.x, right.y):
            rule = f"the start with the smallest x, then y, gives {_route(right)}"
            yield Fault("start", f"{place} starts at {line.start}; {rule}")


def _missing(lines: list[AnswerLine], solution: Solution) -> Iterator[Fault]:
    given = {line.word for line in lines}
    for word in solution.words:
        if word.word not in given:
            yield Fault("missing", f"{quoted(word.word)} is not listed; it is {_route(word)}")


def _order(lines: list[AnswerLine]) -> Iterator[Fault]:
    """A word's later lines are extra wherever they stand."""
    firsts: dict[str, AnswerLine] = {}
    for line in lines:
        firsts.setdefault(line.word, line)
    for above, line in pairwise(firsts.values()):
        if line.word < above.word:
            right = f"should come before {quoted(above.word)}, on {above.place}"
            yield Fault("order", f"{line.place}: {quoted(line.word)} {right}")


def _route(word: FoundWord) -> str:
    steps = word.path if len(word.path) <= 100 else word.path[:97] + "..."
    return f"{steps or 'of no steps'} from ({word.x}, {word.y})"


def _spelt(board: Board, line: FoundWord) -> str:
    """The tiles along a path, as far as it can be followed."""
    x, y, tiles = line.x, line.y, []
    for step in [*line.path, ""]:
        tiles.append(board.tile(x, y))
        if step not in STEPS:
            break
        x, y = x + STEPS[step][0], y + STEPS[step][1]
        if not (1 <= x <= board.width and 1 <= y <= board.height):
            break
    return "".join(tiles)
