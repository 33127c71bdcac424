"""What the crossword's and the Kakuro's apps share: undo, the clock, and saving as the player goes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from textual import on
from textual.binding import Binding

from puzzlecli.errors import PuzzleError
from puzzlecli.games.clock import clock_text
from puzzlecli.games.grid_game import GridGame
from puzzlecli.screens.game_app import LAST_BINDINGS, GameApp
from puzzlecli.screens.prompt import Choice
from puzzlecli.screens.widgets import Canvas

Game = TypeVar("Game", bound=GridGame[Any, Any])

COMMON_KEYS = {
    "Ctrl-Z, Ctrl-Y": "Undo, redo",
    "Ctrl-P": "Pause the clock, and hide the grid",
    "Ctrl-Q, Ctrl-D": "Quit. Progress is saved as you go, and on Ctrl-S",
}
COMMON_BINDINGS = (
    Binding("ctrl+z", "undo", "Undo", show=False),
    Binding("ctrl+y", "redo", "Redo", show=False),
    Binding("ctrl+s", "save", "Save", show=False),
    *LAST_BINDINGS,
)


class GridGameApp(GameApp[Game]):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.save_fault = ""  # Why the last save failed. Until one works, only Ctrl-S and quitting try again.
        self.begin(game)

    def begin(self, game: Game) -> None:
        self.game = game
        resumed = ["Resumed where you left off."] if game.is_resumed and not game.is_solved else []
        self.message = " ".join([*resumed, *game.notes])
        game.notes.clear()

    def replace_game(self, game: Game, note: str | None) -> None:
        """Goes on to a fresh puzzle. The note is what `leave` said of the last."""
        self.begin(game)
        self.dialogue.close()
        self.message, self.save_fault = f"The last puzzle's {note}" if note else "", ""
        self.game.run_clock(not self.cover)

    def tick(self) -> None:
        if self.game.is_save_due and not self.save_fault and not self.save():
            self.say(f"Progress is not being saved. {self.save_fault}")
        if self.game.notes:
            self.say(" ".join(self.game.notes))
            self.game.notes.clear()
        super().tick()

    def clock_status(self) -> str:
        return ("NOT SAVED  " if self.save_fault else "") + clock_text(self.game.clock.seconds)

    def save(self) -> bool:
        try:
            self.game.save()
            self.save_fault = ""
        except PuzzleError as error:
            self.save_fault = str(error)
        return not self.save_fault

    def keep_work(self) -> str | None:
        if not self.game.has_progress:
            return None
        return self.farewell() if self.save() else f"progress was not saved: {self.save_fault}"

    def farewell(self) -> str | None:
        return None if self.game.is_solved else "progress is saved; play the same puzzle to go on"

    @on(Canvas.Clicked, "#grid")
    def click_grid(self, click: Canvas.Clicked) -> None:
        self.game.point_at(click.item)
        self.say("")

    def action_save(self) -> None:
        self.message = f"Saved to {self.game.file.path}" if self.save() else f"Not saved. {self.save_fault}"

    def action_undo(self) -> None:
        self.message = "" if self.game.undo() else "Nothing to undo."

    def action_redo(self) -> None:
        self.message = "" if self.game.redo() else "Nothing to redo."

    async def action_quit(self) -> None:
        self.leave(self.exit)

    def leave(self, then: Callable[[str | None], object]) -> None:
        """Saves the game, and passes on what `keep_work` says. It asks first if that would lose moves."""
        note = self.keep_work()
        if self.save_fault and self.game.is_unsaved and not self.game.is_solved:
            if self.cover:
                self.action_cover(self.cover)
            self.dialogue.ask(f"Not saved. {self.save_fault}.", Choice("y", "leave anyway", lambda: then(note)))
        else:
            then(note)
