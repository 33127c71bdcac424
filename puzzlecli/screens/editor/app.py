"""The editor's screen."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from puzzlecli.crossword.api import Cursor, Workspace
from puzzlecli.errors import InputError
from puzzlecli.screens.app import PuzzleApp
from puzzlecli.screens.crossword_cells import CELL_WIDTH
from puzzlecli.screens.crossword_grid import CrosswordGrid
from puzzlecli.screens.editor import panes, status
from puzzlecli.screens.editor.commands import Commands
from puzzlecli.screens.editor.keyboard import Keyboard
from puzzlecli.screens.editor.keys import CLUE_HINTS, FOOTER, WORD_HINTS, help_lines
from puzzlecli.screens.editor.lines import Lines
from puzzlecli.screens.editor.prompts import Prompt, Question
from puzzlecli.text.printable import printable

POLL_SECONDS = 0.05
PAUSE_SECONDS = 0.1  # Searches start only this long after a key.
PANE_WIDTH = 20
RIGHT_BUTTON = 3


class EditorApp(PuzzleApp, inherit_bindings=False):
    """No widget has the focus. Every key comes here, and is dealt with before the next."""

    CSS = """
    Screen { layers: puzzle page; overflow: hidden hidden; }
    #header, #keys { height: 1; background: $panel; }
    #body { height: 1fr; }
    #pane { width: 1fr; height: 1fr; padding-left: 1; }
    #status { height: 6; }
    #page { layer: page; dock: top; width: 100%; background: $surface; display: none; }
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self._has_left = workspace, False
        self.commands = Commands(workspace, self._leave)
        self._keyboard = Keyboard(self.commands)
        self._grid = CrosswordGrid(status.picture(workspace))
        self._header, self._side, self._status, self._keys, self._page = map(
            Lines, ("header", "pane", "status", "keys", "page")
        )
        self._pane = panes.Pane([], {})
        self._last_key, self._is_show_due = 0.0, False

    def compose(self) -> ComposeResult:
        yield self._header
        yield Horizontal(self._grid, self._side, id="body")
        yield self._status
        yield self._keys
        yield self._page

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self.poll)
        self._show()

    def on_unmount(self) -> None:
        self.workspace.stop()

    def _leave(self, note: str | None) -> None:
        self._has_left = True
        self.exit(note)

    def keep_work(self) -> str | None:
        if self._has_left:
            return None
        self._has_left = True
        self._keyboard.put_away()
        return self.workspace.close()

    def poll(self) -> None:
        """Show what the searches have found."""
        if not self._has_left and self.workspace.poll(is_idle=monotonic() - self._last_key >= PAUSE_SECONDS):
            self._show()

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """Around whatever the user does."""
        workspace, editor = self.workspace, self.workspace.editor
        before, slot = editor.now, editor.slot
        workspace.message = ""
        try:
            yield
        except InputError as error:
            workspace.message = str(error)
        if self._has_left:
            return
        if editor.now.grid is not before.grid or editor.slot != slot:
            self.commands.chosen_word = ""
        if not workspace.message and len(editor.now.set_aside) > len(before.set_aside):
            workspace.message = "the clues of changed entries are set aside, and return with their answers"
        workspace.notice()
        self._last_key = monotonic()
        if not self._is_show_due:  # Keys that are already waiting share one drawing.
            self._is_show_due = self.call_later(self._show)

    async def on_event(self, event: events.Event) -> None:
        """Keys skip Textual's trip through the widgets, in which one can overtake another."""
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
        elif not self._has_left:
            with self._acting():
                if isinstance(event, events.Paste):
                    self._keyboard.paste(event.text)
                else:
                    self._keyboard.press(event.key, event.character if event.is_printable else None)

    def on_crossword_grid_clicked(self, click: CrosswordGrid.Clicked) -> None:
        if not isinstance(self.commands.asking, Question):
            with self._acting():
                self._keyboard.put_away()
                if click.button == RIGHT_BUTTON:
                    self.workspace.editor.cursor = Cursor(click.cell, self.workspace.editor.cursor.down)
                    self.commands.toggle_block()
                else:
                    self.commands.point_at(click.cell)

    def on_crossword_grid_dragged(self, drag: CrosswordGrid.Dragged) -> None:
        if not self.commands.asking and drag.cell != self.workspace.editor.cursor.cell:
            with self._acting():
                self.commands.point_at(drag.cell, selects=True)

    def on_lines_clicked(self, click: Lines.Clicked) -> None:
        with self._acting():
            if click.lines is self._page:
                self.commands.page = ""
            elif click.lines is self._side:
                self._click_pane(self._pane.items.get(click.y))
            elif click.lines is self._keys and (key := status.key_at(self._footer_keys(), click.x)):
                self._keyboard.press(key, None)

    def _click_pane(self, item: int | None) -> None:
        """A click chooses an item, and a second takes it. One on the heading switches the pane."""
        commands, editor, asking = self.commands, self.workspace.editor, self.commands.asking
        if item is None:
            commands.shows_clues ^= not asking
        elif isinstance(asking, Prompt) and self._shows_suggestions:
            self._keyboard.suggest(asking, item)
        elif asking:
            return
        elif commands.shows_clues and editor.grid.slots[item] != editor.slot:
            editor.cursor = Cursor.at(editor.grid.slots[item])
        elif commands.shows_clues or item == commands.word_index:
            commands.accept()
        else:
            commands.next_word(item - commands.word_index)

    def on_lines_scrolled(self, scroll: Lines.Scrolled) -> None:
        with self._acting():
            if scroll.lines is self._page or (scroll.lines is self._side and self._shows_suggestions):
                self._keyboard.press("down" if scroll.steps > 0 else "up", None)
            elif scroll.lines is self._side and not self.commands.asking:
                self.commands.next_word(scroll.steps)

    def on_lines_resized(self) -> None:
        self._show()

    def _show(self) -> None:
        self._is_show_due = False
        workspace, (width, height) = self.workspace, self.size
        self._grid.styles.width = max(
            CELL_WIDTH, min(workspace.editor.grid.width * CELL_WIDTH + self._scrollbar(), width - PANE_WIDTH)
        )
        self._grid.show(status.picture(workspace))
        self._header.show([status.header(workspace)])
        self._pane = self._side_pane(*self._side.size)
        self._side.show(self._pane.lines)
        facts = [status.counts_line(workspace), status.flaws_line(workspace, width), status.verdict_line(workspace)]
        self._status.show([*facts, *self._dialogue(width)])
        self._keys.show([status.keys_line(self._footer_keys(), width)])
        self._show_page(width, height - 1)

    def _scrollbar(self) -> int:
        return self.workspace.editor.grid.height > self._grid.outer_size.height

    @property
    def _shows_suggestions(self) -> bool:
        asking, workspace = self.commands.asking, self.workspace
        if not isinstance(asking, Prompt) or asking.slot is None:
            return False
        return bool(workspace.sources.paths or workspace.suggestions(asking.slot))

    def _side_pane(self, width: int, height: int) -> panes.Pane:
        if isinstance(prompt := self.commands.asking, Prompt) and prompt.slot and self._shows_suggestions:
            return panes.suggestions_pane(self.workspace, prompt.slot, prompt.suggestion, width, height)
        if self.commands.shows_clues:
            return panes.clues_pane(self.workspace, height)
        return panes.words_pane(self.workspace, self.commands.word_index, width, height)

    def _dialogue(self, width: int) -> list[Text]:
        """Three lines: the entry and the latest message or the pane's keys, or what is being asked."""
        asking, message = self.commands.asking, self.workspace.message
        if isinstance(asking, Question):
            return [Text(line, "bold yellow") for line in status.wrapped(asking.text, width, 3)]
        if isinstance(asking, Prompt):
            return [Text(printable(asking.label), "bold yellow"), asking.line(width), Text(printable(message), "cyan")]
        lines = [Text(line, "cyan") for line in status.wrapped(message, width, 3)]
        entry = status.entry_line(self.workspace)
        if lines:
            return [entry, *lines][-3:]
        first, *rest = entry.wrap(self.console, max(10, width))
        hints = status.keys_line(CLUE_HINTS if self.commands.shows_clues else WORD_HINTS, width)
        hints.stylize(status.FAINT)
        return [first, Text(" ").join(rest), hints]

    def _footer_keys(self) -> list[tuple[str, str]]:
        if asking := self.commands.asking:
            return asking.keys
        return [("Esc", "back"), ("↑↓", "scroll")] if self.commands.page else list(FOOTER)

    def _show_page(self, width: int, height: int) -> None:
        self._page.display = bool(page := self.commands.page)
        if page:
            self._page.styles.height = height
            lines = help_lines(width) if page == "help" else status.report_lines(self.workspace, width)
            self._keyboard.page_top = top = min(self._keyboard.page_top, max(0, len(lines) - height))
            self._page.show(lines[top : top + height])
