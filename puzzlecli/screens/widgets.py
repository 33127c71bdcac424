"""The games' scrolling widgets. None takes the focus: keys are the app's business."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from puzzlecli.text.printable import printable

CONTEXT_LINES = 3  # Kept in view either side of the current item of a list.


def sentence(text: str) -> str:
    """One of the library's messages, for the message line."""
    return f"{text[:1].upper()}{text[1:]}."


class Pane(VerticalScroll, can_focus=False, inherit_bindings=False):
    """Text that wraps, and scrolls if it is long."""

    DEFAULT_CSS = "Pane { scrollbar-size: 1 1; } Pane > Static { link-style: none; }"

    def __init__(self, *, id: str) -> None:
        super().__init__(id=id)
        self.text = Text()
        self._label = Static()

    def compose(self) -> ComposeResult:
        yield self._label

    def show(self, text: Text) -> None:
        if text != self.text:
            self.text = text
            self._label.update(text)
            self.scroll_home(animate=False, immediate=True)


class Canvas(ScrollView, can_focus=False, inherit_bindings=False):
    """Lines that are drawn as they come into view. It keeps one region in view, and reports clicks."""

    DEFAULT_CSS = "Canvas { width: 1fr; height: 1fr; overflow: auto auto; scrollbar-size: 1 1; }"

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._followed: Region | None = None

    def lay_out(self) -> tuple[Size, Region | None]:
        """The size of the whole, and the region to keep in view."""
        raise NotImplementedError

    def line(self, y: int) -> list[Segment]:
        raise NotImplementedError

    def clicked(self, at: Offset) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        """The mouse may scroll away from the region, until that moves."""
        before = self._followed
        self.virtual_size, self._followed = self.lay_out()
        if self._followed != before:
            self._follow()
            self.call_after_refresh(self._follow)  # Any scrollbar has taken its room by then.
        self.refresh()

    def on_resize(self) -> None:
        self._followed = None
        self.redraw()

    def _follow(self) -> None:
        if self._followed is not None:
            self.scroll_to_region(self._followed.intersection(self.virtual_size.region), animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        segments = self.line(top + y) if top + y < self.virtual_size.height else []
        return Strip(segments).apply_style(self.rich_style).crop_extend(left, left + self.size.width, self.rich_style)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            self.clicked(offset + self.scroll_offset)


class ItemList(Canvas):
    """Labelled items, such as clues, under a heading. Long ones wrap."""

    DEFAULT_CSS = """
    ItemList { overflow: hidden scroll; border-top: solid $foreground 50%; border-title-color: $foreground; }
    ItemList { scrollbar-background: $background; }
    """

    @dataclass
    class Picked(Message):
        items: ItemList
        index: int

    def __init__(self, heading: str, *, id: str) -> None:
        super().__init__(id=id)
        self.border_title = heading
        self.items: Sequence[tuple[str, str]] = ()
        self.current: int | None = None
        self._is_active = True
        self._done: frozenset[int] = frozenset()
        self._lines: list[tuple[int, str]] = []
        self._starts = [0]  # Each item's first line, and then the end.
        self._wrapped_for: object = None

    def show(
        self,
        items: Sequence[tuple[str, str]],
        current: int | None,
        *,
        is_active: bool = True,
        done: frozenset[int] = frozenset(),
    ) -> None:
        if (items, current, is_active, done) != (self.items, self.current, self._is_active, self._done):
            self.items, self.current, self._is_active, self._done = items, current, is_active, done
            self.redraw()

    def lay_out(self) -> tuple[Size, Region | None]:
        if not self.outer_size.width:  # It is hidden, or has no place yet.
            return Size(0, 0), None
        width = max(self.outer_size.width - 2, 8)  # Less the pointer and the scrollbar.
        if self._wrapped_for != (width, self.items):
            self._wrap(width)
        size = Size(width, len(self._lines))
        if self.current is None:
            return size, None
        start, end = self._starts[self.current : self.current + 2]
        around = max(min((self.size.height - (end - start)) // 2, CONTEXT_LINES), 0)
        return size, Region(0, start - around, 1, end - start + 2 * around)

    def _wrap(self, width: int) -> None:
        self._wrapped_for, self._lines, self._starts = (width, self.items), [], [0]
        indent = max((len(label) for label, _ in self.items), default=0)
        room = max(width - indent - 1, 4)
        for index, (label, words) in enumerate(self.items):
            text = printable(words)
            lines = (
                [text] if cell_len(text) <= room else [line.plain for line in Text(text).wrap(self.app.console, room)]
            )
            for number, line in enumerate(lines):
                self._lines.append((index, f"{'' if number else label:>{indent}} {line}".ljust(width)))
            self._starts.append(len(self._lines))

    def line(self, y: int) -> list[Segment]:
        index, text = self._lines[y]
        is_current, is_done = index == self.current, index in self._done
        pointer = (
            ("▹▸"[self._is_active] if is_current else "✓" if is_done else " ") if y == self._starts[index] else " "
        )
        style = Style(bold=True, reverse=self._is_active) if is_current else Style(dim=is_done)
        return [Segment(pointer + text, style)]

    def clicked(self, at: Offset) -> None:
        if at.y < len(self._lines):
            self.post_message(self.Picked(self, self._lines[at.y][0]))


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
