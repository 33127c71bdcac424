"""Measures and wraps text in the bundled typeface, Liberation Sans.

It has the widths of Arial and Helvetica, so the measures hold for an SVG shown in those too.
"""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

from puzzlecli.render.drawing import SMALLEST_TEXT
from puzzlecli.text.printable import CONTROLS, HINTS, OVERRIDES, squeezed

_MISSING_WIDTH = 1.0  # Most of what the font lacks is East Asian, and a full square wide.


def one_line(text: str) -> str:
    """Composes accents, turns control characters into spaces, and drops soft hyphens and other hints."""
    if text.isascii() and text.isprintable():
        return text
    spaced = re.sub(f"[\t\n{CONTROLS}]", " ", text)
    # The two direction marks stay: each line is an element of its own in an SVG, so they cannot reach other text.
    return unicodedata.normalize("NFC", re.sub(f"(?![\u200e\u200f])[{HINTS}{OVERRIDES}]", "", spaced))


def glyphs(text: str) -> str:
    """Returns one line as this font sets it: with only plain hyphens and spaces, and no invisible characters."""
    text = one_line(text)
    return text if text.isascii() else "".join(map(_glyph, text))


def text_width(text: str, size: float, bold: bool = False) -> float:
    widths = character_widths(bold)
    return size * sum(widths.get(character, _MISSING_WIDTH) for character in glyphs(text))


def fitted_size(text: str, width: float, size: float, bold: bool = False) -> float:
    """Returns `size`, or the smaller size at which the text is just `width` wide."""
    natural = text_width(text, size, bold)
    return size if natural <= width else size * width / natural


def fitted_line(text: str, width: float, size: float, bold: bool = False) -> tuple[str, float]:
    """Returns the text and its `fitted_size`, or as much of it as fits in the smallest type that prints."""
    fitted = fitted_size(text, width, size, bold)
    return (text, fitted) if fitted >= SMALLEST_TEXT else (_cut(text, width, SMALLEST_TEXT, bold), SMALLEST_TEXT)


def wrap(text: str, width: float, size: float, bold: bool = False, most: int | None = None) -> list[str]:
    """Breaks text into lines no wider than `width`: at spaces, and inside a word only if it is too long.

    Past `most` lines, it ends in an ellipsis.
    """
    space = text_width(" ", size, bold)
    lines: list[str] = []
    room = 0.0
    for word in filter(None, squeezed(one_line(text)).split(" ")):
        for piece in _pieces(word, width, size, bold):
            needed = text_width(piece, size, bold)
            if lines and space + needed <= room:
                lines[-1] += " " + piece
                room -= space + needed
            else:
                lines.append(piece)
                room = width - needed
    if most is not None and len(lines) > most:
        lines[most - 1 :] = [_cut(lines[most - 1], width, size, bold)]
    return lines


@cache
def font(bold: bool) -> Any:
    """Loads ReportLab's `TTFont`, and registers it under its `fontName`."""
    from reportlab.pdfbase import pdfmetrics, ttfonts  # 90 ms, which the other output formats need not pay.

    name = f"LiberationSans-{'Bold' if bold else 'Regular'}"
    loaded = ttfonts.TTFont(name, str(Path(__file__).with_name("fonts") / f"{name}.ttf"))
    pdfmetrics.registerFont(loaded)
    return loaded


@cache
def character_widths(bold: bool) -> dict[str, float]:
    """The width, at size 1, of each character that the font has."""
    return {chr(code): width / 1000 for code, width in font(bold).face.charWidths.items()}


def _cut(text: str, width: float, size: float, bold: bool) -> str:
    return _pieces(text, width - text_width("…", size, bold), size, bold)[0].rstrip() + "…"


def _pieces(word: str, width: float, size: float, bold: bool) -> list[str]:
    if text_width(word, size, bold) <= width:
        return [word]
    pieces = [""]
    for character in word:
        if pieces[-1] and text_width(pieces[-1] + character, size, bold) > width:
            head, hyphen, tail = pieces[-1].rpartition("-")
            pieces[-1:] = [head + hyphen, tail] if head else [pieces[-1], ""]
        pieces[-1] += character
    return pieces


@cache
def _glyph(character: str) -> str:
    kind = unicodedata.category(character)
    if kind == "Cf" or re.match("[\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]", character):  # With variation selectors.
        return ""
    if kind == "Zs":
        return " "
    return "-" if character in "\u2010\u2011" else character
