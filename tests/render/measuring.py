"""Where shapes end up on a page, and how large, once every group has moved and scaled them."""

from puzzlecli.render.drawing import Circle, Group, Rect, Text
from puzzlecli.render.typeface import text_width


def placed(shapes, x=0.0, y=0.0, scale=1.0):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from placed(shape.shapes, x + scale * shape.x, y + scale * shape.y, scale * shape.scale)
        elif isinstance(shape, Text):
            yield shape._replace(x=x + scale * shape.x, y=y + scale * shape.y, size=scale * shape.size)
        elif isinstance(shape, Rect | Circle):
            yield shape._replace(x=x + scale * shape.x, y=y + scale * shape.y, stroke_width=scale * shape.stroke_width)
        else:
            yield shape._replace(stroke_width=scale * shape.stroke_width)


def right_of(text):
    return text.x + text_width(text.text, text.size, text.bold) * {"start": 1, "middle": 0.5, "end": 0}[text.anchor]


def left_of(text):
    return right_of(text) - text_width(text.text, text.size, text.bold)
