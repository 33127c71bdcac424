"""A player's entries in a grid, with unlimited undo."""

from collections.abc import Mapping
from typing import Generic, TypeVar

Cell = TypeVar("Cell")
Value = TypeVar("Value")


class History(Generic[Cell, Value]):
    """`cells` is the present. A move is kept as the values that it replaced."""

    def __init__(self, cells: dict[Cell, Value]) -> None:
        self.cells = cells
        self._undo: list[dict[Cell, Value]] = []
        self._redo: list[dict[Cell, Value]] = []

    def change(self, values: Mapping[Cell, Value]) -> None:
        """One move. If it changes nothing, there is nothing to undo."""
        if changed := {cell: value for cell, value in values.items() if self.cells[cell] != value}:
            self._undo.append(self._swap(changed))
            self._redo.clear()

    def undo(self) -> list[Cell]:
        """The cells that changed, in the move's own order."""
        return self._replay(self._undo, self._redo)

    def redo(self) -> list[Cell]:
        return self._replay(self._redo, self._undo)

    def _replay(self, source: list[dict[Cell, Value]], target: list[dict[Cell, Value]]) -> list[Cell]:
        if not source:
            return []
        target.append(self._swap(source.pop()))
        return list(target[-1])

    def _swap(self, values: dict[Cell, Value]) -> dict[Cell, Value]:
        old = {cell: self.cells[cell] for cell in values}
        self.cells.update(values)
        return old
