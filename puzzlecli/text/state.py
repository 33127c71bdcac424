"""The user's state folder, where the editor keeps unsaved work and the games keep their progress."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from puzzlecli import limits
from puzzlecli.errors import InputError, PuzzleError
from puzzlecli.text.files import Source
from puzzlecli.text.writing import write_whole

STATE_VARIABLE = "PUZZLECLI_STATE_DIR"

# Reading a damaged record raises one of these.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


class NewerStateError(PuzzleError):
    """A later version wrote the file, so it must not be replaced."""


def state_folder(kind: str) -> Path:
    """The folder for one kind of file, such as `recovery`. It may not exist yet."""
    from platformdirs import user_state_path

    return Path(os.environ.get(STATE_VARIABLE) or user_state_path("puzzlecli", appauthor=False)) / kind


class StateFile:
    """A file of one JSON record, which starts with its `format`, if it has one, and its `version`."""

    def __init__(self, path: Path, version: int, format: str | None = None) -> None:
        self.path, self._version, self._format = path, version, format
        self._content: bytes | None = None  # As this process last read or wrote it.

    def read_if_changed(self) -> dict[str, Any] | None:
        """Returns None if there is no file, or it is as this process left it. A damaged one raises one of `DAMAGE`."""
        if not os.path.isfile(self.path):
            return None
        if (content := Source.file(str(self.path)).read_bytes(limits.PUZZLE_BYTES)) == self._content:
            return None
        record = json.loads(content)
        if record.get("format") != self._format or not isinstance(record["version"], int) or record["version"] < 1:
            raise ValueError("not a record of this kind")
        if record["version"] > self._version:
            raise NewerStateError(f"{self.path}: saved by a later puzzlecli; upgrade, or remove it to start again")
        self._content = content
        return dict(record)

    def write(self, fields: Callable[[], dict[str, Any]]) -> None:
        """Writes all or nothing. `fields` runs under the lock, so it may first read what another process wrote."""
        header, content = {"format": self._format} if self._format else {}, b""

        def encoded() -> bytes:
            nonlocal content
            content = json.dumps({**header, "version": self._version, **fields()}).encode() + b"\n"
            return content

        with suppress(OSError):  # Opening the file then names the cause.
            self.path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(str(self.path), encoded)
        self._content = content

    def set_aside(self, suffix: str) -> Path:
        """Renames a file that cannot be read. The `{}` in its new `suffix` is the first number that is free."""
        names = (self.path.with_suffix(suffix.format(number)) for number in count(1))
        try:
            return self.path.replace(next(name for name in names if not os.path.lexists(name)))
        except OSError as error:
            raise InputError(f"is damaged, and cannot be moved: {error.strerror}", str(self.path)) from None
