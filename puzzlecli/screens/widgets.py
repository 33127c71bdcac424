"""The widgets that the screens share. None takes the focus, since the app takes every key."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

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
from textual.widgets import Static

from puzzlecli.text.printable import printable

CONTEXT_LINES = 3  # Kept in view either side of the current item of a list.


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
    """The base of every board and list. It draws only the lines in view, follows a region, and reports clicks."""

    DEFAULT_CSS = "Canvas { width: 1fr; height: 1fr; overflow: auto auto; scrollbar-size: 1 1; }"

    @dataclass
    class Clicked(Message):
        canvas: Canvas
        item: Any  # From `item_at`.
        button: int  # 1 is the left, and 3 the right.

        @property
        def control(self) -> Canvas:
            return self.canvas

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._followed: Region | None = None
        self._view, self._style = Region(), Style()

    def lay_out(self) -> tuple[Size, Region | None]:
        """Returns the size of the whole, and the region to keep in view."""
        raise NotImplementedError

    def line(self, y: int) -> Strip:
        """Draws one line of the whole."""
        raise NotImplementedError

    def item_at(self, at: Offset) -> object:
        """Returns what is at this place in the whole, such as a cell, or else None."""
        raise NotImplementedError

    def redraw(self) -> None:
        self.fit()
        self.refresh()

    def fit(self) -> None:
        """Scrolls only if the region has moved, so that the mouse can scroll away from it."""
        size, followed = self.virtual_size, self._followed
        self.virtual_size, self._followed = self.lay_out()
        if self._followed is not None and self._followed != followed:
            self.scroll_to_region(self._followed.intersection(self.virtual_size.region), animate=False, immediate=True)
        if self.virtual_size != size:
            self.call_after_refresh(self._refit)  # Any new scrollbar has taken its room by then.

    def _refit(self) -> None:
        self._followed = None
        self.redraw()

    def on_resize(self) -> None:
        self._refit()
        self.call_after_refresh(self._refit)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual works these out anew at each use, which is too slow for every line.
        self._view, self._style = Region(*self.scroll_offset, *self.size), self.rich_style
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        view, style = self._view, self._style
        strip = self.line(view.y + y) if view.y + y < self.virtual_size.height else Strip([])
        return strip.crop_extend(view.x, view.right, style).apply_style(style)

    def item_under(self, event: events.MouseEvent) -> Any:
        offset = event.get_content_offset(self)
        return None if offset is None else self.item_at(offset + self.scroll_offset)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (item := self.item_under(event)) is not None:
            self.post_message(self.Clicked(self, item, event.button))


class Lines(Canvas):
    """Lines that change at every key. Unlike a `Pane`, it neither wraps nor scrolls, and so needs no new layout."""

    DEFAULT_CSS = "Lines { overflow: hidden hidden; }"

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
                self.refresh(Region(0, y, self._view.width, 1))

    def lay_out(self) -> tuple[Size, None]:
        return self.size, None

    def line(self, y: int) -> Strip:
        line, width = Text.assemble(*self.lines[y : y + 1]), self._view.width
        line.truncate(width, overflow="ellipsis", pad=True)
        return Strip(line.render(self.app.console), width)

    def item_at(self, at: Offset) -> Offset:
        return at

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def on_mouse_scroll_down(self) -> None:
        self.post_message(self.Scrolled(self, 1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(self.Scrolled(self, -1))


class ItemList(Canvas):
    """Labelled items, such as clues, under a heading. Long ones wrap."""

    DEFAULT_CSS = """
    ItemList { overflow: hidden scroll; border-top: solid $foreground 50%; border-title-color: $foreground; }
    ItemList { scrollbar-background: $background; }
    """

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

    def line(self, y: int) -> Strip:
        index, text = self._lines[y]
        is_current, is_done = index == self.current, index in self._done
        pointer = (
            ("▹▸"[self._is_active] if is_current else "✓" if is_done else " ") if y == self._starts[index] else " "
        )
        style = Style(bold=True, reverse=self._is_active) if is_current else Style(dim=is_done)
        return Strip([Segment(pointer + text, style)])

    def item_at(self, at: Offset) -> int | None:
        return self._lines[at.y][0] if at.y < len(self._lines) else None
