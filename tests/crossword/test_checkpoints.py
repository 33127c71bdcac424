"""A search that is killed and taken up again gives the oracle's answer; a file that is not its own is left alone."""

import itertools
import json
import random
import shutil
import time
from functools import partial
from pathlib import Path

import pytest

from puzzlecli import InputError, crossword
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.crossword.solve.checkpoints import checkpoint_of
from puzzlecli.parallel import checkpoint, cluster, cluster_worker, portfolio_threads
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from tests.crossword.cases import SEEDS, case
from tests.parallel.test_cluster import UnreliableCluster

WORDS = {"".join(letters): 50 for letters in itertools.product("abc", repeat=3)}
SQUARE = "...\n...\n...\n"
SAVED = Path(__file__).parents[1] / "data" / "count.checkpoint"


def answer_through_kills(given, goal, search, path, rng, monkeypatch):
    """Returns the answer, and how many of the runs began with a search partly done."""
    versions, resumed = [], 0

    def keep(_, data):  # Each version is what a kill at some moment would have left.
        versions.append(data)
        path.touch()

    monkeypatch.setattr(checkpoint, "write_whole", keep)
    for run in range(20):
        checks, model = itertools.count(), given.model(search)
        last_check = rng.randrange(20 << run)
        budget = Budget(watcher=lambda budget, checks=checks, last=last_check: next(checks) < last or budget.cancel())
        on_cluster = UnreliableCluster(model.task, rng) if rng.random() < 0.2 else None
        solver = Solver(model, budget, rng.randrange(9), rng.choice([1, 1, 3]), on_cluster)
        versions.clear()
        solver.resume(checkpoint_of(str(path), model, goal))
        resumed += any(method["jobs"] for method in json.loads(versions[0])["state"]["methods"].values())
        answer = getattr(solver, goal)()
        if answer.status is not Status.INTERRUPTED:
            return answer, resumed
        path.write_bytes(rng.choice([versions[-1], rng.choice(versions)]))
    raise AssertionError("the search makes no progress")


@pytest.mark.parametrize("search", FillSearch)
def test_answers_survive_kills_at_random_moments(tiny_steps, monkeypatch, tmp_path, search):
    for module in (checkpoint, cluster_worker):
        monkeypatch.setattr(module, "monotonic", itertools.count().__next__)  # A step takes a second.
    monkeypatch.setattr(checkpoint, "SAVE_SECONDS", 15)
    monkeypatch.setattr(cluster, "SHORTEST_ROUND", 5)
    monkeypatch.setattr(cluster, "LONGEST_ROUND", 5)
    resumed = 0
    for seed in range(150 - len(SEEDS), 150, 5):  # The first few cases are over before any kill.
        given, rng = case(seed), random.Random(seed)
        monkeypatch.setattr(portfolio_threads, "NARROW_SECONDS", rng.choice([0, 0, 99]))
        count, runs = answer_through_kills(given, "count", search, tmp_path / f"count{seed}", rng, monkeypatch)
        best, more = answer_through_kills(given, "best", search, tmp_path / f"best{seed}", rng, monkeypatch)
        top, resumed = max(given.fills.values(), default=None), resumed + runs + more
        assert (count.fills, count.exact) == (len(given.fills), True), seed
        assert (best.fill and best.fill.score, best.bound, best.optimal) == (top, top, bool(given.fills)), seed
    assert resumed >= len(SEEDS) // 25


@pytest.mark.parametrize("goal", [{"count": True}, {"best": True}])
def test_a_finished_search_is_not_done_again(tmp_path, goal):
    path, words = tmp_path / "state", {word: sum(word.encode()) % 7 for word in WORDS}
    first, again = (crossword.solve(SQUARE, dictionary=words, checkpoint=path, **goal) for _ in range(2))
    assert (again, again.nodes) == (first, 0)
    assert first.nodes > 0


def test_a_proof_of_no_fill_is_kept(tmp_path):
    words, path = dict.fromkeys(["aab", "aba", "baa", "bbb", "abb"], 50), tmp_path / "state"
    first, again = (crossword.solve(SQUARE, dictionary=words, checkpoint=path) for _ in range(2))
    assert (first.status, again.status, again.nodes) == (Status.NO_SOLUTION, Status.NO_SOLUTION, 0)


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"count": False, "best": True}, "another goal"),
        ({"puzzle": "a..\n...\n...\n"}, "another grid"),
        ({"exclude": "abc"}, "another word list"),
        ({"dictionary": dict.fromkeys(WORDS, 7)}, "another word list"),
        ({"repeats": True}, "another set of rules"),
        ({"search": "prefix"}, "another --search"),
    ],
)
def test_the_file_of_another_search_is_refused(tmp_path, changed, cause):
    path = tmp_path / "state"
    options = {"puzzle": SQUARE, "dictionary": WORDS, "count": True, "checkpoint": path}
    crossword.solve(**options)
    saved = path.read_bytes()
    with pytest.raises(InputError, match=cause):
        crossword.solve(**{**options, **changed})
    assert path.read_bytes() == saved


