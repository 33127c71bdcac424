"""Questions at the foot of the screen.

They take their keys from the app, not by focus as Textual's inputs do, so keys that are typed ahead keep their order.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rich.cells import cell_len
from rich.text import Text

from puzzlecli.crossword.grid import Slot
from puzzlecli.text.printable import printable

Answers = Mapping[str, tuple[str, Callable[[], object]]]  # By key: what it means, and what it does.


@dataclass
class KeyPrompt:
    """One key answers it. Escape takes it back, unless it `insists`."""

    text: str
    answers: Answers
    insists: bool = False

    @property
    def keys(self) -> list[tuple[str, str]]:
        return [(key, label) for key, (label, _) in self.answers.items()] + [("Esc", "back")] * (not self.insists)


class Prompt:
    """A line of text. `step`, if given, takes it and moves on by so many fields. A clue has a `slot`."""

    def __init__(
        self,
        label: str,
        text: str,
        accept: Callable[[str], object],
        step: Callable[[int], object] | None = None,
        *,
        slot: Slot | None = None,
    ) -> None:
        self.label, self.accept, self.step, self.slot = label, accept, step, slot
        self.text, self.place = text, len(text)
        self.suggestion = -1  # Which has been copied in.

    @property
    def keys(self) -> list[tuple[str, str]]:
        moves = [("Tab", "next"), ("Shift-Tab", "previous")] * bool(self.step)
        return [("Enter", "accept"), *moves, ("^U", "clear"), ("Esc", "cancel")]

    def set(self, text: str) -> None:
        self.text, self.place = text, len(text)

    def insert(self, text: str) -> None:
        self._replace(self.place, self.place, text)

    def _replace(self, start: int, end: int, text: str = "") -> None:
        self.text, self.place = self.text[:start] + text + self.text[end:], start + len(text)

    def edit(self, key: str) -> None:
        """By the keys of a shell."""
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
        """As much as fits, with the cursor in reverse."""
        before = printable(self.text[: self.place])[-width:]
        after = printable(self.text[self.place :][:width]) or " "
        while before and cell_len(before) > width - 3:
            before = before[1:]
        return Text.assemble("> ", before, (after[0], "reverse"), after[1:])
