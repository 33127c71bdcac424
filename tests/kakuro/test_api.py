"""The functions of `puzzlecli.kakuro`, as a Python caller uses them."""

import pickle
import subprocess
import sys
import threading
from itertools import islice, repeat
from pathlib import Path

import pytest
from pypdf import PdfReader

from puzzlecli import Failure, InputError, InputWarning, Monitor, Results, Status, kakuro
from puzzlecli.kakuro import diagnosis
from puzzlecli.kakuro.formats.writing import written
from tests.kakuro.cases import SAMPLE, SAMPLE_ROWS, board, essence, square
from tests.oracles.kakuro import is_solution

TWO, ENDLESS = square(2, 3), square(7, 35)
LINE = written(SAMPLE, kakuro.Form.JSON)
VERBS = [kakuro.solve, kakuro.grade, kakuro.explain, kakuro.convert]
SMALL = {"size": "4x4", "difficulty": "easy"}
TEXTS = {
    "one": LINE,
    "two solutions": written(TWO, kakuro.Form.JSON),
    "none": written(board("mistyped"), kakuro.Form.JSON),
}
TEXTS["batch"] = "".join(TEXTS.values()) + "{oops\n" + LINE


def listed(results):
    return list(results) if isinstance(results, Results) else [results]


@pytest.mark.parametrize("verb", VERBS)
def test_a_path_a_text_and_a_read_puzzle_give_the_same_result(verb, write):
    path = write("k.json", LINE)
    assert verb(path) == verb(LINE) == verb(kakuro.read(path)) != verb(TWO)
    assert verb(Path("sample")).name == "sample"


@pytest.mark.parametrize("verb", VERBS)
def test_any_iterable_of_puzzles_is_a_batch(verb, write):
    for batch in (LINE * 2, kakuro.read_all(LINE * 2), (SAMPLE, SAMPLE), [write("k.json", LINE), LINE]):
        results = verb(batch)
        assert isinstance(results, Results) and list(results) == [verb(SAMPLE)] * 2
    assert [one.status for one in verb([SAMPLE, "hello", SAMPLE._replace(width=1)])] == ["solved", "error", "error"]
    assert list(verb([])) == []


@pytest.mark.parametrize("verb", VERBS)
def test_a_batch_is_lazy(verb):
    results = verb(repeat(SAMPLE))
    assert list(islice(results, 3)) == [verb(SAMPLE)] * 3
    results.close()


def test_read_takes_one_puzzle_and_read_all_stops_at_a_bad_one():
    with pytest.raises(InputError, match="use read_all"):
        kakuro.read(LINE * 2)
    puzzles = kakuro.read_all(LINE + "{oops\n" + LINE)
    assert next(puzzles) == SAMPLE
    with pytest.raises(InputError, match="line 2"):
        next(puzzles)


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
@pytest.mark.parametrize(
    ("verb", "keywords", "flags"),
    [
        ("solve", {}, ()),
        ("solve", {"unique": True, "seed": 3}, ("--unique", "--seed", 3)),
        ("solve", {"count": True, "limit": 1}, ("--count", "--limit", 1)),
        ("grade", {}, ()),
        ("explain", {"steps": 2}, ("--steps", 2)),
        ("explain", {"brief": True}, ("--brief",)),
        ("convert", {"to": "KAK"}, ("--to", "kak")),
    ],
)
def test_results_have_the_commands_records_text_and_notes(puzzle, write, capsys, text, verb, keywords, flags):
    path = write("k.json", text)
    results = listed(getattr(kakuro, verb)(path, **keywords))
    records, texts = [one.to_dict() for one in results], list(map(str, results))
    assert capsys.readouterr() == ("", "")
    assert records == puzzle("kakuro", verb, "--constraints", path, *flags, "--format", "json").records
    ran = puzzle("kakuro", verb, "--constraints", path, *flags)
    assert ran.out == ("" if verb == "grade" else "\n").join(texts)
    assert ran.err == "".join(f"puzzle: {note}\n" for one in results for note in one.notes)


def test_the_fields_of_a_solution():
    one, two = kakuro.solve(SAMPLE, unique=True), kakuro.solve(TWO, unique=True)
    assert (one.grid, one.unique, one.puzzle, one.count) == (SAMPLE_ROWS, True, SAMPLE, None) and one.seconds > 0
    assert (two.status, two.unique, len(two.differences)) == (Status.MULTIPLE, False, 4) and two.nodes > 0
    assert is_solution(TWO, two.other) and two.other != two.grid and kakuro.solve(TWO).unique is None
    none = kakuro.solve(Path("mistyped"))
    assert not none and (kakuro.Run(1, 3, 4, 1, 13), 12) in none.conflict.repairs
    assert pickle.loads(pickle.dumps(none)) == none


