"""Writes a page of `render.drawing` as SVG."""

from collections.abc import Iterable
from html import escape

from puzzlecli.render.drawing import WHITE, Circle, Group, Page, Point, Polygon, Polyline, Rect, Shape, Text, numbers
from puzzlecli.render.typeface import one_line

_FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif"


def svg_bytes(page: Page, title: str = "") -> bytes:
    """Text stays text, so the picture shows any script that the viewer has a font for."""
    width, height = numbers(page.width), numbers(page.height)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" font-family="{_FONTS}">',
        *([f"<title>{escape(one_line(title))}</title>"] if title else []),
        *map(_element, [Rect(0, 0, page.width, page.height, WHITE, None), *page.shapes]),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _element(shape: Shape) -> str:
    if isinstance(shape, Rect):
        place = _lengths(x=shape.x, y=shape.y, width=shape.width, height=shape.height)
        return f"<rect {place} {_paint(shape.fill, shape.stroke, shape.stroke_width)}/>"
    if isinstance(shape, Circle):
        place = _lengths(cx=shape.x, cy=shape.y, r=shape.radius)
        return f"<circle {place} {_paint(shape.fill, shape.stroke, shape.stroke_width)}/>"
    if isinstance(shape, Polygon):
        return f"<polygon {_points(shape.points)} {_paint(shape.fill, shape.stroke, shape.stroke_width)}/>"
    if isinstance(shape, Polyline):
        dash = f' stroke-dasharray="{numbers(shape.dash)}"' if shape.dash else ""
        return f"<polyline {_points(shape.points)} {_paint(None, shape.stroke, shape.stroke_width)}{dash}/>"
    return _text(shape) if isinstance(shape, Text) else _group(shape)


def _text(text: Text) -> str:
    attributes = [_lengths(x=text.x, y=text.baseline, font_size=text.size), f'fill="{escape(text.colour)}"']
    if text.anchor != "start":
        attributes.append(f'text-anchor="{text.anchor}"')
    if text.bold:
        attributes.append('font-weight="bold"')
    if text.italic:
        attributes.append('font-style="italic"')
    return f"<text {' '.join(attributes)}>{escape(one_line(text.text), quote=False)}</text>"


def _group(group: Group) -> str:
    move = f"translate({numbers(group.x, group.y)}) rotate({numbers(group.degrees)}) scale({numbers(group.scale)})"
    return "\n".join([f'<g transform="{move}">', *map(_element, group.shapes), "</g>"])


def _lengths(**lengths: float) -> str:
    return " ".join(f'{name.replace("_", "-")}="{numbers(length)}"' for name, length in lengths.items())


def _points(points: Iterable[Point]) -> str:
    return f'points="{" ".join(numbers(*point) for point in points)}"'


def _paint(fill: str | None, stroke: str | None, stroke_width: float) -> str:
    outline = f' stroke="{escape(stroke)}" {_lengths(stroke_width=stroke_width)}' if stroke else ""
    return f'fill="{escape(fill or "none")}"{outline}'