def test_a_damaged_file_is_refused_and_left_alone(tmp_path):
    saved, path, rng = SAVED.read_bytes().rstrip(), tmp_path / "state", random.Random(0)
    places = [rng.randrange(len(saved)) for _ in range(60)]
    flipped = [saved[:at] + bytes([saved[at] ^ 1]) + saved[at + 1 :] for at in places]
    for data in [*flipped, *(saved[:at] for at in places), b"", b"[]", b"cat\n", b"[" * 9999, b'{"format": 1}']:
        path.write_bytes(data)
        with pytest.raises(InputError, match=r"is damaged|a later puzzlecli"):
            crossword.solve(SQUARE, dictionary=WORDS, count=True, checkpoint=path)
        assert path.read_bytes() == data


def test_a_file_of_version_1_is_taken_up(tmp_path):
    whole = crossword.solve(SQUARE, dictionary=WORDS, count=True)
    resumed = crossword.solve(SQUARE, dictionary=WORDS, count=True, checkpoint=shutil.copy(SAVED, tmp_path))
    assert resumed == whole
    assert 0 < resumed.nodes < whole.nodes


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--checkpoint", "state", "--all"], "is for one fill, --best and --count"),
        (["--checkpoint", "."], "an ordinary file"),
        (["--checkpoint", "nowhere/state"], "cannot be written"),
    ],
)
def test_a_checkpoint_that_cannot_be_kept_is_refused(puzzle, options, cause):
    outcome = puzzle("crossword", "--grid", "sample", *options)
    assert outcome.code == 2
    assert cause in outcome.err


@pytest.mark.compiled
def test_a_killed_process_leaves_its_progress(spawn, write, tmp_path):
    path = tmp_path / "state"
    command = ["crossword", write("open.txt", "......\n" * 5), "--count", "--checkpoint", path]
    child, deadline = spawn(*command), time.monotonic() + 60
    while not (path.exists() and b'"count/' in path.read_bytes()) and time.monotonic() < deadline:
        time.sleep(0.1)
    child.kill()
    child.wait()
    tally = max(int(method["tally"], 16) for method in json.loads(path.read_bytes())["state"]["methods"].values())
    out, err = spawn(*command, "--jobs", 1, "--limit", max(tally, 1)).communicate()
    assert (int(out), b"going on from" in err) == (tally, True)


@pytest.mark.compiled
@pytest.mark.parametrize(("name", "count"), [("words", 205_484), ("crossword", 435_311)])
def test_a_search_of_release_1_0_goes_on_with_that_releases_list(puzzle, tmp_path, name, count):
    path = shutil.copy(SAVED.with_stem(name), tmp_path)
    ran = puzzle("crossword", "--dict", name, "--grid", "given4", "--count", "--checkpoint", path)
    assert ran.out == f"{count}\n" and "with the words that it began with" in ran.err


def test_a_search_of_release_1_0_goes_on_with_that_releases_dupes(tmp_path):
    words = {"sun", "set", "sunset", "gem", "priest", "eat", "eats", "onset", "sunsets", "ate"}
    count = partial(crossword.solve, "...#......\n", dictionary=words, count=True, no_dupes=True)
    begun, fresh = shutil.copy(SAVED.with_stem("dupes"), tmp_path), tmp_path / "fresh"
    assert [count(checkpoint=path).count for path in (begun, fresh, begun, fresh)] == [10, 8, 10, 8]


@pytest.mark.parametrize("other", ["-o", "--trace"])
@pytest.mark.parametrize("is_begun", [False, True])
def test_another_output_never_replaces_the_checkpoint(puzzle, write, other, is_begun):
    command = ("crossword", write("words", "\n".join(WORDS)), write("grid", SQUARE), "--checkpoint", "k.json")
    assert not is_begun or puzzle(*command).code == 0
    assert puzzle(*command, other, "./k.json").code == 2
    again = puzzle(*command)
    assert again.code == 0 and ("going on from" in again.err or not is_begun)
