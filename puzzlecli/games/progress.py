"""A game's progress, in a file of the user's state folder. The puzzle's own file is never written."""

from __future__ import annotations

import json
from contextlib import suppress
from hashlib import sha256

from puzzlecli.text.state import StateFile, state_folder

FORMAT, VERSION = "puzzlecli-progress", 1
RECENT_GAMES = 20  # Searched for an earlier version of a puzzle. Each takes about a millisecond.


class ProgressFile(StateFile):
    def __init__(self, name: str) -> None:
        super().__init__(state_folder("progress") / f"{name}.json", VERSION, FORMAT)

    @classmethod
    def of_puzzle(cls, kind: str, identity: object) -> ProgressFile:
        """The name comes from the puzzle's content, so progress follows a file that is moved or converted."""
        return cls(f"{kind}-{sha256(json.dumps(identity).encode()).hexdigest()[:20]}")

    def recent_others(self) -> list[ProgressFile]:
        """The files of other puzzles of the same kind, the latest first."""
        dated = []
        with suppress(OSError):
            for path in self.path.parent.glob(f"{self.path.stem.partition('-')[0]}-*.json"):
                dated.append((path.stat().st_mtime_ns, path.stem))
        return [ProgressFile(name) for _, name in sorted(dated, reverse=True)[:RECENT_GAMES] if name != self.path.stem]
