"""`puzzle crossword` as a student and a marker use it."""

import inspect
import json
from pathlib import Path

import pytest

from puzzlecli import Crossword, InputError, crossword
from puzzlecli.crossword.fill import runner
from tests.crossword.cases import SEEDS, case
from tests.crossword.test_best_by_prefix import Sets

BOARD = "4\n++++\n-+++\n++-+\n++++\n"
WORDS = "lens ton ac thaw at etch no snow hens"
GOOD = "LENS\n-TON\nAC-O\nTHAW\nScore: 22\n"
BEST = "HENS\n-TON\nAC-O\nTHAW\nScore: 25\n"
INPUTS = ("--dict", "words.txt", "--grid", "board.txt")


@pytest.fixture(autouse=True)
def files(puzzle, write):
    write("board.txt", BOARD)
    write("words.txt", WORDS.replace(" ", "\n"))
    write("mine.py", inspect.getsource(Sets))


def stats(ran):
    return dict(line.split("\t") for line in ran.err.splitlines() if "\t" in line)


@pytest.mark.parametrize(("name", "shown"), [("DLB", "dlb"), ("MyDictionary", "list"), ("mine.py:Sets", "Sets")])
def test_the_named_dictionary_answers(puzzle, name, shown):
    ran = puzzle("crossword", "words.txt", "board.txt", "--impl", name, "--best", "--stats")
    assert (ran.out, stats(ran)["search"], stats(ran)["dictionary"]) == (BEST, "prefix", shown)
    assert "puzzle:" not in ran.err


@pytest.mark.compiled
def test_the_bound_keeps_the_sample_s_search_small(puzzle):
    ran = puzzle("crossword", "sample", "--impl", "dlb", "--best", "--stats")
    assert stats(ran)["search"] == "prefix" and int(stats(ran)["nodes"]) < 300_000
    assert ran.out.splitlines()[-1] == puzzle("crossword", "sample", "--best").out.splitlines()[-1]


def test_other_methods_join_in_with_a_note(puzzle, monkeypatch):
    monkeypatch.setattr(runner, "TURN_EFFORT", 1)
    ran = puzzle("crossword", *INPUTS, "--impl", "mine.py:Sets", "--best", "--stats")
    assert ran.out == BEST and ran.err.count("other methods join in") == 1 and stats(ran)["search"] != "prefix"


@pytest.mark.parametrize("command", [("crossword",), ("bench", "--runs", 1)])
def test_a_wrong_class_is_told_the_call_and_the_answer(puzzle, write, command):
    write("mine.py", inspect.getsource(Sets).replace("2 * ", ""))
    ran = puzzle(*command, *INPUTS, "--impl", "mine.py:Sets")
    assert ran.code == 2 and "Sets.search_prefix(" in ran.err and "returned 1; expected 2" in ran.err


@pytest.mark.parametrize("goal", [(), ("--best",)])
def test_bench_times_a_class_on_the_same_nodes(puzzle, goal):
    rows = puzzle("bench", *INPUTS, "--impl", "mine.py:Sets", "--impl", "dlb", *goal, "--runs", 1, "--format", "json")
    mine, ours, _ = rows.records
    assert (mine["impl"], mine["status"]) == ("Sets", "solved")
    assert (mine["nodes"], mine["lookups"]) == (ours["nodes"], ours["lookups"]) > (0, 0)


def test_only_a_crossword_has_a_best_to_time(puzzle):
    assert "--best: only a crossword" in puzzle("bench", "--puzzle", "kakuro", "--best").err


