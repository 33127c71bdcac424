"""The questions of Ctrl-D. Tab goes from one to the next, and Enter at any of them starts the design."""

from collections.abc import Callable
from dataclasses import dataclass

from puzzlecli.crossword.document import Style
from puzzlecli.crossword.edit.designing import DesignOrder
from puzzlecli.crossword.edit.workspace import Workspace
from puzzlecli.errors import InputError
from puzzlecli.screens.prompt import Dialogue, Prompt
from puzzlecli.text.printable import joined, quoted

LABELS = (
    "Design a grid. Theme entries, with commas between (Tab for the word limit)",
    "The most words, or nothing for the usual limit (Tab for the style)",
    "The style: american or british (Tab for what stays)",
    "Keep your letters and blocks where they are? yes or no (Tab for the theme)",
)


@dataclass(kw_only=True)
class FormPrompt(Prompt):
    step: Callable[[int], object]


class DesignForm:
    def __init__(self, workspace: Workspace, dialogue: Dialogue) -> None:
        self._workspace, self._dialogue, last = workspace, dialogue, workspace.design_order
        style = workspace.editor.now.document.style or Style.AMERICAN
        self._texts = [", ".join(workspace.editor.likely_theme()), str(last.max_words or ""), style, "yes"]

    def ask(self, index: int = 0) -> None:
        def step(steps: int) -> None:
            self._texts[index] = prompt.text
            self.ask((index + steps) % len(LABELS))

        def accept(text: str) -> None:
            self._texts[index] = text
            self._workspace.design(self._order())

        self._dialogue.prompt = prompt = FormPrompt(LABELS[index], accept, self._texts[index], step=step)

    def _order(self) -> DesignOrder:
        theme, most, style, keeps = (text.strip() for text in self._texts)
        if most and not (most.isdecimal() and len(most) < 9 and int(most)):
            raise InputError(f"the word limit {quoted(most)} is not a number such as 72")
        keeps_placed = _chosen(keeps, ["yes", "no"]) == "yes"
        return DesignOrder(
            theme, int(most) if most else None, _chosen(style, [each.value for each in Style]), keeps_placed
        )


def _chosen(text: str, choices: list[str]) -> str:
    """A first letter will do, and nothing is the first choice."""
    if choice := next((each for each in choices if each.startswith(text.lower())), None):
        return choice
    raise InputError(f"{quoted(text)} is not {joined(choices, 'or')}")
