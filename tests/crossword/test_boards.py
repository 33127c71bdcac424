import pytest

from puzzlecli import bundled
from puzzlecli.crossword import Document, check
from puzzlecli.crossword.formats import read_document

GRIDS = {name: read_document(path.read_bytes(), name).grid for name, path in bundled.boards("crossword").items()}
NEWSPAPER_WORDS = {"daily15": 78, "themed15": 76, "themeless15": 70, "sunday21": 140}


@pytest.mark.parametrize("name", NEWSPAPER_WORDS)
def test_newspaper_grids_keep_the_rules(name):
    result = check(Document(GRIDS[name]))
    assert (result.passed, result.symmetries[0], result.counts["words"]) == (True, "half-turn", NEWSPAPER_WORDS[name])


@pytest.mark.parametrize("name", sorted(GRIDS.keys() - {"sample"}))
def test_a_name_ends_with_the_size(name):
    grid = GRIDS[name]
    assert name.endswith(str(grid.width))
    assert (grid.height, grid.course) == (grid.width, name not in NEWSPAPER_WORDS)
