"""Answers a batch of puzzles in order, in constant memory, on any number of cores."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Generic, TypeAlias, TypeVar

from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Failure, Formatted, Result

Job = TypeVar("Job")
Kernel = TypeVar("Kernel")
R = TypeVar("R", bound=Result)
Answer: TypeAlias = R | Failure | Formatted
Spread: TypeAlias = Callable[
    [Callable[[Job, Budget], list[Answer[R]]], Iterator[Job], int, Budget], Generator[list[Answer[R]], None, None]
]


def in_turn(
    answer: Callable[[Job, Budget], Iterable[Answer[R]]], jobs: Iterable[Job], call: Call, noun: str
) -> Generator[Answer[R], None, None]:
    """Runs the jobs on this thread, each when its answers are asked for. `--stats` counts those as `noun`."""
    return _numbered((each for job in _awaited(iter(jobs), call) for each in answer(job, call.budget)), call, noun)


def side_by_side(
    answer: Callable[[Job, Budget], Iterable[Answer[R]]],
    jobs: Iterable[Job],
    call: Call,
    noun: str,
    out: Output | None,
    cores: int,
    spread: Spread[Job, R],
) -> Generator[Answer[R], None, None]:
    """As `in_turn`, through a map such as `ordered_map`. Ctrl-C cancels the work, and keeps what was finished."""

    def answers() -> Generator[Answer[R], None, None]:
        with closing(spread(partial(_finished, answer), _awaited(iter(jobs), call), cores, call.budget)) as groups:
            while True:
                with call.searching():
                    group = next(groups, None)
                if group is None:
                    return
                yield from group
                if out is not None:
                    out.flush()

    return _numbered(answers(), call, noun)


def _awaited(jobs: Iterator[Job], call: Call) -> Iterator[Job]:
    """Waiting for input is no part of a search, so Ctrl-C ends it at once."""
    while True:
        was_searching, call.is_searching = call.is_searching, False
        try:
            job = next(jobs)
        except StopIteration:
            return
        finally:
            call.is_searching = was_searching
        call.budget.check()
        yield job


def _finished(answer: Callable[[Job, Budget], Iterable[Answer[R]]], job: Job, budget: Budget) -> list[Answer[R]]:
    answers: list[Answer[R]] = []
    try:
        answers += answer(job, budget)
    except Stopped as stop:
        answers.append(Failure._stopped(stop.status))
    return answers


def _numbered(answers: Generator[Answer[R], None, None], call: Call, noun: str) -> Generator[Answer[R], None, None]:
    """Tells each result its place. An interruption ends the batch, with one record that says so."""
    count = 0
    try:
        with closing(answers):
            for each in answers:
                if isinstance(each, Formatted):
                    count += each.records
                elif not isinstance(each, Failure) or each._in_batch:
                    each._number = count = count + 1
                call.stats[noun] = call.budget.facts[noun] = count
                yield each
                if not isinstance(each, Formatted) and each.status is Status.INTERRUPTED:
                    return
    except Stopped as stop:
        yield Failure._stopped(stop.status)


class KernelPool(Generic[Kernel]):
    """Keeps a bulk kernel for each thread, since making one costs more than a job does."""

    def __init__(self, make: Callable[[], Kernel]) -> None:
        self._make, self._idle = make, list[Kernel]()

    @contextmanager
    def borrowed(self) -> Iterator[Kernel]:
        """A kernel that was stopped in mid-job is not taken back."""
        try:
            kernel = self._idle.pop()
        except IndexError:
            kernel = self._make()
        yield kernel
        self._idle.append(kernel)
