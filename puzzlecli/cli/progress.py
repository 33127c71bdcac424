"""A live line on stderr for searches that take a while."""

from __future__ import annotations

import sys
import threading
from time import monotonic

from puzzlecli.search.budget import Budget

QUIET_SECONDS = 0.6  # Quick jobs show nothing, and never import Rich for it.
REDRAW_SECONDS = 0.1
_ERASE_LINE = "\r\x1b[K"


class ProgressLine:
    """Watches a budget. Whoever prints to the terminal calls `clear` first."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._due = monotonic() + QUIET_SECONDS
        self._visible = False
        self._lock = threading.Lock()

    def __call__(self, budget: Budget) -> None:
        if self._enabled and monotonic() >= self._due:
            from puzzlecli.render.console import rendered
            from puzzlecli.render.progress import progress_view

            with self._lock:
                self._due = monotonic() + REDRAW_SECONDS
                line = rendered(progress_view(budget.elapsed, budget.nodes, dict(budget.facts)), sys.stderr)
                print(_ERASE_LINE + line.rstrip("\n"), end="", file=sys.stderr, flush=True)
                self._visible = True

    def clear(self) -> None:
        if self._enabled:
            with self._lock:
                self._due = max(self._due, monotonic() + REDRAW_SECONDS)
                if self._visible:
                    self._visible = False
                    print(_ERASE_LINE, end="", file=sys.stderr, flush=True)