@pytest.mark.parametrize(
    ("answer", "options", "kinds", "text"),
    [
        (GOOD, (), [], ""),
        (BEST, ("--best",), [], ""),
        (GOOD, ("--best",), ["not_best"], "scores 22; the best is 25, as in HENS/-TON/AC-O/THAW"),
        (GOOD.replace("22", "9"), (), ["score"], "says 9; its letters score 22"),
        (GOOD.replace("Score: 22", ""), (), ["score"], '"Score: 22"'),
        (GOOD.replace("L", "R"), ("--best",), ["word"], "1A (across from row 1 column 1) is RENS"),
        (GOOD, ("--exclude", "lens"), ["word"], "is excluded"),
        (GOOD.replace("-T", "AT"), (), ["shape"], "row 2 column 1 has A; the grid has a block there"),
        (GOOD.replace("L", "+"), (), ["shape"], "row 1 column 1 is empty"),
        (GOOD.replace("THAW\n", ""), (), ["shape"], "3 high; the grid is 4 wide and 4 high"),
        ("", ("--exclude", "ton"), ["no_answer"], "the answer has no grid"),
        ("No solution", (), ["no_answer"], "the grid has a fill"),
        ("CAT\n\n" + GOOD, (), ["shape"], "5 rows, from line 1 to line 6"),
        (GOOD + "DONE\n", (), ["shape"], "5 rows"),
        (GOOD.replace("Score: 22", "Total score: 9"), (), ["score"], "says 9"),
        ("No solution.\n", ("--exclude", "ton"), [], ""),
    ],
)
def test_verify_says_where_and_what_is_right(puzzle, write, answer, options, kinds, text):
    ran = puzzle("crossword", "verify", write("answer.txt", answer), *INPUTS, *options, "--format", "json")
    assert (ran.code, [fault["kind"] for fault in ran.record["faults"]]) == (bool(kinds), kinds)
    assert text in "".join(fault["text"] for fault in ran.record["faults"])


@pytest.mark.parametrize(
    "saved",
    [
        GOOD.lower().replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.replace("\n", "\n\n").encode("utf-16"),
        b"Homework 1: my answer\n\nL E N S\n- T O N\nA C - O\nT H A W\nScore:\t22\n",
        (BOARD + "\nSolution\n" + GOOD + "Done\n").encode(),
        b"[LENS, -TON, AC-O, THAW]\nScore: 22",
        "".join(f"{list(row)}\n" for row in GOOD.split()[:4]).encode() + b"Score: 22",
        b"4\n" + GOOD.replace("-", "#").replace("Score:", "score =").encode(),
    ],
)
def test_verify_takes_answers_as_they_are_saved(puzzle, write, saved):
    assert puzzle("crossword", "verify", write("answer.txt", saved), *INPUTS)[:2] == (0, "correct\n")


@pytest.mark.parametrize("word", ["ERROR", "USAGE", "DONE", "IMPOSSIBLE", "Unsolvable", "SCORE"])
def test_a_row_may_spell_a_remark(word):
    grid = "\n".join(["." * len(word), "#" * len(word)])
    assert crossword.verify(grid, f"{word}\n{'#' * len(word)}", dictionary={word}).is_correct


def test_verify_finds_repeats_under_standard_rules():
    faults = crossword.verify("..\n..", "aa\naa", dictionary={"aa"}).faults
    assert [fault.kind for fault in faults] == ["repeat"] * 3


def test_verify_passes_just_the_oracle_s_fills():
    for seed in SEEDS:
        given = case(seed)
        model, rules = given.model(), given.rules
        if "" not in given.grid.cells:
            continue
        for cells, score in list(given.fills.items())[:3]:
            for letter in model.task.network.alphabet[:3]:
                cell = given.grid.cells.index("")
                changed = (*cells[:cell], letter, *cells[cell + 1 :])
                answer = crossword.Fill(given.fills.get(changed, score), given.grid.with_cells(changed), [], [], len)
                options = {"rules": rules.name, "repeats": rules.repeats, "max_shared": rules.max_shared}
                options |= {"objective": rules.objective, "letter_points": rules.points, "dictionary": given.scores}
                verdict = crossword.verify(crossword.Document(given.grid), str(answer), **options)
                assert verdict.is_correct == (changed in given.fills), seed


@pytest.mark.parametrize("goal", [(), ("--best",), ("--count",), ("--all",), ("--variety", 2)])
@pytest.mark.parametrize("search", [(), ("--impl", "dlb"), ("--search", "propagate")])
def test_a_trace_changes_no_answer(puzzle, write, goal, search):
    write("square.txt", "2\n++\n++\n")
    write("pairs.txt", "aa\nab\nba\nbz\nzb\nzz\n")
    command = ("crossword", "pairs.txt", "square.txt", *goal, *search, "--jobs", 1)
    assert puzzle(*command, "--trace", "trace.jsonl") == puzzle(*command)
    events = [json.loads(line) for line in Path("trace.jsonl").read_text().splitlines()]
    assert {"take", "found"} <= {event["event"] for event in events}
    for event in events:
        if event["event"] == "take" and "letters" in event and not event["ruled_out"]:
            assert event["grid"][event["row"] - 1][event["column"] - 1] == event["letters"][0]


