"""The Python functions: what they take, what they give, and that they agree with the command."""

import json
import threading
from itertools import count, islice
from pathlib import Path

import pytest

from puzzlecli import DLB, Failure, InputError, Monitor, Results, Status, boggle
from tests.oracles import boggle as oracle
from tests.words.student import StudentDictionary

SAMPLE = "rwkb/tasl/ytik/eaan"
WORDS = {"at": 30, "nail": 50, "rain": 60, "satin": 50, "quit": 50, "qi": 50, "café": 50, "кот": 50, "zoo": 50}
BATCH = f"{SAMPLE}\nzz/zz\nab/c\n[qu]i/ts\nr?in/\nко/тя\n"
HARD_BOARD = "/".join(["a##a##a", "a##a##a", *["aaaaaaa"] * 7])  # No path has every cell, and no search can tell.
HARD_WORD = "a" * HARD_BOARD.count("a")


def spelt(solution):
    return [word.word for word in solution.words]


def test_every_kind_of_first_argument(write):
    grid = SAMPLE.replace("/", "\n")
    for given in (SAMPLE, grid, write("g.txt", grid), Path("sample"), boggle.read(grid)):
        solution = boggle.solve(given, dictionary=WORDS)
        assert solution.words == oracle.solve(SAMPLE, WORDS) and solution.score == 4
        assert solution.nodes > 0 and solution.seconds > 0


def test_a_board_that_was_read_follows_the_rules_of_the_call():
    board, accented = boggle.read("qi/ts"), boggle.read("ca/fé", keep_accents=True)
    assert spelt(boggle.solve(board, dictionary=WORDS)) == ["qi"]
    assert spelt(boggle.solve(board, dictionary=WORDS, rules="CLASSIC")) == ["quit"]
    assert spelt(boggle.solve(accented, dictionary=WORDS)) == ["cafe"]
    assert spelt(boggle.solve(accented, dictionary=WORDS, keep_accents=True)) == ["café"]


def test_keywords():
    assert spelt(boggle.solve(SAMPLE, dictionary=WORDS, sort="length", min_length=4)) == ["satin", "nail", "rain"]
    assert spelt(boggle.solve(SAMPLE, dictionary=DLB(WORDS), impl="list")) == ["at", "nail", "rain", "satin"]
    assert spelt(boggle.solve(SAMPLE, dictionary=WORDS, min_score=60)) == ["rain"]
    assert "is not among the words" in boggle.solve(SAMPLE, dictionary=WORDS, show="zoo").notes[0]


def test_a_dictionary_of_ones_own_is_asked_and_not_listed():
    asked = set()

    class Watched(StudentDictionary):
        def search_prefix(self, text, start=0, end=None):
            asked.add(text[start : None if end is None else end + 1])
            return super().search_prefix(text, start, end)

    own = Watched(["rain", "zoo"])
    assert spelt(boggle.solve("ra/ni", dictionary=own)) == ["rain"]
    assert [spelt(each) for each in boggle.solve(["ra/ni", "an/an"], dictionary=own)] == [["rain"], []]
    assert boggle.check("ra/ni", ["rain", "air"], dictionary=own).score == 1
    assert "rai" in asked and "z" not in asked
    assert spelt(boggle.solve("?o/o#", dictionary=own)) == ["zoo"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: boggle.solve(7), "not int"),
        (lambda: boggle.score(b"abcd"), "not bytes"),
        (lambda: boggle.solve(Path("nowhere.txt")), "no such file"),
        (lambda: boggle.solve(boggle.Board(2, 2, "abc")), "disagree"),
        (lambda: boggle.solve(BATCH, sort="size"), "not one of"),
        (lambda: boggle.solve(BATCH, impl="heap"), "not one of"),
        (lambda: boggle.solve(BATCH, timeout=0), "timeout"),
        (lambda: boggle.score(BATCH, jobs=0), "jobs"),
        (lambda: boggle.score(BATCH, rules="deluxe"), "deluxe"),
        (lambda: boggle.score("abc"), "do not make a square"),
        (lambda: boggle.check(BATCH, "at"), "several boards"),
        (lambda: boggle.check(SAMPLE, []), "no words"),
        (lambda: boggle.read(BATCH), "read_all"),
        (lambda: boggle.generate(count=0), "count"),
        (lambda: boggle.generate(count=10**9), "limit"),
        (lambda: boggle.generate(size=(0, 4)), "at least one row"),
        (lambda: boggle.generate(min_words=-1), "--min-words"),
        (lambda: boggle.generate(min_words=3, max_words=2, dictionary=WORDS), "more than"),
        (lambda: boggle.generate(include="cake", dictionary=WORDS), "not in the word list"),
        (lambda: boggle.optimize(stop_at=-1), "--stop-at"),
        (lambda: boggle.optimize(dictionary={}), "no words"),
    ],
)
def test_a_bad_argument_is_refused_at_the_call(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="colour"):
        boggle.solve(SAMPLE, colour="red")


