"""Reads crossword files, recognised by their content. Each format's module is imported only when it is met."""

from __future__ import annotations

import re
from collections.abc import Callable

from puzzlecli import limits
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.text import read_text
from puzzlecli.errors import InputError
from puzzlecli.text.decoding import decode
from puzzlecli.text.letters import Accents
from puzzlecli.text.rows import unwrapped

_PUZ_MAGIC = b"ACROSS&DOWN\0"
_ZIP_MAGIC = b"PK\x03\x04"
_XD_SIGNS = r"(?im)^[ \t]*(## +(grid|metadata)[ \t]*$|(rebus|special):|[AD][0-9]+\. )"
_EXOLVE_SIGN = r"(?im)^[ \t]*exolve-(begin[ \t]*$|(grid|width):)"
_XD_HEADER = r"(?im)^[ \t]*(title|author|editor|copyright|date):"
_EXPORT = "export it as .ipuz, .puz or .jpz"
_SOURCE = "give the puzzle's own file, such as an .ipuz or .puz"
# Formats that have no reader: how such a file starts, what it is, and what to do.
_FOREIGN_SIGNS = [
    (rb"%PDF-", "a PDF", _SOURCE),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP", "a picture", _SOURCE),
    (rb"(<[?!][^<>]*>\s*)*<svg", "an SVG picture", _SOURCE),
    (rb"(?i:<!doctype html|<html)(?!.*exolve-)", "a web page without an Exolve puzzle", _SOURCE),
    (rb"\{\\rtf|\xd0\xcf\x11\xe0", "a spreadsheet or a word processor's file", "save it as CSV or plain text"),
    (rb"\x1f\x8b", "gzipped", "unpack it first"),
    (rb"#QXW(?!2)", "in the format of Qxw's first versions", "save it again in a later Qxw"),
    (rb".{2}ympath", "a Sympathy file", _EXPORT),
    (rb"(?=<).{0,500}<Puzzles\b", "an XPF file", _EXPORT),
    (rb"(?=<).*<AllAnswer\b", "Universal's crossword XML", _EXPORT),
    (rb'(?=\{).*"placedWords"\s*:', "PuzzleMe's JSON", _EXPORT),
    (rb'(?=\{).*"separatorLocations"\s*:', "the Guardian's crossword JSON", _EXPORT),
    (rb'(?=\{).*"clueLists"\s*:', "the New York Times's crossword JSON", _EXPORT),
    (rb".*\\begin\{Puzzle}", "a LaTeX cwpuzzle", _EXPORT),
]
_MAKERS = {".ccw": "Crossword Compiler", ".ecw": "EclipseCrossword", ".xwd": "Crossdown"}


def read_document(
    data: bytes, name: str, *, keep_accents: Accents = False, decoder: Callable[[bytes], str] | None = None
) -> Document:
    """Reads the puzzle in a file of any format. `name` is for messages.

    `decoder` is that of the `Source` that gave the bytes, which may know their encoding.
    """
    if len(data) > limits.CROSSWORD_BYTES:
        raise InputError(f"larger than the limit of {limits.CROSSWORD_BYTES // limits.MEGABYTE} MB", name)
    try:
        return _read_bytes(data, name, keep_accents, decoder)
    except InputError:
        _require_known_format(data, name)
        raise


def _read_bytes(data: bytes, name: str, keep_accents: Accents, decoder: Callable[[bytes], str] | None) -> Document:
    if data.startswith(_ZIP_MAGIC):
        from puzzlecli.crossword.formats.jpz import unzipped

        data, decoder = unzipped(data, name), None
    if _PUZ_MAGIC in data:
        from puzzlecli.crossword.formats.puz import read_puz

        return read_puz(data, name, keep_accents)
    if name.lower().endswith(".puz") and 0 in data[:64]:
        raise InputError("damaged .puz file: it lacks the ACROSS&DOWN signature", name)
    return _read_decoded(unwrapped(decoder(data) if decoder else decode(data, name)), name, keep_accents)


