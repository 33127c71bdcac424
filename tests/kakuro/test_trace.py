import json

import pytest
from hypothesis import given

from puzzlecli import kakuro, limits
from puzzlecli.kakuro.model import digits_in
from tests.kakuro.cases import DEEP_FAULT, SAMPLE, SAMPLE_ROWS, board, open_grid, small_puzzles, square
from tests.kakuro.test_views import shown


def traced(puzzle, **options):
    events = []
    return kakuro.solve(puzzle, watch=events.append, **options), events


def solutions_in(puzzle, events):
    """Play the events' records back, and give the digits that stand at each `found`."""
    levels = [dict(puzzle.givens)]
    for record in (event.to_dict() for event in events):
        if record["event"] == "undo":
            assert record["depth"] == len(levels) - 1 > 0
            levels.pop()
        elif record["event"] == "take":
            if record["move"] != "forced":
                levels.append(dict(levels[-1]))
            placed = [record] * (record["move"] != "exclude") + record.get("forces", [])
            assert record["depth"] == len(levels) - 1 and not {(at["x"], at["y"]) for at in placed} & levels[-1].keys()
            levels[-1] |= {(at["x"], at["y"]): at["digit"] for at in placed}
        else:
            assert levels[-1] == digits_in(record["grid"])
            yield levels[-1]


@given(small_puzzles)
def test_a_trace_builds_each_solution_and_changes_no_answer(puzzle):
    result, events = traced(puzzle, count=True, limit=50)
    plain = kakuro.solve(puzzle, count=True, limit=50)
    assert (result, result.nodes) == (plain, plain.nodes)
    assert len(list(solutions_in(puzzle, events))) == result.count


@pytest.mark.compiled
@pytest.mark.parametrize("puzzle", [board("open"), board("expert"), open_grid(30), DEEP_FAULT])
def test_each_node_of_a_long_search_is_an_event(puzzle):
    result, events = traced(puzzle, unique=True)
    assert result == kakuro.solve(puzzle, unique=True)
    assert list(solutions_in(puzzle, events)) == [digits_in(rows) for rows in (result.grid, result.other) if rows]
    assert any(event.event == "take" and event.depth for event in events)


def test_a_puzzle_that_needs_no_choice_shows_each_forced_digit():
    result, events = traced(SAMPLE)
    assert result.nodes == 0 and [event.event for event in events] == ["take"] * 12 + ["found"]
    assert all(event.details["digit"] in event.details["candidates"] for event in events[:-1])
    assert list(solutions_in(SAMPLE, events)) == [digits_in(SAMPLE_ROWS)]
    assert shown(events[0]).count("[") == 1 and str(events[0]).startswith("forced: (")


def test_a_failure_names_its_run():
    assert "stuck at the" in str(traced(board("mistyped"))[1][-1])


def test_a_batch_numbers_its_puzzles(puzzle, write, tmp_path):
    batch = write("b.jsonl", f"{kakuro.convert(SAMPLE)}{{oops\n{kakuro.convert(square(2, 3))}")
    assert puzzle("kakuro", batch, "--trace", "t.jsonl") == puzzle("kakuro", batch)
    assert {json.loads(line)["puzzle"] for line in (tmp_path / "t.jsonl").read_text().splitlines()} == {1, 3}


def test_a_trace_stops_at_its_limit_and_says_so(puzzle, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TRACE_EVENTS", 3)
    ran = puzzle("kakuro", "sample", "--trace", "t.jsonl")
    assert ran.out.split() == SAMPLE_ROWS and "limit of 3 events" in ran.err
    assert len((tmp_path / "t.jsonl").read_text().splitlines()) == 3


@pytest.mark.parametrize("copies", [1, 2])
def test_a_trace_never_replaces_the_puzzle(puzzle, write, copies):
    path = write("k.json", text := str(kakuro.convert(SAMPLE)) * copies)
    assert puzzle("kakuro", path, "--trace", path).code == 2 and path.read_text() == text
