"""Groups the puzzles of a batch into jobs, and answers JSON Lines with a bulk kernel."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Generic, TypeVar

from puzzlecli.kakuro.formats import BadPuzzle, JsonLines, ParsedPuzzle
from puzzlecli.kakuro.formats.reading import read_line
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.reading import PuzzleStream
from puzzlecli.kakuro.results import KakuroResult, UnreadPuzzle
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.text.printable import json_line
from puzzlecli.verbs.batches import Answer, KernelPool, in_turn, side_by_side
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import Failure, Formatted

if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.bulk import BulkSolver

GROUP_RUNS = 1000  # Puzzles go to a thread in groups of about so many runs, which outweighs the hand-over.

T = TypeVar("T")
Job = TypeVar("Job")
R = TypeVar("R", bound=KakuroResult)


class BatchJob(Generic[R]):
    """How a verb answers one puzzle. `BulkSolver` takes those lines of JSON Lines that it can."""

    gap = True  # Whether a blank line parts the plain records.
    group_runs = GROUP_RUNS

    def answer(self, puzzle: Puzzle, budget: Budget) -> R:
        raise NotImplementedError

    def bulk_settings(self) -> tuple[bool, bool, int]:
        """The arguments of `BulkSolver`."""
        raise NotImplementedError

    def bulk_result(self, line: str, name: str | None, rows: list[str], rule: int, effort: int) -> R:
        raise NotImplementedError

    def spread(
        self, answer: Callable[[Job, Budget], T], jobs: Iterator[Job], cores: int, budget: Budget
    ) -> Generator[T, None, None]:
        """The map that runs the jobs of JSON Lines."""
        return ordered_map(answer, jobs, cores, budget)

    def results(
        self, puzzles: PuzzleStream, cores: int, call: Call, out: Output | None
    ) -> Generator[Answer[R], None, None]:
        """Where `out` takes only text, the workers format what is simply solved."""
        format = None if out is None or out.document or out.format is Format.RICH else out.format
        kernels = KernelPool(self._bulk_solver)

        def answer_group(group: list[ParsedPuzzle], budget: Budget) -> Iterator[Answer[R]]:
            return self._finished([self._result(parsed, budget) for parsed in group], format, budget)

        def answer_lines(lines: JsonLines, budget: Budget) -> Iterator[Answer[R]]:
            return self._finished(self._bulk_results(lines, kernels, budget, keeps_lines=not format), format, budget)

        if puzzles.lines is not None:
            return side_by_side(answer_lines, puzzles.lines, call, "puzzles", out, cores, self.spread)
        groups = _grouped(puzzles.parsed, self.group_runs)
        return side_by_side(answer_group, groups, call, "puzzles", out, cores, ordered_map)

    def _bulk_solver(self) -> BulkSolver:
        from puzzlecli.kakuro.kernels.bulk import BulkSolver  # One puzzle need not load these two extensions.

        return BulkSolver(*self.bulk_settings())

    def _result(self, parsed: ParsedPuzzle, budget: Budget) -> R | UnreadPuzzle:
        return self.unread(parsed) if isinstance(parsed, BadPuzzle) else self.answer(parsed, budget)

    def unread(self, bad: BadPuzzle) -> UnreadPuzzle:
        return UnreadPuzzle.of(bad, gap=self.gap)

    def _bulk_results(
        self, lines: JsonLines, kernels: KernelPool[BulkSolver], budget: Budget, *, keeps_lines: bool
    ) -> list[R | UnreadPuzzle]:
        """With `keeps_lines`, a result holds its line, which it parses if its puzzle is asked for."""
        with kernels.borrowed() as bulk:
            bulk.load(lines.text.encode())
            (timer := budget.child()).run(bulk)
            answers, texts = bulk.results(), lines.text.split("\n") if keeps_lines else None
        seconds = timer.elapsed / len(answers)
        results: list[R | UnreadPuzzle] = []
        for index, answer in enumerate(answers):
            if not isinstance(answer, str):
                name, rows, rule, nodes, effort = answer
                results.append(result := self.bulk_result(texts[index] if texts else "", name, rows, rule, effort))
                result.nodes, result.seconds = nodes, seconds
            elif (parsed := read_line(answer, lines.source, lines.first_line + index)) is not None:
                results.append(self._result(parsed, budget))
        return results

    def _finished(self, results: list[R | UnreadPuzzle], format: Format | None, budget: Budget) -> Iterator[Answer[R]]:
        """A cancelled group gives no results. With a format, each series of results without notes becomes text."""
        budget.check()
        for is_routine, series in groupby(results, lambda result: format is not None and result._is_routine):
            if not is_routine:
                yield from series
                continue
            if format is Format.JSON:
                texts, separator = [json_line(result.to_dict()) for result in series], ""
            else:
                texts, separator = list(map(str, series)), "\n" * self.gap
            yield Formatted(separator.join(texts), self.gap, len(texts))


def one_by_one(
    puzzles: PuzzleStream, answer: Callable[[Puzzle], R], call: Call, *, gap: bool
) -> Generator[Answer[R], None, None]:
    """The results of a verb that uses one core."""

    def results(each: ParsedPuzzle, _: Budget) -> list[R | Failure]:
        return [UnreadPuzzle.of(each, gap=gap) if isinstance(each, BadPuzzle) else answer(each)]

    return in_turn(results, puzzles.parsed, call, "puzzles")


def _grouped(puzzles: Iterable[ParsedPuzzle], runs: int) -> Iterator[list[ParsedPuzzle]]:
    group: list[ParsedPuzzle] = []
    size = 0
    try:
        for parsed in puzzles:
            group.append(parsed)
            size += len(parsed.runs) if isinstance(parsed, Puzzle) else 1
            if size > runs:
                yield group
                group, size = [], 0
    except Exception:  # The puzzles before a file's fault still get their answers.
        yield group
        raise
    if group:
        yield group
