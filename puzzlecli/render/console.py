"""What Rich views share: safe text, bars, the progress line, `--stats`, and turning a view into text.

A view that draws with characters beyond ASCII is a class with `__rich_console__`, and falls back when
`options.ascii_only` is set. Marks must not rest on colour alone, since NO_COLOR removes it.
"""

from __future__ import annotations

import io
from collections.abc import Mapping
from functools import singledispatch
from typing import TextIO

from rich import box
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from puzzlecli.text.printable import duration, printable

BAR_WIDTH = 20
_STYLE_OF_TAG = {"i": "italic", "b": "bold", "u": "underline", "s": "strike"}


def literal(text: str, style: str = "") -> Text:
    """Shows users' text as it stands, with no markup, emoji codes or control characters."""
    return Text(printable(text), style)


def formatted(text: str) -> Text:
    """Shows text as `literal` does, with the italics and the like of a clue or a title that has `runs`."""
    line, start = literal(text), 0
    for run in getattr(text, "runs", ()):
        words = printable(" ".join(run.text.split()))
        if (found := line.plain.find(words, start)) >= 0:  # A superscript has other characters in the plain text.
            start = found + len(words)
            for tag in run.styles & _STYLE_OF_TAG.keys():
                line.stylize(_STYLE_OF_TAG[tag], found, start)
    return line


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1, which here means "no solution".


def console_for(stream: TextIO) -> Console:
    """Makes a console to print through. Capturing its text would lose the colours of a classic Windows console."""
    return _Console(file=stream, markup=False, emoji=False, highlight=False)


def rendered(view: RenderableType) -> str:
    """Returns the view as it should look in a file."""
    console_for(file := io.StringIO()).print(view)
    return file.getvalue()


def literal_lines(text: str) -> Text:
    return Text("\n".join(printable(line.expandtabs()) for line in text.splitlines()))


@singledispatch
def view_of(result: object) -> RenderableType | None:
    """Draws a result by the view that is registered for its type. With None, it is shown as plain text."""
    return None


class Bar:
    """A share of a whole, from 0 to 1, as a horizontal bar."""

    def __init__(self, share: float, style: str = "cyan", width: int = BAR_WIDTH) -> None:
        self._cells, self._style = max(0.0, min(1.0, share)) * width, style

    def text(self, ascii_only: bool) -> Text:
        whole, eighths = divmod(round(self._cells * 8), 8)
        bar = "#" * round(self._cells) if ascii_only else "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()
        return Text(bar, self._style, no_wrap=True, overflow="crop")

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield self.text(options.ascii_only)


def _value(value: object) -> str:
    return f"{value:,}" if type(value) is int else str(value)


def progress_view(seconds: float, nodes: int, facts: Mapping[str, object]) -> Text:
    line = Text("-\\|/"[int(seconds * 8) % 4] + f" {seconds:.1f} s", "cyan", no_wrap=True, overflow="crop")
    for label, value in {**facts, **({"nodes": nodes} if nodes else {})}.items():
        line.append(f"  {label} ", "not bold default dim").append(literal(_value(value), "bold default"))
    return line


def stats_view(seconds: Mapping[str, float], facts: Mapping[str, object]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_header=False, pad_edge=False)
    table.add_column(style="dim")
    table.add_column(justify="right")
    table.add_column(width=BAR_WIDTH)
    whole = max(seconds.values()) or 1.0
    for stage, spent in seconds.items():
        table.add_row(stage, duration(spent), "" if stage == "total" else Bar(spent / whole))
    table.add_section()
    for label, value in facts.items():
        table.add_row(literal(label), literal(_value(value)))
    return table
