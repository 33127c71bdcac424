"""The file that is being edited."""

from __future__ import annotations

import hashlib
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import SKIPPED
from puzzlecli.crossword.formats.writing import WRITERS, caution, lost_extras
from puzzlecli.errors import InputError
from puzzlecli.text.printable import joined
from puzzlecli.text.writing import WholeFile, write_whole

ABSENT = ""  # The digest of a file that is not there.


class ChangedOnDisk(InputError):
    """The file changed after the last look at it, so the user has not agreed to lose what it holds."""


class EditedFile:
    """`digest` is that of the file as the editor last knew it, and `held` is the puzzle that was read from it."""

    def __init__(self, path: str) -> None:
        self.path, self.name, self.suffix = path, Path(path).name, Path(path).suffix.lower()
        self.digest = self._seen = _digest(path)
        self.held: Document | None = None
        self.is_unread = False

    @property
    def is_writable(self) -> bool:
        return self.suffix in WRITERS

    @property
    def other_name(self) -> str:
        """The name that `save as` offers."""
        return os.path.splitext(self.path)[0] + ".ipuz"

    def require_writable(self) -> None:
        if not self.is_writable:
            raise InputError(f"the editor saves as {joined(sorted(WRITERS), 'or')}", self.path)
        WholeFile(self.path).discard()

    def objection(self, document: Document) -> str:
        """Says why the user should be asked before the document replaces the file. It is empty if there is no need."""
        self._seen = digest = _digest(self.path)
        if digest == ABSENT:
            return ""
        if self.is_unread:
            return f"{self.name} exists already"
        if digest != self.digest:
            return f"{self.name} has changed on disk"
        if held := self.held:
            skipped = [extra.what for extra in held.extras if extra.format == SKIPPED]
            write = WRITERS[self.suffix]
            overwritten = [what for what in write(document).lost if what in lost_extras(held)]  # Such as a lock.
            if lost := list(dict.fromkeys([*held.left_out, *skipped, *write(held).lost, *overwritten])):
                return f"saving takes from {self.name}: {joined(lost, most=3)}"
        return ""

    def loses_some_of(self, document: Document) -> bool:
        """Whether the document has parts of the user's making that this format cannot hold."""
        return self.is_writable and bool(WRITERS[self.suffix](replace(document, extras=())).lost)

    def write(self, document: Document) -> tuple[list[str], str]:
        """Writes all or nothing. Returns what the format cannot hold, and what other programs may not read."""
        data, lost = WRITERS[self.suffix](document)

        def unless_changed() -> bytes:
            if _digest(self.path) not in (ABSENT, self._seen):
                raise ChangedOnDisk("has changed on disk", self.name)
            return data

        write_whole(self.path, unless_changed)
        self.digest = self._seen = hashlib.sha256(data).hexdigest()
        self.held, self.is_unread = None, False
        return lost, caution(document, self.suffix, data)


def _digest(path: str) -> str:
    if os.path.isfile(path):
        with suppress(OSError), open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    return ABSENT
