"""Whatever stands for a board is that board in every verb."""

import random
from pathlib import Path

import pytest

from puzzlecli import InputError, boggle
from puzzlecli.boggle.formats.files import read_squares
from puzzlecli.boggle.formats.parsing import BoardParser
from tests.boggle.cases import SEEDS, WILD, board_text, words_near

SAMPLE, OTHER, WORDS = "rwkb/tasl/ytik/eaan", "pers/latg/sine/ters", {"rain", "tail"}
ROWS = SAMPLE.split("/")


@pytest.fixture
def read_by(puzzle, write):
    """The boards that a verb finds in a text, or else its error."""

    def boards(verb, text):
        ran = puzzle("boggle", verb, "--dict", write("words.txt", "rain\n"), "--format", "json", stdin=text)
        return ran.err if ran.code else [record["board"] for record in ran.records]

    return boards


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(ROWS),
        "\r\n\r\n".join(ROWS).upper(),
        "4 4\n" + "\n".join(map(" ".join, ROWS)),
        "Wednesday\n\n" + "\n".join(ROWS),
        "Board of the day:\n" + "\n".join(map(",".join, ROWS)),
        " ".join(ROWS),
    ],
)
def test_a_grid_is_one_board_to_score_as_to_solve(read_by, text):
    assert read_by("score", text) == read_by("solve", text) == [SAMPLE]


@pytest.mark.parametrize(("width", "height"), [(1, 4), (3, 3), (4, 2), (4, 5), (5, 5), (6, 30), (20, 20)])
def test_so_is_a_grid_of_another_size(read_by, width, height):
    rows = ["a" * width] * height
    assert read_by("score", "\n".join(rows)) == ["/".join(rows)]


@pytest.mark.parametrize(("width", "height"), [(9, 9), (16, 16), (49, 49), (4, 30)])
def test_score_refuses_what_may_be_a_grid_or_a_batch(read_by, width, height):
    rows = ["a" * width] * height
    text, grid = "\n".join(rows), ["/".join(rows)]
    assert f"may be one board of {height} rows" in read_by("score", text)
    assert read_by("solve", text) == read_by("score", f"{height} {width}\n{text}") == grid
    assert width == 4 or read_by("score", "\n".join(map(" ".join, rows))) == grid


@pytest.mark.parametrize("count", [1, 2, 100])
def test_squares_without_slashes_are_boards_to_both(read_by, count):
    text = (SAMPLE.replace("/", "") + "\n") * count
    assert (read_by("score", text), read_by("solve", text)) == (text.split(), [SAMPLE] * count)


@pytest.mark.parametrize("count", [15, 16, 17])
def test_a_square_is_given_before_the_next_is_read(count):
    pieces = iter(["a" * 16 + "\n"] * count)
    blocks = read_squares(pieces, BoardParser("pipe"))
    for left in reversed(range(count)):
        assert next(blocks) and pieces.__length_hint__() == left
    if count == 16:
        with pytest.raises(InputError, match="may be one board"):
            next(blocks)
    assert next(blocks, None) is None


def test_what_a_caller_may_give_for_a_board():
    solution, played = boggle.solve(SAMPLE, dictionary=WORDS), boggle.round(SAMPLE, {"a": "rain"}, dictionary=WORDS)
    results = [solution, played, boggle.score(SAMPLE, dictionary=WORDS)]
    for given in (Path("sample"), ROWS, tuple(ROWS), list(map(list, ROWS)), *results, *(r.to_dict() for r in results)):
        assert boggle.solve(given, dictionary=WORDS) == solution
        assert boggle.score(given, dictionary=WORDS) == results[2]
        assert boggle.round(given, {"a": "rain"}, dictionary=WORDS) == played
        assert boggle.check([given], "rain", dictionary=WORDS).score == 1
        assert boggle.verify(given, str(solution), dictionary=WORDS).is_correct
    assert str(boggle.read([["Qu", "i"], ["#", "?"]])) == "[qu]i/#?"
    assert [each.board for each in boggle.score([ROWS, OTHER.split("/")], dictionary=WORDS)] == [SAMPLE, OTHER]


def test_generated_boards_are_boards():
    made = list(boggle.generate(count=2, include="rain", dictionary=WORDS, seed=1))
    assert [str(each.board) for each in boggle.solve(made, dictionary=WORDS)] == [each.board for each in made]
    assert boggle.solve(made[0], dictionary=WORDS).score == made[0].score
    assert boggle.check(boggle.generate(include="rain", dictionary=WORDS, seed=1), "rain", dictionary=WORDS).score == 1
    (failure,) = boggle.generate(size=1, include="rain", dictionary=WORDS, seed=1)
    for given, cause in ((failure, "no room"), (failure.to_dict(), 'no "board"'), (made, "several")):
        with pytest.raises(InputError, match=cause):
            boggle.read(given)


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_every_record_with_a_board_reads_back(puzzle, write, seed):
    rng = random.Random(seed)
    text = board_text(rng, [*WILD, *"ñäéßж", "[ñe]"], rng.randint(1, 4), rng.randint(1, 4))
    words = write("words.txt", "\n".join(["quñéñ", *words_near(rng, text, 12, 5)]))
    options = ["--dict", words, "--rules", rng.choice(["basic", "classic", "super"]), "--format", "json"]
    options += rng.choice([[], ["--keep-accents"], ["--no-keep-accents"]])
    player, size = write("one.txt", "aa"), f"{rng.randint(1, 4)}x{rng.randint(1, 4)}"

    def run(*verb, stdin=None):
        return puzzle("boggle", *verb, *options, stdin=stdin)

    made = [run(*verb, stdin=text) for verb in (["solve"], ["score"], ["round", player])]
    made += [run(*verb, "--size", size, "--seed", seed) for verb in (["generate"], ["optimize", "--stop-at", 0])]
    for record in made:
        solved = run("solve", "--board", board := record.record["board"])
        assert record in made[3:] or solved.record == made[0].record
        assert record is made[1] or solved.record["board"] == board
        answer = write(
            "answer.txt", puzzle("boggle", "--board", board, *options, "--format", "plain").out or "aa 1 1 R"
        )
        for verb in (["solve"], ["score"], ["check", "aa"], ["round", player], ["verify", answer]):
            ran = run(*verb, stdin=record.out)
            assert ran.code < 2 and ran.record == run(*verb, stdin=board).record
