"""Cuts a batch of boards into jobs, and answers each with a bulk kernel where one can."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from typing import TYPE_CHECKING, Generic, TypeVar

from puzzlecli.boggle.formats.files import LineBlock
from puzzlecli.boggle.kernels.packed_trie import choose_faces
from puzzlecli.errors import InputError
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.codes import DECLINED
from puzzlecli.search.status import Stopped
from puzzlecli.text.letters import Accents, fold, is_letter, is_word
from puzzlecli.text.rows import Line, as_typed
from puzzlecli.verbs.batches import Answer, KernelPool, side_by_side
from puzzlecli.verbs.results import Failure, Formatted, Result

if TYPE_CHECKING:
    from puzzlecli.boggle.kernels.batch import BatchKernel
    from puzzlecli.boggle.kernels.padded_grid import Faces
    from puzzlecli.search.budget import Budget
    from puzzlecli.verbs.monitor import Call
    from puzzlecli.verbs.output import Output
    from puzzlecli.words.wordlist import WordList

T = TypeVar("T")
R = TypeVar("R", bound=Result)

SHORT_BLOCK = 200  # After a block this short, the next may be long in coming, so nothing should wait for it.
MOST_LONG_FACES = 8


def faces_for(words: WordList, sample: str, keep_accents: Accents) -> Faces:
    """The faces that the kernels should know, judging by the start of a batch. Other boards are only slower."""
    text = fold(sample[:100_000], keep_accents)
    bracketed = Counter(tile for tile in re.findall(r"\[(\w{2,4})\]", text) if is_word(tile))
    long_tiles = [tile for tile, _ in bracketed.most_common(MOST_LONG_FACES)]
    return choose_faces(words, ["qu", *long_tiles, *filter(is_letter, sorted(set(text)))])


class LineBatch(Generic[R]):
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
        self._answer_line, self._job_characters, self._parse, self._gap = answer_line, job_characters, parse, gap
        self._kernels = None if new_kernel is None else KernelPool(new_kernel)

    def answers(
        self, blocks: Iterator[LineBlock], cores: int, call: Call, out: Output | None
    ) -> Generator[Answer[R], None, None]:
        return side_by_side(self._answer, blocks, call, "boards", out, cores, self._spread)

    def _spread(
        self, answer: Callable[[LineBlock, Budget], T], blocks: Iterator[LineBlock], cores: int, budget: Budget
    ) -> Generator[T, None, None]:
        for block in blocks:
            if len(block.text) < SHORT_BLOCK:
                yield answer(block, budget)
            else:
                yield from ordered_map(answer, self._jobs(block, blocks), cores, budget)

    def _jobs(self, block: LineBlock | None, blocks: Iterator[LineBlock]) -> Iterator[LineBlock]:
        """Blocks cut into jobs of about `job_characters`, up to the first short block."""
        while block is not None:
            number, text, start = block.first_line, block.text, 0
            while start < len(text):
                end = text.find("\n", start + self._job_characters) + 1 or len(text)
                yield LineBlock(number, text[start:end])
                number, start = number + text.count("\n", start, end), end
            block = next(blocks, None) if len(text) >= SHORT_BLOCK else None

    def _answer(self, block: LineBlock, budget: Budget) -> Iterator[Answer[R]]:
        if self._kernels is None:
            yield from (self._without_kernel(line, budget) for line in block.lines())
            return
        with self._kernels.borrowed() as kernel:
            if self._parse is None:
                yield from self._with_kernel(kernel, block, budget)
                return
            for line in block.lines():
                for each in self._with_kernel(kernel, LineBlock(*line), own := budget.child()):
                    yield self._parse(each.text, own) if isinstance(each, Formatted) else each

    def _with_kernel(self, kernel: BatchKernel, block: LineBlock, budget: Budget) -> Iterator[Answer[R]]:
        kernel.lines.load(block.text, block.first_line)
        try:
            while budget.run(kernel) == DECLINED:
                yield from _written(kernel)
                if as_typed(text := kernel.lines.current()).strip(" \t\n,;"):
                    yield self._without_kernel(Line(kernel.lines.number, text), budget)
        except Stopped:
            yield from _written(kernel)
            raise
        yield from _written(kernel)

    def _without_kernel(self, line: Line, budget: Budget) -> R | Failure:
        budget.check()
        try:
            return self._answer_line(line, budget)
        except InputError as error:
            return Failure._bad_puzzle(error, gap=self._gap)


def _written(kernel: BatchKernel) -> list[Formatted]:
    """Takes the records that the kernel has written since it was last asked."""
    text, boards, kernel.boards = kernel.out.take_text(), kernel.boards, 0
    return [Formatted(text, records=boards)] if text else []
