"""Keeps each bundled list as a ready `WordTable` in a file beside it, which is mapped into memory.

The build writes these files. One is used only if its checksum, which covers both it and the list's text, still holds.
So a table that is stale or damaged never reaches a kernel, and the list is then read as any other.
"""

import mmap
import re
import struct
from array import array
from itertools import accumulate
from pathlib import Path
from zlib import crc32

from puzzlecli import bundled
from puzzlecli.text.files import Source
from puzzlecli.words.kernels.table import SPARE_BYTES, WordTable

VERSION = 1  # Of the layout: the stamp, the sizes, then the table's starts, scores and text.
_STAMP = struct.Struct("=II")  # The version and the checksum. A machine of the other byte order reads neither.
_SIZES = struct.Struct("=ii")  # How many words there are, and the length of the longest.
_PLAIN_LIST = rb"(?:[a-z]+;[0-9]{1,3}\n)++"  # No option changes how this is read, so one table serves them all.


def mapped_table(source: Source) -> WordTable | None:
    """A bundled list's table, or None if it has none that can be trusted."""
    try:
        with _table_path(source).open("rb") as file:
            data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError):  # An empty file cannot be mapped.
        return None
    body = data[_STAMP.size :]
    if not body or data[: _STAMP.size] != _stamp(source, body):
        return None
    count, longest = _SIZES.unpack_from(body)
    arrays, size = body[_SIZES.size :], 4 * (count + 1)
    table = WordTable(0, 0)
    table.borrow(arrays[:size], arrays[size : 2 * size], arrays[2 * size :], count, longest)
    return table


def write_tables() -> None:
    """Writes the table of each bundled list that has only plain lines."""
    from puzzlecli.words.parsing import read_list

    for name, path in bundled.word_lists().items():
        source, text = Source(str(path), name, is_bundled=True), path.read_bytes()
        words = read_list(source, join_phrases=True, keep_accents=False, skip_names=False)
        if re.fullmatch(_PLAIN_LIST, text) and not words.skipped:
            body = _packed(words.table)
            _table_path(source).unlink(missing_ok=True)  # A running command may have the old one mapped.
            _table_path(source).write_bytes(_stamp(source, body) + body)


def _packed(table: WordTable) -> bytes:
    starts = array("i", accumulate(map(len, table.all_text().splitlines(keepends=True)), initial=0))
    scores = array("i", [*table.all_scores(), 0])
    return b"".join([_SIZES.pack(table.count, table.longest), starts, scores, table.all_text(), bytes(SPARE_BYTES)])


def _stamp(source: Source, body: bytes | memoryview) -> bytes:
    checksum = crc32(body)
    for chunk in source.chunks():
        checksum = crc32(chunk, checksum)
    return _STAMP.pack(VERSION, checksum)


def _table_path(source: Source) -> Path:
    return Path(source.path).with_suffix(".table")
