import io
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from puzzlecli.render.drawing import Circle, Group, Page, Polygon, Polyline, Rect, Text, numbers
from puzzlecli.render.paper import LETTER
from puzzlecli.render.pdf import pdf_bytes, unprintable
from puzzlecli.render.svg import svg_bytes
from puzzlecli.render.typeface import fitted_size, text_width, wrap

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = ["</text><script>&amp;", "a) Tj (b \\", "Ёлка и кот", "αβγδε", "Łódź – café"]


def page_of(*lines):
    return Page(*LETTER, [Text(72, 72 + 20 * row, line, bold=row % 2 == 1) for row, line in enumerate(lines)])


def read_pdf(data):
    return PdfReader(io.BytesIO(data), strict=True)


def test_svg_keeps_text_as_text():
    root = ElementTree.fromstring(svg_bytes(page_of(*AWKWARD, "猫", "a\x1b\x00b"), title="<&>"))
    assert [text.text for text in root.iter(f"{SVG}text")] == [*AWKWARD, "猫", "a  b"]
    assert root.find(f"{SVG}title").text == "<&>"


def test_pdf_keeps_text_as_text():
    pdf = read_pdf(pdf_bytes([page_of(*AWKWARD), page_of("Page two")], title="Кот (1)", author="Ωμέγα"))
    assert [page.extract_text().splitlines() for page in pdf.pages] == [AWKWARD, ["Page two"]]
    assert (pdf.metadata.title, pdf.metadata.author) == ("Кот (1)", "Ωμέγα")


def test_what_a_pdf_cannot_show_is_listed():
    assert unprintable([page_of(*AWKWARD)]) == ""
    assert unprintable([Page(9, 9, [Group([Text(0, 0, "a猫א")])])]) == "א猫"
    assert read_pdf(pdf_bytes([page_of("a猫אb")])).pages[0].extract_text()[::3] == "ab"


def test_every_shape_is_drawn_and_equal_pages_give_equal_bytes():
    corners = [(0, 0), (9, 0), (9, 9)]
    shapes = [
        Rect(1, 2, 3, 4),
        Circle(5, 5, 2),
        Polyline(corners, dash=2),
        Polygon(corners, "#ff0000"),
        Text(0, 9, "x"),
    ]
    page = Page(99, 99, [Group(shapes, 10, 10, scale=2)])
    group = ElementTree.fromstring(svg_bytes(page)).find(f"{SVG}g")
    assert [child.tag.removeprefix(SVG) for child in group] == ["rect", "circle", "polyline", "polygon", "text"]
    operators = {operator for _, operator in read_pdf(pdf_bytes([page])).pages[0].get_contents().operations}
    assert {b"re", b"c", b"d", b"B*", b"Tj"} <= operators
    assert pdf_bytes([page]) == pdf_bytes([page])


def test_widths_are_those_of_helvetica():
    assert text_width("Hi", 1000) == pytest.approx(722 + 222, abs=1)
    assert text_width("Hi", 1000, bold=True) == pytest.approx(722 + 278, abs=1)
    assert text_width("Hello", fitted_size("Hello", 10, 20)) == pytest.approx(10)


def test_wrapping_loses_nothing_and_overflows_nowhere():
    text = "A clue with " + "a" * 90 + " inside\nit"
    lines = wrap(text, 80, 10)
    assert "".join(lines).replace(" ", "") == "".join(text.split())
    assert lines[0] == "A clue with"
    assert all(text_width(line, 10) <= 80 for line in lines)


def test_numbers_have_no_exponent_and_no_negative_zero():
    assert numbers(100, 1e-9, -1e-9, 2.5) == "100 0 0 2.5"
