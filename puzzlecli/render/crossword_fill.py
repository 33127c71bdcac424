"""A fill on a terminal: the grid, its entries, and its score with what has been proved of it."""

from __future__ import annotations

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.model import Model
from puzzlecli.crossword.results import Fill, FillResult
from puzzlecli.render.crossword import crossword_view


def fill_view(result: FillResult, fill: Fill, model: Model, document: Document) -> RenderableType:
    grid, rules = fill._grid, model.rules
    scores = {word: model.entry_score(word) for word in fill._words}
    line = Text.assemble("Score: ", (str(fill.score), "bold"))
    if rules.by_words and scores:
        line.append(f"  ({fill.score / len(fill._words):.1f} an entry)", "dim")
    if result.optimal:
        line.append("  proved the best", "green")
    elif result.bound is not None:
        line.append(f"  unproved: the best is at most {result.bound}", "yellow")
    return Group(crossword_view(grid, model.grid, scores=scores, document=document), Text(), line)
