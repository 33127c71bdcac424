"""`optimize --prove`, against scoring every board."""

import functools
import itertools
import json
import random
from array import array

import pytest

from puzzlecli import InputError, Monitor, Status, boggle, limits
from puzzlecli.boggle.model import rules_for
from puzzlecli.boggle.optimize.proof import Prover, first_cells, term_intrinsics
from puzzlecli.boggle.optimize.proof.progress import ProofProgress
from puzzlecli.boggle.optimize.proof.task import ProofTask
from puzzlecli.native.arena import COMPILED
from puzzlecli.parallel import cluster as client
from puzzlecli.parallel import cluster_worker
from puzzlecli.parallel.portfolio import Job
from puzzlecli.parallel.running import Machines
from puzzlecli.search.budget import Budget
from puzzlecli.words.wordlist import WordList
from tests.oracles import boggle as oracle
from tests.parallel.test_cluster import UnreliableCluster

SMALL = [(1, 1), (2, 1), (1, 3), (2, 2), (5, 1), (3, 2), (2, 3)]
LARGE = [(4, 2), (3, 3), (2, 5), (3, 4), (4, 3), (6, 2), (1, 12)]


def first_image(board):
    rows = [list(row) for row in board.replace("[qu]", "q").rstrip("/").split("/")]
    grids = [rows, list(zip(*rows, strict=True))][: 1 + (len(rows) == len(rows[0]))]
    turns = itertools.product(grids, (1, -1), (1, -1))
    return min("/".join("".join(row[::across]) for row in grid[::down]) for grid, down, across in turns)


@functools.cache
def case(seed, width, height, edition):
    """The options, and each board's points. Small boards are scored by the oracle, and the rest in bulk."""
    rng, size = random.Random(f"{seed} {width} {height} {edition}"), width * height
    letters = rng.choice(["abc", "aqu"]) if size <= 9 else rng.choice(["ab", "qu"])
    pieces = [*letters, *["qu"] * 2 * ("q" in letters)]
    words = [letters] + ["".join(rng.choices(pieces, k=rng.randint(1, size + 1))) for _ in range(12 + 3 * size)]
    rows = ["".join(cells) for cells in itertools.product(letters, repeat=width)]
    boards = sorted({first_image("/".join(board)) for board in itertools.product(rows, repeat=height)})
    options = {"dictionary": words, "rules": edition}
    if size <= 6:
        points = [oracle.totals(board, words, edition)[1] for board in boards]
    else:
        points = [result.score for result in boggle.score([board + "/" for board in boards], **options)]
    return {**options, "size": (width, height), "prove": True}, dict(zip(boards, points, strict=True))


def listed(results):
    return sorted((first_image(result.board), result.score) for result in results if result)


def at_least(scores, least):
    return sorted((board, points) for board, points in scores.items() if points >= least)


