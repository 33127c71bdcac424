"""Depth-first backtracking with an explicit stack, which can be paused, resumed, restarted and split.

Work is counted, not timed, so that a search takes the same course on every machine. One unit is
roughly 10 to 100 ns: the walker charges one a node, and a problem adds to that for its heavy steps.
"""

from __future__ import annotations

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.search.codes import CUT_OFF, DEAD, EXHAUSTED, FOUND, OPEN, PAUSED

NEVER = 1 << 62


class Kernel:
    """A computation that a `Budget` runs in slices. A subclass overrides `advance`."""

    def __init__(self) -> None:
        self.nodes = 0
        self.work = 0
        self.slice_work = 2000  # The budget tunes this to the length of a slice.

    def run(self, until: int) -> int:
        """Advance without the GIL."""
        target = cython.cast(cython.longlong, until)
        with cython.nogil:
            code = self.advance(target)
        return code  # noqa: RET504 (a Python int cannot be made without the GIL)

    def advance(self, until: int) -> int:
        """Go on until there is something to report, or return PAUSED once `self.work` reaches `until`."""
        raise NotImplementedError


class Problem:
    """What a puzzle tells the walker. Domains, propagation and undo are the puzzle's own."""

    def __init__(self, max_depth: int) -> None:
        self.max_depth = max_depth  # The most choices that are ever in force at once.
        self.work = 0

    def start(self) -> int:
        """Prepare the root, again after each restart: DEAD, OPEN or FOUND."""
        raise NotImplementedError

    def branch(self, depth: int) -> int:
        """Decide what to choose at this open node, and say how many choices there are."""
        raise NotImplementedError

    def take(self, depth: int, choice: int) -> int:
        """Make a choice, counted from 0: DEAD, OPEN or FOUND."""
        raise NotImplementedError

    def undo(self, depth: int) -> int:
        """Take back the last choice at this depth, whatever came of it. Returns 0."""
        raise NotImplementedError


class Walker(Kernel):
    """Visits every solution of a problem. While it reports FOUND, the problem holds that solution."""

    def __init__(self, problem: Problem) -> None:
        Kernel.__init__(self)
        self.problem = problem
        self.found = 0
        self.failures = 0
        self.report_from = 1  # Earlier solutions are only counted.
        self.failure_limit = NEVER
        self.depth = -1
        self._capacity = problem.max_depth + 1
        self._memory = Arena()
        self._next = self._memory.ints(self._capacity)
        self._end = self._memory.ints(self._capacity)
        self._started = False
        self._taken = False  # Whether a choice is in force at the current depth.

    def advance(self, until: int) -> int:
        code = self._walk(until)
        self.work = self.problem.work
        return code

    def _walk(self, until: int) -> int:
        if not self._started:
            self._started = True
            if self._enter(self.problem.start()):
                return FOUND
        while self.depth >= 0:
            depth = self.depth
            if self._taken:
                self._taken = False
                self.problem.undo(depth)
            if self._next[depth] >= self._end[depth]:
                self.depth -= 1
                self._taken = True
            elif self.failures >= self.failure_limit:
                return CUT_OFF
            elif self.problem.work >= until:
                return PAUSED
            else:
                self.nodes += 1
                self.problem.work += 1
                self._next[depth] += 1
                self._taken = True
                if self._enter(self.problem.take(depth, self._next[depth] - 1)):
                    return FOUND
        return EXHAUSTED

    def _enter(self, state: int) -> bool:
        """Act on a new node. True if it is a solution to report."""
        if state == DEAD:
            self.failures += 1
        elif state == OPEN:
            if self.depth + 1 == self._capacity:
                raise OverflowError("the problem went deeper than its max_depth")
            self.depth += 1
            self._taken = False
            self._next[self.depth] = 0
            self._end[self.depth] = self.problem.branch(self.depth)
        else:
            self.found += 1
            return self.found >= self.report_from
        return False

    def restart(self) -> None:
        """Undo every choice. The next run starts at the root; the tallies carry on."""
        while self.depth >= 0:
            if self._taken:
                self.problem.undo(self.depth)
            self.depth -= 1
            self._taken = True
        self._started = False

    def give_away(self) -> tuple[list[int], range] | None:
        """Drop the untried choices nearest the root, for another walker to try.

        Returns the choices that lead to their node, and the choices dropped there.
        """
        for depth in range(self.depth):
            if self._next[depth] < self._end[depth]:
                dropped = range(self._next[depth], self._end[depth])
                self._end[depth] = self._next[depth]
                return [self._next[above] - 1 for above in range(depth)], dropped
        return None
