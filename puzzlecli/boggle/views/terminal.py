"""Boggle's results on a terminal: the board comes last, so that it stays on the screen when the words scroll off."""

from __future__ import annotations

from collections import defaultdict

from rich.console import Group
from rich.table import Table
from rich.text import Text

from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.model import FoundWord, best_first
from puzzlecli.boggle.results import BestBoard, CheckedWords, GeneratedBoard, Solution
from puzzlecli.boggle.tracing import PathEvent
from puzzlecli.boggle.views.board import PATH_STYLE, BoardView, Captioned, about, totals
from puzzlecli.render.console import literal, view_of
from puzzlecli.search.status import Status
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted

MOST_WORDS_OF_A_LENGTH = 400  # Nobody reads more on a screen, and Rich is slow in bulk.


@view_of.register
def solution_view(solution: Solution) -> Group:
    """The words, and then the board with the path of the word to show, or else of the best."""
    shown = next((word for word in solution.words if word.word == solution._show), None)
    word = shown or _best(solution.words)
    heading = totals(len(solution.words), solution.score)
    if solution.status is not Status.SOLVED:
        heading.append(" so far", "red")
    caption = [heading, *about(word, "" if shown else "Best: ")]
    return Group(*_by_length(solution.words, word), Captioned(BoardView(solution.board, word), caption))


def _best(words: list[FoundWord]) -> FoundWord | None:
    return min(words, key=best_first, default=None)


def _by_length(words: list[FoundWord], shown: FoundWord | None) -> list[Table | Text]:
    groups: dict[int, list[FoundWord]] = defaultdict(list)
    for word in words:
        groups[len(word.word)].append(word)
    table = Table(box=None, header_style="dim", pad_edge=False)
    for heading in ("Letters", "Points", "Words"):
        table.add_column(heading, justify="right", no_wrap=True, style="bold" if heading == "Letters" else "")
    table.add_column(overflow="fold")
    for length, group in sorted(groups.items()):
        table.add_row(str(length), str(group[0].points), f"{len(group):,}", _listed(group, shown))
    is_cut = any(len(group) > MOST_WORDS_OF_A_LENGTH for group in groups.values())
    return [*([table] if words else []), *([Text("--format plain lists every word.", "dim")] if is_cut else [])]


def _listed(group: list[FoundWord], shown: FoundWord | None) -> Text:
    names = [Text(word.word, PATH_STYLE if word is shown else "") for word in group[:MOST_WORDS_OF_A_LENGTH]]
    if len(group) > len(names):
        names.append(Text(f"... and {len(group) - len(names):,} more", "dim"))
    return Text(" ").join(names)


@view_of.register
def rulings_view(checked: CheckedWords) -> Group:
    valid = [ruling.found for ruling in checked.words if ruling.found]
    shown = next((word for word in valid if word.word == checked._show), None)
    word = shown or _best(valid)
    caption = [Text(checked._summary(), "bold"), *about(word, "" if shown else "Best: ")]
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column("Word", overflow="fold")
    table.add_column("Verdict", no_wrap=True)
    table.add_column("Points", justify="right")
    for ruling in checked.words:
        verdict = Text(ruling.verdict, "green" if ruling.found else "red")
        table.add_row(literal(ruling.typed), verdict, str(ruling.points) if ruling.found else "")
    return Group(table, Captioned(BoardView(checked.board, word), caption))


@view_of.register
def event_view(event: PathEvent) -> Captioned:
    caption = [Text(upper(event.path.word), PATH_STYLE), Text(f"{counted(event.words, 'word')} so far")]
    if "puzzle" in event.details:
        caption.append(Text(f"Board {event.details['puzzle']:,}", "dim"))
    return Captioned(BoardView(event.board, event.path), caption)


@view_of.register
def generated_view(generated: GeneratedBoard) -> Captioned:
    """A new board, with the one-line form that the other verbs read."""
    board = BoardParser("", keep_accents=True).line(generated.board)
    caption = [Text(str(board))]
    if generated.words is not None and generated.score is not None:
        caption.append(totals(generated.words, generated.score))
    if isinstance(generated, BestBoard):
        caption.append(Text(f"Best found{generated._shortfall()}; a better one may exist.", "dim"))
    return Captioned(BoardView(board), caption)
