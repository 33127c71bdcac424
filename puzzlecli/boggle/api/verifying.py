"""`verify`: marks an answer in the exercise's format."""

from __future__ import annotations

from collections.abc import Iterator, Set
from itertools import pairwise
from typing import Unpack

from puzzlecli.boggle.api.options import BoggleOptions, BoggleSetup
from puzzlecli.boggle.api.reading import BoardInput, one_board, text_source
from puzzlecli.boggle.api.solving import all_words
from puzzlecli.boggle.formats.answers import AnswerLine, read_answer
from puzzlecli.boggle.model import STEPS, Board, FoundWord
from puzzlecli.boggle.results import Solution
from puzzlecli.boggle.verifier import PathFault, PathVerifier
from puzzlecli.bundled import PuzzleInput
from puzzlecli.results import guards_inputs
from puzzlecli.search.status import Status
from puzzlecli.text.printable import quoted
from puzzlecli.verification import Fault, Verification
from puzzlecli.words.implementations import ImplName


@guards_inputs
def verify(
    puzzle: BoardInput, answer: PuzzleInput, *, impl: ImplName | None = None, **options: Unpack[BoggleOptions]
) -> Verification:
    """Rule on an answer, a `Path` or its text, as `solve` prints it. Any legal path from the right start passes."""
    setup, source = BoggleSetup(**options), text_source(answer, "answer")
    board = one_board(puzzle, setup, "and an answer is checked against one")
    lines = [line._replace(word=setup.folded(line.word)) for line in read_answer(source.read_text(), source.name)]
    solution = all_words(board, setup, impl)
    listed = setup.listed({line.word for line in lines}, impl)
    faults = [*_line_faults(lines, solution, listed, setup.rules.shortest), *_missing(lines, solution), *_order(lines)]
    return Verification.of(faults, solution.status, solution.nodes, solution.seconds)


def _line_faults(lines: list[AnswerLine], solution: Solution, listed: Set[str], shortest: int) -> Iterator[Fault]:
    verifier, found = PathVerifier(solution.board), {word.word: word for word in solution.words}
    first_lines: dict[str, int] = {}
    for line in lines:
        place, right = f"line {line.number}: {quoted(line.word)}", found.get(line.word)
        if (first := first_lines.setdefault(line.word, line.number)) != line.number:
            yield Fault("extra", f"{place} is on line {first} too; list it once")
        elif len(line.word) < shortest:
            yield Fault("extra", f"{place} has fewer than {shortest} letters; leave it out")
        elif line.word not in listed:
            yield Fault("extra", f"{place} is not in the word list; leave it out")
        elif right is None and solution.status is Status.SOLVED:
            yield Fault("extra", f"{place} is not on the board; leave it out")
        elif fault := verifier.fault(line.word, line.x, line.y, line.path):
            wrong = f"spells {quoted(_spelt(solution.board, line))}" if fault is PathFault.MISSPELT else fault
            advice = f"; a right one is {_route(right)}" if right else ""
            yield Fault("path", f"{place}: the path {_route(line)} {wrong}{advice}")
        elif right and (line.x, line.y) != (right.x, right.y):
            rule = f"the start with the smallest x, then y, gives {_route(right)}"
            yield Fault("start", f"{place} starts at ({line.x}, {line.y}); {rule}")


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
            right = f"should come before {quoted(above.word)}, on line {above.number}"
            yield Fault("order", f"line {line.number}: {quoted(line.word)} {right}")


def _route(word: FoundWord | AnswerLine) -> str:
    steps = word.path if len(word.path) <= 100 else word.path[:97] + "..."
    return f"{steps or 'of no steps'} from ({word.x}, {word.y})"


def _spelt(board: Board, line: AnswerLine) -> str:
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