@pytest.mark.parametrize("verb", [boggle.solve, boggle.score])
def test_a_batch_keeps_a_bad_boards_place(verb, write):
    for given in (BATCH, write("batch.txt", BATCH), BATCH.split()):
        results = verb(given, dictionary=WORDS)
        assert isinstance(results, Results)
        first, empty, bad, *rest = results
        assert [each.score for each in (first, empty, *rest)] == [4, 0, 1, 1, 1]
        assert isinstance(bad, Failure) and "line 3" in bad.message and first.nodes > 0


@pytest.mark.parametrize("verb", [boggle.solve, boggle.score])
def test_an_iterable_is_answered_lazily_and_up_to_its_error(verb):
    assert [each.score for each in islice(verb((SAMPLE for _ in count()), dictionary=WORDS, jobs=1), 3)] == [4] * 3
    assert list(verb([], dictionary=WORDS)) == []
    results = verb(boggle.read_all(BATCH), dictionary=WORDS)
    assert [next(results).score, next(results).score] == [4, 0]
    with pytest.raises(InputError, match="line 3"):
        next(results)


def test_one_board_gives_one_score():
    for given in (SAMPLE, f"\n{SAMPLE}\n\n", Path("sample"), boggle.read(SAMPLE)):
        assert boggle.score(given, dictionary=WORDS) == boggle.BoardScore(SAMPLE, 4, 4)


def test_check_takes_one_word_or_several():
    assert boggle.check(SAMPLE, "RAIN", dictionary=WORDS).words == [("RAIN", "valid", ("rain", 1, 4, "SSS", 1))]
    checked = boggle.check(SAMPLE, ["zoo", "satin"], dictionary=WORDS, sort="points")
    assert (checked.status, str(checked)) == (Status.FAILED, "satin\tvalid\nzoo\tnot on the board\n")


@pytest.mark.parametrize(
    "call",
    [
        lambda: boggle.solve(BATCH, dictionary=WORDS, sort="points"),
        lambda: boggle.score(BATCH, dictionary=WORDS),
        lambda: boggle.generate(count=3, size="3x2", seed=4, dictionary=WORDS),
    ],
)
@pytest.mark.filterwarnings("ignore:error")
def test_text_in_bulk_is_what_the_results_give(call, tmp_path):
    results = list(call())
    call().save(tmp_path / "all.jsonl")
    call().save(tmp_path / "all.txt")
    records = [json.dumps(each.to_dict(), ensure_ascii=False) for each in results]
    assert (tmp_path / "all.jsonl").read_text("utf-8").splitlines() == records
    gap = "\n" if isinstance(results[0], boggle.Solution) else ""
    assert (tmp_path / "all.txt").read_text("utf-8") == gap.join(map(str, results))


def test_save_writes_one_result_or_refuses_the_suffix(tmp_path):
    solution = boggle.solve(SAMPLE, dictionary=WORDS)
    solution.save(tmp_path / "words.json")
    assert json.loads((tmp_path / "words.json").read_text()) == solution.to_dict()
    with pytest.raises(InputError, match="cannot write"):
        solution.save(tmp_path / "words.puz")


def test_a_fresh_seed_is_noted_and_kept_and_nothing_is_printed(capsys):
    notes = []
    boards = list(boggle.generate(count=2, include="zoo", dictionary=WORDS, monitor=Monitor(on_note=notes.append)))
    assert notes == [f"seed {boards[0].seed}"]
    assert list(boggle.generate(count=2, include=["zoo"], dictionary=WORDS, seed=boards[0].seed)) == boards
    best = boggle.optimize(size=2, stop_at=1, dictionary={"cat"})
    assert (best.score, best.board) == (1, boggle.optimize(size=2, stop_at=1, dictionary={"cat"}, seed=best.seed).board)
    assert capsys.readouterr() == ("", "")


def test_an_impossible_order_is_a_status():
    (failure,) = boggle.generate(size=2, include="satin", dictionary=WORDS)
    assert failure.to_dict() == {"status": "no_solution"} and "no room" in failure.message


@pytest.mark.compiled
@pytest.mark.parametrize(
    "call",
    [
        lambda **options: [boggle.solve(HARD_BOARD, **options)],
        lambda **options: [boggle.check(HARD_BOARD, HARD_WORD, **options)],
        lambda **options: [boggle.score(HARD_BOARD, **options)],
        lambda **options: boggle.solve([HARD_BOARD] * 5, **options),
        lambda **options: boggle.score([HARD_BOARD] * 5, **options),
        lambda **options: boggle.generate(min_words=2, **options),
        lambda **options: [boggle.optimize(**options)],
    ],
)
def test_another_thread_can_cancel(call):
    started = threading.Event()
    monitor = Monitor(lambda progress: started.set())
    canceller = threading.Thread(target=lambda: started.wait(60) and monitor.cancel())
    canceller.start()
    *_, last = call(dictionary={"aaa", HARD_WORD}, timeout=60, monitor=monitor)
    canceller.join()
    assert last.status is Status.INTERRUPTED
