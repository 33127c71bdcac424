"""The steps of an explanation on a terminal, each with the grid after it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.kakuro.explain import Explanation, ShownStep
from puzzlecli.kakuro.views.terminal_grid import Marking, TerminalGrid
from puzzlecli.render.console import view_of
from puzzlecli.verbs.output import Format

if TYPE_CHECKING:
    from puzzlecli.kakuro.reasoning.explaining import Step
from puzzlecli.kakuro.views.terminal import conflict_view


@view_of.register
def explanation_view(explanation: Explanation) -> RenderableType | None:
    return _Steps(explanation) if explanation.steps else conflict_view(explanation)


class _Steps:
    def __init__(self, explanation: Explanation) -> None:
        self._explanation = explanation

    def __rich_console__(self, console: object, options: object) -> Iterator[RenderableType]:
        for shown in self._explanation._shown_steps(Format.RICH):
            if shown.number > 1 and not self._explanation._is_brief:
                yield Text()
            yield step_view(shown)


@view_of.register
def step_view(shown: ShownStep) -> RenderableType:
    step, sheet = shown.step, shown.sheet
    text = step_text(shown.number, step)
    if sheet is None:
        return text
    marking = Marking({cell for run in step.runs for cell in run.cells}, step.removed.keys())
    return Group(
        text, TerminalGrid(sheet.squares, sheet.masks, marking, around=next(iter(step.removed)), beside=[text.plain])
    )


def step_text(number: int, step: Step) -> Text:
    return Text.assemble((f"{number}. ", "bold"), (f"{step.rule.capitalize()}: ", "cyan"), step.text)
