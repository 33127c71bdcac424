"""Turns Rich views into text for a stream.

A view that draws with characters beyond ASCII is a class with `__rich_console__`, and falls back when
`options.ascii_only` is set. Marks must not rest on colour alone, since NO_COLOR removes it.
"""

from __future__ import annotations

import io
from typing import TextIO

from rich.console import Console, RenderableType
from rich.text import Text

from puzzlecli.text.printable import printable


def literal(text: str, style: str = "") -> Text:
    """Users' text, as text: no markup, no emoji codes, no control characters."""
    return Text(printable(text), style)


def rendered(view: RenderableType, stream: TextIO | None) -> str:
    """The view as it should look on the stream, or without one, in a file."""
    console = Console(file=stream or io.StringIO(), markup=False, emoji=False, highlight=False)
    with console.capture() as captured:
        console.print(view)
    return captured.get()
