"""A word list as lines that can be changed, and written again in the file's own encoding."""

from __future__ import annotations

import codecs
import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.text.decoding import decoded
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import quoted
from puzzlecli.words.parsing import parse_list
from puzzlecli.words.wordlist import WordList


@dataclass(frozen=True)
class ListFile:
    """A list's lines with their ends, and all else that gives the same bytes again."""

    path: str
    lines: list[str]
    codec: str = "utf_8"
    start: str = ""  # A byte-order mark.
    end: str = ""  # The mark with which DOS ends a file.
    packed: bytes = b""  # The file itself, if it is gzipped.

    @classmethod
    def read(cls, path: str) -> ListFile:
        if not os.path.lexists(path):
            return cls(path, [])
        data = Source.file(path).read_bytes(limits.WORD_LIST_BYTES)
        if (found := decoded(data)) is None or "\0" in found[0]:
            parse_list(data, path)  # It has the words for the refusal.
        codec = found[1] if found else "utf_8"
        if codec in ("utf_16", "utf_32"):
            codec += "_be" if data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "_le"
        text = data.decode(codec)
        start, end = "\ufeff" * text.startswith("\ufeff"), "\x1a" * text.endswith("\x1a")
        lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text.removeprefix(start).removesuffix(end))
        raw = Path(path).read_bytes() if os.path.isfile(path) else data
        return cls(path, lines, codec, start, end, b"" if raw == data else raw)

    @property
    def is_unended(self) -> bool:
        return bool(self.lines) and not self.lines[-1].endswith(("\r", "\n"))

    def with_line(self, line: str) -> ListFile:
        first = self.lines[0] if self.lines else ""
        end = first[len(first.rstrip("\r\n")) :] or "\n"
        lines = [*self.lines[:-1], self.lines[-1] + end] if self.is_unended else self.lines
        return replace(self, lines=[*lines, line + end])

    def words(self, accents: Accents) -> WordList:
        return parse_list(self._encoded(), self.path, keep_accents=accents)

    def content(self) -> bytes:
        data = self._encoded()
        if not self.packed and (os.path.lexists(self.path) or not self.path.endswith(".gz")):
            return data
        import gzip

        return self.packed if self.packed and gzip.decompress(self.packed) == data else gzip.compress(data, mtime=0)

    def _encoded(self) -> bytes:
        try:
            return "".join([self.start, *self.lines, self.end]).encode(self.codec)
        except UnicodeEncodeError as error:
            letters = quoted(error.object[error.start : error.end])
            raise InputError(f"its encoding cannot hold {letters}; save it as UTF-8", self.path) from None
