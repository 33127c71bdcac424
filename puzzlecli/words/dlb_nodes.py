"""A read-only view of a DLB's nodes."""

from __future__ import annotations

from puzzlecli.words.kernels.nodes import DlbNodes


class DlbNode:
    """A read-only view of one node of a `DLB`. It stays valid until a word is deleted."""

    __slots__ = ("_index", "_nodes")

    def __init__(self, nodes: DlbNodes, index: int) -> None:
        self._nodes, self._index = nodes, index

    @property
    def character(self) -> str:
        """Empty for the root."""
        return chr(self._nodes.fields(self._index)[0]) if self._index else ""

    @property
    def child(self) -> DlbNode | None:
        """The first of the nodes for the next letter."""
        return self._linked(1)

    @property
    def sibling(self) -> DlbNode | None:
        """The next node for this same position."""
        return self._linked(2)

    @property
    def is_word(self) -> bool:
        return bool(self._nodes.fields(self._index)[3])

    def _linked(self, field: int) -> DlbNode | None:
        index = self._nodes.fields(self._index)[field]
        return DlbNode(self._nodes, index) if index else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DlbNode) and (self._nodes, self._index) == (other._nodes, other._index)

    def __hash__(self) -> int:
        return self._index

    def __repr__(self) -> str:
        return f"<DLB node {self.character!r}{', a word' * self.is_word}>"
