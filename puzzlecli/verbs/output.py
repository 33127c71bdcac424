"""Writes results to a file, in the format that its suffix names. Both `save` and the command's `-o` use this."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol, Self, TypeVar, cast

from puzzlecli.errors import InputError, warn
from puzzlecli.search.status import Stopped
from puzzlecli.text.files import Source
from puzzlecli.text.printable import csv_text, joined, json_line, quoted, without_formulas
from puzzlecli.text.writing import FileId, WholeFile, file_id, reserved

if TYPE_CHECKING:
    from rich.console import RenderableType

    from puzzlecli.render.drawing import Page


class Format(StrEnum):
    RICH = "rich"
    PLAIN = "plain"
    JSON = "json"


CSV, SVG, PDF = ".csv", ".svg", ".pdf"
_FORMAT_OF_SUFFIX = {".json": Format.JSON, ".jsonl": Format.JSON, ".txt": Format.PLAIN, ".tsv": Format.PLAIN}
# Plain text under one of these would be a file that its program cannot open. Any other suffix is the user's business.
_FORMAT_SUFFIXES = (  # noqa: SIM905
    ".svg .pdf .puz .ipuz .xd .kak .kakuro .csv .jpz .cfp .exolve .qxw .ccj .ccw .xml .html .htm .xhtml .yaml .yml "
    ".toml .png .jpg .jpeg .gif .bmp .tif .tiff .webp .heic .eps .ps .tex .rtf .epub .doc .docx .odt .pages .ppt .pptx "
    ".odp .xls .xlsx .ods .numbers .parquet .db .sqlite .zip .gz .bz2 .xz .zst .tar .7z"
).split()


class Collector(Protocol):
    """Gathers results for a file that can only be written once it has them all, such as a booklet."""

    def finish(self, out: Output) -> None: ...


C = TypeVar("C", bound=Collector)


class Output:
    """A file that is written whole or not at all. `documents` are the verb's own file formats, such as `.pdf`."""

    def __init__(self, path: str | None, format: Format | None, documents: Collection[str] = ()) -> None:
        self.path = path
        self.suffix = os.path.splitext(path or "")[1].lower()
        self.document = self.suffix if self.suffix in documents else None
        self.format = _FORMAT_OF_SUFFIX.get(self.suffix) or format or Format.PLAIN
        self.has_result = False  # Until it has, an old file is left alone.
        self.inputs: set[FileId] = set()  # One is replaced only by a result that `rewrites` it, and loses nothing.
        self._documents = documents
        self._file: WholeFile | None = None
        self._held = ExitStack()
        self._collector: Collector | None = None
        self._is_rewrite = self._is_complete = False
        self._loss: str | None = None

    def open(self) -> None:
        """Fail now, rather than after a long search, if the file cannot be written."""
        if self.suffix in _FORMAT_SUFFIXES and self.document is None:
            ours = joined(dict.fromkeys([*self._documents, ".txt", ".json"]))
            raise InputError(f"this command cannot write {self.suffix} files; it writes {ours}", self.path or "")
        if self.path is not None:
            self._file = WholeFile(self.path)
            self._held.enter_context(reserved(self.path))

    def __enter__(self) -> Self:
        self.open()
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self.close(keep=error is None or isinstance(error, KeyboardInterrupt | Stopped))

    def rewrites(self, source: Source | None, *, is_complete: bool = False) -> None:
        """Say that what is written is the puzzle of this source again, so that it may take that file's place.

        With `is_complete`, all of it has been written, and a file with anything more would no longer be that puzzle.
        """
        self._is_complete = is_complete
        if source is not None and source.text is None:
            with suppress(OSError, ValueError):
                file = os.stat(0 if source.path == "-" else source.path)
                if self._file is not None and self._file.replaces([file_id(file)]):
                    self._is_rewrite = True

    def lose(self, what: str) -> None:
        """Record that the output lacks something that its input has."""
        self._loss = self._loss or what

    def emit(
        self,
        record: Callable[[], Mapping[str, object]],
        plain: Callable[[], str],
        view: Callable[[], RenderableType | None] | None = None,
        *,
        gap: bool = False,
    ) -> None:
        """One record, made only in the form that is wanted. Plain text stands in for a view that is None.

        With `gap`, a blank line parts it from the one before, except in JSON.
        """
        if self.format is Format.JSON:
            self.write(json_line(record()))
        elif self.format is Format.RICH and view is not None and (drawn := view()) is not None:
            self.write("", gap=gap)
            self._draw(drawn)
        else:
            self.write(without_formulas(plain()) if self.suffix == ".tsv" else plain(), gap=gap)

    def write_rows(self, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
        """More of a CSV file, which starts with a header. A row need not have every column."""
        header = [] if self.has_result else [columns]
        self.write(csv_text([*header, *([row.get(column) for column in columns] for row in rows)]))

    def write_pages(self, pages: Sequence[Page], title: str, author: str = "") -> None:
        """Writes the SVG or the PDF, and notes any characters that it cannot show."""
        from puzzlecli.render.flow import printed  # Most runs print nothing.

        data, boxes = printed(pages, self.suffix, title, author, self.note)
        if boxes:
            self.note(f"a PDF prints {quoted(boxes)} as boxes; an .svg shows every script")
        self.write(data)

    def emit_failure(self, record: Mapping[str, object]) -> None:
        """The record of a job that has no result. A file does not get it, and so keeps what it held."""

    def write(self, data: str | bytes, *, gap: bool = False) -> None:
        """Text with its own line ends, or a document's bytes."""
        if self._is_complete:
            self.lose("it would hold several answers in place of one puzzle")
        if gap and self.has_result:
            self._write("\n")
        self.has_result = True
        self._write(data)

    def note(self, message: str) -> None:
        warn(message)

    def report_loss(self, message: str) -> None:
        """Say what the file could not hold."""
        self.lose(message)
        self.note(message)

    def collector(self, make: Callable[[], C]) -> C:
        """This file's one collector, which is made on first use and finished when the file is closed."""
        if self._collector is None:
            self._collector = make()
        return cast(C, self._collector)

    def flush(self) -> None:
        """Let a reader of a pipe see what there is, before a wait."""

    def close(self, keep: bool) -> None:
        try:
            if keep and self._collector is not None:
                self._collector.finish(self)
            if keep and self.has_result and self._file is not None:
                self._file.commit(self._require_nothing_lost)
        finally:
            self._held.close()
            if self._file is not None:
                self._file.discard()

    def _require_nothing_lost(self) -> bytes:
        assert self._file is not None
        if self._file.has_changed(self.inputs):
            cause = "it has changed since it was read"
        elif self._loss if self._is_rewrite else self._file.replaces(self.inputs):
            lack = f"it would lose something ({self._loss})" if self._is_rewrite else "it would be lost"
            cause = f"it is also an input and {lack}"
        else:
            return b""
        raise InputError(f"was left as it is, since {cause}; name another file", self.path or "")

    def _write(self, data: str | bytes) -> None:
        assert self._file is not None
        self._file.write(data.encode(errors="replace") if isinstance(data, str) else data)

    def _draw(self, view: RenderableType) -> None:
        from puzzlecli.render.console import rendered  # Rich takes 30 ms to import.

        self._write(rendered(view))


class MemoryOutput(Output):
    """Keeps a document in `content`, and says nothing of what it lacks."""

    def __init__(self, suffix: str) -> None:
        super().__init__(f"result{suffix}", None, [suffix])
        self.content = b""

    def open(self) -> None:
        pass

    def note(self, message: str) -> None:
        pass

    def _write(self, data: str | bytes) -> None:
        self.content += data.encode() if isinstance(data, str) else data
