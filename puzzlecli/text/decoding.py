"""Turns bytes into text, whichever way an editor saved them."""

import codecs

from puzzlecli.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ASCII = bytes(range(128))
_PUNCTUATION_PAGE = b"\x20"  # The high byte of typographic dashes and quotes.
_DOS_END_OF_FILE = "\x1a"


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file that starts this way is in either."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[0:64:2], head[1:64:2]
    # Without a mark, UTF-16 shows by its high bytes: small for every alphabet of Europe, and 0 for a line end.
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        usual = high.replace(_PUNCTUATION_PAGE, b"")
        if 0 in high and max(usual) < 6 and 2 * len(usual) > len(high) and any(low):
            return encoding
    return None


def decode(data: bytes, name: str, first_line: int = 1) -> str:
    """The text of UTF-8, UTF-16, UTF-32 or Windows-1252 bytes, with `\\n` for line ends and no byte-order mark."""
    encoding = wide_encoding(data)
    if encoding is None and 0 in data:
        raise InputError("is not a text file", name, first_line + data.count(b"\n", 0, data.index(0)))
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeError:
        if encoding is not None:
            raise InputError(f"is not valid {encoding.upper()}", name) from None
        text = _decode_by_line(data, name, first_line)
    if "\0" in text:
        raise InputError("is not a text file", name)
    return unify_line_ends(text.replace("\ufeff", "").removesuffix(_DOS_END_OF_FILE))


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _decode_by_line(data: bytes, name: str, first_line: int) -> str:
    """Each line as UTF-8 if it is that, else as Windows-1252: files that were pasted together mix the two."""
    lines, legacy_bytes, accented = [], 0, 0
    for number, line in enumerate(data.splitlines(keepends=True), first_line):
        try:
            lines.append(line.decode())
        except UnicodeError:
            lines.append(_decode_legacy(line, name, number))
            legacy_bytes += len(line.strip())
            accented += sum(byte >= 0xC0 for byte in line.translate(None, _ASCII))
    # No Western language is mostly accents, so this is some other alphabet's code page.
    if accented >= 8 and accented > 0.6 * legacy_bytes:
        raise InputError("is neither UTF-8, UTF-16 nor Windows-1252; save it as UTF-8", name)
    return "".join(lines)


def _decode_legacy(line: bytes, name: str, number: int) -> str:
    try:
        return line.decode("cp1252")
    except UnicodeError:
        raise InputError("is not text in UTF-8, UTF-16 or Windows-1252", name, number) from None
