"""Unlimited undo and redo."""

from collections.abc import Callable
from typing import Generic, TypeVar

Step = TypeVar("Step")


class History(Generic[Step]):
    """Keeps what each step replaced. A step is a whole state in the editor, and the cells of one move in a game.

    `swap` puts a step in place, and returns the step that would take it back.
    """

    def __init__(self, swap: Callable[[Step], Step]) -> None:
        self._swap = swap
        self.past: list[Step] = []
        self.future: list[Step] = []

    def do(self, step: Step, *, amends: bool = False) -> None:
        """With `amends` the step becomes a part of the last one, and one undo takes back both."""
        replaced = self._swap(step)
        if not amends:
            self.past.append(replaced)
        self.future.clear()

    def undo(self) -> Step | None:
        """Returns the step that it put in place, or None if there was none."""
        return self._replay(self.past, self.future)

    def redo(self) -> Step | None:
        return self._replay(self.future, self.past)

    def _replay(self, source: list[Step], target: list[Step]) -> Step | None:
        if not source:
            return None
        target.append(self._swap(step := source.pop()))
        return step
