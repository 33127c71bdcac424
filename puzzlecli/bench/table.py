"""The timing table on a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from puzzlecli.bench import Timings
from puzzlecli.bench.timing import Row, TimeScale, power_label
from puzzlecli.render.console import Bar, literal, view_of
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted, duration

_COLOURS = {"list": "red", "sorted": "magenta", "dlb": "blue", "trie": "cyan", "auto": "green", "unique": "green"}
_VERDICTS = {Status.NO_SOLUTION: "no solution", Status.MULTIPLE: "several solutions"}
_HEADINGS = ("", "Median", "Spread", "Nodes", "Look-ups")
_GUTTER = 2
_OTHER_LINES = 9  # The title, headings, notes and prompt.
_BAR_WIDTHS = (8, 40)  # With less room than the first, the bars are left out.


@view_of.register
def table_view(timings: Timings) -> RenderableType:
    return _Table(timings.title, timings.rows)


class _Table:
    """A section a board. The columns are measured over all of them, so that the sections line up."""

    def __init__(self, title: str, rows: Sequence[Row]) -> None:
        self._title, self._rows, self._scale = title, rows, TimeScale(rows)
        self._headings = _HEADINGS if any(row.outcome.lookups is not None for row in rows) else _HEADINGS[:-1]
        columns = zip(self._headings, *map(_cells, rows), strict=False)
        self._widths = [max(map(len, column)) for column in columns]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        room = options.max_width - sum(self._widths) - _GUTTER * len(self._widths)
        bar_width = min(room, _BAR_WIDTHS[1]) if room >= _BAR_WIDTHS[0] else 0
        yield Text(self._title, "bold")
        yield Text()
        boards = [list(group) for _, group in groupby(self._rows, lambda row: id(row.case))]
        is_too_tall = console.is_terminal and len(boards) + len(self._rows) + _OTHER_LINES > console.height
        matrix, wider = _matrix(boards), options.update_width(options.max_width + 1)
        if is_too_tall and console.measure(matrix, options=wider).maximum <= options.max_width:
            yield Group(matrix, Text(), *(Text(note, "dim") for note in self._matrix_notes()))
            return
        yield self._line(self._headings, "dim")
        for rows in boards:
            yield _board_line(rows)
            for row in rows:
                line = self._line(_cells(row), "dim" if row.is_capped else "")
                if bar_width:
                    line.append(" " * _GUTTER).append(self._bar(row, bar_width, options.ascii_only))
                yield line
        yield Text()
        yield from (Text(note, "dim") for note in self._notes(bool(bar_width), options.ascii_only))

    def _matrix_notes(self) -> Iterator[str]:
        yield f"Median of {counted(max(len(row.times) for row in self._rows), 'run')}, without loading and building."
        yield "A taller screen or --format plain shows each row's spread and look-ups."
        if any(row.is_capped for row in self._rows):
            yield "Raise --timeout to let a capped search finish."

    def _line(self, cells: Sequence[str], style: str) -> Text:
        label, *figures = zip(cells, self._widths, strict=False)
        padded = [label[0].ljust(label[1]), *(cell.rjust(width) for cell, width in figures)]
        return Text.assemble(((" " * _GUTTER).join(padded), style))

    def _bar(self, row: Row, width: int, ascii_only: bool) -> Text:
        colour = _COLOURS.get(row.trial.label, "cyan")
        if row.seconds is None:
            return Text(("." if ascii_only else "░") * round(self._scale.share(row.cap) * (width - 1)) + ">", colour)
        return Bar(self._scale.share(row.seconds), colour, width - 1).text(ascii_only)

    def _notes(self, has_bars: bool, ascii_only: bool) -> Iterator[str]:
        if (runs := max(len(row.times) for row in self._rows)) > 1:
            yield f"Median of {counted(runs, 'run')}. Spread is the slowest less the fastest, over the median."
        if has_bars:
            start = power_label(self._scale.powers[0]).replace("µ", "u" if ascii_only else "µ")
            yield f"Bars are on a log scale from {start}. Times leave out loading and building."
        if any(row.is_capped for row in self._rows):
            yield "A capped row shows how far it got; raise --timeout to let it finish."


def _matrix(boards: Sequence[Sequence[Row]]) -> Table:
    """A line a board, and a column of times for each trial."""
    has_dictionaries = boards[0][0].trial.impl is not None
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column()
    for heading in [row.trial.label for row in boards[0]] + ["Nodes"] * has_dictionaries:
        table.add_column(literal(heading), justify="right")
    for rows in boards:
        times = [Text(_cells(row)[1], "dim" if row.is_capped else "") for row in rows]
        asked = [row for row in rows if row.trial.impl is not None]
        nodes = [_cells(max(asked, key=lambda row: (not row.is_capped, row.outcome.nodes)))[3]] if asked else []
        table.add_row(literal(rows[0].case.name, "bold"), *times, *nodes)
    return table


def _board_line(rows: Sequence[Row]) -> Text:
    case = rows[0].case
    verdicts = {_VERDICTS[row.outcome.status] for row in rows if row.outcome.status in _VERDICTS}
    facts = [*([] if case.name.endswith(case.size) else [case.size]), *verdicts]
    return Text.assemble(literal(case.name, "bold"), (f"  {', '.join(facts)}" if facts else "", "dim"))


def _cells(row: Row) -> list[str]:
    more = "+" if row.is_capped else ""
    nodes, lookups = (
        ("-" if count is None else f"{count:,}{more}") for count in (row.outcome.nodes, row.outcome.lookups)
    )
    time = f"> {duration(row.cap)}" if row.seconds is None else duration(row.seconds)
    return [f"  {row.trial.label}", time, _spread(row), nodes, lookups]


def _spread(row: Row) -> str:
    if row.seconds is None or row.fastest is None or row.slowest is None:
        return "capped"
    return f"{(row.slowest - row.fastest) / row.seconds:.0%}" if len(row.times) > 1 and row.seconds else "-"
