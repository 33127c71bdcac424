"""Questions at the foot of the screen, and the keys that answer them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from puzzlecli.text.printable import printable


class Choice(NamedTuple):
    key: str
    label: str
    act: Callable[[], object]


@dataclass
class Prompt:
    """A question, answered with a line of `text` for `accept`, or else with the key of one of its `choices`."""

    label: str
    accept: Callable[[str], object] | None = None
    text: str = ""
    choices: Sequence[Choice] = ()
    insists: bool = False  # Escape does not close it.

    def __post_init__(self) -> None:
        self.place = len(self.text)

    def set(self, text: str) -> None:
        self.text, self.place = text, len(text)

    def insert(self, text: str) -> None:
        self._replace(self.place, self.place, text)

    def _replace(self, start: int, end: int, text: str = "") -> None:
        self.text, self.place = self.text[:start] + text + self.text[end:], start + len(text)

    def edit(self, key: str) -> None:
        """Edits the line with the usual shell keys."""
        place, end = self.place, len(self.text)
        left, right = max(0, place - 1), min(end, place + 1)
        word = self.text[:place].rstrip().rfind(" ") + 1
        next_word = (self.text + " ").find(" ", right)
        moves = {"left": left, "right": right, "home": 0, "ctrl+a": 0, "end": end, "ctrl+e": end}
        moves |= {"ctrl+left": word, "ctrl+right": next_word}
        cuts = {"backspace": (left, place), "delete": (place, right), "ctrl+w": (word, place)}
        cuts |= {"ctrl+u": (0, end), "ctrl+k": (place, end)}
        self.place = moves.get(key, place)
        if key in cuts:
            self._replace(*cuts[key])

    def line(self, width: int) -> Text:
        """Draws as much of the text as fits, with the cursor in reverse."""
        before = printable(self.text[: self.place])[-width:]
        after = printable(self.text[self.place :][:width]) or " "
        while before and cell_len(before) > width - 3:
            before = before[1:]
        return Text.assemble("> ", before, (after[0], "reverse"), after[1:])


class Dialogue:
    """Holds the prompt that is open, if there is one, and closes it when it is answered."""

    def __init__(self) -> None:
        self.prompt: Prompt | None = None

    def ask(self, label: str, *choices: Choice, insists: bool = False) -> None:
        self.prompt = Prompt(label, choices=choices, insists=insists)

    def ask_text(self, label: str, accept: Callable[[str], object], text: str = "") -> None:
        self.prompt = Prompt(label, accept, text)

    def close(self) -> None:
        self.prompt = None

    def press(self, key: str, character: str = "") -> None:
        if (prompt := self.prompt) is None:
            return
        if choice := next((each for each in prompt.choices if each.key == (character or key).lower()), None):
            self.close()
            choice.act()
        elif key == "escape" and not prompt.insists:
            self.close()
        elif prompt.accept and key == "enter":
            prompt.accept(prompt.text)  # If this raises, the text stays to be put right.
            if self.prompt is prompt:  # It may have asked another question.
                self.close()
        elif prompt.accept and character:
            prompt.insert(character)
        elif prompt.accept:
            prompt.edit(key)
