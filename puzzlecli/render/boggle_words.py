"""The words of a Boggle board on a terminal: all of them by length, or a player's with their verdicts."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from rich.console import Group
from rich.table import Table
from rich.text import Text

from puzzlecli.render.boggle_board import PATH_STYLE, BoardView, Captioned, totals
from puzzlecli.render.console import literal
from puzzlecli.search.status import Status
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted

if TYPE_CHECKING:
    from puzzlecli.boggle.board import Board, Word
    from puzzlecli.boggle.check import Ruling
    from puzzlecli.boggle.solve import Solution

MOST_WORDS_OF_A_LENGTH = 400  # More would scroll the board away, and Rich is slow in bulk.


def solution_view(solution: Solution, shown: Word | None) -> Group:
    """The board with the path of the word to show, or else of the best, above the words."""
    word = shown or _best(solution.words)
    heading = totals(len(solution.words), solution.points)
    if solution.status is not Status.SOLVED:
        heading.append(" so far", "yellow")
    caption = [heading, *([Text(), *_about(word, "" if shown else "Best: ")] if word else [])]
    top = Captioned(BoardView(solution.board, word), caption)
    return Group(top, *_by_length(solution.words, word))


def _best(words: list[Word]) -> Word | None:
    return min(words, key=lambda word: (-word.points, -len(word.word), word.word), default=None)


def _about(word: Word, label: str) -> list[Text]:
    name = Text.assemble(label, (upper(word.word), PATH_STYLE), f", {counted(word.points, 'point')}")
    return [name, Text(f"from ({word.x}, {word.y}), steps {' '.join(word.path) or 'none'}", "dim")]


def _by_length(words: list[Word], shown: Word | None) -> list[Table | Text]:
    groups: dict[int, list[Word]] = defaultdict(list)
    for word in words:
        groups[len(word.word)].append(word)
    table = Table(box=None, header_style="dim", pad_edge=False)
    for heading in ("Letters", "Points", "Words"):
        table.add_column(heading, justify="right", no_wrap=True, style="bold" if heading == "Letters" else "")
    table.add_column(overflow="fold")
    for length, group in sorted(groups.items(), reverse=True):
        table.add_row(str(length), str(group[0].points), f"{len(group):,}", _listed(group, shown))
    is_cut = any(len(group) > MOST_WORDS_OF_A_LENGTH for group in groups.values())
    return [*([table] if words else []), *([Text("--format plain lists every word.", "dim")] if is_cut else [])]


def _listed(group: list[Word], shown: Word | None) -> Text:
    names = [Text(word.word, PATH_STYLE if word is shown else "") for word in group[:MOST_WORDS_OF_A_LENGTH]]
    if len(group) > len(names):
        names.append(Text(f"... and {len(group) - len(names):,} more", "dim"))
    return Text(" ").join(names)


def rulings_view(board: Board, rulings: list[Ruling], summary: str, wanted: str | None) -> Group:
    valid = [ruling.found for ruling in rulings if ruling.found]
    shown = next((word for word in valid if word.word == wanted), None)
    word = shown or _best(valid)
    caption = [Text(summary, "bold"), *([Text(), *_about(word, "" if shown else "Best: ")] if word else [])]
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column("Word", overflow="fold")
    table.add_column("Verdict", no_wrap=True)
    table.add_column("Points", justify="right")
    for ruling in rulings:
        verdict = Text(ruling.verdict, "green" if ruling.found else "red")
        table.add_row(literal(ruling.typed), verdict, str(ruling.points) if ruling.found else "")
    return Group(Captioned(BoardView(board, word), caption), table)
