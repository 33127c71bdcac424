"""Keeps each bundled list as a ready `WordTable` in a file beside it, which is mapped into memory.

The build writes these files. One is used only if its checksum, which covers both it and the list's text, still holds.
So a table that is stale or damaged never reaches a kernel, and the list is then read as any other.
"""

import mmap
import os
import re
from array import array
from itertools import accumulate
from pathlib import Path

from xxhash import xxh3_64_intdigest

from puzzlecli import bundled
from puzzlecli.text.files import Source, files_read
from puzzlecli.text.writing import file_id
from puzzlecli.words.kernels.table import SPARE_BYTES, WordTable

# A file is a stamp, the count of words, the length of the longest, then the table's starts, scores and text.
VERSION = 1  # Of that layout.
_STAMP_BYTES = 16
_PLAIN_LIST = rb"(?:[a-z]+;[0-9]{1,3}\n)++"  # No option changes how this is read, so one table serves them all.


def mapped_table(source: Source) -> WordTable | None:
    """A bundled list's table, or None if it has none that can be trusted."""
    try:
        data, text = _mapped(_table_path(source)), _mapped(Path(source.path))
    except (OSError, ValueError):  # An empty file cannot be mapped.
        return None
    body = data[_STAMP_BYTES:]
    if not body or data[:_STAMP_BYTES] != _stamp(text, body):
        return None
    count, longest = body[:8].cast("i")
    arrays, size = body[8:], 4 * (count + 1)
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
            _table_path(source).write_bytes(_stamp(text, body) + body)


def _packed(table: WordTable) -> bytes:
    starts = accumulate(map(len, table.all_text().splitlines(keepends=True)), initial=0)
    numbers = array("i", [table.count, table.longest, *starts, *table.all_scores(), 0])
    return numbers.tobytes() + table.all_text() + bytes(SPARE_BYTES)


def _stamp(text: bytes | memoryview, body: bytes | memoryview) -> bytes:
    """The version and the checksum, in this machine's byte order, so that another's table does not match."""
    return array("Q", [VERSION, xxh3_64_intdigest(body, seed=xxh3_64_intdigest(text))]).tobytes()


def _mapped(path: Path) -> memoryview:
    with path.open("rb") as file:
        files_read().add(file_id(os.fstat(file.fileno())))
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def _table_path(source: Source) -> Path:
    return Path(source.path).with_suffix(".table")
