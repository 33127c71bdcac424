"""The rule of balance: where one open cell is a region's only link to the rest, the totals give its digit.

Such a cell is a bridge in the graph whose nodes are runs and whose edges are open cells.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from puzzlecli.kakuro.model import ACROSS, Cell, Run, runs_by_cell


class Region(NamedTuple):
    runs: list[Run]
    exit: Cell
    across: int  # What the open cells of the region's across runs must still make.
    down: int

    @property
    def digit(self) -> int:
        return abs(self.across - self.down)


def balanced_regions(runs: Sequence[Run], digits: Mapping[Cell, int]) -> list[Region]:
    """Each region with one exit, smallest first. `digits` are the decided cells."""
    crossing = {cell: both for cell, both in runs_by_cell(runs).items() if cell not in digits}
    # Runs without a total cannot be balanced, so they all become one node, None, where the first search starts.
    links: dict[Run | None, list[tuple[Cell, Run | None]]] = {None: []}
    for cell, both in crossing.items():
        first, second = [*(run for run in both if run.total), None, None][:2]
        links.setdefault(first, []).append((cell, second))
        links.setdefault(second, []).append((cell, first))
    regions, reached = [], set[Run | None]()
    for root in links:
        if root not in reached:
            order: list[Run | None] = []
            spans = list(_bridges(root, links, order))
            reached.update(order)
            for cell, start, end in sorted(spans, key=lambda span: span[2] - span[1])[:50]:
                is_larger = root is not None and 2 * (end - start) > len(order)
                regions.append(_region(order[:start] + order[end:] if is_larger else order[start:end], cell, digits))
    return sorted(regions, key=lambda region: len(region.runs))


def _bridges(
    root: Run | None, links: Mapping[Run | None, list[tuple[Cell, Run | None]]], order: list[Run | None]
) -> Iterator[tuple[Cell, int, int]]:
    """Tarjan's algorithm, which lists the runs in `order`. Yields each bridge with the span of the runs beyond it."""
    order.append(root)
    number, lowest = {root: 0}, {root: 0}
    stack = [(root, (0, 0), iter(links[root]))]
    while stack:
        run, entrance, onward = stack[-1]
        for cell, other in onward:
            if other not in number:
                number[other] = lowest[other] = len(order)
                order.append(other)
                stack.append((other, cell, iter(links[other])))
                break
            if cell != entrance:
                lowest[run] = min(lowest[run], number[other])
        else:
            stack.pop()
            if stack:
                lowest[stack[-1][0]] = min(lowest[stack[-1][0]], lowest[run])
                if lowest[run] == number[run]:
                    yield entrance, number[run], len(order)


def _region(nodes: list[Run | None], exit: Cell, digits: Mapping[Cell, int]) -> Region:
    runs = [run for run in nodes if run is not None]
    left = [(run.total or 0) - sum(digits.get(cell, 0) for cell in run.cells) for run in runs]
    across = sum(total for run, total in zip(runs, left, strict=True) if run.direction == ACROSS)
    return Region(runs, exit, across, sum(left) - across)
