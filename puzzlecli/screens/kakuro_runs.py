"""The runs through a Kakuro's cursor, with the combinations that each has left."""

from __future__ import annotations

from rich.text import Text

from puzzlecli.kakuro import Run
from puzzlecli.kakuro.model import ACROSS
from puzzlecli.kakuro.play.game import KakuroGame
from puzzlecli.text.printable import counted

MOST_COMBINATIONS = 12  # All that a clue can have. A blank clue has more.
MOST_ADDED = 3  # Longer combinations go without their plus signs, so that all fit.


def runs_text(game: KakuroGame, *, is_beside: bool) -> Text:
    """A paragraph for each beside the grid, or a line for each below it."""
    texts = (Text("\n" if is_beside else "  ").join(_parts(game, run)) for run in game.runs_at(game.cursor))
    return Text("\n\n" if is_beside else "\n").join(texts)


def _parts(game: KakuroGame, run: Run) -> list[Text]:
    placed = game.placed(run)
    pointer = ("▸" if run.direction == ACROSS else "▾") if run == game.run else " "
    heading, open_count = Text.assemble((pointer + run.label, "bold"), f" ({run.length})"), run.length - len(placed)
    if fault := game.fault(run):
        return [heading, Text.assemble(("!", "bold reverse"), f" {fault}")]
    if not open_count:
        return [heading, Text("done")]
    left = [Text(f"{run.total - sum(placed)} more in {open_count}:")] if placed and run.total else []
    combinations, sign = game.combinations(run), "+" if open_count <= MOST_ADDED else ""
    if len(combinations) > MOST_COMBINATIONS:
        return [heading, Text(counted(len(combinations), "combination"))]
    rests = (sign.join(str(digit) for digit in digits if digit not in placed) for digits in combinations)
    return [heading, *left, Text("  ".join(rests))]
