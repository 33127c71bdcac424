from puzzlecli.render.drawing import Rect
from puzzlecli.render.flow import Block, Flow

MARK = Rect(0, 0, 1, 1)


def started(sides=None):
    flow = Flow((120, 120), 10, sides)
    flow.new_page()
    return flow


def corners(flow):
    return [[(group.x, group.y) for group in page.shapes if group.shapes] for page in flow.pages]


def test_blocks_fill_a_page_exactly_and_a_gap_starts_no_page():
    flow = started()
    flow.add([Block([MARK], 50), Block([MARK], 50), Block([], 30)])
    assert corners(flow) == [[(10, 10), (10, 60)]]


def test_a_heading_goes_to_the_next_page_with_its_block():
    flow = started()
    flow.add([Block([MARK], 60), Block([MARK], 10, keeps_with_next=True), Block([MARK], 40)])
    assert corners(flow) == [[(10, 10)], [(10, 10), (10, 20)]]


def test_a_column_that_is_too_short_is_passed_over_on_its_own_page_only():
    flow = started()
    flow.split([10, 90, 40], 30)
    flow.add([Block([MARK], 60)] * 4)
    assert corners(flow) == [[(10, 10), (70, 40)], [(10, 10), (40, 10)]]


def test_boxes_keep_clear_of_the_spine():
    flow = started(sides=(25, 5))
    assert (flow.box_size(2, 2, 10), flow.box_corners(2, 2, 10)) == ((40, 45), [(25, 10), (75, 10), (25, 60), (75, 60)])
    flow.new_page()
    assert flow.box_corners(2, 1, 10) == [(5, 10), (55, 10)]
