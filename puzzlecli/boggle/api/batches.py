"""Answers a batch of boards in order, on several threads, in constant memory."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from threading import Lock
from typing import TYPE_CHECKING, Generic, TypeVar

from puzzlecli.boggle.formats.files import LineBlock
from puzzlecli.boggle.kernels.packed_trie import choose_faces
from puzzlecli.errors import InputError
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.codes import DECLINED
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import Accents, fold, is_letter, is_word
from puzzlecli.text.rows import Line, as_typed
from puzzlecli.verbs.results import STOP_NOTES, Failure, Result

if TYPE_CHECKING:
    from puzzlecli.boggle.kernels.batch import BatchKernel
    from puzzlecli.boggle.kernels.padded_grid import Faces
    from puzzlecli.search.budget import Budget
    from puzzlecli.verbs.monitor import Call
    from puzzlecli.verbs.output import Output
    from puzzlecli.words.wordlist import WordList

R = TypeVar("R", bound=Result)

SHORT_BLOCK = 200  # After a block this short, the next may be long in coming, so nothing should wait for it.
MOST_LONG_FACES = 8


def faces_for(words: WordList, sample: str, keep_accents: Accents) -> Faces:
    """The faces that the kernels should know, judging by the start of a batch. Other boards are only slower."""
    text = fold(sample[:100_000], keep_accents)
    bracketed = Counter(tile for tile in re.findall(r"\[(\w{2,4})\]", text) if is_word(tile))
    long_tiles = [tile for tile, _ in bracketed.most_common(MOST_LONG_FACES)]
    return choose_faces(words, ["qu", *long_tiles, *filter(is_letter, sorted(set(text)))])


def _awaited(blocks: Iterator[LineBlock], call: Call) -> Iterator[LineBlock]:
    """Waiting for input is no part of a search, so Ctrl-C ends it at once."""
    while True:
        call.budget.check()
        was_searching, call.is_searching = call.is_searching, False
        try:
            block = next(blocks, None)
        finally:
            call.is_searching = was_searching
        if block is None:
            return
        yield block


class BatchRunner(Generic[R]):
    """A kernel answers ordinary boards as text. `answer_line` takes the others, or all if there is no kernel.

    With `parse`, the kernel takes a board at a time, and that makes a result of its text and its budget.
    With `gap`, a blank line parts a bad line's record from the one before.
    """

    def __init__(
        self,
        answer_line: Callable[[Line, Budget], R | Failure],
        new_kernel: Callable[[], BatchKernel] | None = None,
        job_characters: int = 1,
        *,
        parse: Callable[[str, Budget], R] | None = None,
        gap: bool = False,
    ) -> None:
        self._answer_line, self._new_kernel, self._job_characters = answer_line, new_kernel, job_characters
        self._parse, self._gap = parse, gap
        self._idle: list[BatchKernel] = []
        self._lock = Lock()
        self._boards = 0

    def answers(
        self, blocks: Iterator[LineBlock], jobs: int, call: Call, out: Output | None
    ) -> Generator[str | R | Failure, None, None]:
        """Ctrl-C during the work cancels it, so that each board that was finished is still answered."""
        with closing(self._by_job(_awaited(blocks, call), jobs, call.budget)) as results:
            while True:
                with call.searching():
                    answers = next(results, None)
                if answers is None:
                    return
                call.budget.facts["boards"] = call.stats["boards"] = self._boards
                for answer in answers:
                    yield answer
                    if not isinstance(answer, str) and answer.status is Status.INTERRUPTED:
                        return
                if out is not None:
                    out.flush()

    def _by_job(
        self, blocks: Iterator[LineBlock], jobs: int, budget: Budget
    ) -> Generator[list[str | R | Failure], None, None]:
        try:
            for block in blocks:
                if len(block.text) < SHORT_BLOCK:
                    yield self._answer(block, budget)
                else:
                    yield from ordered_map(self._answer, self._jobs(block, blocks), jobs, budget)
        except Stopped as stop:
            yield [Failure(stop.status, STOP_NOTES[stop.status])]

    def _jobs(self, block: LineBlock | None, blocks: Iterator[LineBlock]) -> Iterator[LineBlock]:
        """Blocks cut into jobs of about `job_characters`, up to the first short block."""
        while block is not None:
            number, text, start = block.first_line, block.text, 0
            while start < len(text):
                end = text.find("\n", start + self._job_characters) + 1 or len(text)
                yield LineBlock(number, text[start:end])
                number, start = number + text.count("\n", start, end), end
            block = next(blocks, None) if len(text) >= SHORT_BLOCK else None

    def _answer(self, block: LineBlock, budget: Budget) -> list[str | R | Failure]:
        answers: list[str | R | Failure] = []
        try:
            for answer in self._each_answer(block, budget):
                if answer != "":
                    answers.append(answer)
        except Stopped as stop:
            answers.append(Failure(stop.status, STOP_NOTES[stop.status]))
        return answers

    def _each_answer(self, block: LineBlock, budget: Budget) -> Iterator[str | R | Failure]:
        if self._new_kernel is None:
            yield from (self._without_kernel(line, budget) for line in block.lines())
            return
        with self._lock:
            kernel = self._idle.pop() if self._idle else self._new_kernel()
        boards = kernel.boards
        if self._parse is None:
            yield from self._with_kernel(kernel, block, budget)
        else:
            for line in block.lines():
                own = budget.child()
                for each in self._with_kernel(kernel, LineBlock(*line), own):
                    yield self._parse(each, own) if isinstance(each, str) and each else each
        with self._lock:
            self._boards += kernel.boards - boards
            self._idle.append(kernel)

    def _with_kernel(self, kernel: BatchKernel, block: LineBlock, budget: Budget) -> Iterator[str | R | Failure]:
        kernel.lines.load(block.text, block.first_line)
        try:
            while budget.run(kernel) == DECLINED:
                yield kernel.out.take_text()
                if as_typed(text := kernel.lines.current()).strip(" \t\n,;"):
                    yield self._without_kernel(Line(kernel.lines.number, text), budget)
        except Stopped:
            yield kernel.out.take_text()
            raise
        yield kernel.out.take_text()

    def _without_kernel(self, line: Line, budget: Budget) -> R | Failure:
        budget.check()
        with self._lock:
            self._boards += 1
        try:
            return self._answer_line(line, budget)
        except InputError as error:
            return Failure(Status.ERROR, str(error), _in_batch=True, _gap_before=self._gap)
