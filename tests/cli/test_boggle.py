"""Each Boggle verb: what it prints, its JSON keys and its exit codes."""

import pytest

from tests.oracles import boggle as oracle

SAMPLE = "rwkb/tasl/ytik/eaan"
WORDS = ["at", "nail", "rain", "satin", "silk", "tail", "yeti", "zoo"]
LINES = "".join(line + "\n" for line in oracle.lines(SAMPLE, WORDS))


@pytest.fixture
def boggle(puzzle, write):
    """The command with a short list."""
    return lambda verb, *options, words=WORDS, **stdin: puzzle(
        "boggle", verb, "--dict", write("words.txt", "\n".join(words)), *options, **stdin
    )


@pytest.mark.parametrize("impl", ["list", "sorted", "dlb", "trie"])
def test_the_exercises_lines(impl, boggle):
    ran = boggle("solve", "--board", SAMPLE, "--impl", impl, "--min-length", 3, "--stats")
    wanted = ["nail 4 1 LUE", "rain 1 4 SSS", "satin 3 3 LDRS", "silk 3 3 DED", "tail 1 3 RSE", "yeti 1 2 DER"]
    assert (ran.code, ran.fields) == (0, [line.split() for line in wanted])
    assert f"dictionary\t{impl}\n" in ran.err


def test_every_way_to_name_a_board(boggle, write):
    grid = SAMPLE.replace("/", "\n")
    for options in (("--board", SAMPLE.replace("/", "")), ("--grid", write("g.txt", grid)), ("--grid", "sample")):
        assert boggle("solve", *options) == (0, LINES, "")
    assert boggle("solve", stdin=grid) == boggle("solve", "--grid", "-", stdin=grid) == (0, LINES, "")
    assert boggle("solve") == (0, LINES, "puzzle: no puzzle was given, so this is the bundled sample\n")


@pytest.mark.compiled
def test_solve_is_the_default_verb_and_has_a_list_of_its_own(puzzle):
    assert "yeti\t1\t2\tDER\n" in puzzle("boggle", "--board", SAMPLE).out


@pytest.mark.parametrize(
    ("board", "words", "options", "found"),
    [
        ("[qu]i/ts", "quit quits its qi", (), "its quit quits"),
        ("o[th]/er", "other the ore tore", (), "ore other the"),
        ("ca/fe", "café", (), "cafe"),
        ("fu/ss", "Fuß", (), "fuss"),
        ("ко/тя", "кот", (), "кот"),
        ("ca/fé", "café cafe", ("--keep-accents",), "café"),
        ("it/s#", "it's it", (), "it"),
        ("c?/#t", "cat cot coat", (), "cat cot"),
        ("qi/ut", "quit qi", (), "qi quit"),
        ("qi/st", "quit qi it", ("--rules", "classic"), "quit"),
        ("ca/ts", "cat cats at", ("--rules", "big"), "cats"),
        ("ca/ts", "cat;60 cats;40 at", ("--min-score", 50), "at cat"),
        ("ca/ts", "at cat cats", ("--sort", "length"), "cats cat at"),
        ("ca/ts", "at cat cats", ("--sort", "points"), "cat cats at"),
        ("zz/zz", "cat", (), ""),
    ],
)
def test_small_cases(board, words, options, found, boggle):
    ran = boggle("solve", "--board", board, *options, words=words.split())
    assert (ran.code, [fields[0] for fields in ran.fields]) == (0, found.split())


def test_solves_record(boggle):
    record = boggle(
        "solve", "--board", "sweetener/", "--rules", "super", "--format", "json", words=["sweetener"]
    ).record
    word = {"word": "sweetener", "x": 1, "y": 1, "path": "R" * 8, "points": 18}
    assert record == {"status": "solved", "board": "sweetener/", "width": 9, "height": 1, "score": 18, "words": [word]}


def test_the_view_draws_the_best_word_or_the_one_asked_for(boggle):
    best, asked, absent = (
        boggle("solve", "--board", SAMPLE, "--format", "rich", *show)
        for show in ((), ("--show", "RAIN"), ("--show=x",))
    )
    assert "Best: SATIN, 2 points" in best.out and "A ←[S]" in best.out and "nail rain silk tail yeti" in best.out
    assert "[R]" in asked.out and asked.out.count("↘") == 3
    assert absent.out == best.out and '"x" is not among the words' in absent.err


def test_a_large_board_is_drawn_around_its_path(boggle):
    rows = ["x" * 100] * 50 + ["x" * 90 + "zoo" + "x" * 7] + ["x" * 100] * 50
    out = boggle("solve", "--format", "rich", stdin="\n".join(rows)).out
    assert "[Z]→ O → O" in out and "Showing x" in out and len(out.splitlines()) < 60


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["solve"], "", "stdin: has no board"),
        (["score"], "\n", "stdin: has no board"),
        (["check", "at"], "", "stdin: has no board"),
        (["check", "at"], "ab/cd\nef/gh\n", "several boards"),
        (["solve", "--board", ""], None, "--board: has no board"),
        (["solve", "--board", "abcde"], None, "5 tiles do not make a square"),
        (["solve", "--board", "ab/cd", "--grid", "sample"], None, "not both"),
        (["solve", "--grid", "nowhere.txt"], None, "nowhere.txt: no such file"),
        (["solve", "--board", "ab/cd", "--min-score", 51], None, "the highest is 50"),
        (["solve", "--rules", "deluxe"], None, "deluxe"),
        (["generate", "--size", "0x4"], None, "at least one row"),
        (["generate", "--size", "big"], None, "not a size"),
        (["generate", "--size", "3000x3000"], None, "limit"),
        (["generate", "--include", "puzzle"], None, "not in the word list"),
        (["generate", "--min-words", 3, "--max-words", 2], None, "more than --max-words"),
        (["optimize", "--size", "51x50"], None, "limit"),
    ],
)
def test_bad_input(arguments, stdin, cause, boggle):
    plain, as_json = boggle(*arguments, stdin=stdin), boggle(*arguments, "--format", "json", stdin=stdin)
    assert (plain.code, plain.out, as_json.code) == (2, "", 2) and cause in plain.err
    assert list(as_json.record) == ["status", "error"] and cause in as_json.record["error"]


