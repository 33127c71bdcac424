"""Turns a run into its mark."""

from __future__ import annotations

import re
import signal
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from puzzlecli import limits
from puzzlecli.errors import InputError, InputWarning
from puzzlecli.mark.results import Mark, Roster, RunVerdict
from puzzlecli.mark.running import Ending, Run
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.decoding import decode
from puzzlecli.text.files import Source
from puzzlecli.text.printable import counted, duration, quoted
from puzzlecli.text.titles import Fit
from puzzlecli.text.transcripts import SOLUTIONS, Transcript, read_transcript
from puzzlecli.verbs.verification import Fault, Judge, Verification

MOST_FAULTS = 100  # For one run. A last one counts the rest.
SPARE_ITEMS = 100_000  # Lines or items of a list, beyond what an answer needs. Judging so many takes a second or two.
ITEMS_EACH = 20  # For each word or cell of an answer, which may be indented JSON.
SHORT_BYTES = 1 << 16  # Output up to this long is remembered, since many programs print the same.
_OUTPUT = "output"
_UNPROVED = Fault("unproved", "no fault was found, but our own search ran out of time; raise --timeout")


class Case:
    """A puzzle's file, with its judge."""

    def __init__(self, source: Source, judge: Judge) -> None:
        self.name, self.path, self.judge = source.name, source.path, judge
        self._judged: dict[bytes, Verification] = {}

    def mark(self, submission: str, run: Run, roster: Roster) -> Mark:
        """The status is `interrupted` if a search that the verdict needed was."""
        status, faults = Status.FAILED, [fault] if (fault := _mishap(run)) else []
        if faults:
            verdict = RunVerdict.TIMEOUT if run.ending is Ending.OUT_OF_TIME else RunVerdict.CRASHED
        elif (checked := self._checked(run.out)).status in (Status.SOLVED, Status.FAILED):
            status, faults = checked.status, list(checked.faults)
            verdict = RunVerdict.CORRECT if checked.is_correct else RunVerdict.WRONG
        else:
            status, verdict, faults = checked.status, RunVerdict.TIMEOUT, [_UNPROVED]
        return Mark(status, submission, self.name, verdict, faults, run.seconds, roster)

    def _checked(self, output: bytes) -> Verification:
        if output in self._judged:
            return self._judged[output]
        try:
            with _without_remarks():
                checked = self.judge.verify(Source.of_text(self._text(output), _OUTPUT))
        except InputError as error:  # `verify` would refuse such a file, but here the fault is the program's.
            checked = Verification.of([Fault("unreadable", str(error))])
        except Stopped as stop:
            checked = Verification.of([], stop.status)
        if (rest := len(checked.faults) - MOST_FAULTS) > 1:
            checked.faults[MOST_FAULTS:] = [Fault("more", f"and {counted(rest, 'more fault')}")]
        if len(output) <= SHORT_BYTES:
            self._judged[output] = checked
        return checked

    def _text(self, output: bytes) -> str:
        """Refuses output that is within the limit in bytes, but would hold up the whole class."""
        items = max(output.count(b"\n"), output.count(b"\r")) + output.count(b",")
        if items > SPARE_ITEMS + ITEMS_EACH * self.judge.answer_size():
            raise InputError(f"has {items:,} lines or items, far more than an answer needs", _OUTPUT)
        return output.decode() if output.isascii() else decode(output, _OUTPUT)  # Guessing is a tenth of the judging.


@contextmanager
def _without_remarks() -> Iterator[None]:
    """A note for each banner that a class prints would bury the marks."""
    with warnings.catch_warnings(action="ignore", category=InputWarning):
        yield


def _mishap(run: Run) -> Fault | None:
    """What keeps the run's output from being judged, if anything."""
    if run.ending is Ending.OUT_OF_TIME:
        return Fault("timeout", f"it was still running after {duration(run.seconds)}")
    if run.ending is Ending.FLOODED:
        return Fault("flood", f"it printed more than the limit of {limits.RUN_OUTPUT_BYTES // limits.MEGABYTE} MB")
    if run.ending is Ending.NOT_STARTED:
        return Fault("not_started", run.err.decode(errors="replace"))
    if run.code == 0 or (run.code == 1 and _says_no_solution(run)):
        return None
    how = f"it exited with {run.code}" if run.code > 0 else f"it was ended by {_signal_name(-run.code)}"
    reason = _telling_line(run.err)
    return Fault("crash", f"{how}: {quoted(reason, 200)}" if reason else how)


def _says_no_solution(run: Run) -> bool:
    """Exit 1 may mean "there is none", as it does for `solve`. An uncaught exception gives it too."""
    return _said(run.out[-SHORT_BYTES:]).denies and _said(run.err).failure is None


def _said(printed: bytes) -> Transcript:
    text = printed.decode(errors="replace")
    with suppress(InputError), _without_remarks():
        return read_transcript(text, _OUTPUT, lambda lines: [Fit.NOT_DATA] * len(lines), nouns=f"words?|{SOLUTIONS}")
    return Transcript([])


def _signal_name(number: int) -> str:
    with suppress(ValueError):
        return signal.Signals(number).name
    return f"signal {number}"


def _telling_line(err: bytes) -> str:
    """The last line of stderr that names an error, or else its last line. A stack's frames are indented."""
    lines = [line for line in err.decode(errors="replace").splitlines() if line.strip()]
    named = [line for line in lines if not line[0].isspace() and re.search("(?i)error|exception", line)]
    return (named or lines or [""])[-1].strip()
