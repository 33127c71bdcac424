"""What the three games share on the screen: the title bar, the message line, questions, and searches on a thread."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from puzzlecli.errors import PuzzleError
from puzzlecli.screens.app import PuzzleApp, is_modifier
from puzzlecli.screens.widgets import Pane, sentence
from puzzlecli.text.printable import printable
from puzzlecli.verbs.monitor import Monitor

T = TypeVar("T")

TICK_SECONDS = 0.25
MOST_TYPED = 100  # In one answer, word or paste.
QUIT_KEYS = ("ctrl+q", "ctrl+d")  # VS Code keeps the first for itself.
LAST_BINDINGS = (
    Binding("ctrl+p", "cover('pause')", "Pause"),
    Binding("f1,question_mark", "cover('keys')", "Keys", key_display="?"),
    Binding(",".join(QUIT_KEYS), "quit", "Quit", key_display="^q ^d"),
)


class Choice(NamedTuple):
    key: str
    label: str
    act: Callable[[], object]


class GamePrompt(NamedTuple):
    """Answered with one of its `choices`, or else with a line of text for `accept`."""

    text: str
    choices: tuple[Choice, ...] = ()
    accept: Callable[[str], object] | None = None


@dataclass
class SearchEnded(Message):
    monitor: Monitor
    finish: Callable[[], object]


class GameScreen(Screen[None], inherit_bindings=False):
    """Textual's own would take Tab and Ctrl-C."""


class GameApp(PuzzleApp):
    """No widget takes the focus and no dialog is a screen, so keys act in the order typed, however fast they come."""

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

    def __init__(self) -> None:
        super().__init__()
        self.message = ""
        self.question: GamePrompt | None = None
        self.cover = ""  # What hides the board and stops the clock: `pause`, `keys` or nothing.
        self._answer = ""
        self.searches: dict[str, Monitor] = {}  # Those that are running, by name.
        self._title, self._status, self._cover = Static(id="title"), Static(id="status"), Pane(id="cover")
        self._board, self.message_pane = Horizontal(id="board"), Pane(id="message")

    def compose_board(self) -> list[Widget]:
        raise NotImplementedError

    def draw_board(self) -> None:
        raise NotImplementedError

    def heading(self) -> tuple[str, str]:
        """The left and the right of the title bar."""
        raise NotImplementedError

    def press(self, key: str, character: str) -> None:
        """A key that has no binding. `character` is empty unless it is printable."""
        raise NotImplementedError

    def run_clock(self, is_wanted: bool) -> None:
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
        self.run_clock(True)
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
        self.message_pane.set_class(self.question is not None, "question")
        self.message_pane.show(self._message_text())
        self.draw_heading()
        self.draw_board()

    def say(self, message: str) -> None:
        """Shown until the next key."""
        self.message = message
        self.draw()

    def ask(self, text: str, *choices: Choice, accept: Callable[[str], object] | None = None) -> None:
        self.question, self._answer = GamePrompt(text, choices, accept), ""
        self.draw()

    def search(self, name: str, work: Callable[[Monitor], T], finish: Callable[[T], object]) -> None:
        """Do the work on a thread, in place of any of that name, and then `finish` on the app's."""
        self.cancel_search(name)
        self.searches[name] = monitor = Monitor()

        def run() -> None:
            try:
                self.post_message(SearchEnded(monitor, partial(finish, work(monitor))))
            except PuzzleError as error:
                self.post_message(SearchEnded(monitor, partial(self.say, sentence(str(error)))))

        self.run_worker(run, thread=True)

    def cancel_search(self, name: str) -> None:
        if monitor := self.searches.pop(name, None):
            monitor.cancel()

    def on_search_ended(self, ended: SearchEnded) -> None:
        """One that was cancelled is stale, even if it ran to its end."""
        for name in [name for name, monitor in self.searches.items() if monitor is ended.monitor]:
            del self.searches[name]
            ended.finish()
            self.draw()

    async def on_event(self, event: events.Event) -> None:
        """Textual would pass a key to the screen's queue and back, and a later key could overtake it."""
        if is_modifier(event):
            return
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
            return
        character = event.character if event.is_printable and event.character else ""
        if event.key in QUIT_KEYS:
            await self.run_action("quit")
        elif self.cover and not (event.key in ("up", "down", "pageup", "pagedown") and self._cover.max_scroll_y):
            self.action_cover(self.cover)
        elif self.cover:
            self._cover.scroll_relative(y=-3 if event.key.endswith("up") else 3, animate=False)
        elif self.question is not None:
            self._take_answer(self.question, event.key, character)
        else:
            self.message = ""
            if bound := self.active_bindings.get(event.key):
                await self.run_action(bound.binding.action)
            elif event.key == "ctrl+c":
                self.message = "Ctrl-Q or Ctrl-D quits."
            else:
                self.press(event.key, character)
        self.draw()

    def on_paste(self, event: events.Paste) -> None:
        """Some input methods send letters so. They are typed, but never taken for commands."""
        for character in filter(str.isalnum, "" if self.cover else event.text[:MOST_TYPED]):
            if self.question is None:
                self.press(character, character)
            elif self.question.accept is not None:
                self._take_answer(self.question, character, character)
        self.draw()

    def action_cover(self, cover: str) -> None:
        self.cover = "" if self.cover else cover
        self.run_clock(not self.cover)

    def action_choose(self, number: int) -> None:
        question, self.question = self.question, None
        if question is not None:
            question.choices[number].act()
        self.draw()

    def _take_answer(self, question: GamePrompt, key: str, character: str) -> None:
        keys = [choice.key for choice in question.choices]
        if character.lower() in keys:
            self.action_choose(keys.index(character.lower()))
        elif key == "escape" or (question.accept is None and character.lower() == "n"):
            self.question = None
        elif question.accept is not None and key == "enter":
            self.question = None
            question.accept(self._answer)
        else:
            self._answer = self._answer[:-1] if key == "backspace" else (self._answer + character)[:MOST_TYPED]

    def _message_text(self) -> Text:
        if self.cover:
            return Text("The clock is stopped. Press any key to go on.")
        if (question := self.question) is None:
            return Text("\n".join(map(printable, (self.message or self.idle_message()).split("\n"))))
        text = Text(f"{printable(question.text)} {f'{self._answer}_' if question.accept else ''} ")
        for number, choice in enumerate(question.choices):
            text.append_text(Text(f"[{choice.key}] {choice.label}  ").on(click=f"app.choose({number})"))
        return text.append("[Esc] cancel")

    def draw_heading(self) -> None:
        for label, words in zip((self._title, self._status), self.heading(), strict=True):
            if (text := Text(printable(words))) != label.content:
                label.update(text)