def test_check_gives_each_verdict(boggle):
    played = ["check", "--board", SAMPLE, "SATIN", "zoo", "rwk", "a", "satin", "[b]\x1b"]
    verdicts = ["valid", "not on the board", "not a word", "too short", "repeated", "not a word"]
    plain, record = boggle(*played), boggle(*played, "--format", "json").record
    assert (plain.code, [fields[1] for fields in plain.fields]) == (1, verdicts)
    assert "1 of 6 words valid, 2 points" in plain.err
    assert (record["status"], record["score"]) == ("failed", 2)
    assert record["words"][:2] == [
        {"word": "SATIN", "verdict": "valid", "points": 2, "x": 3, "y": 3, "path": "LDRS"},
        {"word": "zoo", "verdict": "not on the board", "points": 0},
    ]
    view = boggle(*played, "--format", "rich").out
    assert "[b]" in view and "\x1b" not in view + plain.out


def test_check_passes_a_clean_sheet(boggle):
    ran = boggle("check", "--board", "r?in/", "--sort", "word", "rain", words=["rain", "ruin"])
    assert (ran.code, ran.out) == (0, "rain\tvalid\n")


def test_score_keeps_a_bad_lines_place(boggle):
    boards = f"{SAMPLE}\nabc\n\nZOOO\nz?/o#\n"
    plain, records = boggle("score", stdin=boards), boggle("score", "--format", "json", stdin=boards).records
    assert (plain.code, plain.out) == (2, f"{SAMPLE}\t7\t7\nerror\nZOOO\t1\t1\nz?/o#\t1\t1\n")
    assert "stdin, line 2: 3 tiles" in plain.err
    assert records[0] == {"status": "solved", "board": SAMPLE, "words": 7, "score": 7}
    assert [list(record) for record in records[1:]] == [["status", "error"], *[list(records[0])] * 2]


def test_score_reads_its_own_output_and_bundled_grids(boggle):
    scored = boggle("score", "sample").out
    assert scored == f"{SAMPLE}\t7\t7\n" == boggle("score", stdin=scored).out
    assert boggle("score", "sample", "--format", "rich").out.split() == ["Words", "Points", "Board", "7", "7", SAMPLE]


def test_generate_reports_a_seed_that_gives_the_boards_again(puzzle):
    first = puzzle("boggle", "generate", "--count", 40, "--size", "5x2")
    seed = first.err.removeprefix("puzzle: seed ").strip()
    assert puzzle("boggle", "generate", "--count", 40, "--size", "5x2", "--seed", seed, "--jobs", 3) == (
        0,
        first.out,
        "",
    )
    assert [max(oracle.grid_of(board)) for board in set(first.out.split())] == [(5, 2)] * 40


def test_generate_gives_the_same_boards_in_every_format(boggle):
    order = ("generate", "--count", 2, "--seed", 4, "--include", "Zoo")
    boards = boggle(*order).out.split()
    totals = [oracle.totals(board, WORDS) for board in boards]
    assert boggle(*order, "--format", "json").records == [
        {"status": "solved", "board": board, "width": 4, "height": 4, "words": words, "score": points}
        for board, (words, points) in zip(boards, totals, strict=True)
    ]
    assert len(boards) == 2 and all(board in boggle(*order, "--format", "rich").out for board in boards)


@pytest.mark.parametrize(
    ("order", "code", "cause"),
    [
        (["--min-words", 9], 1, "the list has 8"),
        (["--size", "2x2", "--include", "satin"], 1, "no room"),
        (["--include", "rain", "--max-points", 0], 1, "more than the order allows"),
        (["--size", "2x2", "--min-words", 7, "--timeout", 0.05], 3, "time ran out"),
    ],
)
def test_an_order_that_is_not_met_leaves_the_old_file(order, code, cause, boggle, write):
    old = write("boards.txt", "old")
    ran = boggle("generate", *order, "-o", old)
    assert (ran.code, ran.out, old.read_text()) == (code, "", "old") and cause in ran.err


def test_optimize_says_best_found_and_takes_time_as_a_budget(boggle):
    search = ("optimize", "--size", "3x2", "--seed", 1)
    ran = boggle(*search, "--timeout", 0.2, "--stop-at", 99)
    ((board, words, points),) = ran.fields
    assert (ran.code, oracle.totals(board, WORDS)) == (0, (int(words), int(points)))
    assert "best found" in ran.err and "short of 99" in ran.err
    record = boggle(*search, "--stop-at", 1, "--format", "json").record
    assert list(record) == ["status", "board", "width", "height", "words", "score", "optimal"]
    assert record["optimal"] is False and record["score"] == oracle.totals(record["board"], WORDS)[1] >= 1
    assert "Best found" in boggle(*search, "--stop-at", 1, "--format", "rich").out
