"""`puzzle boggle play`."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.geometry import Size
from textual.widget import Widget

from puzzlecli.boggle import FoundWord, Verdict
from puzzlecli.boggle.play import Dealer
from puzzlecli.boggle.play.game import BoggleGame
from puzzlecli.games.clock import clock_text
from puzzlecli.screens.app import ARROWS
from puzzlecli.screens.boggle_board import BoggleBoard, TileLayout
from puzzlecli.screens.game_app import LAST_BINDINGS, MOST_TYPED, GameApp
from puzzlecli.screens.prompt import Choice
from puzzlecli.screens.widgets import Canvas, ItemList, Pane
from puzzlecli.text.letters import is_letter, upper
from puzzlecli.text.printable import counted

LIST_WIDTH = 20  # What a 15x15 leaves of 80 columns.
OTHER_LINES = 4  # The title, the word in hand, the message and the footer.
WORD_WIDTH = 30  # The least room for the word in hand.
_STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


class BogglePlay(GameApp[BoggleGame]):
    CSS = (
        GameApp.CSS
        + """
    #word { height: 1; padding: 0 1; text-style: bold; }
    #lists { layout: horizontal; }
    #lists.stacked { layout: vertical; }
    .stacked #missed { height: 2fr; }
    ItemList { margin-left: 1; }
    """
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "submit", "Play word", key_display="Enter"),
        Binding("ctrl+e", "end", "End round"),
        Binding("ctrl+n", "fresh", "New board"),
        *LAST_BINDINGS,
    ]
    KEYS: ClassVar[dict[str, str]] = {
        "The aim": "Spell words on tiles that touch, using no tile twice",
        "Letters": "Type a word. Its path lights up",
        "Enter, Space": "Play the word. A bad one costs nothing",
        "Backspace, Esc": "Erase a letter, or the word",
        "A click": "Add a tile. A second click on the last plays the word",
        "Arrows": "Scroll a large board. After the round, show each word's path",
        "Tab": "After the round, change between found and missed words",
        "Ctrl-E": "End the round now",
        "Ctrl-N": "A round on a fresh board",
        "Ctrl-P": "Pause the clock, and hide the board",
        "Ctrl-Q, Ctrl-D": "Quit",
    }

    def __init__(self, dealer: Dealer) -> None:
        super().__init__(game := dealer.first)
        self._dealer = dealer
        self.board, self.word = BoggleBoard(game.board), Pane(id="word")
        self.found, self.missed = ItemList("Found", id="found"), ItemList("Missed", id="missed")
        self._left = Vertical(self.board, self.word)
        self._lists = Container(self.found, self.missed, id="lists")
        self._begin(game)

    def _begin(self, game: BoggleGame) -> None:
        self.game, self.is_reviewing = game, False
        self.dialogue.close()
        self._words: dict[ItemList, list[FoundWord]] = {self.found: [], self.missed: []}
        self._items: dict[ItemList, list[tuple[str, str]]] = {self.found: [], self.missed: []}
        self._list, self._index = self.missed, 0  # The word whose path is shown after the round.
        self.message = f"Find words of {game.rules.shortest} letters or more. Type one, then press Enter."

    def compose_board(self) -> list[Widget]:
        return [self._left, self._lists]

    def _share_screen(self) -> TileLayout:
        """The board comes first, so the two lists are side by side only if there is room left."""
        board, (width, height) = self.game.board, self.size
        room = Size(max(width - LIST_WIDTH, 1), height - OTHER_LINES)
        tiles = TileLayout.fitting(board, room)
        scrollbar = 1
        self._left.styles.width = used = min(max(tiles.size(board).width + scrollbar, WORD_WIDTH), room.width)
        self._lists.set_class(width - used < 2 * LIST_WIDTH, "stacked")
        return tiles

    def tick(self) -> None:
        if self.game.is_over and not self.is_reviewing:
            self.draw()
        super().tick()

    def heading(self) -> tuple[str, str]:
        game = self.game
        time = "Round over" if self.is_reviewing else f"{clock_text(ceil(game.seconds_left))} left"
        tally = f"{self._tally()}  {counted(game.score, 'point')}"
        return f"Boggle · {game.rules.edition} rules", f"{tally}  {time}"

    def idle_message(self) -> str:
        if self.searches:
            return "Rolling a fresh board."
        if self.is_reviewing:
            return f"You found {self._result()}. Arrows show the paths."
        return ""

    def _tally(self) -> str:
        game = self.game
        bonus = len(game.found.keys() - game.goal)
        return f"{len(game.found) - bonus:,} of {counted(len(game.goal), 'word')}" + f" + {bonus:,} rare" * bool(bonus)

    def _result(self) -> str:
        return f"{self._tally()}, for {self.game.score:,} of {counted(self.game.best_score, 'point')}"

    def draw(self) -> None:
        if self.game.is_over and not self.is_reviewing:
            self.game.end()
            self.dialogue.close()
            self.is_reviewing, self.message = True, ""
            self._list_words(self.missed, self.game.missed())
            self._list = self.missed if self._words[self.missed] else self.found
            self.refresh_bindings()
        super().draw()

    def draw_board(self) -> None:
        game, self.missed.display = self.game, self.is_reviewing
        tiles = self._share_screen()
        if self.is_reviewing:
            shown = self._words[self._list][self._index : self._index + 1]
            self.board.show(game.board, tiles, shown[0].cells if shown else [], True)
            self.word.show(Text(upper(shown[0].word) if shown else ""))
        else:
            self.board.show(game.board, tiles, game.path, bool(game.is_traced))
            self.word.show(Text(f"> {upper(game.typed)}_{'  (no path)' if game.is_traced is False else ''}"))
        for words, items in self._items.items():
            words.show(items, self._index if self.is_reviewing and words is self._list and items else None)

    def _list_words(self, where: ItemList, words: list[FoundWord]) -> None:
        def text(word: str) -> str:
            return upper(word) + (" (rare)" if word in self.game.rare else "")

        self._words[where], self._items[where] = words, [(str(found.points), text(found.word)) for found in words]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (self.is_reviewing and action in ("submit", "end"))

    def press(self, key: str, character: str) -> None:
        game = self.game
        if self.is_reviewing:
            self._review(key)
        elif key in ("backspace", "escape", "ctrl+u", "ctrl+w"):
            game.retype(game.typed[:-1] if key == "backspace" else "")
        elif key in ARROWS:
            self.board.scroll_relative(8 * ARROWS[key][0], 2 * ARROWS[key][1], animate=False)
        elif character and is_letter(character) and len(game.typed) < MOST_TYPED:
            game.retype(game.typed + character)

    def _review(self, key: str) -> None:
        other = self.found if self._list is self.missed else self.missed
        if key in ("tab", "shift+tab", "left", "right") and self._words[other]:
            self._list, self._index = other, 0
        last = max(len(self._words[self._list]) - 1, 0)
        self._index = {"home": 0, "end": last}.get(key, min(max(self._index + _STEPS.get(key, 0), 0), last))

    @on(Canvas.Clicked, "BoggleBoard")
    def click_tile(self, click: Canvas.Clicked) -> None:
        if self.is_reviewing:
            return
        self.message = ""
        if self.game.is_traced and [click.item] == self.game.path[-1:]:
            self.action_submit()
        else:
            self.game.pick(click.item)
        self.draw()

    @on(Canvas.Clicked, "ItemList")
    def click_word(self, click: Canvas.Clicked) -> None:
        if self.is_reviewing:
            self._list, self._index = self.found if click.canvas is self.found else self.missed, click.item
            self.draw()

    def action_submit(self) -> None:
        if (ruling := self.game.submit()) is None:
            return
        if ruling.verdict is Verdict.VALID:
            self._list_words(self.found, [*reversed(self.game.found.values())])
            self.message = f"✓ {upper(ruling.typed)}: {counted(ruling.points, 'point')}"
        else:
            cause = "already found" if ruling.verdict is Verdict.REPEATED else ruling.verdict
            self.message = f"✗ {upper(ruling.typed)}: {cause}"

    def action_end(self) -> None:
        self.dialogue.ask("End the round, and see the missed words?", Choice("y", "yes", self.game.end))

    def action_fresh(self) -> None:
        roll = partial(self.search, "roll", partial(self._dealer.next_round, self.game), self._take_up)
        if self.is_reviewing or not self.game.found:
            roll()
        else:
            self.dialogue.ask("Give up this round for a fresh board?", Choice("y", "yes", roll))

    def _take_up(self, game: BoggleGame) -> None:
        self._begin(game)
        self.game.run_clock(not self.cover)
        self.refresh_bindings()

    def keep_work(self) -> str | None:
        return f"{self.game.board}: you found {self._result()}" if self.game.found else None

    async def action_quit(self) -> None:
        self.exit(self.keep_work())