def test_a_generated_puzzle_feeds_the_other_verbs_and_its_fresh_seed_makes_it_again():
    notes = []
    (made,) = kakuro.generate(**SMALL, monitor=Monitor(on_note=notes.append))
    assert notes == [f"seed {made.seed}"] and made.nodes > 0
    assert list(kakuro.generate(size=(4, 4), difficulty="EASY", seed=made.seed)) == [made]
    assert kakuro.grade(made.puzzle).difficulty is kakuro.Difficulty.EASY
    assert kakuro.solve(made.puzzle).grid == kakuro.explain(made.puzzle).grid == made.solution


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: kakuro.solve(7), "not int"),
        (lambda: kakuro.solve(LINE.encode()), "not bytes"),
        (lambda: kakuro.solve(Path("missing.json")), "no such file"),
        (lambda: kakuro.solve(SAMPLE._replace(runs=SAMPLE.runs[1:])), "have no clue"),
        (lambda: kakuro.solve(LINE * 2, unique=True, count=True), "choose one"),
        (lambda: kakuro.solve(SAMPLE, limit=2), "goes with"),
        (lambda: kakuro.solve(SAMPLE, count=True, limit=0), "limit"),
        (lambda: kakuro.solve(SAMPLE, paper="a0"), "letter, a4"),
        (lambda: kakuro.grade(LINE * 2, jobs=0), "jobs"),
        (lambda: kakuro.grade(SAMPLE, timeout=float("nan")), "timeout"),
        (lambda: kakuro.explain(SAMPLE, steps=0), "steps"),
        (lambda: kakuro.convert(LINE * 2, to="xml"), "'xml' is not one of"),
        (lambda: kakuro.generate(size=2), "from 3 to 30"),
        (lambda: kakuro.generate(count=0), "count"),
        (lambda: kakuro.generate(difficulty="fiendish"), "fiendish"),
    ],
)
def test_a_bad_argument_is_refused_by_the_call_itself(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


@pytest.mark.parametrize("verb", VERBS)
def test_an_unknown_keyword_is_a_type_error(verb):
    with pytest.raises(TypeError, match="colour"):
        verb(SAMPLE, colour="red")


@pytest.mark.parametrize("text", [LINE, LINE * 2], ids=["one", "batch"])
@pytest.mark.parametrize(
    ("verb", "suffix"),
    [
        *((verb, suffix) for verb in ("solve", "grade", "explain", "convert") for suffix in (".txt", ".json")),
        ("convert", ".kak"),
        ("convert", ".kakuro"),
    ],
)
def test_save_writes_what_the_command_does(puzzle, tmp_path, text, verb, suffix):
    getattr(kakuro, verb)(text).save(f"saved{suffix}")
    assert puzzle("kakuro", verb, "-o", f"written{suffix}", stdin=text).code == 0
    assert (tmp_path / f"saved{suffix}").read_text() == (tmp_path / f"written{suffix}").read_text()


def test_a_result_of_the_bulk_solver_can_be_printed(puzzle, tmp_path):
    first, _ = kakuro.solve(LINE * 2)
    first.save("saved.svg")
    assert puzzle("kakuro", "-o", "written.svg", stdin=LINE).code == 0
    assert (tmp_path / "saved.svg").read_text() == (tmp_path / "written.svg").read_text()


def test_a_pdf_has_answers_unless_told_otherwise(tmp_path):
    def has_answers(results):
        results.save(tmp_path / "a.pdf")
        return "Answers" in PdfReader(tmp_path / "a.pdf").pages[-1].extract_text()

    assert has_answers(kakuro.convert(SAMPLE)) and has_answers(kakuro.solve(LINE * 2))
    assert has_answers(kakuro.generate(**SMALL, seed=1)) and not has_answers(kakuro.convert(SAMPLE, answers=False))
    with pytest.warns(InputWarning, match="no solution"):
        assert not has_answers(kakuro.convert(Path("mistyped")))


def test_a_save_that_cannot_be_done_keeps_the_old_file(write):
    old = write("old.svg", "keep me")
    with pytest.warns(InputWarning, match="not written"):
        kakuro.solve(Path("mistyped")).save(old)
    for results, cause in [
        (kakuro.solve(LINE * 2), "one puzzle"),
        (kakuro.solve(SAMPLE, count=True), "cannot write"),
        (kakuro.convert(SAMPLE, to="url"), "does not suit"),
    ]:
        with pytest.raises(InputError, match=cause):
            results.save(old)
    assert old.read_text() == "keep me"


def test_converted_text_reads_back():
    assert essence(kakuro.read(str(kakuro.convert(SAMPLE, to="url")))) == essence(SAMPLE)


def test_a_timeout_is_a_status():
    counted = kakuro.solve(ENDLESS, count=True, timeout=0.05)
    assert (counted.status, counted.exact) == (Status.TIMEOUT, False) and "unproved" in counted.notes[0]
    (last,) = kakuro.generate(size=30, difficulty="expert", timeout=0.01)
    assert last == Failure(Status.TIMEOUT, "time ran out after 0 puzzles of 1")


@pytest.mark.parametrize(
    "call",
    [
        lambda monitor: kakuro.solve(ENDLESS, count=True, monitor=monitor),
        lambda monitor: kakuro.solve(written(ENDLESS, kakuro.Form.JSON) * 3, count=True, monitor=monitor),
        *(lambda monitor, verb=verb: verb(repeat(SAMPLE), monitor=monitor) for verb in VERBS),
        lambda monitor: kakuro.generate(count=10**6, monitor=monitor),
    ],
)
def test_another_thread_can_cancel_a_running_call(call):
    running = threading.Event()
    monitor = Monitor(on_progress=lambda _: running.set())
    canceller = threading.Thread(target=lambda: (running.wait(30), monitor.cancel()))
    canceller.start()
    *before, last = listed(call(monitor))
    canceller.join()
    assert running.is_set() and last.status is Status.INTERRUPTED and all(before)


def test_a_cancel_during_the_diagnosis_is_a_status(monkeypatch):
    monitor, diagnose = Monitor(), diagnosis.diagnose
    monkeypatch.setattr(diagnosis, "diagnose", lambda *given: (monitor.cancel(), diagnose(*given)))
    assert kakuro.solve(Path("mistyped"), monitor=monitor).notes == ["interrupted"]


def test_a_bundled_puzzle_or_a_text_loads_no_heavy_library():
    program = (
        "import sys, pathlib; from puzzlecli import kakuro\n"
        f"kakuro.solve(pathlib.Path('sample')), kakuro.explain({LINE!r})\n"
        "print(*{'charset_normalizer', 'rich', 'typer', 'reportlab'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "\n"
