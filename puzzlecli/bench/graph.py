"""The growth graph: time on a log scale against board size, with a line for each dictionary."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from puzzlecli.bench.timing import Case, Row, TimeScale, power_label
from puzzlecli.render.drawing import WHITE, Circle, Group, Page, Point, Polygon, Polyline, Rect, Shape, Text
from puzzlecli.text.printable import duration

WIDTH, HEIGHT = 600, 380
LEFT, RIGHT, TOP, BOTTOM = 72, 480, 58, 326  # Of the plot.
INSET = 26  # Keeps the first and last boards off the frame.
LOG_SIZES_FROM = 8  # Sides that differ by this factor would crowd a linear axis.
INK, FAINT, RULE = "#222222", "#666666", "#e2e2e2"

# Okabe and Ito's colours, which stay apart for the colour-blind. The marks differ in shape too, for print.
_STYLES = {
    "list": ("#d55e00", 4),
    "sorted": ("#e69f00", -4),
    "dlb": ("#0072b2", 0),
    "trie": ("#56b4e9", -3),
    "auto": ("#009e73", 5),
}
_STYLES |= {"first": _STYLES["dlb"], "unique": _STYLES["list"]}
_USERS_STYLES = [("#cc79a7", 3), ("#000000", 6), ("#999999", -6)]


def _style(label: str, labels: Sequence[str]) -> tuple[str, int]:
    users = [other for other in labels if other not in _STYLES]
    return _STYLES.get(label) or _USERS_STYLES[users.index(label) % len(_USERS_STYLES)]


def graph_page(title: str, rows: Sequence[Row]) -> Page:
    """Each row is a mark. Where boards share a size, the line goes through their geometric mean."""
    axes = _Axes(rows)
    labels = axes.labels
    page = Page(WIDTH, HEIGHT, [Text(LEFT, 28, title, 14, bold=True, colour=INK), *axes.shapes()])
    page.add(Text(LEFT, 44, _method(rows), 9, colour=FAINT))
    capped = [row for row in rows if row.is_capped]
    if capped:
        level = axes.y(capped[0].cap)
        page.add(Polyline([(LEFT, level), (RIGHT, level)], FAINT, dash=2))
        page.add(Text(LEFT + 4, level - 4, f"cap, {duration(capped[0].cap)}", 8, colour=FAINT))
    for label in labels:
        page.add(*_line(axes, [row for row in rows if row.trial.label == label], _style(label, labels)[0]))
    for row in rows:
        page.add(*_marks(axes, row, [other for other in capped if _side(other.case) == _side(row.case)]))
    page.add(*_legend(labels, bool(capped)))
    return page


def _method(rows: Sequence[Row]) -> str:
    runs = max(len(row.times) for row in rows)
    summary = f"Median of {runs} runs, with whiskers from the fastest to the slowest" if runs > 1 else "One run each"
    return f"{summary}. Loading and building are left out."


def _side(case: Case) -> float:
    """Of a square with as many cells."""
    return math.sqrt(case.width * case.height)


class _Axes:
    def __init__(self, rows: Sequence[Row]) -> None:
        self._times = TimeScale(rows)
        self.labels = list(dict.fromkeys(row.trial.label for row in rows))
        self._sizes = dict(sorted((_side(row.case), row.case.size) for row in rows))
        self._is_log = max(self._sizes) >= LOG_SIZES_FROM * min(self._sizes)

    def x(self, side: float) -> float:
        low, here, high = (math.log(s) if self._is_log else s for s in (min(self._sizes), side, max(self._sizes)))
        return LEFT + INSET + (RIGHT - LEFT - 2 * INSET) * ((here - low) / (high - low) if high > low else 0.5)

    def y(self, seconds: float) -> float:
        return BOTTOM - (BOTTOM - TOP - 14) * self._times.share(seconds)  # An arrow fits above the top.

    def shapes(self) -> Iterator[Shape]:
        for power in self._times.powers:
            y = self.y(10.0**power)
            yield Polyline([(LEFT, y), (RIGHT, y)], RULE)
            yield Text(LEFT - 6, y, power_label(power), 9, "end", colour=INK, centred=True)
        free_from = 0.0
        for side, label in self._sizes.items():
            x, reach = self.x(side), 2.8 * len(label)
            yield Polyline([(x, BOTTOM), (x, BOTTOM + 4)], FAINT)
            if x - reach >= free_from:
                yield Text(x, BOTTOM + 16, label, 9, "middle", colour=INK)
                free_from = x + reach
        yield Rect(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP, stroke=FAINT)
        across = "Board size (log scale)" if self._is_log else "Board size"
        yield Text((LEFT + RIGHT) / 2, BOTTOM + 36, across, 10, "middle", colour=INK)
        yield Group([Text(0, 0, "Time (log scale)", 10, "middle", colour=INK)], 22, (TOP + BOTTOM) / 2, degrees=-90)


def _line(axes: _Axes, rows: Sequence[Row], colour: str) -> Iterator[Shape]:
    """A stretch that touches a capped row is dashed, as it is only a lower bound. Between two, nothing is known."""
    stops: list[tuple[Point, bool]] = []
    for side in sorted({_side(row.case) for row in rows}):
        alike = [row for row in rows if _side(row.case) == side]
        y = fmean(axes.y(row.cap if row.seconds is None else row.seconds) for row in alike)
        stops.append(((axes.x(side), y), any(row.is_capped for row in alike)))
    for (start, starts_capped), (end, ends_capped) in pairwise(stops):
        if not (starts_capped and ends_capped):
            yield Polyline([start, end], colour, 1.5, 3 if starts_capped or ends_capped else 0)


def _marks(axes: _Axes, row: Row, capped_here: Sequence[Row]) -> Iterator[Shape]:
    x, (colour, corners) = axes.x(_side(row.case)), _style(row.trial.label, axes.labels)
    if row.seconds is None:
        labels = list(dict.fromkeys(other.trial.label for other in capped_here))
        x += 9 * (labels.index(row.trial.label) - (len(labels) - 1) / 2)  # Side by side, or one would hide the rest.
        yield from _capped_mark(x, axes.y(row.cap), colour, corners)
    else:
        yield Polyline([(x, axes.y(row.fastest or row.seconds)), (x, axes.y(row.slowest or row.cap))], colour, 1)
        yield _mark(x, axes.y(row.seconds), colour, corners, colour)


def _mark(x: float, y: float, colour: str, corners: int, fill: str) -> Shape:
    """A circle for no corners, else a regular polygon: on its base, or if `corners` is negative, on a corner."""
    if not corners:
        return Circle(x, y, 3.2, fill, colour, 1)
    turns = [2 * math.pi * (corner + 0.5 * (corners > 0)) / abs(corners) for corner in range(abs(corners))]
    return Polygon([(x + 4 * math.sin(turn), y + 4 * math.cos(turn)) for turn in turns], fill, colour, 1)


def _capped_mark(x: float, y: float, colour: str, corners: int) -> Iterator[Shape]:
    yield Polyline([(x, y), (x, y - 12)], colour, 1)
    yield Polyline([(x - 2.5, y - 9), (x, y - 12), (x + 2.5, y - 9)], colour, 1)
    yield _mark(x, y, colour, corners, WHITE)


def _legend(labels: Sequence[str], has_capped: bool) -> Iterator[Shape]:
    x, y = RIGHT + 24, TOP + 10
    for label in labels:
        colour, corners = _style(label, labels)
        yield Polyline([(x - 10, y), (x + 10, y)], colour, 1.5)
        yield _mark(x, y, colour, corners, colour)
        yield Text(x + 16, y, label, min(10, 130 / len(label)), colour=INK, centred=True)
        y += 18
    if has_capped:
        yield from _capped_mark(x, y + 16, FAINT, 0)
        yield Text(x + 16, y + 10, "capped: it", 9, colour=INK)
        yield Text(x + 16, y + 21, "takes longer", 9, colour=INK)
