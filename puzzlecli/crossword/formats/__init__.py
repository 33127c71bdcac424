"""Reads crossword files, recognised by their content. Each format's module is imported only when it is met."""

from __future__ import annotations

import re
from collections.abc import Callable

from puzzlecli import limits
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.text import read_text
from puzzlecli.errors import InputError
from puzzlecli.text.decoding import decode
from puzzlecli.text.rows import unwrapped

PUZ_MAGIC = b"ACROSS&DOWN\0"
_ZIP_MAGIC = b"PK\x03\x04"
_XD_SIGNS = r"(?im)^[ \t]*(## +(grid|metadata)[ \t]*$|(rebus|special):|[AD][0-9]+\. )"
_XD_HEADER = r"(?im)^[ \t]*(title|author|editor|copyright|date):"


def read_document(
    data: bytes, name: str, *, keep_accents: bool = False, decoder: Callable[[bytes], str] | None = None
) -> Document:
    """A text grid, `.puz`, Across Lite text, `.ipuz`, `.jpz` or `.xd`. `name` is for messages.

    `decoder` is that of the `Source` that gave the bytes, which may know their encoding.
    """
    if len(data) > limits.CROSSWORD_BYTES:
        raise InputError(f"larger than the limit of {limits.CROSSWORD_BYTES // limits.MEGABYTE} MB", name)
    if data.startswith(_ZIP_MAGIC):
        from puzzlecli.crossword.formats.archive import unzipped

        data, decoder = unzipped(data, name), None
    if PUZ_MAGIC in data:
        from puzzlecli.crossword.formats.puz import read_puz

        return read_puz(data, name, keep_accents)
    if name.lower().endswith(".puz") and 0 in data[:64]:
        raise InputError("damaged .puz file: it lacks the ACROSS&DOWN signature", name)
    return _read_decoded(unwrapped(decoder(data) if decoder else decode(data, name)), name, keep_accents)


def _read_decoded(text: str, name: str, keep_accents: bool) -> Document:
    if text.count("\n") > limits.CROSSWORD_LINES:
        raise InputError(f"has more than the limit of {limits.CROSSWORD_LINES:,} lines", name)
    start = text.lstrip()[:20].lower()
    if "<" in text and re.search(r"(?im)^[ \t]*<across puzzle", text):
        from puzzlecli.crossword.formats.across_lite import read_across_lite

        return read_across_lite(text, name, keep_accents)
    if start.startswith(("{", "ipuz(")):
        from puzzlecli.crossword.formats.ipuz import read_ipuz

        return read_ipuz(text, name, keep_accents)
    if _is_xd(text, name):
        from puzzlecli.crossword.formats.xd import read_xd

        return read_xd(text, name, keep_accents)
    if start.startswith("<"):
        from puzzlecli.crossword.formats.jpz import read_jpz

        return read_jpz(text, name, keep_accents)
    return read_text(text, name, keep_accents)


def _is_xd(text: str, name: str) -> bool:
    """Headers alone may be the titles of a text grid, so then the file's name decides."""
    if ":" not in text and " " not in text:  # Spares a bare grid the cost of compiling the patterns.
        return False
    return bool(re.search(_XD_SIGNS, text) or (name.lower().endswith(".xd") and re.search(_XD_HEADER, text)))
