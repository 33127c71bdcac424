"""`puzzle crossword play`. The keys follow cursewords, except where the editor has taken one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from puzzlecli.crossword import Slot
from puzzlecli.crossword.clue_bank import Difficulty
from puzzlecli.crossword.play.fresh import LARGEST_SIDE, MINI, fresh_game, remember
from puzzlecli.crossword.play.game import CrosswordGame, Mark, Scope
from puzzlecli.errors import InputError
from puzzlecli.games.clock import clock_text
from puzzlecli.render.console import formatted
from puzzlecli.screens.app import ARROWS
from puzzlecli.screens.crossword_grid import CELL_WIDTH, REVEALED, WRONG, CrosswordGrid, GridPicture, entry_text
from puzzlecli.screens.game_app import sentence
from puzzlecli.screens.grid_game_app import COMMON_BINDINGS, COMMON_KEYS, GridGameApp
from puzzlecli.screens.prompt import Choice
from puzzlecli.screens.widgets import Canvas, ItemList, Pane
from puzzlecli.text.printable import counted, printable

LEAST_LIST_WIDTH = 19  # What a 15x15 leaves of 80 columns.
OTHER_LINES = 6  # The title, the clue in hand, the message and the footer.
GIVEN = "="
FRESH = "fresh"  # The search.
_MARKS = {Mark.WRONG: WRONG, Mark.REVEALED: REVEALED, Mark.GIVEN: GIVEN}


class CrosswordPlay(GridGameApp[CrosswordGame]):
    CSS = (
        GridGameApp.CSS
        + """
    #clue { height: auto; min-height: 3; max-height: 40%; padding: 0 1; }
    #lists { width: 1fr; margin-left: 1; }
    """
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "check", "Check"),
        Binding("ctrl+r", "reveal", "Reveal"),
        Binding("escape,insert", "rebus", "Rebus", key_display="Esc"),
        Binding("ctrl+l", "lists", "Clues"),
        Binding("ctrl+x", "clear", "Clear"),
        Binding("ctrl+n", "fresh", "New"),
        Binding("ctrl+g", "go_to", "Go to", show=False),
        *COMMON_BINDINGS,
    ]
    KEYS: ClassVar[dict[str, str]] = {
        "Letters, digits": "Type and advance",
        "Arrows, a click": "Move. With Shift, to the next open cell",
        "Space, Enter": "Turn between across and down, as a second click does",
        "Tab, Shift-Tab": "The next or the previous unfinished entry",
        "PgDn, PgUp": "The next or the previous entry",
        "Home, End": "The entry's first or last cell",
        "Backspace, Delete": "Erase backwards, or in place",
        "Esc, Insert": "Enter a rebus: several letters in one cell",
        "Ctrl-G": "Go to a clue by its number",
        "Ctrl-L": "Give the lists of clues half of the screen, or take it back",
        "Ctrl-C, Ctrl-R": "Check or reveal a letter, a word or the grid",
        "Ctrl-X": "Clear a letter, a word or the grid",
        "Ctrl-N": "A fresh puzzle, easy or hard",
        **COMMON_KEYS,
        "In the grid": f"{WRONG} wrong  {REVEALED} revealed  {GIVEN} given  + rebus  ) circle  : shade",
    }

    def __init__(self, game: CrosswordGame) -> None:
        super().__init__(game)
        if game.document.notes:
            self.message = f"{self.message} Note: {game.document.notes}".strip()
        self.grid, self.clue = CrosswordGrid(self._picture()), Pane(id="clue")
        self.lists = [ItemList("Across", id="across"), ItemList("Down", id="down")]
        self._side = Vertical(*self.lists, id="lists")
        self._are_lists_wide = False

    def begin(self, game: CrosswordGame) -> None:
        super().begin(game)
        self._slots = [[slot for slot in game.grid.slots if slot.down == down] for down in (False, True)]
        self._items = [[(str(slot.number), self._clue(slot)) for slot in slots] for slots in self._slots]

    def farewell(self) -> str | None:
        if (order := self.game.order) is None or self.game.is_solved:
            return super().farewell()
        size = f"{self.game.grid.width}x{self.game.grid.height}"
        options = f"--size {size} --difficulty {order.difficulty} --seed {order.seed}"
        return f"progress is saved; to go on: puzzle crossword play {options}"

    def compose_board(self) -> list[Widget]:
        return [Vertical(self.clue, Horizontal(self.grid, self._side))]

    def _share_width(self) -> None:
        """The clue in hand is always above the grid, so the lists give way to a grid that needs the room."""
        grid, (width, height) = self.game.grid, self.size
        wanted = grid.width * CELL_WIDTH + (grid.height > height - OTHER_LINES)
        if self._are_lists_wide:
            wanted = min(wanted, width // 2 // CELL_WIDTH * CELL_WIDTH)
        self._side.display = has_room = self._are_lists_wide or wanted + LEAST_LIST_WIDTH < width
        self.grid.styles.width = wanted if has_room else "1fr"

    def action_lists(self) -> None:
        self._are_lists_wide = not self._are_lists_wide

    def heading(self) -> tuple[str, str]:
        game = self.game
        progress = "Solved" if game.is_solved else f"{game.filled}/{len(game.cells)}"
        return " · ".join(filter(None, [game.title, game.document.author])), f"{progress}  {self.clock_status()}"

    def help_text(self) -> str:
        document = self.game.document
        left_out = f"Not shown: {'; '.join(document.left_out)}." if document.left_out else ""
        about = "\n".join(filter(None, [document.title, document.author, document.copyright, document.notes, left_out]))
        return "\n".join([super().help_text(), "", *map(printable, about.splitlines())])

    def idle_message(self) -> str:
        game = self.game
        if FRESH in self.searches:
            return "Making a fresh puzzle."
        if game.is_solved:
            revealed = f", with {counted(game.revealed, 'letter')} revealed" if game.revealed else ""
            return f"Solved in {clock_text(game.clock.seconds)}{revealed}! Ctrl-N makes a fresh puzzle."
        if game.filled < len(game.cells):
            return ""
        if not game.key.can_judge:
            return "The grid is full. The file has no whole solution to compare it with."
        return "The grid is full, but something is wrong." + ("" if game.key.why_no_answers else " Ctrl-C checks it.")

    def draw_board(self) -> None:
        game = self.game
        self._share_width()
        self.grid.show(self._picture())
        self.clue.show(self._clue_text())
        for items, slots, item_list in zip(self._items, self._slots, self.lists, strict=True):
            current = next((index for index, slot in enumerate(slots) if slot in (game.slot, game.crossing)), None)
            done = frozenset(index for index, slot in enumerate(slots) if game.is_filled(slot))
            item_list.show(items, current, is_active=game.slot in slots, done=done)

    def _picture(self) -> GridPicture:
        game, squares = self.game, self.game.cells
        marks = {cell: _MARKS[square.mark] for cell, square in squares.items() if square.mark}
        entry, document = frozenset(game.slot.cells if game.slot else ()), game.document
        return GridPicture(game.entered, game.cursor, game.down, entry, document.circles, document.shaded, marks=marks)

    def _clue(self, slot: Slot) -> str:
        return self.game.document.clues.get(slot.name, "(no clue)")

    def _clue_text(self) -> Text:
        game, text = self.game, Text()
        if slot := game.slot:
            pattern = entry_text(game.cells[cell].text for cell in slot.cells)
            text.append_text(self._labelled(slot, "bold"))
            text.append(f"  {pattern}\u00a0({len(slot.cells)})")
        if slot := game.crossing:
            text.append("\n").append_text(self._labelled(slot, "dim"))
        return text

    def _labelled(self, slot: Slot, style: str) -> Text:
        return Text.assemble(
            f"{slot.number} {'Down' if slot.down else 'Across'}: ", formatted(self._clue(slot)), style=style
        )

    def press(self, key: str, character: str) -> None:
        game = self.game
        moves: dict[str, Callable[[], None]] = {
            "space": game.turn,
            "enter": game.turn,
            "tab": partial(game.next_slot, 1, unfilled=True),
            "shift+tab": partial(game.next_slot, -1, unfilled=True),
            "pagedown": partial(game.next_slot, 1),
            "pageup": partial(game.next_slot, -1),
            "home": partial(game.move_to_end, last=False),
            "end": partial(game.move_to_end, last=True),
            "backspace": game.erase_back,
            "delete": partial(game.clear, Scope.LETTER),
        }
        if key in moves:
            moves[key]()
        elif (arrow := key.removeprefix("shift+")) in ARROWS:
            game.move(*ARROWS[arrow], to_open=arrow != key)
        elif character and game.accepts(character):
            game.enter(character)

    @on(Canvas.Clicked, "ItemList")
    def click_clue(self, click: Canvas.Clicked) -> None:
        self.game.select(self._slots[click.canvas.id == "down"][click.item])
        self.say("")

    def action_check(self) -> None:
        self._ask_scope("Check", self.game.check, self.game.key.why_no_answers)

    def action_reveal(self) -> None:
        self._ask_scope("Reveal", self.game.reveal, self.game.key.why_no_answers)

    def action_clear(self) -> None:
        self._ask_scope("Clear", self.game.clear)

    def _ask_scope(self, verb: str, act: Callable[[Scope], str | None], refusal: str = "") -> None:
        def apply(scope: Scope) -> None:
            said = act(scope)
            self.message = "" if self.game.is_solved else said or ""

        if refusal:
            self.message = refusal
        else:
            self.dialogue.ask(f"{verb}:", *(Choice(scope[0], scope, partial(apply, scope)) for scope in Scope))

    def action_fresh(self) -> None:
        self.dialogue.ask("New puzzle:", *(Choice(level[0], level, partial(self._make, level)) for level in Difficulty))

    def _make(self, level: Difficulty) -> None:
        sides = self.game.grid.width, self.game.grid.height
        width, height = sides if self.game.order else (min(max(side, MINI[0]), LARGEST_SIDE) for side in sides)
        self.search(
            FRESH,
            partial(fresh_game, (width, height), level, None),
            lambda game: self.leave(partial(self._take_up, game)),
        )

    def _take_up(self, game: CrosswordGame, note: str | None) -> None:
        remember(game)
        self.replace_game(game, note)

    def action_rebus(self) -> None:
        self.dialogue.ask_text("Rebus, then Enter:", lambda text: self.game.enter(text) if text.strip() else None)

    def action_go_to(self) -> None:
        def go(name: str) -> None:
            try:
                self.game.go_to(name)
            except InputError as error:
                self.message = sentence(error.cause)

        self.dialogue.ask_text("Go to a clue, such as 17 or 3d:", go)
