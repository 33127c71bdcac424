"""A design on a terminal: its fill as `solve` shows it, and the counts that an editor asks for."""

from __future__ import annotations

from rich.cells import set_cell_size
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.crossword.design.results import Design, Gallery
from puzzlecli.crossword.grid import BLOCK, Grid
from puzzlecli.render.console import view_of
from puzzlecli.text.printable import counted, printable

_BLOCK, _PAPER, _GIVEN = "#262626 on #262626", "#585858 on #ffffff", "bold #000000 on #ffffaf"


@view_of.register
def design_view(design: Design) -> RenderableType | None:
    if design._solution is None or design.pattern is None:
        return None
    theme = f"; theme at {', '.join(design.theme)}" if design.theme else ""
    return Group(design._solution, Text("{}, {}; {}".format(*_counts(design.pattern)) + theme))


@view_of.register
def gallery_view(gallery: Gallery) -> RenderableType:
    advice = Text("To save one, add its --seed, --pick N and -o FILE.", "dim")
    return Group(Columns([_card(*each) for each in enumerate(gallery.designs, 1)], padding=(1, 4)), Text(), advice)


def _card(number: int, design: Design) -> Text:
    """Two columns a cell, with the given letters in capitals."""
    assert design.pattern is not None and design.fill is not None
    words, threes, blocks = _counts(design.pattern)
    card = Text.assemble((f"{number}. ", "bold"), f"{words}, {blocks}\n{threes}\n", no_wrap=True)
    for given, filled in zip(design.pattern.rows(), design.fill.rows, strict=True):
        for own, letter in zip(given, map(printable, filled), strict=True):
            text = "##" if own == BLOCK else letter.lower() if own == "." else letter
            card.append(set_cell_size(text, 2), _BLOCK if own == BLOCK else _PAPER if own == "." else _GIVEN)
        card.append("\n")
    chosen = [entry for entry in design.fill.entries if entry.slot not in design.theme]
    weakest = min(chosen, key=lambda entry: entry.score, default=None)
    return card.append(f"weakest {printable(weakest.word)} {weakest.score}" if weakest else "")


def _counts(pattern: Grid) -> tuple[str, str, str]:
    threes = sum(len(slot.cells) == 3 for slot in pattern.slots)
    return (
        counted(len(pattern.slots), "word"),
        f"{threes} of three letters",
        counted(pattern.cells.count(BLOCK), "block"),
    )