def test_a_watcher_sees_each_node_of_the_real_search(tiny_steps):
    searches = set()
    for seed in SEEDS[:40]:
        for goal in ({"best": True}, {"count": True}):
            events, given = [], case(seed)
            found = crossword.solve(
                crossword.Document(given.grid), dictionary=given.scores, watch=events.append, **goal
            )
            assert sum(event.event == "take" for event in events) == found.nodes
            searches |= {event.details["search"] for event in events if str(event)}
    assert {"propagate", "rows", "parts", "branch and bound"} <= searches


def test_a_batch_is_not_traced():
    with pytest.raises(InputError, match="one puzzle"):
        crossword.solve(["..", ".."], watch=print)


def test_check_by_the_course_s_rules(puzzle):
    check = ("crossword", "check", "--dict", "words.txt", "--format", "json")
    assert puzzle(*check, stdin=GOOD).code == 1
    assert puzzle(*check, "--rules", "course", stdin=GOOD).code == 0
    faults = puzzle(*check, "--rules", "course", stdin=GOOD.replace("L", "R").replace("-", "#")).record["faults"]
    assert [fault["check"] for fault in faults] == ["unlisted"]


@pytest.mark.parametrize("verb", ["solve", "check"])
def test_a_course_fill_without_blocks_says_how_to_get_its_rules(puzzle, verb):
    command, fill = ("crossword", verb, "--dict", "words.txt"), "AT\nTO\nScore: 4\n"
    assert "add --rules course" in puzzle(*command, stdin=fill).err
    assert "--rules course" not in puzzle(*command, "--rules", "standard", stdin=fill).err
    assert "--rules course" not in puzzle(*command, stdin="2\n" + fill).err


def test_excluding_a_word_that_is_in_the_grid_warns(puzzle):
    ran = puzzle("crossword", "--dict", "words.txt", "--exclude", "Ton", stdin="TON\n###\n..#\n")
    assert ran.code == 0 and "TON is excluded, but is already in the grid at 1A" in ran.err


def test_the_class_reads_a_path_or_a_files_name():
    for board in (Path("board.txt"), "board.txt"):
        assert str(Crossword(WORDS.split(), board).best().fill) == BEST


def test_a_mended_grid_with_a_rebus_fills(puzzle):
    repair = puzzle("crossword", "why", "--dict", "words.txt", "--format", "json", stdin="[th]Q.\n").record["repairs"]
    (mended,) = [each for each in repair if "rebuses" in each]
    cells = [list(row) for row in mended["grid"]]
    for rebus in mended["rebuses"]:
        cells[rebus["row"] - 1][rebus["column"] - 1] = f"[{rebus['text']}]"
    ran = puzzle("crossword", "--dict", "words.txt", "--format", "json", stdin="\n".join(map("".join, cells)))
    assert (ran.record["grid"], ran.record["rebuses"]) == (["TAW"], [{"row": 1, "column": 1, "text": "TH"}])


@pytest.mark.parametrize("verb", [("solve", "--count"), ("solve", "--all"), ("candidates", "--slot", "1A")])
def test_no_fill_gives_its_reason_in_json(puzzle, verb):
    ran = puzzle("crossword", *verb, "--dict", "words.txt", "--format", "json", stdin="Q..\n")
    assert (ran.code, ran.record["reason"], ran.record["slots"]) == (1, "no word fits Q?? at 1A", ["1A"])


def test_keep_letters_reaches_the_grid_the_list_and_the_class(puzzle, write):
    command = ("crossword", "--dict", write("es.txt", "año\ncaé\n"), "--keep-letters", "ñ")
    assert puzzle(*command, stdin=".Ñ.\n").out.startswith("AÑO\n")
    assert puzzle(*command, stdin="..É\n").out.startswith("CAE\n")
    assert Crossword(["año", "ano"], ".ñ.", keep_letters="ñ").fill().fill.rows == ["AÑO"]
