"""`puzzle mark`: its verdicts, its refusals, and what it writes."""

import csv
import os
import shlex
import sys
from pathlib import Path

import pytest

import puzzlecli
from puzzlecli import InputError, Monitor, Status
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.mark.results import Gradebook, Mark, Roster, RunVerdict
from puzzlecli.render.console import rendered
from puzzlecli.verbs.verification import Fault

PYTHON = f"{shlex.quote(sys.executable)} -S"
RUN = f"{PYTHON} {{submission}} {{case}}"
DIGITS = ".94.\n2739\n1827\n.51."
WORDS = "cat\ncow\ncot\n"


@pytest.fixture
def printing(puzzle, write):
    """Saves a program for each text, which prints it."""
    return lambda *texts: [write(f"s{at:02}.py", f"print({text!r})").name for at, text in enumerate(texts, 1)]


@pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")
@pytest.mark.parametrize(
    ("name", "case", "answers", "options"),
    [
        ("kakuro", None, [f"Solving it\n{DIGITS}", DIGITS.replace("94", "64"), "No solution", ""], {}),
        ("boggle", "ca\ntx\n", ["cat 1 2 RW", "cat 1 2 RD", "No words"], {"dictionary": "words.txt"}),
        ("crossword", "c..\n", ["COW", "CUT", "No solution"], {"dictionary": "words.txt"}),
        ("crossword", "c..\n", ["CAT", "No solution", "COT"], {"dictionary": "scored.txt", "best": True}),
    ],
)
def test_output_is_judged_as_verify_does(printing, write, name, case, answers, options):
    write("words.txt", WORDS), write("scored.txt", "cat;90\ncot;60\n")
    case = write("case.txt", case) if case else "sample"
    marks = list(puzzlecli.mark(name, printing(*answers), cases=case, run=RUN, **options))
    assert [mark.verdict for mark in marks] == ["correct"] + ["wrong"] * (len(answers) - 1)
    for mark, answer in zip(marks, answers, strict=True):
        assert mark.faults == getattr(puzzlecli, name).verify(case, answer + "\n", **options).faults


def test_records_come_by_submission_and_then_by_case(puzzle, printing, write):
    Path("cases").mkdir()
    for name, text in {"t10.txt": "q..\n", "t2.txt": "c..\n", ".hidden": "", "words.txt": WORDS}.items():
        write(f"cases/{name}", text)
    order = ["--case", "cases", "--dict", "cases/words.txt", "--run", RUN, "--jobs", 3]
    ran = puzzle("mark", "crossword", *printing("CAT", "No solution"), *order, "--format", "json")
    assert ran.code == 1 and not ran.err
    assert list(ran.records[0]) == ["status", "submission", "case", "verdict", "seconds", "faults"]
    assert [(each["submission"], Path(each["case"]).stem, each["status"]) for each in ran.records] == [
        ("s01.py", "t2", "solved"),
        ("s01.py", "t10", "failed"),
        ("s02.py", "t2", "failed"),
        ("s02.py", "t10", "solved"),
    ]


def test_a_case_is_solved_once(printing, write, monkeypatch):
    searches, best = [], Solver.best
    monkeypatch.setattr(Solver, "best", lambda solver: searches.append(solver) or best(solver))
    monkeypatch.delattr(Solver, "first")
    programs, case = printing("CAT", "COW", "No solution"), write("case.txt", "c..\n")
    list(puzzlecli.mark("crossword", programs, cases=case, run=RUN, dictionary=write("w.txt", WORDS), best=True))
    assert len(searches) == 1


def test_what_our_search_did_not_prove_is_not_claimed(puzzle, printing, write, monkeypatch):
    monkeypatch.setattr(Solver, "first", lambda _: puzzlecli.FillResult(Status.TIMEOUT))
    order = ["--case", write("case.txt", "c..\n"), "--dict", write("w.txt", WORDS), "--run", RUN]
    ran = puzzle("mark", "crossword", *printing("CAT", "No solution"), *order, "--format", "json")
    assert ran.code == 3 and "our own search ran out of time" in ran.err
    assert [(each["status"], each["verdict"]) for each in ran.records] == [
        ("solved", "correct"),
        ("timeout", "timeout"),
    ]
    assert ran.records[1]["faults"][0]["kind"] == "unproved"


@pytest.mark.parametrize(
    ("program", "verdict", "said"),
    [
        ("print('No solution'); raise SystemExit(1)", "correct", ""),
        ("print('No solution'); 1 / 0", "crashed", "ZeroDivisionError"),
        ("print('No solution'); raise SystemExit(3)", "crashed", "exited with 3"),
        ("input('File? ')", "crashed", "EOFError"),
        ("import os; os.write(1, bytes([0x81, 0, 0xff]))", "wrong", "is not text"),
        ("print('x\\n' * 200_000)", "wrong", "far more than an answer needs"),
    ],
)
def test_how_a_program_ends(puzzle, write, program, verdict, said):
    ran = puzzle("mark", "kakuro", write("s01.py", program), "--case", "mistyped", "--run", RUN)
    assert ran.fields[0][2] == verdict and said in ran.fields[0][4] and ran.code == (verdict != "correct")


