"""The verifier against the oracle, and that no wrong path gets past it to a user."""

import random

import pytest

from puzzlecli import Boggle, Trie, boggle
from puzzlecli.boggle import model
from puzzlecli.boggle.verifier import PathFault, PathVerifier, verify
from puzzlecli.errors import VerificationError
from tests.boggle.cases import CYRILLIC, SEEDS, WILD, case
from tests.oracles import boggle as oracle


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (("other", 1, 2, "RWR"), None),
        (("o", 1, 2, ""), None),
        (("rя", 2, 1, "R"), None),
        (("ot", 1, 2, "R"), PathFault.MISSPELT),
        (("othe", 1, 2, "R"), PathFault.MISSPELT),
        (("oth", 1, 2, "RW"), PathFault.MISSPELT),
        (("otter", 1, 2, "RWR"), PathFault.MISSPELT),
        (("rat", 2, 1, "R"), PathFault.MISSPELT),
        (("r", 2, 1, "R"), PathFault.MISSPELT),
        (("", 1, 2, ""), PathFault.MISSPELT),
        (("ere", 1, 1, "RL"), PathFault.CELL_REUSED),
        (("th#", 2, 2, "R"), PathFault.ON_A_HOLE),
        (("e#", 1, 1, "L"), PathFault.OFF_THE_BOARD),  # The cell before it in memory is the hole.
        (("oe", 1, 2, "U"), PathFault.OFF_THE_BOARD),
        (("eo", 1, 1, "D"), PathFault.OFF_THE_BOARD),
        (("ae", 3, 1, "R"), PathFault.OFF_THE_BOARD),
        (("o", 0, 2, ""), PathFault.OFF_THE_BOARD),
        (("o", 1, 10**30, ""), PathFault.OFF_THE_BOARD),
        (("er", 1, 1, "r"), PathFault.NOT_A_STEP),
    ],
)
def test_each_fault(answer, fault):
    assert PathVerifier(boggle.read("o[th]#/er?")).fault(*answer) is fault


@pytest.mark.parametrize("tiles", [WILD, CYRILLIC])
def test_a_changed_answer_passes_only_if_the_oracle_has_that_path(tiles):
    verdicts = set()
    for seed in SEEDS:
        given, rng = case(seed, tiles, sides=[2, 3], longest=5), random.Random(seed)
        verifier, grid = PathVerifier(given.board), oracle.grid_of(given.text, given.edition)
        for word, x, y, path, _ in given.expected:
            assert verifier.fault(word, x, y, path) is None
            x, path = x + rng.choice([0, 0, 0, 1]), path[:-1] + rng.choice([*oracle.STEPS, ""])
            is_legal = path in [steps for _, steps in oracle.paths(grid, word, (x, y))]
            assert (verifier.fault(word, x, y, path) is None) == is_legal, (seed, word, x, y, path)
            verdicts.add(is_legal)
    assert verdicts == {True, False}


def test_a_corrupted_answer_is_named():
    solution = boggle.solve("ra/ni", dictionary={"rain", "an"})
    with pytest.raises(VerificationError, match="'rain' leaves the board"):
        verify(solution.board, [solution.words[0], solution.words[1]._replace(y=3)])


@pytest.fixture
def faulty_search(monkeypatch):
    """The searches now write L for a step to the right, and R for one to the left."""
    swapped = {{"L": "R", "R": "L"}.get(name, name): step for name, step in model.STEPS.items()}
    monkeypatch.setattr("puzzlecli.boggle.kernels.padded_grid.STEPS", swapped)


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["solve"], "ra\nni\n", "the path of 'rain'"),
        (["check", "rain"], "ra\nni\n", "the path of 'rain'"),
        (["solve", "--impl", "sorted"], "ra/ni\nra/ni\n", "the path of 'rain'"),
        (["solve"], "zz/zz\nra/ni\n", "the board of line 2"),
        (["solve", "--format", "json"], "zz/zz\nra/ni\n", "the board of line 2"),
    ],
)
def test_the_command_prints_no_wrong_path(arguments, stdin, cause, faulty_search, puzzle, write):
    ran = puzzle("boggle", *arguments, "--dict", write("words.txt", "rain\n"), stdin=stdin)
    assert ran.code == 2 and "rain" not in ran.out and "failed verification" in ran.err and cause in ran.err


def test_the_class_gives_no_wrong_path(faulty_search):
    game = Boggle(Trie(["rain"]))
    assert game.get_puzzle(["ra", "ni"])
    with pytest.raises(VerificationError):
        game.solve()
