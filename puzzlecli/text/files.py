"""Reads files, whole or as a stream, gzipped or not, within a size limit. The path `-` is stdin."""

from __future__ import annotations

import codecs
import io
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import cast

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.text.decoding import decode, wide_encoding

CHUNK_BYTES = 1 << 16
_GZIP_MAGIC = b"\x1f\x8b"
_ARRAY_START = re.compile(rb"(\xef\xbb\xbf)?\s*\[\s*\{")


def display_name(path: str) -> str:
    return "stdin" if path == "-" else path


@contextmanager
def _opened(path: str, name: str) -> Iterator[io.BufferedReader]:
    """The unpacked bytes. Any failure to read them becomes an `InputError`."""
    damage: tuple[type[Exception], ...] = ()
    try:
        with ExitStack() as stack:
            if path == "-" and sys.stdin is None:
                raise InputError("is closed", name)
            raw = sys.stdin.buffer if path == "-" else stack.enter_context(open(path, "rb"))
            stream = cast("io.BufferedReader", raw)
            if stream.peek(2)[:2] == _GZIP_MAGIC:
                import gzip
                import zlib

                damage = (EOFError, zlib.error, gzip.BadGzipFile)
                stream = cast("io.BufferedReader", stack.enter_context(gzip.GzipFile(fileobj=stream)))
            yield stream
    except damage as error:
        raise InputError(f"damaged gzip file: {error}", name) from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror or error}", name) from None


def read_bytes(path: str, name: str | None = None, limit: int = limits.PUZZLE_BYTES) -> bytes:
    name = name or display_name(path)
    with _opened(path, name) as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"larger than the limit of {limit // limits.MEGABYTE} MB", name)
    return data


def read_text(path: str, name: str | None = None, limit: int = limits.PUZZLE_BYTES) -> str:
    """The whole file, with `\\n` for line ends."""
    name = name or display_name(path)
    return decode(read_bytes(path, name, limit), name)


def stream_text(path: str, name: str | None = None, *, cuts_arrays: bool = False) -> Iterator[str]:
    """The text of a file of any size, in pieces that hold whole lines, as soon as they arrive.

    With `cuts_arrays`, a JSON array of objects, which is often all one line, may also be cut after a brace.
    """
    name = name or display_name(path)
    line = 1
    for block in _whole_lines(_narrow_chunks(path, name), name, cuts_arrays):
        text = decode(block, name, line)
        line += text.count("\n")
        yield text


def _narrow_chunks(path: str, name: str) -> Iterator[bytes]:
    """The file's bytes, with UTF-16 and UTF-32 turned into UTF-8 so that line ends can be found."""
    with _opened(path, name) as stream:
        encoding = wide_encoding(stream.peek(64))
        chunks = iter(lambda: stream.read1(CHUNK_BYTES), b"")
        if encoding is None:
            yield from chunks
            return
        try:
            yield from (text.encode() for text in codecs.iterdecode(chunks, encoding))
        except UnicodeError:
            raise InputError(f"is not valid {encoding.upper()}", name) from None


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
