"""Answers each puzzle of a batch, in order, in constant memory, on any number of cores."""

from __future__ import annotations

import json
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from itertools import groupby
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias, TypeVar

from puzzlecli.kakuro.api.reading import PuzzleStream
from puzzlecli.kakuro.formats import BadPuzzle, JsonLines, ParsedPuzzle
from puzzlecli.kakuro.formats.reading import read_line
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.results import KakuroResult, UnreadPuzzle
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, Formatted

if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.bulk import BulkSolver

GROUP_RUNS = 1000  # Puzzles go to a thread in groups of about so many runs, which outweighs the hand-over.

R = TypeVar("R", bound=KakuroResult)


class FormattedGroup(NamedTuple):
    formatted: Formatted
    puzzles: int


BatchItem: TypeAlias = R | UnreadPuzzle | FormattedGroup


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

    def map_lines(
        self, job: Callable[[JsonLines, Budget], list[BatchItem[R]]], lines: Iterable[JsonLines], jobs: int, call: Call
    ) -> Generator[list[BatchItem[R]], None, None]:
        return ordered_map(job, lines, jobs, call.budget)

    def results(
        self, puzzles: PuzzleStream, jobs: int, call: Call, out: Output | None
    ) -> Generator[R | Failure | Formatted, None, None]:
        """Where `out` takes only text, the workers format what is simply solved."""
        format = None if out is None or out.document or out.format is Format.RICH else out.format
        idle: list[BulkSolver] = []

        def answer_group(group: list[ParsedPuzzle], budget: Budget) -> list[BatchItem[R]]:
            return self._finished([self._result(parsed, budget) for parsed in group], format, budget)

        def answer_lines(lines: JsonLines, budget: Budget) -> list[BatchItem[R]]:
            return self._finished(self._bulk_results(lines, idle, budget, keeps_lines=not format), format, budget)

        if puzzles.lines is None:
            groups = ordered_map(answer_group, _grouped(puzzles.parsed, self.group_runs), jobs, call.budget)
        else:
            groups = self.map_lines(answer_lines, puzzles.lines, jobs, call)
        with closing(groups):
            yield from _numbered((item for group in groups for item in group), call)

    def _result(self, parsed: ParsedPuzzle, budget: Budget) -> R | UnreadPuzzle:
        return self.unread(parsed) if isinstance(parsed, BadPuzzle) else self.answer(parsed, budget)

    def unread(self, bad: BadPuzzle) -> UnreadPuzzle:
        return UnreadPuzzle.of(bad, gap=self.gap)

    def _bulk_results(
        self, lines: JsonLines, idle: list[BulkSolver], budget: Budget, *, keeps_lines: bool
    ) -> list[R | UnreadPuzzle]:
        """With `keeps_lines`, a result holds its line, which it parses if its puzzle is asked for."""
        from puzzlecli.kakuro.kernels.bulk import BulkSolver  # Two extensions, which one puzzle need not load.

        try:
            bulk = idle.pop()
        except IndexError:
            bulk = BulkSolver(*self.bulk_settings())
        bulk.load(lines.text.encode())
        (timer := budget.child()).run(bulk)
        answers, texts = bulk.results(), lines.text.split("\n") if keeps_lines else None
        idle.append(bulk)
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

    def _finished(self, results: list[R | UnreadPuzzle], format: Format | None, budget: Budget) -> list[BatchItem[R]]:
        """A cancelled group gives no results. With a format, each series of results without notes becomes text."""
        budget.check()
        items: list[BatchItem[R]] = []
        for is_routine, series in groupby(results, lambda result: format is not None and result._is_routine):
            if not is_routine:
                items += series
                continue
            if format is Format.JSON:
                texts, separator = [json.dumps(result.to_dict()) + "\n" for result in series], ""
            else:
                texts, separator = list(map(str, series)), "\n" * self.gap
            items.append(FormattedGroup(Formatted(separator.join(texts), self.gap), len(texts)))
        return items


def one_by_one(
    puzzles: PuzzleStream, answer: Callable[[Puzzle], R], call: Call, *, gap: bool
) -> Generator[R | Failure | Formatted, None, None]:
    """The results of a verb that uses one core."""
    results = (
        UnreadPuzzle.of(each, gap=gap) if isinstance(each, BadPuzzle) else answer(each) for each in puzzles.parsed
    )
    return _numbered(results, call)


def _numbered(items: Iterable[BatchItem[R]], call: Call) -> Generator[R | Failure | Formatted, None, None]:
    """Tell each result its place in the batch, for its title. A cancelled batch ends with an `interrupted` record."""
    count = 0
    try:
        for item in items:
            count += item.puzzles if isinstance(item, FormattedGroup) else 1
            call.stats["puzzles"] = call.budget.facts["puzzles"] = count
            if isinstance(item, FormattedGroup):
                yield item.formatted
                continue
            if not isinstance(item, UnreadPuzzle):
                item._number = count
            yield item
            if item.status is Status.INTERRUPTED:
                return
            call.budget.check()
    except Stopped as stop:
        yield Failure(stop.status, STOP_NOTES[stop.status])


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
