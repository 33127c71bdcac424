"""Kernels that take a block of one-line boards from text to text, so that a batch hardly holds the GIL."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.kernels.all_words_search import AllWordsSearch
from puzzlecli.boggle.kernels.int_buffer import IntBuffer
from puzzlecli.boggle.kernels.line_scanner import LineScanner
from puzzlecli.boggle.kernels.padded_grid import PaddedGrid
from puzzlecli.boggle.kernels.scorer import Scorer
from puzzlecli.errors import VerificationError
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel, Walker

if not cython.compiled:
    from puzzlecli.boggle.kernels.word_records import LENGTH, LETTERS, POINTS, STEPS, X, Y
    from puzzlecli.boggle.verifier import LEGAL, LONG_TILE, check_path
    from puzzlecli.native.intrinsics import ints_from
    from puzzlecli.search.codes import DECLINED, EXHAUSTED, PAUSED

    MOST_BOARD_WORK = 1_000_000  # A board that needs more is solved on its own, under the time limit.
    TEXTS = 2  # A writer's first fields are texts, and the rest are numbers.
    END = 5  # In place of a field, after the last literal.
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.boggle.kernels.packed_trie import PackedTrie
    from puzzlecli.boggle.kernels.padded_grid import Faces
    from puzzlecli.boggle.kernels.word_records import WordRecords
    from puzzlecli.boggle.templates import SolutionTemplates, Template
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.words.kernels.stepper import Stepper

MOST_CELLS = 1024
MOST_DIGITS = 20


class RecordWriter:
    """Fills in a template. `names` are those of the two texts and three numbers that `write` takes, in order."""

    def __init__(self, template: Template, names: Sequence[str]) -> None:
        literals, fields = template
        if len(names) != END or len(literals) != len(fields) + 1 or len(set(fields)) != len(fields):
            raise ValueError("a template has each field at most once, between two literals")
        self._memory = Arena()
        self._literals = self._memory.ints_of(map(ord, "".join(literals) + "\0"))
        self._starts = self._memory.ints_of(accumulate([0, *map(len, literals)]))
        self._fields = self._memory.ints_of([*map(names.index, fields), END])
        self._most = sum(map(len, literals)) + MOST_DIGITS * len(fields)

    def write(self, out: IntBuffer, texts: Ints, first: int, second: int, a: int, b: int, c: int) -> int:
        """The two texts lie end to end, and are `first` and `second` items long."""
        out.reserve(self._most + first + second)
        items, size, part, starts = out.items, out.size, 0, self._starts
        while True:
            size = _put(items, size, ints_from(self._literals, starts[part]), starts[part + 1] - starts[part])
            field = self._fields[part]
            if field == END:
                break
            if field < TEXTS:
                size = _put(items, size, ints_from(texts, first * field), second if field else first)
            else:
                size = _put_number(items, size, a if field == TEXTS else b if field == TEXTS + 1 else c)
            part += 1
        out.size = size
        return 0


def _put(items: Ints, size: int, text: Ints, count: int) -> int:
    """Returns the new size. The pieces are a few items long, so a loop beats a call to `memmove`."""
    for index in range(count):
        items[size + index] = text[index]
    return size + count


def _put_number(items: Ints, size: int, number: int) -> int:
    """As `_put`, for the digits of a number that is not negative."""
    if number < 10:
        items[size] = ord("0") + number
        return size + 1
    digits, rest = 1, number
    while rest >= 10:
        digits, rest = digits + 1, rest // 10
    for place in range(digits):
        items[size + digits - 1 - place] = ord("0") + number % 10
        number //= 10
    return size + digits


class BatchKernel(Kernel):
    """Answers the boards of `lines` on `out`. DECLINED leaves the current line to the caller."""

    def __init__(self, lines: LineScanner) -> None:
        Kernel.__init__(self)
        self.lines, self.out, self.boards = lines, IntBuffer(), 0

    def advance(self, until: int) -> int:
        while self.work < until:
            if not self.lines.advance():
                return EXHAUSTED
            self.work += 1
            if not self.lines.parse() or not self.answer():
                return DECLINED
            self.boards += 1
        return PAUSED

    def answer(self) -> bool:
        """Write the record of the board that was just parsed. False if the board is too hard for this kernel."""
        raise NotImplementedError


class ScoreBatch(BatchKernel):
    def __init__(self, trie: PackedTrie, q_is_qu: bool, template: Template) -> None:
        BatchKernel.__init__(self, LineScanner(trie.faces, q_is_qu, True, MOST_CELLS))
        self._scorer = Scorer(trie, MOST_CELLS)
        self._writer = RecordWriter(template, ("board", "", "words", "score", ""))

    def answer(self) -> bool:
        is_scored = self._scorer.score(self.lines.cells, self.lines.width, self.lines.height, False)
        self.work += self._scorer.nodes - self.nodes
        self.nodes = self._scorer.nodes
        if is_scored:
            board, size = ints_from(self.lines.text.items, self.lines.start), self.lines.end - self.lines.start
            self._writer.write(self.out, board, size, 0, self._scorer.words, self._scorer.points, 0)
        return is_scored


class SolveBatch(BatchKernel):
    def __init__(
        self, faces: Faces, stepper: Stepper, found: WordRecords, q_is_qu: bool, templates: SolutionTemplates
    ) -> None:
        BatchKernel.__init__(self, LineScanner(faces, q_is_qu, False, MOST_CELLS))
        self._found, self._name = found, IntBuffer()
        self._search = AllWordsSearch(PaddedGrid(faces, 3 * (MOST_CELLS + 2)), stepper, found)
        self._walker = Walker(self._search)
        of_board, of_word = ("board", "", "width", "height", "score"), ("word", "path", "x", "y", "points")
        self._head, self._tail = RecordWriter(templates.head, of_board), RecordWriter(templates.tail, of_board)
        self._first_word = RecordWriter(templates.first_word, of_word)
        self._next_word = RecordWriter(templates.next_word, of_word)
        self._memory = Arena()
        self._tiles, self._visits = self._memory.ints(MOST_CELLS), self._memory.ints(MOST_CELLS)

    def answer(self) -> bool:
        work, width, height = self._search.work, self.lines.width, self.lines.height
        self._search.grid.lay(self.lines.cells, width, height)
        self._walker.rewind()
        code = self._walker.advance(work + MOST_BOARD_WORK)
        self.work, self.nodes = self.work + self._search.work - work, self._walker.nodes
        if code != EXHAUSTED:
            return False
        if not self._is_verified():
            with cython.gil:
                raise VerificationError(f"a path on the board of line {self.lines.number} is wrong")
        self._found.sort()
        records, starts = self._found.records.items, self._found.starts.items
        self._spell_name()
        self._head.write(self.out, self._name.items, self._name.size, 0, width, height, self._found.points)
        if self._found.starts.size:
            self._write_word(self._first_word, ints_from(records, starts[0]))
        for index in range(1, self._found.starts.size):
            self._write_word(self._next_word, ints_from(records, starts[index]))
        self._tail.write(self.out, self._name.items, self._name.size, 0, width, height, self._found.points)
        return True

    def _spell_name(self) -> int:
        """The board's one-line form, as `str(Board)` gives it."""
        letters, starts = self.lines.faces.letters, self.lines.faces.starts
        self._name.size = 0
        for cell in range(self.lines.width * self.lines.height):
            if cell and cell % self.lines.width == 0:
                self._name.put(ord("/"))
            first, end = starts[self.lines.cells[cell]], starts[self.lines.cells[cell] + 1]
            if end - first == 1:
                self._name.put(letters[first])
            else:
                self._name.put(ord("["))
                self._name.put_all(ints_from(letters, first), end - first)
                self._name.put(ord("]"))
        if self.lines.height == 1:
            self._name.put(ord("/"))
        return 0

    def _is_verified(self) -> bool:
        """Check every path against the line as it was scanned, and not against the search's own grid."""
        width, height = self.lines.width, self.lines.height
        letters, starts = self.lines.faces.letters, self.lines.faces.starts
        for cell in range(width * height):
            face = self.lines.cells[cell]
            self._tiles[cell] = letters[starts[face]] if starts[face + 1] - starts[face] == 1 else LONG_TILE + face
            self._visits[cell] = -1
        for index in range(self._found.starts.size):
            record = ints_from(self._found.records.items, self._found.starts.items[index])
            code = check_path(
                self._tiles, width, height, letters, starts,
                record[X], record[Y], ints_from(record, LETTERS), record[LENGTH], record[STEPS], self._visits, index,
            )  # fmt: skip
            if code != LEGAL:
                return False
        return True

    def _write_word(self, writer: RecordWriter, record: Ints) -> int:
        texts = ints_from(record, LETTERS)
        return writer.write(self.out, texts, record[LENGTH], record[STEPS], record[X], record[Y], record[POINTS])
