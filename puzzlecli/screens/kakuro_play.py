"""`puzzle kakuro play`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widget import Widget

from puzzlecli.games.clock import clock_text
from puzzlecli.kakuro import Difficulty, Run
from puzzlecli.kakuro.model import ACROSS, Cell, cell_name
from puzzlecli.kakuro.play import GameHint, advice_on, flaw_of, fresh_game, remember
from puzzlecli.kakuro.play.game import KakuroGame
from puzzlecli.screens.app import ARROWS
from puzzlecli.screens.grid_game_app import COMMON_BINDINGS, COMMON_KEYS, GridGameApp
from puzzlecli.screens.kakuro_grid import KakuroGrid, KakuroLayout
from puzzlecli.screens.prompt import Choice
from puzzlecli.screens.widgets import Pane
from puzzlecli.text.printable import counted

SIDE_WIDTH = 17  # What a large 9x9 leaves of 80 columns for its runs.
OTHER_LINES = 3  # The title, the message and the footer.
FRESH_SIDES = (4, 30)
MOST_COMBINATIONS = 12  # All that a clue can have. A blank clue has more.
MOST_ADDED = 3  # Longer combinations go without their plus signs, so that all fit.
HINT, FRESH, FLAW = "hint", "fresh", "flaw"  # The searches.


class KakuroPlay(GridGameApp[KakuroGame]):
    CSS = (
        GridGameApp.CSS
        + """
    #both { layout: horizontal; }
    #runs { width: 1fr; margin-left: 1; }
    #both.stacked { layout: vertical; }
    .stacked #runs { height: auto; max-height: 4; margin: 0; }
    """
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p,P", "pencil", "Pencil"),
        Binding("c,C", "candidates(False)", "Candidates"),
        Binding("a,A", "candidates(True)", "All candidates", show=False),
        Binding("h,H", "hint", "Hint"),
        Binding("n,N,ctrl+n", "fresh", "New"),
        Binding("z,Z", "zoom", "Zoom"),
        Binding("ctrl+x", "restart", "Clear"),
        *COMMON_BINDINGS,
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
        "Z": "Change between large and compact cells",
        "Ctrl-X": "Clear the grid",
        **COMMON_KEYS,
        "In the grid": "¹²³ pencil marks  no⁵⁷ all but these  (4) given  4! wrong",
    }

    def __init__(self, game: KakuroGame) -> None:
        super().__init__(game)
        self.grid, self.runs = KakuroGrid(game, KakuroLayout(game.puzzle, False)), Pane(id="runs")
        self._both = Container(self.grid, self.runs, id="both")
        self._making = ""

    def begin(self, game: KakuroGame) -> None:
        super().begin(game)
        self.is_pencil = False
        self.flaw = ""
        self.advice: GameHint | None = None
        self._advised: dict[Cell, int] | None = None  # The digits that the hint, shown or sought, is for.
        self._is_compact: bool | None = None  # None until the player chooses.

    def compose_board(self) -> list[Widget]:
        return [self._both]

    def on_mount(self) -> None:
        if self.game.seed is None:  # A fresh puzzle has one solution.
            self.search(FLAW, partial(flaw_of, self.game.puzzle), self._show_flaw)

    def _show_flaw(self, flaw: str) -> None:
        self.flaw = flaw
        if flaw and not (self.advice or HINT in self.searches):
            then = "H says why" if flaw == "no solution" else "Any of them wins"
            self.message = f"{self.message} This puzzle has {flaw}. {then}.".strip()

    def _layout(self) -> KakuroLayout:
        """Chooses large cells, unless only compact ones show the whole grid."""
        large, compact = (KakuroLayout(self.game.puzzle, is_compact) for is_compact in (False, True))
        if self._is_compact is not None:
            return compact if self._is_compact else large
        width, height = self.size.width, self.size.height - OTHER_LINES
        large_fits = large.size.width + SIDE_WIDTH <= width and large.size.height <= height
        return compact if not large_fits and compact.size.width <= width and compact.size.height < height else large

    def heading(self) -> tuple[str, str]:
        game, puzzle = self.game, self.game.puzzle
        facts = [f"{puzzle.width}x{puzzle.height}", puzzle.difficulty or ""]
        title = [self.flaw.capitalize(), game.title, *(fact for fact in facts if fact not in game.title)]
        state = "Solved" if game.is_solved else "PENCIL" if self.is_pencil else "Pen"
        return " · ".join(filter(None, title)), f"{state}  {len(game.digits)}/{len(game.cells)}  {self.clock_status()}"

    def idle_message(self) -> str:
        game, advice = self.game, self.advice
        if FRESH in self.searches:
            return f"Making {self._making}. Esc cancels."
        if HINT in self.searches:
            return "Looking for a hint. Esc cancels."
        if game.is_solved:
            hints = f", with {counted(game.hints, 'hint')}" if game.hints else ""
            return f"Solved in {clock_text(game.clock.seconds)}{hints}! N makes a fresh puzzle."
        if advice and advice.cell and advice.digit:
            return f"Hint for {cell_name(advice.cell)}. H writes it, Esc closes, PgDn scrolls.\n{advice.text}"
        if advice:
            return advice.text
        return "The grid is full, but the runs marked ! are wrong." if len(game.digits) == len(game.cells) else ""

    def farewell(self) -> str | None:
        game, puzzle = self.game, self.game.puzzle
        if game.seed is None or game.is_solved:
            return super().farewell()
        options = f"--size {puzzle.width}x{puzzle.height} --difficulty {puzzle.difficulty} --seed {game.seed}"
        return f"progress is saved; to go on: puzzle kakuro play {options}"

    def draw(self) -> None:
        if self._advised is not None and self._advised != self.game.digits:
            self._drop_hint()
        super().draw()

    def draw_board(self) -> None:
        game, layout, width = self.game, self._layout(), self.size.width
        is_beside = not layout.is_compact or layout.size.width + SIDE_WIDTH <= width
        self._both.set_class(not is_beside, "stacked")
        scrollbar = 1  # A hint may make even a small grid scroll.
        self.grid.styles.width = (
            max(min(layout.size.width + scrollbar, width - SIDE_WIDTH + 1), 1) if is_beside else width
        )
        self.grid.show(game, game.broken_cells() | (self.advice.wrong if self.advice else frozenset()), layout)
        self.runs.show(runs_text(game, is_beside=is_beside))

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
            "escape": self._stop,
            "pagedown": partial(self.message_pane.scroll_page_down, animate=False),
            "pageup": partial(self.message_pane.scroll_page_up, animate=False),
        }
        if key in moves:
            moves[key]()
        elif key in ARROWS:
            game.move(*ARROWS[key])
        elif len(character) == 1 and "1" <= character <= "9":
            (game.toggle_mark if self.is_pencil else game.enter)(int(character))

    def action_pencil(self) -> None:
        self.is_pencil = not self.is_pencil
        self.message = "Pencil: a digit sets or rubs out a mark." if self.is_pencil else "Pen: a digit fills the cell."

    def action_candidates(self, everywhere: bool) -> None:
        self.game.mark_candidates(everywhere=everywhere)

    def action_zoom(self) -> None:
        self._is_compact = not self._layout().is_compact

    def action_restart(self) -> None:
        self.dialogue.ask("Clear the grid?", Choice("y", "yes", self.game.restart))

    def action_hint(self) -> None:
        game, advice = self.game, self.advice
        if advice and advice.cell and advice.digit:
            game.place_cursor(advice.cell)
            game.enter(advice.digit, advance=False)
        elif not (game.is_solved or HINT in self.searches or advice):
            self._advised = game.digits
            self.search(HINT, partial(advice_on, game.puzzle, game.digits), self._show_hint)

    def _show_hint(self, advice: GameHint) -> None:
        self.advice, self.message = advice, ""
        if advice.cell:
            self.game.hints += 1
            self.game.place_cursor(advice.cell)

    def _drop_hint(self) -> None:
        self.cancel_search(HINT)
        self.advice = self._advised = None

    def _stop(self) -> None:
        self.cancel_search(FRESH)
        self._drop_hint()

    def action_fresh(self) -> None:
        keys = {grade: "x" if grade is Difficulty.EXPERT else grade[0] for grade in Difficulty}
        self.dialogue.ask(
            "New puzzle:", *(Choice(key, grade, partial(self._make, grade)) for grade, key in keys.items())
        )

    def _make(self, grade: Difficulty) -> None:
        puzzle, (least, most) = self.game.puzzle, FRESH_SIDES
        width, height = (min(max(side, least), most) for side in (puzzle.width, puzzle.height))
        self._making = f"a puzzle, {width}x{height} and {grade}"
        self.search(
            FRESH,
            lambda monitor: fresh_game(size=(width, height), difficulty=grade, monitor=monitor),
            lambda game: self.leave(partial(self._take_up, game)),
        )

    def _take_up(self, game: KakuroGame, note: str | None) -> None:
        self.cancel_search(HINT)
        self.cancel_search(FLAW)
        remember(game)
        self.replace_game(game, note)


def runs_text(game: KakuroGame, *, is_beside: bool) -> Text:
    """Lists the combinations left in the cursor's runs: a paragraph each beside the grid, or a line each below it."""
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
