import io
import math
from xml.etree import ElementTree

import pytest
from rich.console import Console

from puzzlecli import Status
from puzzlecli.bench import Timings
from puzzlecli.bench.graph import graph_page
from puzzlecli.bench.timing import Case, Row, RunOutcome, Trial
from puzzlecli.render.drawing import WHITE, Circle, texts_in
from puzzlecli.render.svg import svg_bytes
from puzzlecli.words.interface import Impl


def row(side, seconds, name="board"):
    result = RunOutcome(Status.SOLVED if math.isfinite(seconds) else Status.TIMEOUT, 1234, 5678)
    return Row(Case(name, side, side, []), Trial("prefix", Impl.DLB, None), result, [seconds], 2.0)


ROWS = [row(3, 0.001), row(4, 0.01, "[red]\x1b"), row(5, 0.1), row(6, math.inf)]


def table(width, encoding="utf-8"):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    Console(file=stream, width=width).print(Timings("Title", ROWS))
    return stream.buffer.getvalue().decode(encoding)


def test_bars_grow_by_equal_steps_and_a_capped_row_says_so():
    lines = [line for line in table(80, "ascii").splitlines() if "dlb" in line]
    bars = [line.count("#") for line in lines[:3]]
    assert bars[0] > 0
    assert bars[1:] == pytest.approx([2 * bars[0], 3 * bars[0]], abs=1)
    assert lines[3].split()[:7] == ["dlb", ">", "2", "s", "capped", "1,234+", "5,678+"]


@pytest.mark.parametrize("width", [45, 80, 200])
def test_a_row_keeps_to_one_line_and_names_stay_text(width):
    lines = table(width).splitlines()
    assert r"[red]\x1b  4x4" in lines
    assert sum("1,234" in line and "5,678" in line for line in lines) == len(ROWS)


def test_the_graph_is_logarithmic_and_a_capped_mark_is_hollow():
    page = graph_page("Title", ROWS)
    marks = [shape for shape in page.shapes if isinstance(shape, Circle)][: len(ROWS)]
    levels = {text.text: text.y for text in texts_in(page.shapes)}
    assert [mark.y for mark in marks[:3]] == pytest.approx([levels["1 ms"], levels["10 ms"], levels["100 ms"]])
    assert marks[0].y - marks[1].y == pytest.approx(marks[1].y - marks[2].y)
    assert [mark.fill == WHITE for mark in marks] == [False, False, False, True]
    assert levels.keys() >= {"3x3", "6x6", "dlb", "cap, 2 s"}


@pytest.mark.parametrize("seconds", [0.0, 1.0, math.inf])
def test_one_row_makes_a_graph(seconds):
    assert ElementTree.fromstring(svg_bytes(graph_page("Title", [row(4, seconds)]))).tag.endswith("svg")
