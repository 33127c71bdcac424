"""One board for print: its caption, its words and its drawing."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from puzzlecli.boggle.model import HOLE, Board, FoundWord, Rules, label_of
from puzzlecli.boggle.rarity import by_rarity
from puzzlecli.render.drawing import SMALLEST_TEXT, Rect, Shape, Text
from puzzlecli.render.page_style import Language
from puzzlecli.render.phrases import say
from puzzlecli.render.typeface import fitted_size
from puzzlecli.search.status import Status

if TYPE_CHECKING:
    from puzzlecli.boggle.results import Solution

CAPTION = 20.0  # The height above a board.
_SHADE = "#d4d4d4"


class SolvedBoard(NamedTuple):
    """A board and the words that its sheet asks for, each list with the best first."""

    name: str
    totals: str
    board: Board
    familiar: list[FoundWord]
    rare: list[FoundWord]

    @property
    def caption(self) -> str:
        return f"{self.name} · {self.totals}"


def solved_board(number: int, solution: Solution, rules: Rules, language: Language) -> SolvedBoard:
    familiar, rare = by_rarity((word for word in solution.words if len(word.word) >= rules.shortest), solution._rare)
    words = say(language, "{n} familiar word|{n} familiar words" if rare else "{n} word|{n} words", len(familiar))
    totals = f"{words}, {say(language, '{n} point|{n} points', sum(word.points for word in familiar))}"
    if solution.status is not Status.SOLVED:
        totals = say(language, "at least {totals}", totals=totals)
    return SolvedBoard(say(language, "Board {n}", number), totals, solution.board, familiar, rare)


def board_shapes(board: Board, side: float) -> list[Shape]:
    """Draws the board with its top left corner at the origin, in cells `side` wide."""
    shapes: list[Shape] = []
    for index, cell in enumerate(board.cells):
        x, y = index % board.width * side, index // board.width * side
        shapes.append(Rect(x, y, side, side, _SHADE if cell == HOLE else None))
        if cell != HOLE:
            label = label_of(board.tile_of(cell))
            tight = fitted_size(label, 0.94 * side, min(SMALLEST_TEXT, 0.75 * side), bold=True)
            size = max(fitted_size(label, 0.8 * side, 0.56 * side, bold=True), tight)
            shapes.append(Text(x + side / 2, y + side / 2, label, size, "middle", bold=True, centred=True))
    return [*shapes, Rect(0, 0, board.width * side, board.height * side, stroke_width=min(2.5, 0.75 + side / 35))]
