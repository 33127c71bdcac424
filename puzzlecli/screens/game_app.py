"""What the three games share on the screen: the title bar, the message line, questions, and searches on a thread."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from puzzlecli.errors import PuzzleError
from puzzlecli.games.background import BackgroundSearch
from puzzlecli.games.clock import TimedGame
from puzzlecli.screens.app import PuzzleApp
from puzzlecli.screens.prompt import Dialogue
from puzzlecli.screens.widgets import Pane
from puzzlecli.text.printable import printable
from puzzlecli.verbs.monitor import Monitor

T = TypeVar("T")
Game = TypeVar("Game", bound=TimedGame)

TICK_SECONDS = 0.25
MOST_TYPED = 100  # In one answer, word or paste.
QUIT_KEYS = ("ctrl+q", "ctrl+d")  # VS Code keeps the first for itself.
LAST_BINDINGS = (
    Binding("ctrl+p", "cover('pause')", "Pause"),
    Binding("f1,question_mark", "cover('keys')", "Keys", key_display="?"),
    Binding(",".join(QUIT_KEYS), "quit", "Quit", key_display="^q ^d"),
)


def sentence(text: str) -> str:
    """Makes one of the library's messages fit for the message line."""
    return f"{text[:1].upper()}{text[1:]}."


class GameScreen(Screen[None], inherit_bindings=False):
    """Textual's own screen would take Tab and Ctrl-C."""


class GameApp(PuzzleApp, Generic[Game]):
    """A game's `BINDINGS` show in the footer, and its `KEYS` in the help."""

    CSS = """
    Screen { overflow: hidden hidden; }
    #bar { height: 1; background: $panel; }
    #title { width: 1fr; padding: 0 1; text-style: bold; text-wrap: nowrap; text-overflow: ellipsis; }
    #status { width: auto; padding: 0 1; }
    #board, #cover { height: 1fr; }
    #cover { display: none; padding: 0 1; }
    #message { height: auto; min-height: 1; max-height: 40%; padding: 0 1; }
    #message.question { background: $primary; color: $text; text-style: bold; }
    #message.question > Static { link-color: $text; }
    """
    KEYS: ClassVar[dict[str, str]] = {}

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.message, self.dialogue = game, "", Dialogue()
        self.cover = ""  # What hides the board and stops the clock: `pause`, `keys` or nothing.
        self.searches: dict[str, BackgroundSearch[Callable[[], object]]] = {}  # Those that are running, by name.
        self._title, self._status, self._cover = Static(id="title"), Static(id="status"), Pane(id="cover")
        self._board, self.message_pane = Horizontal(id="board"), Pane(id="message")

    def compose_board(self) -> list[Widget]:
        raise NotImplementedError

    def draw_board(self) -> None:
        raise NotImplementedError

    def heading(self) -> tuple[str, str]:
        """Returns the left and the right of the title bar."""
        raise NotImplementedError

    def press(self, key: str, character: str) -> None:
        """Takes a key that has no binding."""
        raise NotImplementedError

    def idle_message(self) -> str:
        return ""

    def help_text(self) -> str:
        width = max(map(len, self.KEYS)) + 2
        return "\n".join(keys.ljust(width) + meaning for keys, meaning in self.KEYS.items())

    def get_default_screen(self) -> Screen[None]:
        return GameScreen()

    def compose(self) -> ComposeResult:
        yield Horizontal(self._title, self._status, id="bar")
        with self._board:
            yield from self.compose_board()
        yield self._cover
        yield self.message_pane
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.game.run_clock(True)
        self.set_interval(TICK_SECONDS, self.tick)
        self.draw()

    def on_unmount(self) -> None:
        for name in [*self.searches]:
            self.cancel_search(name)

    def on_resize(self) -> None:
        self.call_later(self.draw)  # The app has its new size by then.

    def tick(self) -> None:
        self.draw_heading()

    def draw(self) -> None:
        self._board.display, self._cover.display = not self.cover, bool(self.cover)
        if self.cover:
            self._cover.show(Text(self.help_text() if self.cover == "keys" else "\nPaused"))
        self.message_pane.set_class(self.dialogue.prompt is not None, "question")
        self.message_pane.show(self._message_text())
        self.draw_heading()
        self.draw_board()

    def say(self, message: str) -> None:
        """The message stays until the next key."""
        self.message = message
        self.draw()

    def search(self, name: str, work: Callable[[Monitor], T], finish: Callable[[T], object]) -> None:
        """Does the work on a thread, in place of any of that name, and then calls `finish` on the app's thread."""

        def run(monitor: Monitor) -> Iterator[Callable[[], object]]:
            try:
                yield partial(finish, work(monitor))
            except PuzzleError as error:
                yield partial(self.say, sentence(str(error)))

        self.cancel_search(name)
        self.searches[name] = BackgroundSearch(run, on_end=partial(self.call_later, self._finish_search, name))

    def cancel_search(self, name: str) -> None:
        if search := self.searches.pop(name, None):
            search.cancel()

    def _finish_search(self, name: str) -> None:
        """A search that was cancelled is no longer listed, so its result is dropped."""
        for finish in self.searches[name].take() if name in self.searches else ():
            del self.searches[name]
            finish()
            self.draw()

    async def take_key(self, key: str, character: str) -> None:
        if key in QUIT_KEYS:
            await self.run_action("quit")
        elif self.cover and not (key in ("up", "down", "pageup", "pagedown") and self._cover.max_scroll_y):
            self.action_cover(self.cover)
        elif self.cover:
            self._cover.scroll_relative(y=-3 if key.endswith("up") else 3, animate=False)
        elif prompt := self.dialogue.prompt:
            if prompt.choices and character.lower() == "n":
                self.dialogue.close()
            elif key in ("enter", "escape", "backspace") or (character and len(prompt.text) < MOST_TYPED):
                self.dialogue.press(key, character)
        else:
            self.message = ""
            if bound := self.active_bindings.get(key):
                await self.run_action(bound.binding.action)
            elif key == "ctrl+c":
                self.message = "Ctrl-Q or Ctrl-D quits."
            else:
                self.press(key, character)
        self.draw()

    def take_paste(self, text: str) -> None:
        """Some input methods send their letters as a paste. Those are typed, but never taken for commands."""
        for character in filter(str.isalnum, "" if self.cover else text[:MOST_TYPED]):
            if (prompt := self.dialogue.prompt) is None:
                self.press(character, character)
            elif prompt.accept and len(prompt.text) < MOST_TYPED:
                prompt.insert(character)
        self.draw()

    def action_cover(self, cover: str) -> None:
        self.cover = "" if self.cover else cover
        self.game.run_clock(not self.cover)

    def action_choose(self, key: str) -> None:
        self.dialogue.press(key)
        self.draw()

    def _message_text(self) -> Text:
        if self.cover:
            return Text("The clock is stopped. Press any key to go on.")
        if (prompt := self.dialogue.prompt) is None:
            return Text("\n".join(map(printable, (self.message or self.idle_message()).split("\n"))))
        text = Text(f"{printable(prompt.label)} {f'{prompt.text}_' if prompt.accept else ''} ")
        for key, label, _ in prompt.choices:
            text.append_text(Text(f"[{key}] {label}  ").on(click=f"app.choose({key!r})"))
        return text.append("[Esc] cancel")

    def draw_heading(self) -> None:
        for label, words in zip((self._title, self._status), self.heading(), strict=True):
            if (text := Text(printable(words))) != label.content:
                label.update(text)
