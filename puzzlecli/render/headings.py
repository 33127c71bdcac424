"""What stands at the top of a sheet: lines for a name and a date, the title, the author and the rules."""

from __future__ import annotations

from puzzlecli.render.drawing import BLACK, Polyline, Shape, Text
from puzzlecli.render.flow import Block, Flow
from puzzlecli.render.page_style import Language, PageStyle
from puzzlecli.render.phrases import say
from puzzlecli.render.typeface import fitted_size, text_width, wrap

FAINT = "#555555"
RULED = "#999999"  # Of a line to write on.


def name_line(width: float, language: Language) -> Block:
    shapes: list[Shape] = []
    for english, left, right in (("Name", 0, width * 0.6), ("Date", width * 0.66, width)):
        label = say(language, english)
        shapes += [Text(left, 11, label, 11), Polyline([(left + text_width(label, 11) + 5, 12), (right, 12)], RULED)]
    return Block(shapes, 28)


def start_sheet(flow: Flow, title: str, style: PageStyle, rules: str = "", *, is_for_solver: bool = True) -> None:
    """Starts a page under its heading. Only a solver's page has the name line and the author."""
    flow.new_page()
    if is_for_solver and style.name_line:
        flow.place(name_line(flow.width, style.language))
    _add_lines(flow, title, max(12, fitted_size(title, flow.width - 1, 18, bold=True)), 4, bold=True)
    _add_lines(flow, style.author * is_for_solver, 10, 2)
    _add_lines(flow, rules, 9.5, 9, colour=FAINT)
    flow.y += 4


def _add_lines(flow: Flow, text: str, size: float, most: int, *, bold: bool = False, colour: str = BLACK) -> None:
    for line in wrap(text, flow.width, size, bold, most):
        flow.draw(Text(flow.x, flow.y + size * 0.9, line, size, bold=bold, colour=colour))
        flow.y += size * 1.3
