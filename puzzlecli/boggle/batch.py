"""Kernels that take a block of one-line boards from text to text, so that a batch hardly holds the GIL."""

from __future__ import annotations

import re
from itertools import accumulate
from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.finder import Finder
from puzzlecli.boggle.grid import Grid
from puzzlecli.boggle.lines import Lines
from puzzlecli.boggle.scorer import Scorer
from puzzlecli.boggle.tape import Tape
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel, Walker

if not cython.compiled:
    from puzzlecli.boggle.findings import LENGTH, LETTERS, POINTS, STEPS, X, Y
    from puzzlecli.native.intrinsics import ints_from
    from puzzlecli.search.codes import EXHAUSTED, FOUND, PAUSED

    MOST_BOARD_WORK = 1_000_000  # A board that needs more is solved on its own, under the clock.
if TYPE_CHECKING:
    from puzzlecli.boggle.findings import Findings
    from puzzlecli.boggle.grid import Faces
    from puzzlecli.boggle.lexicon import Lexicon
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.words.kernels.stepper import Stepper

MOST_CELLS = 1024


class Form:
    """Text with `%` wherever a value goes, or `!` where one is left out. Part `n` is the text before value `n`."""

    def __init__(self, template: str, values: int) -> None:
        parts = re.split("[%!]", template)
        if len(parts) != values + 1:
            raise ValueError(f"the form needs {values} values")
        self._memory = Arena()
        self._is_shown = self._memory.ints_of([mark == "%" for mark in re.findall("[%!]", template)])
        self._literal = self._memory.ints_of([ord(letter) for letter in "".join(parts)])
        self._starts = self._memory.ints_of(accumulate([0, *map(len, parts)]))

    def write(self, part: int, out: Tape) -> int:
        return out.put_all(ints_from(self._literal, self._starts[part]), self._starts[part + 1] - self._starts[part])

    def write_number(self, part: int, number: int, out: Tape) -> int:
        """A part and the value after it."""
        self.write(part, out)
        return out.put_number(number) if self._is_shown[part] else 0


class Batch(Kernel):
    """Answers the boards of `lines` on `out`. FOUND leaves the current line to the caller."""

    def __init__(self, lines: Lines) -> None:
        Kernel.__init__(self)
        self.lines, self.out, self.boards = lines, Tape(), 0

    def advance(self, until: int) -> int:
        while self.work < until:
            if not self.lines.advance():
                return EXHAUSTED
            self.work += 1
            if not self.lines.parse() or not self.answer():
                return FOUND
            self.boards += 1
        return PAUSED

    def answer(self) -> bool:
        raise NotImplementedError


class ScoreBatch(Batch):
    """The form's values are the board, its words and its points."""

    def __init__(self, lexicon: Lexicon, q_is_qu: bool, form: str) -> None:
        Batch.__init__(self, Lines(lexicon.faces, q_is_qu, True, MOST_CELLS))
        self._scorer, self._form = Scorer(lexicon, MOST_CELLS), Form(form, 3)

    def answer(self) -> bool:
        is_scored = self._scorer.score(self.lines.cells, self.lines.width, self.lines.height, False)
        self.work += self._scorer.nodes - self.nodes
        self.nodes = self._scorer.nodes
        if is_scored:
            self._form.write(0, self.out)
            self.out.put_all(ints_from(self.lines.text.items, self.lines.start), self.lines.end - self.lines.start)
            self._form.write_number(1, self._scorer.words, self.out)
            self._form.write_number(2, self._scorer.points, self.out)
            self._form.write(3, self.out)
        return is_scored


class SolveBatch(Batch):
    """A board's form has its width, height, points and words; after a last `!` comes what parts the words.

    A word's form has its letters, x, y, path and points.
    """

    def __init__(
        self, faces: Faces, stepper: Stepper, findings: Findings, q_is_qu: bool, board_form: str, word_form: str
    ) -> None:
        Batch.__init__(self, Lines(faces, q_is_qu, False, MOST_CELLS))
        self._findings = findings
        self._finder = Finder(Grid(faces, 3 * (MOST_CELLS + 2)), stepper, findings)
        self._walker = Walker(self._finder)
        self._board_form, self._word_form = Form(board_form, 5), Form(word_form, 5)

    def answer(self) -> bool:
        work = self._finder.work
        self._finder.grid.lay(self.lines.cells, self.lines.width, self.lines.height)
        self._walker.rewind()
        code = self._walker.advance(work + MOST_BOARD_WORK)
        self.work, self.nodes = self.work + self._finder.work - work, self._walker.nodes
        if code != EXHAUSTED:
            return False
        self._findings.sort()
        self._board_form.write_number(0, self.lines.width, self.out)
        self._board_form.write_number(1, self.lines.height, self.out)
        self._board_form.write_number(2, self._findings.points, self.out)
        self._board_form.write(3, self.out)
        for index in range(self._findings.starts.size):
            if index:
                self._board_form.write(5, self.out)
            self._write_word(ints_from(self._findings.records.items, self._findings.starts.items[index]))
        self._board_form.write(4, self.out)
        return True

    def _write_word(self, record: Ints) -> int:
        self._word_form.write(0, self.out)
        self.out.put_all(ints_from(record, LETTERS), record[LENGTH])
        self._word_form.write_number(1, record[X], self.out)
        self._word_form.write_number(2, record[Y], self.out)
        self._word_form.write(3, self.out)
        self.out.put_all(ints_from(record, LETTERS + record[LENGTH]), record[STEPS])
        self._word_form.write_number(4, record[POINTS], self.out)
        return self._word_form.write(5, self.out)
