"""Answers each puzzle of a file, in order, in constant memory, on any number of cores."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from puzzlecli.kakuro.formats.entries import BadPuzzle, Entry, JsonLines
from puzzlecli.kakuro.formats.json_text import read_line
from puzzlecli.kakuro.formats.reading import PuzzleFile
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.reasoning.grading import Grade, grade, grade_by
from puzzlecli.kakuro.solving import Outcome, solve
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status

if TYPE_CHECKING:
    from puzzlecli.kakuro.diagnosis import Conflict
    from puzzlecli.kakuro.kernels.bulk import Bulk

GROUP_RUNS = 1000  # Puzzles go to a thread in groups of about so many runs, which outweighs the hand-over.


class Request(NamedTuple):
    unique: bool = False
    counting: bool = False
    limit: int | None = None
    timeout: float | None = None
    seed: int = 0
    grading: bool = False


class Answer(NamedTuple):
    name: str | None
    outcome: Outcome
    puzzle: Puzzle | None = None  # None if it was bad, or was solved in bulk.
    conflict: Conflict | None = None
    error: str | None = None
    grade: Grade | None = None


def answer(entry: Entry, request: Request, budget: Budget, jobs: int = 1) -> Answer:
    if isinstance(entry, BadPuzzle):
        return Answer(entry.name, Outcome(Status.ERROR), error=str(entry.error))
    budget = budget.child(request.timeout)
    if request.grading:
        graded = grade(entry, budget)
        outcome = graded.outcome._replace(rows=None) if graded.difficulty else graded.outcome  # As in bulk.
        return diagnosed(entry, outcome, budget)._replace(grade=graded)
    if request.counting:
        from puzzlecli.kakuro.counting import count

        outcome = count(entry, budget, limit=request.limit, jobs=jobs, seed=request.seed)
    else:
        outcome = solve(entry, budget, unique=request.unique, seed=request.seed)
    return diagnosed(entry, outcome, budget)


def diagnosed(puzzle: Puzzle, outcome: Outcome, budget: Budget) -> Answer:
    if outcome.status is not Status.NO_SOLUTION:
        return Answer(puzzle.name, outcome, puzzle)
    from puzzlecli.kakuro.diagnosis import diagnose

    return Answer(puzzle.name, outcome, puzzle, diagnose(puzzle, budget))


def answer_all(
    file: PuzzleFile, request: Request, budget: Budget, jobs: int, *, keep_puzzles: bool
) -> Generator[list[Answer], None, None]:
    """The answers, a few at a time. Those that will be drawn need `keep_puzzles`, which is slower."""

    def answer_group(group: list[Entry], budget: Budget) -> list[Answer]:
        return [answer(entry, request, budget) for entry in group]

    if file.lines is None or keep_puzzles:
        return ordered_map(answer_group, _grouped(file.entries(), 0 if request.counting else GROUP_RUNS), jobs, budget)
    idle: list[Bulk] = []
    spread = ordered_map
    if request.grading:  # The hardest rules are plain Python.
        from puzzlecli.parallel.processes import forked_map

        spread = forked_map
    return spread(lambda lines, budget: _answer_lines(lines, request, idle, budget), file.lines, jobs, budget)


def _answer_lines(lines: JsonLines, request: Request, idle: list[Bulk], budget: Budget) -> list[Answer]:
    from puzzlecli.kakuro.kernels.bulk import Bulk

    try:
        bulk = idle.pop()
    except IndexError:
        bulk = Bulk(request.unique or request.counting, request.grading, request.seed)
    bulk.load(lines.text.encode())
    budget.run(bulk)
    answers = []
    for number, result in enumerate(bulk.results(), lines.first_line):
        if not isinstance(result, str):
            answers.append(_bulk_answer(*result, request))
        elif (entry := read_line(result, lines.source, number)) is not None:
            answers.append(answer(entry, request, budget))
    idle.append(bulk)
    return answers


def _bulk_answer(name: str | None, rows: list[str], rule: int, request: Request) -> Answer:
    if request.counting:
        return Answer(name, Outcome(Status.SOLVED, rows, solutions=1, exact=request.limit != 1))
    if request.grading:
        graded = _bulk_grade(rule)
        return Answer(name, graded.outcome, grade=graded)
    return Answer(name, Outcome(Status.SOLVED, rows))


@cache
def _bulk_grade(rule: int) -> Grade:
    """Without the solution, which no grade shows, so that it costs nothing to send between processes."""
    return grade_by(rule, Outcome(Status.SOLVED))


def _grouped(entries: Iterable[Entry], runs: int) -> Iterator[list[Entry]]:
    group: list[Entry] = []
    size = 0
    try:
        for entry in entries:
            group.append(entry)
            size += len(entry.runs) if isinstance(entry, Puzzle) else 1
            if size > runs:
                yield group
                group, size = [], 0
    except Exception:  # The puzzles before a file's fault still get their answers.
        yield group
        raise
    if group:
        yield group
