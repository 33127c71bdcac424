"""A trace is the search itself: its steps nest, and its finds are the answer."""

import json
import random

import pytest

from puzzlecli import Monitor, boggle, limits
from puzzlecli.render.console import rendered
from tests.boggle.cases import MIXED, SEEDS, WILD, board_text, words_near
from tests.oracles import boggle as oracle


def assert_traced(board, words):
    events = []
    traced, plain = boggle.solve(board, dictionary=words, watch=events.append), boggle.solve(board, dictionary=words)
    assert (traced, traced.nodes) == (plain, plain.nodes)
    records, grid = [event.to_dict() for event in events], oracle.grid_of(board)
    found = [tuple(event.details.values()) for event in events if event.event == "found"]
    assert sorted(found) == oracle.solve(board, words)
    open_takes = []
    for record in records:
        if record["event"] == "take":
            assert grid[record["x"], record["y"]] in (record["tile"], "?")
            open_takes.append((record["x"], record["y"], record["prefix"], record["depth"]))
        elif record["event"] == "undo":
            assert open_takes.pop() == (record["x"], record["y"], record["prefix"], record["depth"])
        else:
            assert open_takes[-1][2] == record["word"]
    assert open_takes == []


@pytest.mark.parametrize("tiles", [MIXED, WILD])
def test_the_events_are_those_of_the_search(tiles):
    for seed in SEEDS[:4]:
        rng = random.Random(seed)
        board = board_text(rng, tiles, 3, 2)
        assert_traced(board, {"zz", *words_near(rng, board, 6, 4)})


def test_words_that_are_sought_one_by_one_are_traced_too():
    assert_traced("aaaa/aaaa/aaaa/aaab", {"aaa", "a" * 9 + "b", "a" * 9 + "bb", "a" * 15})


def test_a_batch_numbers_its_boards(tmp_path):
    results = boggle.solve("ca/tx\nab/c\nta/cx\n", dictionary={"cat"}, trace=tmp_path / "t", jobs=4)
    assert len(list(results)) == 3
    events = map(json.loads, (tmp_path / "t").read_text().splitlines())
    assert [event["puzzle"] for event in events if event["event"] == "found"] == [1, 3]


def test_a_trace_is_capped_and_the_answer_is_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TRACE_EVENTS", 2)
    notes = []
    solution = boggle.solve("ca/tx", dictionary={"cat"}, trace=tmp_path / "t", monitor=Monitor(on_note=notes.append))
    assert (solution.score, len((tmp_path / "t").read_text().splitlines())) == (1, 2) and "limit" in notes[0]


def test_an_event_draws_its_path_and_reads_as_a_sentence():
    events = []
    boggle.solve("ca/tx", dictionary={"cat"}, watch=events.append)
    found = next(event for event in events if event.event == "found")
    assert "[C]→ A" in rendered(found) and str(found) == "found CAT, 1 point\n"
    assert str(events[0]) == "take T at (1, 1): T goes no further\n"
