"""Writes pages of `render.drawing` as PDF, with the typeface embedded. Equal pages give equal bytes."""

import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from math import cos, radians, sin

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from puzzlecli.render.drawing import Circle, Group, Page, Polygon, Polyline, Rect, Shape, Text, numbers, texts_in
from puzzlecli.render.typeface import character_widths, font, glyphs, one_line, text_width

_SLANT = 0.21  # Italics are the upright letters, leaning by 12 degrees.
_ANCHOR_SHARES = {"start": 0.0, "middle": 0.5, "end": 1.0}
_NO_GLYPH = "\uffff"  # No font has it, so it prints as an empty box.


def pdf_bytes(pages: Sequence[Page], title: str = "", author: str = "") -> bytes:
    """The characters that `unprintable` lists come out as empty boxes, so the caller should tell the user."""
    file = io.BytesIO()
    canvas = Canvas(file, invariant=True, pageCompression=True, initialFontName=font(False).fontName)
    canvas.setTitle(one_line(title))
    canvas.setAuthor(one_line(author))
    canvas.setSubject("")
    canvas.setCreator("puzzlecli")
    painter = _Painter(canvas)
    with _binary_streams():
        for page in pages:
            canvas.setPageSize((page.width, page.height))
            canvas.transform(1, 0, 0, -1, 0, page.height)  # So that y grows downwards.
            canvas.addLiteral(painter.code(page.shapes))
            canvas.showPage()
        canvas.save()
    return file.getvalue()


@contextmanager
def _binary_streams() -> Iterator[None]:
    """ReportLab's default, ASCII85, is written by slow Python, and makes the file a quarter larger."""
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = before


def unprintable(pages: Iterable[Page]) -> str:
    """The characters on these pages that a PDF cannot show, sorted. Latin, Greek and Cyrillic all print."""
    texts = {(text.text, text.bold) for page in pages for text in texts_in(page.shapes)}
    used = {(c, bold) for text, bold in texts for c in glyphs(text)}
    return "".join(sorted({c for c, bold in used if c not in character_widths(bold) or _is_right_to_left(c)}))


def _is_right_to_left(character: str) -> bool:
    """Such letters count as missing, since nothing here reorders them and they would print backwards."""
    return unicodedata.bidirectional(character) in ("R", "AL")


class _Painter:
    """Turns shapes into the operators of a page.

    A book of grids has tens of thousands of shapes, but few different ones, and ReportLab takes some 50 microseconds
    for each. So it is asked once for each outline, and once for each text wherever that stands.
    """

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._paths: dict[object, str] = {}
        self._lines: dict[object, str] = {}

    def code(self, shapes: Iterable[Shape]) -> str:
        parts = []
        for shape in shapes:
            if isinstance(shape, Text):
                parts.append(self._text(shape))
            elif isinstance(shape, Group):
                along, across = (shape.scale * turn(radians(shape.degrees)) for turn in (cos, sin))
                matrix = numbers(along, across, -across, along, shape.x, shape.y)
                parts.append(f"q {matrix} cm\n{self.code(shape.shapes)}\nQ")
            else:
                key = (tuple(shape.points), *shape[1:]) if isinstance(shape, Polyline | Polygon) else shape
                if (code := self._paths.get(key)) is None:
                    code = self._paths[key] = self._path(shape)
                parts.append(code)
        return "\n".join(parts)

    def _text(self, text: Text) -> str:
        if (line := self._lines.get(text[2:])) is None:
            x = -_ANCHOR_SHARES[text.anchor] * text_width(text.text, text.size, text.bold)
            drawn = self._canvas.beginText()
            drawn.setTextTransform(1, 0, _SLANT * text.italic, -1, x, text.baseline - text.y)
            drawn.setFont(font(text.bold).fontName, text.size)
            drawn.setFillColor(_rgb(text.colour))
            drawn.textOut("".join(_NO_GLYPH if _is_right_to_left(c) else c for c in glyphs(text.text)))
            line = self._lines[text[2:]] = drawn.getCode()
        return f"q 1 0 0 1 {text.x:.3f} {text.y:.3f} cm {line} Q"

    def _path(self, shape: Rect | Circle | Polyline | Polygon) -> str:
        path, fill = self._canvas.beginPath(), None if isinstance(shape, Polyline) else shape.fill
        if isinstance(shape, Rect):
            path.rect(shape.x, shape.y, shape.width, shape.height)
        elif isinstance(shape, Circle):
            path.circle(shape.x, shape.y, shape.radius)
        elif shape.points:
            path.moveTo(*shape.points[0])
            for point in shape.points[1:]:
                path.lineTo(*point)
            if isinstance(shape, Polygon):
                path.close()
        state = [f"{numbers(*_rgb(fill))} rg"] if fill else []
        if shape.stroke:
            state.append(f"{numbers(*_rgb(shape.stroke))} RG {numbers(shape.stroke_width)} w")
        if isinstance(shape, Polyline) and shape.dash:
            state.append(f"[{numbers(shape.dash)}] 0 d")
        paint = ("B*" if shape.stroke else "f*") if fill else "S" if shape.stroke else "n"
        return " ".join(["q", *state, path.getCode(), paint, "Q"])


@cache
def _rgb(colour: str) -> tuple[float, ...]:
    return tuple(byte / 255 for byte in bytes.fromhex(colour.removeprefix("#")))
