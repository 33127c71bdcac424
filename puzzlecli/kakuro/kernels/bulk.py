"""Reads, solves and verifies a chunk of JSON Lines in one call, without the GIL.

A published puzzle takes less time to solve than Python takes to parse it, so this is what lets a batch
use every core. A line that is unusual, wrong, unsolvable or slow is handed back for the general path.
"""

from __future__ import annotations

import json

import cython

from puzzlecli.kakuro.kernels.json_scanner import JsonScanner
from puzzlecli.kakuro.kernels.marks import Marks
from puzzlecli.kakuro.kernels.restart_search import RestartSearch
from puzzlecli.kakuro.kernels.run_graph import RunGraph
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from puzzlecli.kakuro.verifier import is_solution
    from puzzlecli.native.intrinsics import as_bytes, bytes_from, bytes_of
    from puzzlecli.search.codes import EXHAUSTED, FOUND, PAUSED

    SQUARES = 4096
    PUZZLE_WORK = 200_000  # Work for one puzzle: a few milliseconds, so that no time limit is overrun.
    FIELDS = 7  # For each line: its end, its grid's end, its name's start and end, its rule, nodes and effort.

BulkAnswer = tuple[str | None, list[str], int, int, int]  # A name, a verified solution, rule, nodes and effort.


class BulkSolver(Kernel):
    """With `grading`, it takes only the puzzles that the one-run rules finish, and notes the hardest rule."""

    def __init__(self, unique: bool, grading: bool, seed: int) -> None:
        Kernel.__init__(self)
        self._unique, self._grading = unique, grading
        self._rule = 0
        self._scanner = JsonScanner(SQUARES)
        self._graph = RunGraph(SQUARES)
        self._marks = Marks(self._graph)
        self._search = RestartSearch(self._marks, seed)
        self._memory = Arena()
        self._scratch = self._memory.bytes(2 * SQUARES)
        self.load(b"\n")

    def load(self, text: bytes) -> None:
        """Start on new lines, each ending in a line feed."""
        if not text.endswith(b"\n") or len(text) >= 1 << 28:
            raise ValueError("the text must be whole lines, and under 256 MB")
        self._batch_memory = Arena()
        self._scanner.text = as_bytes(self._batch_memory.keep(text))
        self._size = len(text)
        self._grids = self._batch_memory.bytes(self._size)
        self._most_lines = self._size // 16 + 1  # Shorter lines are no puzzles; any beyond these are handed back.
        self._lines = self._batch_memory.ints(FIELDS * self._most_lines)
        self._line_count = self._read = self._written = 0

    def advance(self, until: int) -> int:
        while self._read < self._size and self._line_count < self._most_lines:
            if self.work >= until:
                return PAUSED
            nodes = self.nodes
            if self._scanner.scan(self._read):
                self._written += self._solve()
            self._close_line(self.nodes - nodes)
        return EXHAUSTED

    def _close_line(self, nodes: int) -> None:
        end = self._scanner.at
        while self._scanner.text[end] != ord("\n"):
            end += 1
        self.work += 1 + (end - self._read) // 16
        self._read = end + 1
        at = FIELDS * self._line_count
        self._lines[at], self._lines[at + 1] = end, self._written
        self._lines[at + 2], self._lines[at + 3] = self._scanner.name_start, self._scanner.name_end
        self._lines[at + 4], self._lines[at + 5], self._lines[at + 6] = self._rule, nodes, self._marks.effort
        self._line_count += 1

    def _solve(self) -> int:
        """Write the solution of the puzzle that was just scanned. Returns its size, or 0 to hand the line back."""
        width, height, runs = self._scanner.width, self._scanner.height, self._scanner.run_count
        self._search.walker.rewind()
        if not self._graph.load(width, height, self._scanner.runs, runs) or not self._graph.is_well_formed():
            return 0
        self._marks.reset()
        if self._grading:
            self._rule = self._marks.finishing_rule()
            self.work += self._graph.cell_count
            if self._rule < 0:
                return 0
        self._search.begin()
        if self._written + (width + 1) * height > self._size or self._resume() != FOUND:
            return 0
        grid = bytes_from(self._grids, self._written)
        size = self._marks.write_grid(grid)
        if not is_solution(self._scanner.runs, runs, width, height, grid, self._scratch):
            return 0
        return size if not self._unique or self._resume() == EXHAUSTED else 0

    def _resume(self) -> int:
        before = self._search.work
        code = self._search.advance(before + PUZZLE_WORK)
        self.work += self._search.work - before
        self.nodes = self._search.nodes
        return code

    def results(self) -> list[BulkAnswer | str]:
        """For each line, its answer, or else the line itself."""
        results: list[BulkAnswer | str] = []
        start = written = 0
        for at in range(0, FIELDS * self._line_count, FIELDS):
            result = self._solved(at, written) if self._lines[at + 1] > written else None
            results.append(result or self._piece(start, self._lines[at]))
            start, written = self._lines[at] + 1, self._lines[at + 1]
        if start < self._size:
            results += self._piece(start, self._size - 1).split("\n")
        return results

    def _solved(self, at: int, written: int) -> BulkAnswer | None:
        name = self._piece(self._lines[at + 2], self._lines[at + 3]) if self._lines[at + 3] else None
        if name and "\\" in name:
            try:
                name = json.loads(f'"{name}"')
            except ValueError:
                return None
        grid = bytes_of(bytes_from(self._grids, written), self._lines[at + 1] - written)
        return name, grid.decode().split(), self._lines[at + 4], self._lines[at + 5], self._lines[at + 6]

    def _piece(self, start: int, end: int) -> str:
        return bytes_of(bytes_from(self._scanner.text, start), end - start).decode()
