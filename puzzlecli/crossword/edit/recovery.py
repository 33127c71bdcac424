"""A puzzle's recovery files: the editor's whole state, kept apart from the puzzle's own file.

Each open editor holds the lock of a numbered seat, and its unsaved work is in `PUZZLE.SEAT.RANDOM.json`. So work whose
seat is free was left by an editor that has gone. What a save could not put in the puzzle's file is in
`PUZZLE.saved.RANDOM.json`, which any editor may read, and none changes: a later save writes another and deletes it.
"""

from __future__ import annotations

import hashlib
import os
import threading
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.edit.history_records import StepEncoder
from puzzlecli.crossword.edit.records import VERSION, Record, decoded, encoded, fields_of
from puzzlecli.errors import InputError
from puzzlecli.text.state import DAMAGE, NewerStateError, StateFile, state_folder

_SAVED = "saved"  # In place of a seat.


class Kept(NamedTuple):
    record: Record
    path: Path
    time: datetime


class Plan(NamedTuple):
    """What this editor's two files should hold. With None there is no need for one."""

    saved: Record | None = None
    unsaved: Record | None = None


class Recovery:
    """`is_shared` if another editor had the puzzle open first. `faults` are for the user."""

    def __init__(self, puzzle_path: str) -> None:
        self._puzzle, self._folder = os.path.realpath(puzzle_path), state_folder("recovery")
        self._key, self._steps = key_of(puzzle_path), StepEncoder(fields_of)
        self.is_shared, self.faults = False, list[str]()
        self._held, self._seats = ExitStack(), list[str]()
        self._take_seats()
        self.path = self._new_path(self._seats[0])  # For unsaved work.
        self._wanted = self._written = Plan()
        self._saved_paths: list[Path] = []  # Those that the next saved record replaces.
        self._unsaved_paths: list[Path] = []
        self._is_due = (False, False)  # Whether to write each of the two, although it has not changed.
        self._lock = threading.Lock()

    def _take_seats(self) -> None:
        """Takes the seats of work that was left, so that only one editor offers it, or else any seat that is free."""
        from filelock import FileLock, Timeout

        folder = state_folder("locks")

        def take(seat: str, *, keeps: bool) -> None:
            lock = FileLock(folder / f"{self._key}.{seat}.lock", timeout=0, thread_local=False)
            with ExitStack() as held:
                try:
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                    held.enter_context(lock)
                except Timeout:
                    self.is_shared = True
                    return
                except OSError:  # The first write of a recovery file will name the cause.
                    pass
                if keeps:
                    self._seats.append(seat)
                    self._held.push(held.pop_all())

        with_work = {_seat(path) for path in self._paths()} - {_SAVED}
        for seat in sorted(with_work | {_seat(path) for path in folder.glob(f"{self._key}.*.lock")}):
            take(seat, keeps=seat in with_work)
        numbers = count(1)
        while not self._seats:
            take(str(next(numbers)), keeps=True)

    def close(self) -> None:
        self._held.close()

    def _paths(self) -> list[Path]:
        return sorted(self._folder.glob(f"{self._key}*.json"))

    def _new_path(self, seat: str) -> Path:
        return self._folder / f"{self._key}.{seat}.{os.urandom(6).hex()}.json"

    def read(self, on_disk: Document) -> list[Kept]:
        """Returns every record but the unsaved work of open editors, the latest first. It renames a damaged file."""
        found = []
        for path in self._paths():
            if _seat(path) not in (_SAVED, *self._seats):
                continue
            file = StateFile(path, VERSION)
            try:
                time = datetime.fromtimestamp(path.stat().st_mtime)
                found.append(Kept(decoded(file.read_if_changed() or {}, on_disk), path, time))
            except (OSError, NewerStateError, *DAMAGE) as error:
                if not os.path.lexists(path):  # Another editor has just saved.
                    continue
                with suppress(InputError):
                    path = file.set_aside(".{:06x}.unread")
                cause = error.cause if isinstance(error, InputError) else "is damaged"
                cause = "is from another version" if isinstance(error, NewerStateError) else cause
                self.faults.append(f"the recovery file {cause}; it is kept as {path}")
        return sorted(found, key=lambda kept: kept.time, reverse=True)

    def start_from(self, plan: Plan) -> None:
        """Notes that the files already amount to this plan, so nothing is written until it changes."""
        self._wanted = self._written = plan
        self._is_due = (False, False)

    def renew(self) -> None:
        """Has the saved record written even if unchanged, since it sums up several or another editor replaced it."""
        with self._lock:
            self._is_due = (True, self._is_due[1])

    def take_over(self, kept: Kept, *, as_saved: bool) -> None:
        """The record's file is deleted once this editor has written one in its place."""
        with self._lock:
            (self._saved_paths if as_saved else self._unsaved_paths).append(kept.path)
            self._is_due = (self._is_due[0] or as_saved, self._is_due[1] or not as_saved)

    def discard(self, kept: Kept) -> None:
        with suppress(OSError):  # It is then offered again.
            kept.path.unlink()

    def keep(self, plan: Plan) -> None:
        """Sets what the next `flush` writes."""
        self._wanted = plan

    @property
    def is_behind(self) -> bool:
        return self._wanted != self._written or any(self._is_due)

    def flush(self) -> None:
        """Any thread may call this. No file is deleted before its successor is whole."""
        with self._lock:
            plan = self._wanted
            try:
                if self._is_due[0] or plan.saved != self._written.saved:
                    self._saved_paths = self._replace(self._saved_paths, plan.saved, self._new_path(_SAVED))
                if self._is_due[1] or plan.unsaved != self._written.unsaved:
                    self._unsaved_paths = self._replace(self._unsaved_paths, plan.unsaved, self.path)
            except OSError as error:
                raise InputError(f"cannot be written: {error.strerror}", str(self._folder)) from None
            self._written, self._is_due = plan, (False, False)

    def _replace(self, old: list[Path], record: Record | None, path: Path) -> list[Path]:
        if record is not None:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            StateFile(path, VERSION).write(partial(encoded, record, self._puzzle, self._steps))
        new = [] if record is None else [path]
        for each in set(old).difference(new):
            each.unlink(missing_ok=True)
        return new


def key_of(puzzle_path: str) -> str:
    """What a puzzle's files in the state folder are named for."""
    return hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(puzzle_path)))).hexdigest()[:24]


def _seat(path: Path) -> str:
    """A file of version 1 has no seat in its name."""
    return path.stem.split(".")[1] if "." in path.stem else "1"
