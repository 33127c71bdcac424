"""A generated puzzle on a terminal: the grid, then each entry with its clue."""

from __future__ import annotations

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.crossword.generate.results import GeneratedPuzzle
from puzzlecli.crossword.views.terminal import crossword_view, entry_table
from puzzlecli.render.console import formatted, view_of


@view_of.register
def generated_view(puzzle: GeneratedPuzzle) -> RenderableType:
    document = puzzle.document
    rows = ((entry.slot, entry.word, formatted(document.clues[entry.slot])) for entry in puzzle.entries)
    advice = Text(f"To keep it, add --seed {puzzle.seed} and -o FILE, such as a .pdf or a .puz.", "dim")
    return Group(crossword_view(document.grid, document=document), Text(), entry_table(rows), Text(), advice)
