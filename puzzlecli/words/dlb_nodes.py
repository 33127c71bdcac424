"""A DLB's nodes, to read and to draw."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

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


class TreeNode(NamedTuple):
    """A node, named by the prefix that leads to it, with the prefixes of the two nodes that it links to."""

    prefix: str
    is_word: bool
    child: str | None
    sibling: str | None


def children(node: DlbNode) -> Iterator[DlbNode]:
    child = node.child
    while child is not None:
        yield child
        child = child.sibling


def descendant(node: DlbNode, prefix: str) -> DlbNode | None:
    for letter in prefix:
        if (below := next((child for child in children(node) if child.character == letter), None)) is None:
            return None
        node = below
    return node


def depth_within(top: DlbNode, most_nodes: int) -> int:
    """How many levels below a node hold at most so many nodes, but at least one."""
    level, depth = [top], 0
    while (level := [child for node in level for child in children(node)]) and len(level) <= most_nodes:
        depth, most_nodes = depth + 1, most_nodes - len(level)
    return max(depth, 1)


def subtree(top: DlbNode, prefix: str, depth: int) -> list[TreeNode]:
    """A node and so many levels below it, each node before its child and then its sibling."""
    found, pending = [], [(top, prefix)]
    while pending:
        node, text = pending.pop()
        child, sibling = node.child, None if node is top else node.sibling
        links = [link and stem + link.character for link, stem in ((child, text), (sibling, text[:-1]))]
        found.append(TreeNode(text, node.is_word, links[0] or None, links[1] or None))
        if sibling:
            pending.append((sibling, text[:-1] + sibling.character))
        if child and len(text) - len(prefix) < depth:
            pending.append((child, text + child.character))
    return found


def drawing(nodes: list[TreeNode], ascii_only: bool) -> list[str]:
    """A child stands to the right of its node, and a sibling below it. `*` marks the end of a word."""
    across, down, more = ("-", "|", "...") if ascii_only else ("─", "│", "…")
    top, shown = nodes[0], {node.prefix for node in nodes}
    label = top.prefix or "root"
    lines, open_depths = [label + ("*" if top.is_word else " ")], set[int]()

    def margin(depth: int) -> str:
        return " " * (len(label) + 1) + "".join(
            f"   {down if level in open_depths else ' '} " for level in range(depth)
        )

    for before, node in pairwise(nodes):
        depth, text = len(node.prefix) - len(top.prefix) - 1, node.prefix[-1] + ("*" if node.is_word else " ")
        if before.child == node.prefix:
            lines[-1] += f"{across * 2} {text}"
        else:
            lines += [margin(depth + 1), f"{margin(depth)}   {text}"]
        (open_depths.add if node.sibling else open_depths.discard)(depth)
        if node.child is not None and node.child not in shown:
            lines[-1] += f"{across * 2} {more}"
    return [line.rstrip() for line in lines]
