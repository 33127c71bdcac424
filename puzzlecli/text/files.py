"""Reads input, whole or as a stream, gzipped or not, within a size limit."""

from __future__ import annotations

import codecs
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from typing import NamedTuple, cast

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.text.decoding import cleaned, decode, decoded, note_encoding
from puzzlecli.text.writing import FileId, file_id

CHUNK_BYTES = 1 << 16
PIECE_BYTES = 1 << 23  # A read reserves memory for all that it asks for, however short the file.
_GZIP_MAGIC = b"\x1f\x8b"
_ARRAY_START = re.compile(rb"(\xef\xbb\xbf)?\s*\[\s*\{")

_files_read: ContextVar[set[FileId] | None] = ContextVar("files_read", default=None)


@contextmanager
def recording_reads(files: set[FileId]) -> Iterator[None]:
    """Add each file that is read within the block, so that no output replaces it. An outer block gets them too."""
    token = _files_read.set(files)
    try:
        yield
    finally:
        _files_read.reset(token)
        files_read().update(files)


def files_read() -> set[FileId]:
    """Those of the innermost `recording_reads`."""
    files = _files_read.get()
    return set() if files is None else files


class Source(NamedTuple):
    """A file, stdin (the path `-`), or text that a caller gave."""

    path: str
    name: str  # For messages.
    text: str | None = None  # Stands in for a file's content.
    is_bundled: bool = False

    @classmethod
    def file(cls, path: str) -> Source:
        return cls(path, "stdin" if path == "-" else path)

    @classmethod
    def of_text(cls, text: str, name: str) -> Source:
        return cls("", name, text)

    def read_bytes(self, limit: int = limits.PUZZLE_BYTES) -> bytes:
        with self._opened() as stream:
            pieces, size = [], 0
            while size <= limit and (piece := stream.read(min(PIECE_BYTES, limit + 1 - size))):
                pieces.append(piece)
                size += len(piece)
        if size > limit:
            raise InputError(f"larger than the limit of {limit // limits.MEGABYTE} MB", self.name)
        return b"".join(pieces)

    def read_text(self, limit: int = limits.PUZZLE_BYTES) -> str:
        """The whole text, with `\\n` for line ends."""
        return self.decode(self.read_bytes(limit))

    def decode(self, data: bytes, first_line: int = 1) -> str:
        """The text of bytes that were read from here."""
        if self._is_utf_8:
            return cleaned(data.decode(), self.name, first_line)
        return decode(data, self.name, first_line)

    def stream_text(self, *, cuts_arrays: bool = False) -> Iterator[str]:
        """The text of a file of any size, in pieces that hold whole lines, as soon as they arrive.

        With `cuts_arrays`, a JSON array of objects, which is often all one line, may also be cut after a brace.
        """
        line = 1
        for block in _whole_lines(self.chunks(), self.name, cuts_arrays):
            text = self.decode(block, line)
            line += text.count("\n")
            yield text

    @property
    def _is_utf_8(self) -> bool:
        return self.is_bundled or self.text is not None

    def chunks(self) -> Iterator[bytes]:
        """The bytes as they arrive. UTF-16 and UTF-32 become UTF-8, so that a line feed is one byte."""
        with self._opened() as stream:
            chunks = iter(lambda: stream.read1(CHUNK_BYTES), b"")
            start = None if self._is_utf_8 else decoded(stream.peek(4)[:4])
            if start is None or start[1] not in ("utf_16", "utf_32"):
                yield from chunks
                return
            note_encoding(start[1], self.name)
            try:
                yield from (text.encode() for text in codecs.iterdecode(chunks, start[1]))
            except UnicodeError as error:
                raise InputError(f"is not valid {start[1].upper().replace('_', '-')}", self.name) from error

    @contextmanager
    def _opened(self) -> Iterator[io.BufferedReader]:
        """The unpacked bytes. Any failure to read them becomes an `InputError`."""
        damage: tuple[type[Exception], ...] = ()
        try:
            with ExitStack() as stack:
                stream = self._raw(stack)
                with suppress(io.UnsupportedOperation):  # Text in memory has no descriptor.
                    files_read().add(file_id(os.fstat(stream.fileno())))
                if self.text is None and stream.peek(2)[:2] == _GZIP_MAGIC:
                    import gzip
                    import zlib

                    damage = (EOFError, zlib.error, gzip.BadGzipFile)
                    stream = cast("io.BufferedReader", stack.enter_context(gzip.GzipFile(fileobj=stream)))
                yield stream
        except damage as error:
            raise InputError(f"damaged gzip file: {error}", self.name) from None
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror or error}", self.name) from None

    def _raw(self, stack: ExitStack) -> io.BufferedReader:
        if self.text is not None:
            return cast("io.BufferedReader", io.BytesIO(self.text.encode(errors="replace")))
        if self.path != "-":
            return stack.enter_context(open(self.path, "rb"))
        if sys.stdin is None:
            raise InputError("is closed", self.name)
        return cast("io.BufferedReader", sys.stdin.buffer)


def _whole_lines(chunks: Iterator[bytes], name: str, cuts_arrays: bool) -> Iterator[bytes]:
    held = bytearray()
    for number, chunk in enumerate(chunks):
        cuts_arrays = cuts_arrays and bool(number or _ARRAY_START.match(chunk))
        # A CR at the very end may be half of a CRLF.
        cut = max(chunk.rfind(b"\n"), chunk.rfind(b"\r", 0, -1)) + 1
        if cut := cut or (chunk.rfind(b"}") + 1 if cuts_arrays else 0):
            yield bytes(held) + chunk[:cut]
            held.clear()
        held += chunk[cut:]
        if len(held) > limits.PUZZLE_BYTES:
            raise InputError(f"a line is longer than the limit of {limits.PUZZLE_BYTES // limits.MEGABYTE} MB", name)
    if held:
        yield bytes(held)
