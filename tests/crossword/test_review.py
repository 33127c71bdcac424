from dataclasses import replace

import pytest

from puzzlecli.crossword import Document
from puzzlecli.crossword.check.findings import Standards, review
from tests.crossword.cases import grid_of

SCORES = {"cat": 60, "ore": 20, "wed": 50, "cow": 60, "are": 50, "ted": 50}


def grid(rows):
    return grid_of(rows.replace("/", "\n"))


def review_of(grid, scores, standards):
    return review(Document(grid), scores, standards)


def found(rows, **standards):
    return {finding.check: finding for finding in review_of(grid(rows), SCORES, Standards(**standards)).findings}


@pytest.mark.parametrize(
    ("rows", "symmetries"),
    [
        ("#..../...../...../....#", ["half-turn"]),
        ("#...#/...../...../.....", ["left-right"]),
        ("#..../...../...../#....", ["top-bottom"]),
        ("#.../..../..../....", ["diagonal"]),
        ("...#/..../..../....", ["anti-diagonal"]),
        (".#../...#/#.../..#.", ["half-turn", "quarter-turn"]),
        ("#..../...../...../.....", []),
    ],
)
def test_symmetries(rows, symmetries):
    assert review_of(grid(rows), {}, Standards()).symmetries == symmetries
    assert ("symmetry" in found(rows)) == (not symmetries)


def test_bars_count_in_symmetry_and_connection():
    open_grid = grid("..../..../....")
    assert review_of(replace(open_grid, bars_right=frozenset({0, 10})), {}, Standards()).symmetries == ["half-turn"]
    assert review_of(replace(open_grid, bars_right=frozenset({0})), {}, Standards()).symmetries == []
    halved = replace(open_grid, bars_right=frozenset({1, 5, 9}))
    assert [finding.check for finding in review_of(halved, {}, Standards(min_length=2)).findings] == ["connection"]


def test_an_open_grid_passes_and_is_counted():
    result = review_of(grid("#.../..../..../...#"), {}, Standards())
    assert result.findings == []
    assert result.counts == {"words": 8, "blocks": 2, "open_cells": 14, "complete_entries": 0, "mean_length": 3.5}
    assert result.lengths == {3: 4, 4: 4}


def test_faults_of_the_pattern():
    assert found("...#.../...#.../...#...")["connection"].cells == (4, 5, 6, 11, 12, 13, 18, 19, 20)
    assert [slot.name for slot in found("#../.../..#")["short"].slots] == ["1A", "4A", "2D", "3D"]
    assert found("#../.../..#", min_length=2) == {}
    assert found(".../.#./...")["unchecked"].cells == (1, 3, 5, 7)
    assert found(".../.#./...", allow_unchecked=True) == {}


def test_repeats_and_unlisted_entries_depend_on_the_rules():
    assert {check: f.is_fault for check, f in found("cat/axe/tea").items()} == {"repeat": True, "unlisted": False}
    assert {check: f.is_fault for check, f in found("3/cat/axe/tea").items()} == {"repeat": False, "unlisted": True}
    assert found("cat/axe/tea", strict=True)["unlisted"].is_fault


def test_a_low_score_is_a_fault_only_under_a_floor_that_was_asked_for():
    assert found("cat/ore/wed")["low_score"][1:3] == ("1 entry scored below 30: 4A ORE (20)", False)
    assert found("cat/ore/wed", min_score=21)["low_score"].is_fault
    assert found("cat/ore/wed", min_score=20) == {}
