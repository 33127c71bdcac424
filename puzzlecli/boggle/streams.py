"""Answers a batch of boards in order, on several threads, in constant memory."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from threading import Lock
from typing import Generic, TypeVar

from puzzlecli.boggle.batch import Batch
from puzzlecli.boggle.grid import Faces
from puzzlecli.boggle.lexicon import choose_faces
from puzzlecli.boggle.reading import Block
from puzzlecli.errors import InputError
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import FOUND
from puzzlecli.text.letters import fold, is_letter, is_word
from puzzlecli.text.rows import Line, as_typed
from puzzlecli.words.wordlist import WordList

Answer = TypeVar("Answer")

TRICKLE = 200  # A block this short means that the next may be long in coming, so nothing should wait for it.
MOST_LONG_FACES = 8


def faces_for(words: WordList, sample: str, keep_accents: bool) -> Faces:
    """The faces that the kernels should know, judging by the start of a batch. Other boards are only slower."""
    text = fold(sample[:100_000], keep_accents)
    bracketed = Counter(tile for tile in re.findall(r"\[(\w{2,4})\]", text) if is_word(tile))
    long_tiles = [tile for tile, _ in bracketed.most_common(MOST_LONG_FACES)]
    return choose_faces(words, ["qu", *long_tiles, *filter(is_letter, sorted(set(text)))])


class Stream(Generic[Answer]):
    """A kernel answers ordinary boards as text. `answer_alone` takes the others, or all if there is no kernel."""

    def __init__(
        self, new_kernel: Callable[[], Batch] | None, answer_alone: Callable[[Line, Budget], Answer], job_size: int
    ) -> None:
        self._new_kernel, self._answer_alone, self._job_size = new_kernel, answer_alone, job_size
        self._idle: list[Batch] = []
        self._lock = Lock()
        self.boards = 0

    def answers(
        self, blocks: Iterator[Block], jobs: int, budget: Budget
    ) -> Generator[list[str | Answer | InputError], None, None]:
        for block in blocks:
            if len(block.text) < TRICKLE:
                yield self._answer(block, budget)
            else:
                yield from ordered_map(self._answer, self._jobs(block, blocks), jobs, budget)

    def _jobs(self, block: Block | None, blocks: Iterator[Block]) -> Iterator[Block]:
        """Blocks cut into jobs of about `job_size` characters, up to the first that trickles in."""
        while block is not None:
            number, text, start = block.first_line, block.text, 0
            while start < len(text):
                end = text.find("\n", start + self._job_size) + 1 or len(text)
                yield Block(number, text[start:end])
                number, start = number + text.count("\n", start, end), end
            block = next(blocks, None) if len(text) >= TRICKLE else None

    def _answer(self, block: Block, budget: Budget) -> list[str | Answer | InputError]:
        if self._new_kernel is None:
            lines = enumerate(block.text.split("\n"), block.first_line)
            return [answer for number, text in lines for answer in self._alone(Line(number, text), budget)]
        with self._lock:
            kernel = self._idle.pop() if self._idle else self._new_kernel()
        kernel.lines.load(block.text, block.first_line)
        answers: list[str | Answer | InputError] = []
        boards = kernel.boards
        while budget.run(kernel) == FOUND:
            answers += [kernel.out.take_text(), *self._alone(Line(kernel.lines.number, kernel.lines.current()), budget)]
        answers.append(kernel.out.take_text())
        with self._lock:
            self.boards += kernel.boards - boards
            self._idle.append(kernel)
        return [answer for answer in answers if answer != ""]

    def _alone(self, line: Line, budget: Budget) -> list[Answer | InputError]:
        if not as_typed(line.text).strip(" \t\n,;"):
            return []
        budget.check()
        with self._lock:
            self.boards += 1
        try:
            return [self._answer_alone(line, budget)]
        except InputError as error:
            return [error]
