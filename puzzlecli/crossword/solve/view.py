"""A fill, a count and a step of the search, on a terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.grid import Grid
from puzzlecli.crossword.rules import Objective, RuleSet
from puzzlecli.crossword.solve.results import FillCount, Solution
from puzzlecli.crossword.solve.tracing import FillEvent
from puzzlecli.crossword.views.terminal import crossword_view
from puzzlecli.render.console import literal, view_of
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, listed

MOST_SPELT = 16  # More letters of one value are only counted.


@view_of.register
def solution_view(solution: Solution) -> RenderableType | None:
    """The grid, its entries, and its score with what has been proved of it."""
    fill, model = solution.fill, solution._model
    if fill is None:
        return None
    line = Text.assemble("Score: ", (str(fill.score), "bold"))
    if model.rules.by_words and fill._words:
        curve = " on the clean curve" if model.rules.objective is Objective.CLEAN else ""
        line.append(f"{curve}  ({sum(map(model.word_score, fill._words)) / len(fill._words):.1f} an entry)", "dim")
    if solution.optimal:
        line.append(f"  proved the best {model.lexicon.scope}".rstrip(), "green")
    elif solution.bound is not None:
        line.append(f"  unproved: the best is at most {solution.bound}", "magenta")
    return crossword_view(
        fill._grid,
        model.grid,
        [entry.slot for entry in solution.weak],
        mark="weak or a dupe" if solution.dupes else "weak",
        scores={word: _shown_score(model, word) for word in fill._words},
        document=solution._source,
        text=[
            *_repeats(fill._words, model),
            *([] if model.rules.by_words else [_letter_sum(fill._grid, model.rules.points)]),
        ],
        verdict=line,
    )


def _shown_score(model: Model, entry: str) -> str:
    """What the entry adds to the score, after its own if that differs. Where letters score, entries add nothing."""
    own, value = model.word_score(entry), model.entry_score(entry)
    return "" if not model.rules.by_words else str(value) if value == own else f"({own}) {value}"


def _repeats(entries: Sequence[str], model: Model) -> list[Text]:
    """Under standard rules they are marked as dupes. Under the course's, a reader may wonder."""
    repeated = [upper(entry) for entry, times in Counter(entries).items() if times > 1]
    is_said = repeated and model.rules.name is RuleSet.COURSE
    return [literal(f"Course rules let entries repeat: {listed(repeated, most=6)}", "dim")] if is_said else []


def _letter_sum(grid: Grid, points: Mapping[str, int]) -> Text:
    """Each cell once, by its points, as in `ZZ 20 + W 4 + AEE 3`."""
    letters = sorted((letter for letter in "".join(grid.cells) if points.get(letter)), key=lambda c: (-points[c], c))
    groups = [("".join(group), each) for each, group in groupby(letters, points.__getitem__)]
    terms = [
        Text.assemble(
            literal(upper(text) if len(text) <= MOST_SPELT else counted(len(text), "letter")),
            (f" {each * len(text)}", "green"),
        )
        for text, each in groups
    ]
    return Text(" + ").join(terms)


@view_of.register
def count_view(found: FillCount) -> RenderableType:
    return Text(f"{'' if found.exact else 'At least '}{counted(found.count, 'fill')}")


@view_of.register
def event_view(event: FillEvent) -> RenderableType:
    """The grid as the search has it, with the cells of this choice marked."""
    return crossword_view(event.grid, event._given, event._cells)
