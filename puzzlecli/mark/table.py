"""The table of submissions by cases on a terminal."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from puzzlecli.mark.names import short_names
from puzzlecli.mark.results import UNPROVED, Gradebook, Mark, RunVerdict
from puzzlecli.render.console import literal, view_of
from puzzlecli.text.printable import counted, duration

_NARROW, _WIDE = 3, 7  # A cell's least width, without words or units and with them.
_NAME_WIDTHS = (8, 28)  # Names are cut to the first to keep the cases together, and always to the second.
_OTHER_LINES = 7  # The two headings, the notes and the prompt.
_FAULT_CHARACTERS = 120
_SIGNS = {RunVerdict.WRONG: "X", RunVerdict.CRASHED: "!", RunVerdict.TIMEOUT: "T", UNPROVED: "?"}
_STYLES = {RunVerdict.CORRECT: "green", RunVerdict.WRONG: "bold red", RunVerdict.CRASHED: "bold magenta"}
_OURS = "ours"


@view_of.register
def table_view(book: Gradebook) -> RenderableType:
    return _MarkTable(book)


class _MarkTable:
    """A table that is too tall repeats its headings, and one that is too wide is drawn in parts."""

    def __init__(self, book: Gradebook) -> None:
        self._book, self._cases = book, book.roster.cases
        self._names, self._labels = short_names(book.roster.submissions), short_names(self._cases)
        self._outcomes = Counter(mark._outcome for marks in book.marks.values() for mark in marks.values())
        self._score_width = len(str(len(self._cases)))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        name_width = min(max(map(cell_len, [_OURS, *self._names.values()])), _NAME_WIDTHS[1], options.max_width // 2)
        room = options.max_width - self._score_width - 1
        widths = {case: max(_WIDE, cell_len(label)) for case, label in self._labels.items()}
        is_wide = name_width + sum(width + 2 for width in widths.values()) <= room
        headings, key = (self._labels, "") if is_wide else self._short_headings()
        if not is_wide:
            widths = {case: max(_NARROW, cell_len(heading)) for case, heading in headings.items()}
            left = room - sum(width + 1 for width in widths.values())
            cut = {_fitted(name, max(left, 2)) for name in self._names.values()}
            if _NAME_WIDTHS[0] <= left < name_width and len(cut) == len(self._names):
                name_width = left
        widths = {case: width + 1 + is_wide for case, width in widths.items()}
        page = max(5, console.height - _OTHER_LINES) if console.is_terminal else len(self._names)
        lines = list(self._lines(headings, widths, name_width, room - name_width, page, is_wide))
        faults = self._first_faults()
        parts: list[Table | Text] = [Text("\n", no_wrap=True).join(lines), *([faults] if faults.rows else [])]
        if console.is_terminal and len(lines) + 2 * len(faults.rows) + _OTHER_LINES > console.height:
            parts.reverse()  # What comes last stays on the screen.
        for part in parts:
            yield from (part, Text())
        yield from (Text(note, "dim") for note in (key, self._legend(is_wide)) if note)
        yield Text(self._summary(), "bold")

    def _short_headings(self) -> tuple[dict[str, str], str]:
        """Headings such as `4b` for `test4b` if those are distinct, or else numbers, with their key."""
        short = {case: _abbreviated(label) for case, label in self._labels.items()}
        if len(set(short.values())) == len(short):
            return short, ""
        numbers = {case: str(number) for number, case in enumerate(self._cases, 1)}
        return numbers, "Cases: " + ", ".join(f"{numbers[case]}={label}" for case, label in self._labels.items())

    def _lines(
        self, headings: dict[str, str], widths: dict[str, int], name_width: int, room: int, page: int, is_wide: bool
    ) -> Iterator[Text]:
        def line(name: Text, score: object, cells: dict[str, Text]) -> Text:
            padded = (Text(" " * (widths[case] - cell.cell_len)) + cell for case, cell in cells.items())
            name.plain = _fitted(name.plain, name_width)
            return Text.assemble(name, (f" {score:>{self._score_width}}", "bold"), *padded)

        submissions, ours = list(self._book.marks), self._book.roster.ours
        firsts = range(len(submissions), 0, -page)[::-1]  # The last page is full, since it stays on the screen.
        for part, cases in enumerate(_parts(widths, room)):
            for number, end in enumerate(firsts):
                yield from [Text()] if part or number else []
                yield line(Text(), "#", {case: Text(headings[case], "bold") for case in cases})
                times = {case: Text(_time(ours.get(case), is_wide), "cyan") for case in cases}
                yield line(Text(_OURS, "cyan"), "", times)
                for name in submissions[max(0, end - page) : end]:
                    cells = {case: _cell(self._book.marks[name].get(case), is_wide) for case in cases}
                    yield line(Text(self._names[name]), self._book.correct(name), cells)

    def _first_faults(self) -> Table:
        table = Table.grid(padding=(0, 1))
        for style in ("bold", "dim"):
            table.add_column(style=style, max_width=_NAME_WIDTHS[1], overflow="fold")
        table.add_column(overflow="fold")
        for name, marks in self._book.marks.items():
            if mark := next((mark for mark in marks.values() if mark.faults), None):
                text = mark.faults[0].text
                text = text if len(text) <= _FAULT_CHARACTERS else text[: _FAULT_CHARACTERS - 3] + "..."
                table.add_row(Text(self._names[name]), Text(self._labels[mark.case]), literal(text))
        return table

    def _legend(self, is_wide: bool) -> str:
        ours = "Ours is the search alone."
        if is_wide:
            return f"A time is a correct run, and # counts those. {ours}"
        signs = "".join(f", {sign} {outcome}" for outcome, sign in _SIGNS.items() if outcome in self._outcomes)
        return f"Seconds if correct (#){signs}. {ours}"

    def _summary(self) -> str:
        counts, total = self._outcomes, len(self._names) * len(self._cases)
        parts = [f"{counts[each]:,} {each}" for each in (*RunVerdict, UNPROVED) if counts[each]]
        parts += [f"{total - counts.total():,} not run"] * (counts.total() < total)
        return f"{counted(total, 'run')}: {', '.join(parts)}."


def _parts(widths: dict[str, int], room: int) -> Iterator[Sequence[str]]:
    """The cases, as many at a time as fit."""
    part: list[str] = []
    for case, width in widths.items():
        if part and sum(widths[each] for each in part) + width > room:
            yield part
            part = []
        part.append(case)
    yield part


def _abbreviated(label: str) -> str:
    number = re.search(r"[0-9]+[^0-9]?$", label)
    return number[0][-_NARROW:] if number and len(label) > _NARROW else label[:_NARROW]


def _fitted(name: str, width: int) -> str:
    """Pads a name, or cuts out its middle: names may differ at either end."""
    if cell_len(name) <= width:
        return set_cell_size(name, width)
    tail = width // 3
    return set_cell_size(name, width - tail - 1) + "~" + set_cell_size(name[::-1], tail)[::-1]


def _cell(mark: Mark | None, is_wide: bool) -> Text:
    if mark is None:
        return Text("-", "dim")
    if (outcome := mark._outcome) == RunVerdict.CORRECT:
        return Text(_time(mark.seconds, is_wide), _STYLES[mark.verdict])
    return Text(outcome if is_wide else _SIGNS[outcome], _STYLES.get(mark.verdict, "bold yellow"))


def _time(seconds: float | None, is_wide: bool) -> str:
    """A narrow time has three characters: 4ms, .04, 1.2, 120 or 20m."""
    if seconds is None:
        return "?"
    if is_wide:
        return duration(max(round(seconds, 4), 0.0001))
    if seconds <= 0.009:
        return f"{max(1, math.ceil(seconds * 1000))}ms"
    if seconds < 9.95:
        return f"{seconds:.2f}"[1:] if seconds < 0.995 else f"{seconds:.1f}"
    return f"{seconds:.0f}" if seconds < 999.5 else f"{seconds / 60:.0f}m"
