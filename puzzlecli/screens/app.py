"""What every full-screen app shares."""

from __future__ import annotations

from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType


class PuzzleApp(App[str | None], inherit_bindings=False):
    """What it passes to `exit` is said on stderr once the terminal is restored.

    Give no binding `priority`: such a key overtakes those before it, so Ctrl-S then Ctrl-Q could quit first.
    """

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q", "quit", "Quit")]

    def keep_work(self) -> str | None:
        """Save what must outlive the process, and say where. Called when a signal or a fault ends the app."""
        return None