def test_a_name_stays_one_argument(puzzle, write):
    name = "a 'b' {case} $c;.py"
    write(name, f"import sys; assert sys.argv[1:] == ['-{{x}}', {name!r}]; print({DIGITS!r})")
    ran = puzzle("mark", "kakuro", name, "--case", "sample", "--run", f"{PYTHON} {{submission}} -{{x}} {{submission}}")
    assert ran.code == 0


def test_a_submission_that_is_missing_costs_its_own_runs(puzzle):
    ran = puzzle(
        "mark", "kakuro", "echo", "s02", "--case", "sample", "--run", "{submission} {case}", "--format", "json"
    )
    assert [each["faults"][0]["kind"] for each in ran.records] == ["not_started"] * 2


@pytest.mark.parametrize(
    ("more", "said"),
    [
        (["--run", ""], "needs a command"),
        (["--run", "'{submission}"], "not closed"),
        (["--run", "no-such-program {submission}"], "was not found"),
        (["--run", f"{RUN} < x"], "needs a shell"),
        (["--run", f"{RUN} {{dictionary}}"], "did you mean {dict}"),
        (["--run", f"{RUN} {{dict}}"], "name the word list"),
        (["--run", PYTHON], "has no {submission}"),
        (["--case", "bad.json"], "bad.json"),
        (["--case", "nowhere.json"], "no such file"),
        (["--case", "empty"], "has no cases"),
        (["--case", "-"], "not an ordinary file"),
        (["--best"], "only a crossword"),
        (["--dict", "words"], "no word list"),
        (["-o", "marks.pdf"], "cannot write"),
    ],
)
def test_bad_input_is_refused_before_any_run(puzzle, write, more, said):
    write("bad.json", "{"), write("s01.py", "open('ran', 'w')"), Path("empty").mkdir()
    ran = puzzle("mark", "kakuro", "s01.py", "s02.py", "--case", "sample", "--run", RUN, *more)
    assert ran.code == 2 and said in ran.err and not os.path.exists("ran")


def test_a_case_among_the_submissions_is_noted(puzzle, write):
    cases = [write(f"t{number}.txt", "c..\n").name for number in (1, 2)]
    ran = puzzle("mark", "crossword", "s01.py", "--case", *cases, "--dict", write("w", WORDS), "--run", RUN)
    assert "t2.txt is taken for a submission" in ran.err


def test_the_gradebook_has_a_row_a_submission_and_no_formula(puzzle, write):
    names = [write("=1+1.py", f"print({DIGITS!r})").name, write("@s02.py", "print('No solution')").name]
    write("+none.kakuro", puzzlecli.bundled.boards("kakuro")["mistyped"].read_text())
    ran = puzzle("mark", "kakuro", *names, "--case", "sample", "--case", "+none.kakuro", "--run", RUN, "-o", "g.csv")
    head, *rows = csv.reader(Path("g.csv").read_text().splitlines())
    assert ran.code == 1 and "2 of 4 runs correct" in ran.err
    assert head[:5] == ["submission", "correct", "marked", "sample verdict", "'+none verdict"]
    assert [row[:5] for row in rows] == [
        ["'=1+1.py", "1", "2", "correct", "wrong"],
        ["'@s02.py", "1", "2", "wrong", "correct"],
    ]
    assert rows[0][-1].startswith("'+none: ")


def test_no_output_replaces_a_submission(printing):
    (name,) = printing(DIGITS)
    with pytest.raises(InputError, match="also an input"):
        puzzlecli.mark("kakuro", name, cases="sample", run=RUN).save(name)


def test_a_cancelled_call_ends_with_a_failure(printing):
    marks = puzzlecli.mark("kakuro", printing("", ""), cases="sample", run=RUN, jobs=1, monitor=(monitor := Monitor()))
    next(marks), monitor.cancel()
    assert [each.message for each in marks] == ["interrupted after 1 of 2 runs"]


@pytest.mark.parametrize("name", ["class/s{:02}/main.py", "a_very_long_name_that_differs_late_{:02}.py", "[b]\x1b{}"])
@pytest.mark.parametrize("case", ["boards/test{}a.txt", "board{}-large.txt"])
def test_a_class_fits_80_columns_and_its_text_stays_text(monkeypatch, name, case):
    monkeypatch.setenv("COLUMNS", "80")
    names, cases = [name.format(at) for at in range(40)], [case.format(at) for at in range(17)]
    book = Gradebook(roster := Roster(names, cases, dict.fromkeys(cases, 0.04)))
    for submission in names:
        book.add(
            Mark(Status.FAILED, submission, cases[0], RunVerdict.WRONG, [Fault("word", "\x1b[2J[red]")], 1, roster)
        )
        for each in cases[1:]:
            book.add(Mark(Status.SOLVED, submission, each, RunVerdict.CORRECT, [], 1.23, roster))
    shown = rendered(book._view())
    assert max(map(len, shown.splitlines())) <= 80 and "\x1b" not in shown and r"\x1b[2J[red]" in shown
    assert shown.count(" 1.2") == 40 * 16 and shown.count(" .04") == 17 and "640 correct, 40 wrong" in shown
    assert len({line.split()[0] for line in shown.splitlines() if " 1.2" in line}) == 40
