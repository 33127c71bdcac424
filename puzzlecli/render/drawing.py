"""Pages of vector shapes, which `render.svg` and `render.pdf` turn into files.

Lengths are in points (72 to an inch). The origin is the top left corner, and y grows downwards.
Colours are "#rrggbb", and None leaves a fill or a stroke out. Later shapes cover earlier ones.

    page = Page(*LETTER)
    page.add(Rect(72, 72, 36, 36), Text(90, 90, "7", size=20, anchor="middle", centred=True))
    svg_bytes(page, title="Seven")
    pdf_bytes([page, page], title="Seven")

`render.typeface` measures and wraps text, and `render.pdf.unprintable` finds what a PDF cannot show.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

BLACK = "#000000"
WHITE = "#ffffff"
CAPITAL_HEIGHT = 0.69  # As a share of the font's size
SMALLEST_TEXT, THINNEST_RULE = 7.0, 0.75  # What a printer accepts.

Point: TypeAlias = tuple[float, float]
Anchor: TypeAlias = Literal["start", "middle", "end"]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = BLACK
    stroke_width: float = THINNEST_RULE


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = BLACK
    stroke_width: float = THINNEST_RULE


class Polyline(NamedTuple):
    """Straight strokes through two or more points. `dash` is the length of a dash and of a gap."""

    points: Sequence[Point]
    stroke: str = BLACK
    stroke_width: float = THINNEST_RULE
    dash: float = 0


class Polygon(NamedTuple):
    points: Sequence[Point]
    fill: str | None = None
    stroke: str | None = BLACK
    stroke_width: float = THINNEST_RULE


class Text(NamedTuple):
    """One line, never read as markup. `y` is its baseline or, if `centred`, the middle of its capitals."""

    x: float
    y: float
    text: str
    size: float = 10
    anchor: Anchor = "start"
    bold: bool = False
    colour: str = BLACK
    centred: bool = False
    italic: bool = False

    @property
    def baseline(self) -> float:
        return self.y + self.size * CAPITAL_HEIGHT / 2 if self.centred else self.y


class Group(NamedTuple):
    """Shapes scaled and turned (clockwise, in degrees) about their origin, which then moves to (x, y)."""

    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    scale: float = 1
    degrees: float = 0


Shape: TypeAlias = Rect | Circle | Polyline | Polygon | Text | Group


class Page:
    """A white sheet and the shapes on it."""

    def __init__(self, width: float, height: float, shapes: Iterable[Shape] = ()) -> None:
        self.width = width
        self.height = height
        self.shapes = list(shapes)

    def add(self, *shapes: Shape) -> None:
        self.shapes.extend(shapes)


def texts_in(shapes: Iterable[Shape]) -> Iterator[Text]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Group):
            yield from texts_in(shape.shapes)


def numbers(*values: float) -> str:
    """Short decimals with no exponent."""
    return " ".join(f"{value:z.4f}".rstrip("0").rstrip(".") for value in values)
