"""`puzzle crossword edit`. It shows a `Workspace`, which has the state and the searches, and passes keys on."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

from puzzlecli.crossword.edit.cursor import Cursor
from puzzlecli.crossword.edit.workspace import Workspace
from puzzlecli.errors import InputError
from puzzlecli.screens.app import PuzzleApp
from puzzlecli.screens.crossword_edit import panes, status
from puzzlecli.screens.crossword_edit.commands import Commands, FieldPrompt
from puzzlecli.screens.crossword_edit.keys import Keyboard, footer_keys, help_lines, key_at, keys_line
from puzzlecli.screens.crossword_grid import CELL_WIDTH, CrosswordGrid
from puzzlecli.screens.widgets import Canvas, Lines

POLL_SECONDS = 0.05
PAUSE_SECONDS = 0.1  # Searches start only this long after a key.
PANE_WIDTH = 20  # The least: a 15-letter word, its mark and its score.
WIDE_PANE_WIDTH = 28  # With room for two of these, the words and the clues both show.
RIGHT_BUTTON = 3


class CrosswordEdit(PuzzleApp):
    CSS = """
    Screen { layers: puzzle page; overflow: hidden hidden; }
    #header, #keys { height: 1; background: #3a3a3a; }
    #body { height: 1fr; }
    #words, #clues { width: 1fr; height: 1fr; padding-left: 1; }
    #status { height: 6; }
    #page { layer: page; dock: top; width: 100%; background: $surface; display: none; }
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self._has_left = workspace, False
        self.commands = Commands(workspace, self._leave)
        self._keyboard = Keyboard(self.commands)
        self._grid = CrosswordGrid(status.picture(workspace))
        self._header, self._status, self._keys, self._page = map(Lines, ("header", "status", "keys", "page"))
        self._words, self._clues = Lines("words"), Lines("clues")
        self._items: dict[Canvas, dict[int, int]] = {}  # Each pane's `PaneContent.items`.
        self._last_key, self._is_show_due = 0.0, False

    def compose(self) -> ComposeResult:
        yield self._header
        yield Horizontal(self._grid, self._words, self._clues, id="body")
        yield self._status
        yield self._keys
        yield self._page

    def on_mount(self) -> None:
        self.theme = "textual-dark"  # It paints its own background, which the styles are chosen for.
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
        """Shows what the searches have found."""
        if not self._has_left and self.workspace.poll(is_idle=monotonic() - self._last_key >= PAUSE_SECONDS):
            self._show()

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """Wraps whatever the user does: shows a refusal, tells the workspace, and draws the result."""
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

    async def take_key(self, key: str, character: str) -> None:
        if not self._has_left:
            with self._acting():
                self._keyboard.press(key, character)

    def take_paste(self, text: str) -> None:
        if not self._has_left:
            with self._acting():
                self._keyboard.paste(text)

    @on(Canvas.Clicked, "#grid")
    def click_grid(self, click: Canvas.Clicked) -> None:
        editor, prompt = self.workspace.editor, self.commands.dialogue.prompt
        if not (prompt and prompt.choices):
            with self._acting():
                self._keyboard.put_away()
                if click.button == RIGHT_BUTTON:
                    editor.cursor = Cursor(click.item, editor.cursor.down)
                    self.commands.toggle_block()
                else:
                    editor.point_at(click.item)

    def on_crossword_grid_dragged(self, drag: CrosswordGrid.Dragged) -> None:
        editor = self.workspace.editor
        if not self.commands.dialogue.prompt and drag.cell != editor.cursor.cell:
            with self._acting():
                editor.cursor = editor.cursor.selecting_to(drag.cell)

    @on(Canvas.Clicked, "Lines")
    def click_lines(self, click: Canvas.Clicked) -> None:
        lines, (x, y) = click.canvas, click.item
        with self._acting():
            if lines is self._page:
                self.commands.page = ""
            elif lines in self._items:
                self._click_pane(lines is self._clues, self._items[lines].get(y))
            elif lines is self._keys and (key := key_at(footer_keys(self.commands), x)):
                self._keyboard.press(key)

    def _click_pane(self, is_clues: bool, item: int | None) -> None:
        """A click chooses an item, and a second takes it. One on the heading switches the pane."""
        commands, editor = self.commands, self.workspace.editor
        if commands.dialogue.prompt:
            if (prompt := self._suggesting) and is_clues and item is not None:
                self._keyboard.suggest(prompt, item)
            return
        was_active, commands.shows_clues = commands.shows_clues == is_clues, is_clues
        if item is None:
            commands.shows_clues ^= was_active
        elif is_clues and editor.grid.slots[item] != editor.slot:
            editor.cursor = Cursor.at(editor.grid.slots[item])
        elif is_clues or (was_active and item == commands.word_index):
            commands.accept()
        else:
            commands.next_word(item - commands.word_index)

    def on_lines_scrolled(self, scroll: Lines.Scrolled) -> None:
        with self._acting():
            if scroll.lines is self._page or (scroll.lines is self._clues and self._suggesting):
                self._keyboard.press("down" if scroll.steps > 0 else "up")
            elif scroll.lines in self._items and not self.commands.dialogue.prompt:
                self.commands.shows_clues = scroll.lines is self._clues
                self.commands.next_word(scroll.steps)

    def on_lines_resized(self) -> None:
        self._show()

    def _show(self) -> None:
        self._is_show_due = False
        workspace, (width, height) = self.workspace, self.size
        scrollbar = workspace.editor.grid.height > self._grid.outer_size.height
        wanted = workspace.editor.grid.width * CELL_WIDTH + scrollbar
        self._grid.styles.width = max(CELL_WIDTH, min(wanted, width - PANE_WIDTH))
        self._grid.show(status.picture(workspace, self.commands.preview))
        self._header.show([status.header(workspace)])
        self._show_panes(has_both=width - wanted >= 2 * WIDE_PANE_WIDTH)
        facts = [status.counts_line(workspace), status.flaws_line(workspace, width), status.verdict_line(workspace)]
        self._status.show([*facts, *status.dialogue_lines(self.commands, width, self.console)])
        self._keys.show([keys_line(footer_keys(self.commands), width)])
        self._show_page(width, height - 1)

    @property
    def _suggesting(self) -> FieldPrompt | None:
        """The open prompt, if it asks for a clue that may have suggestions."""
        prompt, workspace = self.commands.dialogue.prompt, self.workspace
        if isinstance(prompt, FieldPrompt) and prompt.slot:
            has_answer = workspace.editor.grid.is_complete(prompt.slot)
            return prompt if has_answer or workspace.suggestions(prompt.slot) else None
        return None

    def _show_panes(self, has_both: bool) -> None:
        workspace, commands, words, clues = self.workspace, self.commands, self._words, self._clues
        words.display, clues.display = has_both or not commands.shows_clues, has_both or commands.shows_clues
        words.styles.width = WIDE_PANE_WIDTH if has_both else "1fr"
        shown = {}
        if words.display:
            shown[words] = panes.words_pane(
                workspace, None if commands.shows_clues else commands.word_index, *words.size
            )
        if (prompt := self._suggesting) and prompt.slot:
            shown[clues] = panes.suggestions_pane(workspace, prompt.slot, prompt.suggestion, *clues.size)
        elif clues.display:
            shown[clues] = panes.clues_pane(workspace, clues.size.height)
        for lines, pane in shown.items():
            lines.show(pane.lines)
        self._items = {lines: pane.items for lines, pane in shown.items()}

    def _show_page(self, width: int, height: int) -> None:
        self._page.display = bool(page := self.commands.page)
        if page:
            self._page.styles.height = height
            lines = help_lines(width) if page == "help" else status.report_lines(self.workspace, width)
            self.commands.page_top = top = min(self.commands.page_top, max(0, len(lines) - height))
            self._page.show(lines[top : top + height])
