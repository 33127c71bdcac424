"""A player's words on a terminal, and last the board with the best one's path."""

from __future__ import annotations

from rich.console import Group
from rich.table import Table
from rich.text import Text

from puzzlecli.boggle.check.results import CheckedWords
from puzzlecli.boggle.model import best_first
from puzzlecli.boggle.view import BoardView, Captioned, about
from puzzlecli.render.console import literal, view_of


@view_of.register
def rulings_view(checked: CheckedWords) -> Group:
    valid = [ruling.found for ruling in checked.words if ruling.found]
    shown = next((word for word in valid if word.word == checked._show), None)
    word = shown or min(valid, key=best_first, default=None)
    caption = [Text(checked._summary(), "bold"), *about(word, "" if shown else "Best: ")]
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column("Word", overflow="fold")
    table.add_column("Verdict", no_wrap=True)
    table.add_column("Points", justify="right")
    for ruling in checked.words:
        verdict = Text(ruling.verdict, "green" if ruling.found else "red")
        table.add_row(literal(ruling.typed), verdict, str(ruling.points) if ruling.found else "")
    return Group(table, Captioned(BoardView(checked.board, word), caption))