def _read_decoded(text: str, name: str, keep_accents: Accents) -> Document:
    if text.count("\n") > limits.CROSSWORD_LINES:
        raise InputError(f"has more than the limit of {limits.CROSSWORD_LINES:,} lines", name)
    start = text.lstrip()[:20].lower()
    if "<" in text and re.search(r"(?im)^[ \t]*<across puzzle", text):
        from puzzlecli.crossword.formats.across_lite import read_across_lite

        return read_across_lite(text, name, keep_accents)
    if start.startswith(("//", "/*")) and "{" in text:
        raise InputError("seems to be JSON with a comment above it, which JSON does not allow", name)
    if start.startswith(("{", "ipuz(")) or "".join(start.split()).startswith('[{"'):
        return _read_json(text, name, keep_accents)
    if start.startswith("#qxw2"):
        from puzzlecli.crossword.formats.qxw import read_qxw

        return read_qxw(text, name, keep_accents)
    if "exolve-" in text.lower() and re.search(_EXOLVE_SIGN, text) and not re.search(r"(?im)^## grid", text):
        from puzzlecli.crossword.formats.exolve import read_exolve

        return read_exolve(text, name, keep_accents)
    if start.startswith(("<?xml", "<crossfire", "<crossword")):  # Its notes may have lines like an .xd file's.
        return _read_xml(text, name, keep_accents)
    if _is_xd(text, name):
        from puzzlecli.crossword.formats.xd import read_xd

        return read_xd(text, name, keep_accents)
    if start.startswith("<"):
        return _read_xml(text, name, keep_accents)
    return read_text(text, name, keep_accents)


def _read_json(text: str, name: str, keep_accents: Accents) -> Document:
    from puzzlecli.crossword.formats.ipuz import read_ipuz
    from puzzlecli.crossword.formats.record import read_record
    from puzzlecli.crossword.formats.xwordinfo import read_xwordinfo
    from puzzlecli.text.json_tree import parse_object

    wrapped = re.fullmatch(r"(?is)(\s*)ipuz\((.*)\);?", text.rstrip())
    data = parse_object(f"{wrapped[1]}     {wrapped[2]}" if wrapped else text, name)  # Spaces keep the columns true.
    if "puzzle" in data:
        return read_ipuz(data, name, keep_accents)
    if "size" in data and "grid" in data:
        return read_xwordinfo(data, name, keep_accents)
    if "status" in data or "grid" in data:
        return read_record(data, name, keep_accents)
    raise InputError('is JSON, but not an .ipuz crossword, which has "puzzle", nor a record with a "grid"', name)


def _read_xml(text: str, name: str, keep_accents: Accents) -> Document:
    from puzzlecli.crossword.formats.xml_tree import parse_xml

    root = parse_xml(text, name)
    if root.tag == "CROSSFIRE":
        from puzzlecli.crossword.formats.crossfire import read_crossfire

        return read_crossfire(root, name, keep_accents)
    from puzzlecli.crossword.formats.jpz import read_jpz

    return read_jpz(root, name, keep_accents)


def _is_xd(text: str, name: str) -> bool:
    """Headers alone may be the titles of a text grid, so then the file's name decides."""
    if ":" not in text and " " not in text:  # Spares a bare grid the cost of compiling the patterns.
        return False
    return bool(re.search(_XD_SIGNS, text) or (name.lower().endswith(".xd") and re.search(_XD_HEADER, text)))


def _require_known_format(data: bytes, name: str) -> None:
    """Names the format of a file that could not be read, if it is one that has no reader."""
    start = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    found = [(what, advice) for sign, what, advice in _FOREIGN_SIGNS if re.match(sign, start, re.DOTALL)]
    found += [(f"{maker}'s own file", _EXPORT) for suffix, maker in _MAKERS.items() if name.lower().endswith(suffix)]
    if found:
        raise InputError("is {}, which cannot be read as a crossword; {}".format(*found[0]), name) from None
