"""Where a verb's results go: stdout, or a file that is written whole or not at all."""

from __future__ import annotations

import json
import os
import select
import sys
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from puzzlecli.cli.options import Format
from puzzlecli.errors import InputError
from puzzlecli.text.writing import WholeFile

if TYPE_CHECKING:
    from rich.console import RenderableType

Record = Mapping[str, object]

_FORMAT_OF_SUFFIX = {".json": Format.JSON, ".jsonl": Format.JSON, ".txt": Format.PLAIN, ".tsv": Format.PLAIN}
_DOCUMENT_SUFFIXES = (".svg", ".pdf", ".puz", ".ipuz", ".xd", ".jpz", ".kak", ".kakuro", ".png")


class Output:
    """`documents` are the suffixes, such as `.pdf`, for which the verb makes the file's bytes itself."""

    def __init__(
        self, format: Format | None, path: str | None, documents: Collection[str], make_room: Callable[[], None]
    ) -> None:
        self._make_room = make_room
        self.path = None if path == "-" else path
        self.suffix = os.path.splitext(self.path or "")[1].lower()
        self.document = self.suffix if self.suffix in documents else None
        on_terminal = self.path is None and sys.stdout.isatty()
        self.format = _FORMAT_OF_SUFFIX.get(self.suffix) or format or (Format.RICH if on_terminal else Format.PLAIN)
        self.has_result = False  # Until it has, an old file is left alone.
        self._stdout_wants_records = format is Format.JSON or self.format is Format.JSON
        self._file: WholeFile | None = None
        self._started = False

    def open(self) -> None:
        """Fail now, rather than after a long search, if the file cannot be written."""
        if self.suffix in _DOCUMENT_SUFFIXES and self.document is None:
            raise InputError(f"this command cannot write {self.suffix} files", self.path or "")
        if self.path is not None:
            self._file = WholeFile(self.path)

    def emit(
        self,
        record: Callable[[], Record],
        plain: Callable[[], str],
        rich: Callable[[], RenderableType] | None = None,
        *,
        gap: bool = False,
    ) -> None:
        """One result. Only the form that is wanted is made; plain text brings its own line ends.

        With `gap`, a blank line parts it from the one before, except in JSON.
        """
        if self.format is Format.JSON:
            self.write(json.dumps(record()) + "\n")
            return
        text = self._rendered(rich()) if self.format is Format.RICH and rich is not None else plain()
        self.write("\n" + text if gap and self._started else text)

    def emit_failure(self, record: Record) -> None:
        """The record of a job that has no result. It goes to stdout, so that `-o` keeps its old file."""
        if self._stdout_wants_records:
            self._to_stdout(json.dumps(record) + "\n")

    def write(self, data: str | bytes) -> None:
        """Text as it is, or a document's bytes."""
        self.has_result = self._started = True
        if self._file is not None:
            self._file.write(data.encode(errors="replace") if isinstance(data, str) else data)
        else:
            self._to_stdout(data if isinstance(data, str) else data.decode())

    def flush(self) -> None:
        """Let a reader of the pipe see what there is, before a wait."""
        self._to_stdout("", flush=True)

    def require_reader(self) -> None:
        """Raise `BrokenPipeError` if stdout is a pipe that has been closed, without writing to it."""
        if self._file is None and hasattr(select, "poll"):
            with suppress(ValueError):  # A stdout in memory has no descriptor.
                poll = select.poll()
                poll.register(sys.stdout.fileno(), 0)
                if any(events & select.POLLERR for _, events in poll.poll(0)):
                    raise BrokenPipeError

    def close(self, keep: bool) -> None:
        if self._file is None:
            self.flush()
        elif keep and self.has_result:
            self._file.commit()
        else:
            self._file.discard()

    def _to_stdout(self, text: str, flush: bool = False) -> None:
        if text:
            self._make_room()
        try:
            print(text, end="", flush=flush)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", "stdout") from None

    def _rendered(self, view: RenderableType) -> str:
        from puzzlecli.render.console import rendered

        return rendered(view, sys.stdout if self._file is None else None)
