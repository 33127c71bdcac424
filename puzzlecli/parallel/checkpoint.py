"""Keeps a portfolio's progress in a file: the best solution, and each method's open jobs and tally.

A job is a list of explicit decisions, so the file does not depend on the threads, the cluster or the seed.
"""

from __future__ import annotations

import hashlib
import json
import math
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import Any, NamedTuple

from puzzlecli import limits
from puzzlecli.errors import InputError, warn
from puzzlecli.parallel.portfolio import Incumbent, Job, Method, Scheduler
from puzzlecli.text.files import Source, files_read
from puzzlecli.text.printable import counted
from puzzlecli.text.writing import FileId, file_id, write_whole

FORMAT = "puzzlecli checkpoint"
VERSION = 1  # A method that changes what its decisions mean must take a new name, so that older files still open.
SAVE_SECONDS = 1.0


class OtherSearchError(InputError):
    """The file is a sound checkpoint, but not of this search."""


class _MethodState(NamedTuple):
    tally: int  # Of the solutions that lie in none of the jobs.
    jobs: list[Job]


class Checkpoint:
    """Reads the file if it exists, and raises `InputError` if it is damaged or of another search.

    `identity` has whatever defines the search, as JSON values. Each key must fit the message "with another KEY".
    """

    def __init__(self, path: str, identity: Mapping[str, object]) -> None:
        self.path, self._identity = path, {name: _digest(value) for name, value in identity.items()}
        self.letters: Sequence[int] | None = None
        self.earlier_runs = 0
        self._states: dict[str, _MethodState] = {}
        self._saved_at, self._has_failed = monotonic(), False
        if path == "-" or (os.path.exists(path) and not os.path.isfile(path)):
            raise InputError("a checkpoint must be an ordinary file", path)
        self._inputs, self._ids = files_read(), list[FileId]()  # As an input, it is safe from a result's `save`.
        if os.path.exists(path):
            self._ids.append(file_id(os.stat(path)))
            self._load()
        self._write()  # Fail now, rather than after a long search.

    @property
    def resuming_note(self) -> str:
        """What to tell the user if there were earlier runs."""
        return f"going on from {self.path}, after {counted(self.earlier_runs, 'earlier run')}"

    @contextmanager
    def scheduler(
        self, stage: str, methods: Sequence[Method], best: Incumbent, is_enough: Callable[[Scheduler], bool]
    ) -> Iterator[Scheduler]:
        """A scheduler that starts where this stage of the search was left. It is saved as it goes, and at its end."""

        def after_step(scheduler: Scheduler) -> bool:
            if monotonic() >= self._saved_at + SAVE_SECONDS:
                self._save(stage, scheduler, best)
            return is_enough(scheduler)

        scheduler = Scheduler(methods, after_step, tracks_progress=True)
        for queue in scheduler.queues:
            if (state := self._states.get(f"{stage}/{queue.method.name}")) is not None:
                scheduler.restore(queue, *state)
        try:
            yield scheduler
        finally:
            self._save(stage, scheduler, best)

    def _save(self, stage: str, scheduler: Scheduler, best: Incumbent) -> None:
        for queue in scheduler.queues:
            name, state = queue.method.name, _MethodState(*queue.progress())
            if name == scheduler.exhausted:
                self._states[f"{stage}/{name}"] = state._replace(jobs=[])
            elif not queue.method.racing and [job.decisions for job in state.jobs] != [()]:
                self._states[f"{stage}/{name}"] = state
        self.letters = best.letters  # Read after the jobs, which leave out what cannot beat it.
        try:
            self._write()
        except InputError as error:  # A full disk need not end a search of hours.
            if not self._has_failed:
                warn(f"{error}; the search goes on, and will try again")
            self._has_failed = True
        self._saved_at = monotonic()

    def _write(self) -> None:
        state = {
            "search": self._identity,
            "runs": self.earlier_runs + 1,
            "best": None if self.letters is None else list(self.letters),
            "methods": {name: _method_record(state) for name, state in self._states.items()},
        }
        record = {"format": FORMAT, "version": VERSION, "sha256": _digest(state), "state": state}
        write_whole(self.path, json.dumps(record, separators=(",", ":")).encode() + b"\n")
        self._inputs.difference_update(self._ids)  # Each write makes a new file, and an old one's id may be used again.
        self._ids = [file_id(os.stat(self.path))]
        self._inputs.update(self._ids)

    def _load(self) -> None:
        data = Source.file(self.path).read_bytes(limits.CHECKPOINT_BYTES)
        try:
            record = json.loads(data)
            if record["format"] == FORMAT and record["version"] > VERSION:
                raise InputError(f"is a checkpoint of version {record['version']}, from a later puzzlecli", self.path)
            state = record["state"]
            if (record["format"], record["version"], record["sha256"]) != (FORMAT, VERSION, _digest(state)):
                raise self._damage()
            differing = [name for name, digest in self._identity.items() if state["search"].get(name) != digest]
            self.earlier_runs = int(state["runs"])
            self.letters = None if state["best"] is None else [int(letter) for letter in state["best"]]
            self._states = {name: _method_state(method) for name, method in state["methods"].items()}
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise self._damage() from None
        if differing:
            raise OtherSearchError(
                f"is the checkpoint of a search with another {differing[0]}; name another file", self.path
            )

    def _damage(self) -> InputError:
        return InputError("is damaged, or is not a checkpoint; it was left as it is", self.path)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def _method_record(state: _MethodState) -> dict[str, object]:
    """The tally is in hexadecimal, since Python limits the digits of a decimal integer."""
    jobs = [[job.decisions, None if job.bound == math.inf else job.bound] for job in state.jobs]
    return {"tally": hex(state.tally), "jobs": jobs}


def _method_state(record: Mapping[str, Any]) -> _MethodState:
    jobs = [
        Job(
            tuple((int(variable), int(low), int(high), bool(inside)) for variable, low, high, inside in decisions),
            math.inf if bound is None else int(bound),
        )
        for decisions, bound in record["jobs"]
    ]
    return _MethodState(int(record["tally"], 16), jobs)