@pytest.mark.parametrize("edition", oracle.SHORTEST)
@pytest.mark.parametrize(("width", "height"), SMALL + LARGE if COMPILED else SMALL[:4])
def test_it_agrees_with_the_oracle_s_score_of_every_board(width, height, edition):
    for seed in range(2 if width * height <= 6 else 1):
        options, scores = case(seed, width, height, edition)
        ranked, best = sorted(scores.values(), reverse=True), boggle.optimize(**options, seed=seed)
        assert (best.score, scores[first_image(best.board)], best.optimal) == (ranked[0], ranked[0], True)
        for least in {ranked[0], ranked[min(60, len(ranked) // 3)]}:
            results = list(boggle.optimize(**options, at_least=least))
            assert listed(results) == at_least(scores, least)
            assert [(result.score, result.optimal) for result in results] == [
                (points, points == ranked[0]) for points in ranked[: len(results)]
            ]
        assert [result.status for result in boggle.optimize(**options, at_least=ranked[0] + 1)] == [Status.NO_SOLUTION]


@pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
def test_sums_past_a_term_s_points_still_bound():
    words = ["".join(letters) for size in range(9, 13) for letters in itertools.product("ab", repeat=size)]
    boards = sorted({first_image("{}{}{}{}{}{}/{}{}{}{}{}{}".format(*c)) for c in itertools.product("ab", repeat=12)})
    scores = {r.board: r.score for r in boggle.score(boards, dictionary=words, rules="super")}
    best = boggle.optimize(size="6x2", prove=True, dictionary=words, rules="super")
    assert best.score == max(scores.values()) > term_intrinsics.MOST_POINTS


@pytest.mark.parametrize("seed", range(20))
def test_the_bound_is_the_heaviest_chain_of_terms_that_agree(seed):
    def chain(terms):
        if not terms or not next(iter(terms)):
            return sum(terms.values())
        parts = [chain({key[1:]: points for key, points in terms.items() if key[0] == digit}) for digit in range(4)]
        return parts[0] + max(parts[1:])

    def packed(terms):
        keys = (sum(digit << 5 * place for place, digit in enumerate(key[::-1])) for key in terms)
        return sorted([*(key << 14 | points for key, points in zip(keys, terms.values(), strict=True)), 2**64 - 1])

    rng, bounds = random.Random(seed), [0] * 32
    one, other = ({tuple(rng.choices([0, 0, 1, 2, 3], k=5)): rng.randint(1, 11) for _ in range(60)} for _ in range(2))
    both = {key: one.get(key, 0) + other.get(key, 0) for key in {*one, *other}}
    merged = array("Q", [0] * (len(both) + 1))
    term_intrinsics.merge_terms(packed(one), packed(other), 0, 0, 14 + 5 * 4, merged, bounds)
    assert list(merged) == packed(both)
    assert bounds[:4] == [chain({key[1:]: p for key, p in both.items() if key[0] == digit}) for digit in range(4)]


@pytest.fixture
def middling(tiny_steps, monkeypatch):
    """A search that is paused and split at every turn, with a score that some dozens of boards reach."""
    monkeypatch.setattr(first_cells, "QUANTUM", 5)
    monkeypatch.setattr(first_cells, "SHELF_TERMS", 300)
    options, scores = case(0, *((4, 2) if COMPILED else (2, 2)), "basic")
    least = sorted(scores.values())[-min(40, len(scores) // 2)]
    return options, least, at_least(scores, least)


def test_threads_change_no_answer(middling):
    options, least, expected = middling
    assert listed(boggle.optimize(**options, at_least=least, jobs=3)) == expected


def test_a_cluster_that_loses_rounds_changes_no_answer(middling, monkeypatch):
    monkeypatch.setattr(cluster_worker, "monotonic", itertools.count().__next__)  # A step takes a second.
    monkeypatch.setattr(client, "SHORTEST_ROUND", 12)
    monkeypatch.setattr(client, "LONGEST_ROUND", 12)
    options, least, expected = middling
    for wanted in (least, None):
        task = ProofTask(*options["size"], WordList.of(options["dictionary"]), rules_for("basic"), wanted)
        prover = Prover(task, Machines(1, UnreliableCluster(task, random.Random(1))), Budget())
        prover.run(0)
        found = sorted((first_image(board), points) for board, _, points in prover.solutions())
        assert found == expected if wanted else found[0][1] == max(points for _, points in expected)


def test_stopped_runs_claim_nothing_and_add_up_to_the_whole(middling, monkeypatch, tmp_path):
    options, least, expected = middling
    checks, check = itertools.count(1), Budget.check

    def check_or_stop(budget):
        if budget is monitor._call.budget and next(checks) % 150 == 0:
            monitor.cancel()
        check(budget)

    monkeypatch.setattr(Budget, "check", check_or_stop)
    for runs in range(1, 1000):  # noqa: B007
        monitor = Monitor()
        results = list(boggle.optimize(**options, at_least=least, jobs=1, checkpoint=tmp_path / "a", monitor=monitor))
        if results[-1]:
            break
        assert results[-1].status is Status.INTERRUPTED and "% done" in results[-1].message
        assert set(listed(results)) <= set(expected) and not any(result.optimal for result in results[:-1])
    assert listed(results) == expected and (runs > 2 or not COMPILED)
    saved = (tmp_path / "a").read_bytes()
    with pytest.raises(InputError, match="another goal"):
        boggle.optimize(**options, checkpoint=tmp_path / "a")
    assert (tmp_path / "a").read_bytes() == saved


def test_a_stopped_proof_gives_an_unproved_board(puzzle):
    ran = puzzle("boggle", "optimize", "--prove", "--size", "3x4", "--timeout", "0.01", "--format", "json")
    assert (ran.code, json.loads(ran.out)["optimal"]) == (3, False) and "0.0% done" in ran.err


@pytest.mark.parametrize("size", [(1, 1), (2, 2), (3, 3), (3, 4)])
def test_the_shares_of_jobs_add_up(size):
    progress = ProofProgress(ProofTask(*size, WordList.of(["abc", "cad"]), rules_for("basic"), 1))
    pieces = [((0, 1, 3, True),), ((0, 4, 4, True), (1, 1, 2, True)), ((0, 4, 4, True), (1, 3, 4, True))]
    shares = [progress.share_done(map(Job, pieces[done:])) for done in range(4)]
    assert shares == sorted(set(shares)) and (shares[0], shares[-1]) == pytest.approx((0, 1))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": "13x1"}, "limit of 12 cells"),
        ({"size": None}, "4x4 is past"),
        ({"dictionary": [chr(0x4E00 + letter) * 3 for letter in range(31)]}, "31 letters, past the limit of 30"),
        ({"stop_at": 3}, "does not go with --prove"),
        ({"prove": False, "at_least": 3}, "--at-least goes with --prove"),
        ({"prove": False, "checkpoint": "a"}, "--checkpoint goes with --prove"),
    ],
)
def test_what_cannot_be_proved_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        boggle.optimize(**{"size": "2x2", "prove": True, "dictionary": ["cat"], **options})


@pytest.mark.parametrize("limit", ["BOGGLE_PROOF_BOARDS", "BOGGLE_PROOF_TERMS"])
def test_too_many_boards_or_terms_are_refused(limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(InputError, match="more than the limit of 1 "):
        list(boggle.optimize(size="2x2", prove=True, at_least=1, dictionary=["cat"]))


def test_the_whole_alphabet_is_used_and_words_that_cannot_fit_are_not():
    letters = [chr(0x4E00 + letter) for letter in range(30)]
    words = [letter * 3 for letter in letters] + [letters[-1] * 4, "abcdefghijklmnopqrstuvwxyz"]
    assert boggle.optimize(size="2x2", prove=True, dictionary=words).board == f"{letters[-1] * 2}/{letters[-1] * 2}"
    assert boggle.optimize(size="3x3", prove=True, dictionary=words[-1:]).score == 0
