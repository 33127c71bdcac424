"""The results of `clue` on a terminal: the grid, then each entry with its clue."""

from __future__ import annotations

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.crossword.clue.results import Cluing, Suggestion
from puzzlecli.crossword.views.terminal import crossword_view, entry_table
from puzzlecli.render.console import formatted, literal, view_of


@view_of.register
def cluing_view(cluing: Cluing) -> RenderableType:
    def shown(clue: str | None, is_new: bool) -> Text:
        if clue is None:
            return Text("? no clue", "yellow")
        return Text.assemble(("+ " if is_new else "  ", "green"), formatted(clue))

    clues = cluing.document.clues
    rows = (
        (entry.slot, entry.word, shown(clues.get(entry.slot), entry.source is not None)) for entry in cluing.entries
    )
    key = Text.assemble(("+", "green"), (" added. Save the puzzle with -o FILE.", "dim"))
    return Group(crossword_view(cluing.document.grid, document=cluing.document), Text(), entry_table(rows), Text(), key)


@view_of.register
def suggestion_view(suggestion: Suggestion) -> RenderableType:
    uses = f", {suggestion.uses:,} times" if suggestion.uses > 1 else ""
    return Text.assemble(literal(suggestion.clue, "bold"), literal(f"  {suggestion.source}{uses}", "dim"))
