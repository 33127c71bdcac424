"""`dict tree`: lists and draws a DLB's nodes."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any, NamedTuple, Unpack

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.printable import quoted
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import accents_of
from puzzlecli.verbs.results import Result, result_class
from puzzlecli.words.dictionaries import DLB
from puzzlecli.words.dlb_nodes import DlbNode
from puzzlecli.words.options import ListOptions, crossword_words
from puzzlecli.words.patterns import as_entry

SHORT_TREE_NODES = 60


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


@result_class
class Tree(Result):
    """Nodes of a DLB: that of the prefix, and then each before its child and its sibling."""

    status: Status
    prefix: str
    nodes: list[TreeNode]

    _views = "puzzlecli.words.views"

    @property
    def is_whole(self) -> bool:
        """Whether no level was left out."""
        return {node.child for node in self.nodes} <= {None, *(node.prefix for node in self.nodes)}

    def to_dict(self) -> dict[str, Any]:
        nodes = [{"character": node.prefix[-1:], **node._asdict()} for node in self.nodes]
        return {"status": self.status, "prefix": self.prefix, "whole": self.is_whole, "nodes": nodes}

    @property
    def notes(self) -> list[str]:
        if not self:
            return [f"no word starts with {quoted(self.prefix)}"]
        return [] if self.is_whole else ["deeper nodes are left out; give a longer prefix, or --depth"]

    def __bool__(self) -> bool:
        return bool(self.nodes)

    def __str__(self) -> str:
        return "".join(f"{line}\n" for line in drawing(self.nodes, ascii_only=True)) if self else ""


@verb()
def tree(
    prefix: Annotated[str, Option("Start at its node.", "[PREFIX]")] = "",
    *,
    depth: Annotated[int | None, Option("Draw N levels. The default keeps the drawing short.", "N", least=1)] = None,
    **options: Unpack[ListOptions],
) -> Tree:
    """Draw the nodes of a DLB of the list.

    A child is to the right, a sibling below, and * ends a word.

    Examples:
    puzzle dict tree puzz
    puzzle dict tree --dict mine.txt --depth 3
    """
    call, accents = Call.of(options["monitor"]), accents_of(options)
    words, prefix = crossword_words(options, call), as_entry(prefix, accents)
    with call.timed("build"):
        built = DLB(words)
    call.stats["nodes"] = built.node_count
    if (top := descendant(built.root, prefix)) is None:
        return Tree(Status.NO_SOLUTION, prefix, [])
    deepest = depth_within(top, SHORT_TREE_NODES if depth is None else limits.TREE_NODES)
    nodes = subtree(top, prefix, min(depth or deepest, deepest))
    result = Tree(Status.SOLVED, prefix, nodes)
    if depth is not None and depth > deepest and not result.is_whole:
        raise InputError(f"more than {deepest} levels pass the limit of {limits.TREE_NODES:,} nodes", "--depth")
    return result
