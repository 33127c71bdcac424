"""Depth-first backtracking with an explicit stack, which can be paused, resumed, restarted and split.

Work is counted, not timed, so that a search takes the same course on every machine. One unit is
roughly 10 to 100 ns: the walker charges one a node, and a problem adds to that for its heavy steps.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.search.codes import CUT_OFF, DEAD, DEFERRED, EXHAUSTED, FOUND, OPEN, PAUSED

    TAKE_EVENT, UNDO_EVENT, FOUND_EVENT = range(3)

if TYPE_CHECKING:
    from collections.abc import Callable

    Listener = Callable[[Any, int, int], object]

NEVER = 1 << 62
EVENTS = ("take", "undo", "found")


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
        return code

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
        """Make a choice, counted from 0: DEAD, OPEN, FOUND, or DEFERRED to leave what lies below to the caller."""
        raise NotImplementedError

    def undo(self, depth: int) -> int:
        """Take back the last choice at this depth, whatever came of it. 1 skips the node's other choices, else 0."""
        raise NotImplementedError

    def resume(self) -> int:
        """Go on with a `start` or `take` that answered PAUSED because it was taking long."""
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
        self._listener: Listener | None = None
        self._has_listener = False
        self._capacity = problem.max_depth + 1
        self._memory = Arena()
        self._next = self._memory.ints(self._capacity)
        self._end = self._memory.ints(self._capacity)
        self._started = False
        self._unfinished = False  # Whether the problem has paused within a node.
        self._taken = False  # Whether a choice is in force at the current depth.

    def listen(self, listener: Listener) -> None:
        """Call `listener(event, depth, state)` at each event, until it returns False.

        "take" comes after a choice, with the state that it led to; "undo" before a choice is taken back; and "found"
        while the problem holds a solution. The depth is that of the choice, from 0.
        """
        self._listener, self._has_listener = listener, True

    def _notify(self, event: int, state: int) -> int:
        with cython.gil:
            self._has_listener = bool(self._listener is not None and self._listener(EVENTS[event], self.depth, state))
        return 0

    def advance(self, until: int) -> int:
        code = self._walk(until)
        self.work = self.problem.work
        return code

    def _walk(self, until: int) -> int:
        if not self._started:
            self._started = True
            state = self.problem.start()
            if self._enter(state):
                return state
        while self._unfinished or self._backtrack():
            if self.failures >= self.failure_limit:
                return CUT_OFF
            if self.problem.work >= until:
                return PAUSED
            state = self.problem.resume() if self._unfinished else self._take_next()
            if self._enter(state):
                return state
        return EXHAUSTED

    def _backtrack(self) -> bool:
        """Undo choices up to the nearest node that has one left to try. False if none has."""
        while self.depth >= 0:
            if self._taken:
                self._taken = False
                if self._has_listener:
                    self._notify(UNDO_EVENT, OPEN)
                if self.problem.undo(self.depth):
                    self._end[self.depth] = 0
            if self._next[self.depth] < self._end[self.depth]:
                return True
            self.depth -= 1
            self._taken = True
        return False

    def _take_next(self) -> int:
        self.nodes += 1
        self.problem.work += 1
        self._next[self.depth] += 1
        self._taken = True
        return self.problem.take(self.depth, self._next[self.depth] - 1)

    def _enter(self, state: int) -> bool:
        """Act on a new node. True if it is a solution to report, or was deferred to the caller."""
        self._unfinished = state == PAUSED
        if self._has_listener and not self._unfinished:
            self._notify_of_node(state)
        if state == DEAD:
            self.failures += 1
        elif state == OPEN:
            if self.depth + 1 == self._capacity:
                raise OverflowError("the problem went deeper than its max_depth")
            self.depth += 1
            self._taken = False
            self._next[self.depth] = 0
            self._end[self.depth] = self.problem.branch(self.depth)
        elif state == FOUND:
            self.found += 1
            return self.found >= self.report_from
        return state == DEFERRED

    def _notify_of_node(self, state: int) -> int:
        if self.depth >= 0:
            self._notify(TAKE_EVENT, state)
        if self._has_listener and state == FOUND:
            self._notify(FOUND_EVENT, state)
        return 0

    def restart(self) -> None:
        """Undo every choice. The next run starts at the root; the tallies carry on."""
        self.rewind()

    def rewind(self) -> int:
        """`restart`, for a kernel that does not hold the GIL."""
        while self.depth >= 0:
            if self._taken:
                if self._has_listener:
                    self._notify(UNDO_EVENT, OPEN)
                self.problem.undo(self.depth)
            self.depth -= 1
            self._taken = True
        self._started = self._unfinished = False
        return 0

    def open_depths(self) -> list[int]:
        """The depths, from the root down, at which some choice has not been tried."""
        return [depth for depth in range(self.depth + 1) if self._next[depth] < self._end[depth]]

    def untried(self) -> list[tuple[list[int], range]]:
        """From the root down, the choices that lead to each node, and its untried choices, which may be none.

        A choice that the problem has paused within counts as untried.
        """
        path = [self._next[depth] - 1 for depth in range(self.depth + 1)]
        firsts = [self._next[depth] - (self._unfinished and depth == self.depth) for depth in range(self.depth + 1)]
        return [(path[:depth], range(firsts[depth], self._end[depth])) for depth in range(self.depth + 1)]

    def give_away(self, depth: int | None = None) -> tuple[list[int], range] | None:
        """Drop the later half of the untried choices at a depth, by default the first open one, for another walker.

        Returns the choices that lead to that node, and the choices dropped there.
        """
        for level in self.open_depths():
            if depth is None or level == depth:
                dropped = range((self._next[level] + self._end[level]) // 2, self._end[level])
                self._end[level] = dropped.start
                return [self._next[above] - 1 for above in range(level)], dropped
        return None
