"""The best solution so far, which all workers share."""

from collections.abc import Callable, Sequence
from threading import Lock


class Incumbent:
    def __init__(self, score_of: Callable[[Sequence[int]], int]) -> None:
        self.letters: Sequence[int] | None = None
        self.score = -(2**45)  # Below any solution's, and with room to be scaled in 64 bits.
        self._score_of, self._lock = score_of, Lock()

    def offer(self, letters: Sequence[int]) -> None:
        with self._lock:
            score = self._score_of(letters)
            if self.letters is None or score > self.score:
                self.letters, self.score = letters, score
