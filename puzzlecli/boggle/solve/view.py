"""A board's words on a terminal: the familiar ones by length, and then as many rare ones as the screen has room for."""

from __future__ import annotations

from itertools import groupby
from textwrap import wrap

from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text

from puzzlecli.boggle.model import FoundWord
from puzzlecli.boggle.rarity import by_rarity
from puzzlecli.boggle.results import Solution
from puzzlecli.boggle.solve.tracing import PathEvent
from puzzlecli.boggle.view import PATH_STYLE, BoardView, Captioned, about, rarity_line, screen_lines, totals
from puzzlecli.render.console import view_of
from puzzlecli.search.status import Status
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted

MOST_WORDS_OF_A_ROW = 400  # Nobody reads more on a screen, and Rich is slow in bulk.


class SolutionView:
    """Draws the words, and then the board with the path of the word to show, or else of the best familiar one."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._familiar, self._rare = by_rarity(solution.words, solution._rare)
        self._shown = next((word for word in solution.words if word.word == solution._show), None)
        self._drawn = self._shown or next(iter(self._familiar or self._rare), None)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        ordered = sorted(self._familiar, key=lambda word: len(word.word))  # Each length stays in alphabetical order.
        rows = [(counted(size, "letter"), [*group]) for size, group in groupby(ordered, lambda word: len(word.word))]
        used = sum(len(console.render_lines(part, options)) for part in self._parts(rows))
        width = options.max_width - max([len("rare"), *(len(label) for label, _ in rows)]) - 2
        if rare := self._rare_within(screen_lines(console) - used, width):
            rows.append(("rare", rare))
        yield from self._parts(rows)

    def _rare_within(self, lines: int, width: int) -> list[FoundWord]:
        wrapped = wrap(" ".join(word.word for word in self._rare[:MOST_WORDS_OF_A_ROW]), max(1, width))
        return self._rare[: sum(len(line.split()) for line in wrapped[: max(0, lines)])]

    def _parts(self, rows: list[tuple[str, list[FoundWord]]]) -> tuple[Table, Captioned]:
        table = Table.grid(padding=(0, 2))
        table.add_column(justify="right", no_wrap=True, style="bold")
        table.add_column(overflow="fold")
        for label, words in rows:
            table.add_row(label, self._listed(words))
        solution = self._solution
        caption = [totals(len(solution.words), solution.score), *rarity_line(solution)]
        if solution.status is not Status.SOLVED:
            caption[0].append(" so far", "red")
        if left_out := len(solution.words) - sum(min(len(words), MOST_WORDS_OF_A_ROW) for _, words in rows):
            caption.append(Text(f"{left_out:,} not shown; --format plain lists all", "dim"))
        label = "" if self._shown else "Best familiar: " if self._familiar and self._rare else "Best: "
        return table, Captioned(BoardView(solution.board, self._drawn), [*caption, *about(self._drawn, label)])

    def _listed(self, words: list[FoundWord]) -> Text:
        names = [Text(word.word, PATH_STYLE if word is self._drawn else "") for word in words[:MOST_WORDS_OF_A_ROW]]
        if len(words) > len(names):
            names.append(Text(f"... and {len(words) - len(names):,} more", "dim"))
        return Text(" ").join(names)


@view_of.register
def solution_view(solution: Solution) -> SolutionView:
    return SolutionView(solution)


@view_of.register
def event_view(event: PathEvent) -> Captioned:
    caption = [Text(upper(event.path.word), PATH_STYLE), Text(f"{counted(event.words, 'word')} so far")]
    if "puzzle" in event.details:
        caption.append(Text(f"Board {event.details['puzzle']:,}", "dim"))
    return Captioned(BoardView(event.board, event.path), caption)
