"""`puzzle kakuro play`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.widget import Widget

from puzzlecli.games.clock import clock_text
from puzzlecli.kakuro import Difficulty, Run
from puzzlecli.kakuro.api import ACROSS, Advice, Cell, KakuroGame, advice_on, cell_name, fresh_game, remember
from puzzlecli.screens.game_app import Choice
from puzzlecli.screens.game_panes import Pane
from puzzlecli.screens.grid_game_app import ARROWS, COMMON_KEYS, GridGameApp
from puzzlecli.screens.kakuro_grid import KakuroGrid
from puzzlecli.text.printable import counted

SIDE_WIDTH = 17
FRESH_SIDES = (4, 30)
MOST_COMBINATIONS = 12  # All that a clue can have. A blank clue has more.


class KakuroPlay(GridGameApp[KakuroGame]):
    CSS = GridGameApp.CSS + "#runs { width: 1fr; margin-left: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p,P", "pencil", "Pencil"),
        Binding("c,C", "candidates(False)", "Candidates"),
        Binding("a,A", "candidates(True)", "All candidates", show=False),
        Binding("h,H", "hint", "Hint"),
        Binding("n,N,ctrl+n", "fresh", "New"),
        Binding("ctrl+x", "restart", "Clear", show=False),
    ]
    KEYS: ClassVar[dict[str, str]] = {
        "The aim": "Each run adds up to its clue, with no digit twice",
        "1 to 9": "Write a digit and advance, or set or rub out a pencil mark",
        "Arrows, a click": "Move",
        "Space, Enter": "Turn between across and down, as a second click does",
        "Tab, Shift-Tab": "The next or the previous empty cell",
        "Backspace": "Erase, or step back and erase",
        "Delete, 0": "Erase the digit, or else the marks",
        "P": "Change between pen and pencil",
        "C, A": "Pencil in the candidates of this cell, or of all cells",
        "H": "A hint. H again writes its digit, and Esc puts it away",
        "PgDn, PgUp": "Scroll a long hint",
        "N": "A fresh puzzle of any grade",
        "Ctrl-X": "Clear the grid",
        **COMMON_KEYS,
        "In the grid": "¹²³ pencil marks   ! a digit that cannot stand",
    }

    def __init__(self, game: KakuroGame) -> None:
        super().__init__(game)
        self.grid, self.runs = KakuroGrid(game), Pane(id="runs")
        self.is_pencil = False
        self.advice: Advice | None = None
        self._advised: dict[Cell, int] | None = None  # The digits that the hint, shown or sought, is for.
        self._wait = ""

    def compose_board(self) -> list[Widget]:
        return [self.grid, self.runs]

    def on_resize(self, event: events.Resize) -> None:
        self._share_width(event.size.width)

    def _share_width(self, width: int) -> None:
        scrollbar = 1  # A hint may make even a small grid scroll.
        self.grid.styles.width = max(min(self.grid.full_width + scrollbar, width - SIDE_WIDTH), 1)

    def heading(self) -> tuple[str, str]:
        game, puzzle = self.game, self.game.puzzle
        title = [puzzle.name or "Kakuro", f"{puzzle.width}x{puzzle.height}", puzzle.difficulty]
        state = "Solved" if game.is_solved else "PENCIL" if self.is_pencil else "Pen"
        progress = f"{len(game.digits)}/{len(game.cells)}"
        return " · ".join(filter(None, title)), f"{state}  {progress}  {clock_text(game.clock.seconds)}"

    def idle_message(self) -> str:
        game, advice = self.game, self.advice
        if self.is_searching:
            return f"{self._wait} Esc cancels."
        if game.is_solved:
            hints = f", with {counted(game.hints, 'hint')}" if game.hints else ""
            return f"Solved in {clock_text(game.clock.seconds)}{hints}! N makes a fresh puzzle."
        if advice and advice.cell and advice.digit:
            return f"Hint for {cell_name(advice.cell)}. H writes it, Esc closes, PgDn scrolls.\n{advice.text}"
        if advice:
            return advice.text
        return "The grid is full, but the runs marked ! are wrong." if len(game.digits) == len(game.cells) else ""

    def draw(self) -> None:
        if self._advised is not None and self._advised != self.game.digits:
            self._drop_hint()
        super().draw()

    def draw_board(self) -> None:
        game = self.game
        self.grid.show(game, game.broken_cells() | (self.advice.wrong if self.advice else frozenset()))
        self.runs.show(Text("\n\n").join(map(self._run_text, game.runs_at(game.cursor))))

    def _run_text(self, run: Run) -> Text:
        game, placed = self.game, self.game.placed(run)
        pointer = ("▸" if run.direction == ACROSS else "▾") if run == game.run else " "
        text = Text.assemble((f"{pointer}{run.label}", "bold"), f" ({run.length})\n")
        if fault := game.fault(run):
            return text.append(f"! {fault}", "bold red")
        if len(placed) == run.length:
            return text.append("done")
        if placed and run.total:
            text.append(f"{run.total - sum(placed)} left in {run.length - len(placed)}\n")
        combinations = game.combinations(run)
        if len(combinations) > MOST_COMBINATIONS:
            return text.append(counted(len(combinations), "combination"))
        return text.append("  ".join("".join(str(d) for d in digits if d not in placed) for digits in combinations))

    def press(self, key: str, character: str) -> None:
        game = self.game
        moves: dict[str, Callable[[], None]] = {
            "space": game.turn,
            "enter": game.turn,
            "tab": partial(game.next_empty, 1),
            "shift+tab": partial(game.next_empty, -1),
            "backspace": partial(game.erase, back=True),
            "delete": game.erase,
            "0": game.erase,
            "escape": self._drop_hint,
            "pagedown": partial(self.message_pane.scroll_page_down, animate=False),
            "pageup": partial(self.message_pane.scroll_page_up, animate=False),
        }
        if key in moves:
            moves[key]()
        elif key in ARROWS:
            game.move(*ARROWS[key])
        elif len(character) == 1 and "1" <= character <= "9":
            (game.toggle_mark if self.is_pencil else game.enter)(int(character))

    def on_kakuro_grid_clicked(self, click: KakuroGrid.Clicked) -> None:
        if click.cell == self.game.cursor:
            self.game.turn()
        self.game.place_cursor(click.cell)
        self.say("")

    def action_pencil(self) -> None:
        self.is_pencil = not self.is_pencil
        self.message = "Pencil: a digit sets or rubs out a mark." if self.is_pencil else "Pen: a digit fills the cell."

    def action_candidates(self, everywhere: bool) -> None:
        self.game.mark_candidates(everywhere=everywhere)

    def action_restart(self) -> None:
        self.ask("Clear the grid?", Choice("y", "yes", self.game.restart))

    def action_hint(self) -> None:
        game, advice = self.game, self.advice
        if advice and advice.cell and advice.digit:
            game.place_cursor(advice.cell)
            game.enter(advice.digit, advance=False)
        elif not (game.is_solved or self.is_searching or advice):
            self._advised, self._wait = game.digits, "Looking for a hint."
            self.search(partial(advice_on, game.puzzle, game.digits), self._show_hint)

    def _show_hint(self, advice: Advice) -> None:
        self.advice = advice
        if advice.cell:
            self.game.hints += 1
            self.game.place_cursor(advice.cell)

    def _drop_hint(self) -> None:
        self.cancel_search()
        self.advice = self._advised = None

    def action_fresh(self) -> None:
        keys = {grade: "x" if grade is Difficulty.EXPERT else grade[0] for grade in Difficulty}
        self.ask("New puzzle:", *(Choice(key, grade, partial(self._make, grade)) for grade, key in keys.items()))

    def _make(self, grade: Difficulty) -> None:
        puzzle, (least, most) = self.game.puzzle, FRESH_SIDES
        width, height = (min(max(side, least), most) for side in (puzzle.width, puzzle.height))
        self._drop_hint()
        self._wait = f"Making a {width}x{height} puzzle, {grade}."
        self.search(lambda monitor: fresh_game(size=(width, height), difficulty=grade, monitor=monitor), self._take_up)

    def _take_up(self, game: KakuroGame) -> None:
        self.keep_work()
        remember(game)
        self.begin(game)
        self.is_pencil = False
        self.run_clock(not self.cover)
        self.grid.show(game, frozenset())
        self._share_width(self.size.width)
