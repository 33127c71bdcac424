"""What `generate` and `optimize` share: the size of a new board, and how one is shown."""

from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.boggle.orders import Made
from puzzlecli.boggle.parsing import BoardParser
from puzzlecli.boggle.rules import Rules
from puzzlecli.cli import options
from puzzlecli.cli.sources import parse_size
from puzzlecli.search.status import Status

if TYPE_CHECKING:
    from rich.console import RenderableType

SizeOption = Annotated[
    str | None, typer.Option(metavar="WxH", help="Width and height. The default is the edition's: 4x4, 5x5 or 6x6.")
]
TimeoutOption = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS",
        callback=options.positive_seconds,
        help="The time allowed for the whole search.",
        rich_help_panel=options.SEARCH_PANEL,
    ),
]


def size_of(size: str | None, rules: Rules) -> tuple[int, int]:
    return (rules.side, rules.side) if size is None else parse_size(size)


def record(made: Made, size: tuple[int, int], status: Status = Status.SOLVED) -> dict[str, object]:
    totals = {"words": made.words, "score": made.points} if made.words >= 0 else {}
    return {"status": status, "board": made.board, "width": size[0], "height": size[1], **totals}


def view(made: Made, remark: str = "") -> "RenderableType":
    from puzzlecli.render.boggle_board import made_view

    board = BoardParser("", keep_accents=True).line(made.board)
    return made_view(board, made.words if made.words >= 0 else None, made.points, remark)
