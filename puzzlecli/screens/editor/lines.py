"""A widget for lines of text that change at every key."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget


class Lines(Widget):
    """It never asks for a new layout, and draws again only the lines that have changed."""

    @dataclass
    class Clicked(Message):
        lines: Lines
        x: int
        y: int

    @dataclass
    class Scrolled(Message):
        lines: Lines
        steps: int

    class Resized(Message):
        pass

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.lines: Sequence[Text] = ()

    def show(self, lines: Sequence[Text]) -> None:
        before, self.lines = self.lines, lines
        for y in range(max(len(before), len(lines))):
            if before[y : y + 1] != lines[y : y + 1] or before[y].style != lines[y].style:
                self.refresh(Region(0, y, self.size.width, 1))

    def render_line(self, y: int) -> Strip:
        width = self.size.width
        if y >= len(self.lines):
            return Strip.blank(width, self.rich_style)
        line = Text.assemble(self.lines[y])
        line.truncate(width, overflow="ellipsis", pad=True)
        return Strip(line.render(self.app.console), width).apply_style(self.rich_style)

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            self.post_message(self.Clicked(self, *offset))

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Scrolled(self, 1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Scrolled(self, -1))
