"""Writes pages of `render.drawing` as PDF. Equal pages give equal bytes."""

import io
import math
from collections.abc import Iterable, Sequence

import pydyf

from puzzlecli.render.drawing import Circle, Group, Line, Page, Point, Polygon, Rect, Shape, Text, numbers, texts_in
from puzzlecli.render.pdf_font import EmbeddedFont, is_printable
from puzzlecli.render.typeface import one_line, text_width

_ARC_HANDLE = 0.5523  # Four Bézier curves with handles this long make a unit circle.
_ANCHOR_SHARES = {"start": 0.0, "middle": 0.5, "end": 1.0}


def pdf_bytes(pages: Sequence[Page], title: str = "", author: str = "") -> bytes:
    """The whole file. Characters that `unprintable` lists come out as empty boxes: tell the user."""
    pdf = pydyf.PDF()
    painter = _Painter()
    drawings = [painter.page(page) for page in pages]
    fonts = {font.name: font.embed(pdf) for font in painter.fonts.values() if font.is_used}
    for page, drawing in zip(pages, drawings, strict=True):
        contents = pydyf.Stream([drawing], compress=True)
        pdf.add_object(contents)
        entries = {
            "Type": "/Page",
            "Parent": pdf.pages.reference,
            "MediaBox": f"[0 0 {numbers(page.width, page.height)}]",
            "Resources": pydyf.Dictionary({"Font": pydyf.Dictionary(fonts)}),
            "Contents": contents.reference,
        }
        pdf.add_page(pydyf.Dictionary(entries))
    for key, value in {"Title": title, "Author": author, "Creator": "puzzlecli"}.items():
        if value:
            pdf.info[key] = f"<feff{one_line(value).encode('utf-16-be').hex()}>"
    output = io.BytesIO()
    pdf.write(output)
    return output.getvalue()


def unprintable(pages: Iterable[Page]) -> str:
    """The characters on these pages that a PDF cannot show, sorted. Latin, Greek and Cyrillic all print."""
    used = {(c, text.bold) for page in pages for text in texts_in(page.shapes) for c in one_line(text.text)}
    return "".join(sorted({character for character, bold in used if not is_printable(character, bold)}))


class _Painter:
    """Turns shapes into drawing operators, and notes the characters that they use."""

    def __init__(self) -> None:
        self.fonts = {bold: EmbeddedFont(bold) for bold in (False, True)}

    def page(self, page: Page) -> str:
        turn_y_downwards = f"1 0 0 -1 0 {numbers(page.height)} cm"
        return "\n".join([turn_y_downwards, *map(self._shape, page.shapes)])

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, Text):
            return self._text(shape)
        if isinstance(shape, Group):
            return self._group(shape)
        if isinstance(shape, Line):
            dash = f"[{numbers(shape.dash)}] 0 d " if shape.dash else ""
            return _paint(dash + _polyline(shape.points), None, shape.stroke, shape.stroke_width)
        return _paint(_outline(shape), shape.fill, shape.stroke, shape.stroke_width)

    def _text(self, text: Text) -> str:
        font = self.fonts[text.bold]
        x = text.x - _ANCHOR_SHARES[text.anchor] * text_width(text.text, text.size, text.bold)
        codes = font.encode(one_line(text.text))
        style = f"{_rgb(text.colour)} rg /{font.name} {numbers(text.size)} Tf"
        return f"BT {style} 1 0 0 -1 {numbers(x, text.baseline)} Tm <{codes}> Tj ET" if codes else ""

    def _group(self, group: Group) -> str:
        angle = math.radians(group.degrees)
        cos, sin = group.scale * math.cos(angle), group.scale * math.sin(angle)
        move = numbers(cos, sin, -sin, cos, group.x, group.y)
        return "\n".join([f"q {move} cm", *map(self._shape, group.shapes), "Q"])


def _outline(shape: Rect | Circle | Polygon) -> str:
    if isinstance(shape, Rect):
        return f"{numbers(shape.x, shape.y, shape.width, shape.height)} re"
    if isinstance(shape, Polygon):
        return f"{_polyline(shape.points)} h" if shape.points else ""
    x, y, r, h = shape.x, shape.y, shape.radius, shape.radius * _ARC_HANDLE
    quarters = [
        (x + r, y + h, x + h, y + r, x, y + r),
        (x - h, y + r, x - r, y + h, x - r, y),
        (x - r, y - h, x - h, y - r, x, y - r),
        (x + h, y - r, x + r, y - h, x + r, y),
    ]
    return f"{numbers(x + r, y)} m " + " ".join(f"{numbers(*quarter)} c" for quarter in quarters) + " h"


def _polyline(points: Sequence[Point]) -> str:
    return " ".join(f"{numbers(*point)} {'l' if index else 'm'}" for index, point in enumerate(points))


def _paint(path: str, fill: str | None, stroke: str | None, stroke_width: float) -> str:
    inside = f"{_rgb(fill)} rg " if fill else ""
    edge = f"{_rgb(stroke)} RG {numbers(stroke_width)} w " if stroke else ""
    operator = "B" if fill and stroke else "f" if fill else "S" if stroke else "n"
    return f"q {inside}{edge}{path} {operator} Q"


def _rgb(colour: str) -> str:
    return numbers(*(byte / 255 for byte in bytes.fromhex(colour.removeprefix("#"))))
