"""Writes pages of `render.drawing` as PDF, with the typeface embedded. Equal pages give equal bytes."""

import io
import unicodedata
from collections.abc import Iterable, Sequence

from reportlab.pdfgen.canvas import Canvas

from puzzlecli.render.drawing import Circle, Group, Line, Page, Polygon, Rect, Shape, Text, texts_in
from puzzlecli.render.typeface import character_widths, font, one_line, text_width

_SLANT = 0.21  # Italics are the upright letters, leaning by 12 degrees.
_ANCHOR_SHARES = {"start": 0.0, "middle": 0.5, "end": 1.0}
_NO_GLYPH = "\uffff"  # No font has it, so it prints as an empty box.


def pdf_bytes(pages: Sequence[Page], title: str = "", author: str = "") -> bytes:
    """The whole file. Characters that `unprintable` lists come out as empty boxes: tell the user."""
    file = io.BytesIO()
    canvas = Canvas(file, invariant=True, pageCompression=True, initialFontName=font(False).fontName)
    canvas.setTitle(one_line(title))
    canvas.setAuthor(one_line(author))
    canvas.setSubject("")
    canvas.setCreator("puzzlecli")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        canvas.transform(1, 0, 0, -1, 0, page.height)  # So that y grows downwards.
        for shape in page.shapes:
            _draw(canvas, shape)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def unprintable(pages: Iterable[Page]) -> str:
    """The characters on these pages that a PDF cannot show, sorted. Latin, Greek and Cyrillic all print."""
    used = {(c, text.bold) for page in pages for text in texts_in(page.shapes) for c in one_line(text.text)}
    return "".join(sorted({c for c, bold in used if c not in character_widths(bold) or _is_right_to_left(c)}))


def _is_right_to_left(character: str) -> bool:
    """Such letters count as missing: unordered, they would print backwards."""
    return unicodedata.bidirectional(character) in ("R", "AL")


def _draw(canvas: Canvas, shape: Shape) -> None:
    canvas.saveState()
    if isinstance(shape, Text):
        _draw_text(canvas, shape)
    elif isinstance(shape, Group):
        canvas.translate(shape.x, shape.y)
        canvas.rotate(shape.degrees)
        canvas.scale(shape.scale, shape.scale)
        for member in shape.shapes:
            _draw(canvas, member)
    else:
        _draw_path(canvas, shape)
    canvas.restoreState()


def _draw_text(canvas: Canvas, text: Text) -> None:
    x = text.x - _ANCHOR_SHARES[text.anchor] * text_width(text.text, text.size, text.bold)
    line = canvas.beginText()
    line.setTextTransform(1, 0, _SLANT * text.italic, -1, x, text.baseline)
    line.setFont(font(text.bold).fontName, text.size)
    line.setFillColor(_rgb(text.colour))
    line.textOut("".join(_NO_GLYPH if _is_right_to_left(c) else c for c in one_line(text.text)))
    canvas.drawText(line)


def _draw_path(canvas: Canvas, shape: Rect | Circle | Line | Polygon) -> None:
    path, fill = canvas.beginPath(), None if isinstance(shape, Line) else shape.fill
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
        elif shape.dash:
            canvas.setDash([shape.dash])
    if fill:
        canvas.setFillColorRGB(*_rgb(fill))
    if shape.stroke:
        canvas.setStrokeColorRGB(*_rgb(shape.stroke))
        canvas.setLineWidth(shape.stroke_width)
    canvas.drawPath(path, stroke=bool(shape.stroke), fill=bool(fill))


def _rgb(colour: str) -> tuple[float, ...]:
    return tuple(byte / 255 for byte in bytes.fromhex(colour.removeprefix("#")))
