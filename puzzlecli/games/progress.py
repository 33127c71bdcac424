"""A game's progress, in a file of the user's state folder. The puzzle's own file is never written."""

from __future__ import annotations

import json
from contextlib import suppress
from hashlib import sha256
from typing import Any

from puzzlecli.errors import InputError, PuzzleError
from puzzlecli.text.files import Source
from puzzlecli.text.state import state_folder
from puzzlecli.text.writing import WholeFile

FORMAT, VERSION = "puzzlecli-progress", 1


class NewerProgressError(PuzzleError):
    """Playing on would replace a file that a later version can still read."""


class ProgressFile:
    def __init__(self, name: str) -> None:
        self.path = state_folder("progress") / f"{name}.json"

    @classmethod
    def of_puzzle(cls, kind: str, identity: object) -> ProgressFile:
        """Named for the puzzle's content, so that it follows a file that is moved or converted."""
        return cls(f"{kind}-{sha256(json.dumps(identity).encode()).hexdigest()[:20]}")

    def read(self) -> dict[str, Any] | None:
        """None if there is no file. A damaged one raises `ValueError`."""
        try:
            self.path.stat()
        except OSError:
            return None
        record = json.loads(Source.file(str(self.path)).read_bytes())
        if not (isinstance(record, dict) and record.get("format") == FORMAT and isinstance(record.get("version"), int)):
            raise ValueError("not a progress file")
        if record["version"] > VERSION:
            raise NewerProgressError(f"{self.path}: saved by a later puzzlecli; upgrade, or remove it to start again")
        return record

    def write(self, record: dict[str, Any]) -> None:
        """Whole or not at all."""
        with suppress(OSError):  # Opening the file then names the cause.
            self.path.parent.mkdir(parents=True, exist_ok=True)
        file = WholeFile(str(self.path))
        try:
            file.write(json.dumps({"format": FORMAT, "version": VERSION, **record}).encode() + b"\n")
            file.commit()
        finally:
            file.discard()

    def set_aside(self) -> str:
        """Move a damaged file out of the way, and say where."""
        try:
            return str(self.path.replace(self.path.with_suffix(".damaged")))
        except OSError as error:
            raise InputError(f"is damaged, and cannot be moved: {error.strerror}", str(self.path)) from None
