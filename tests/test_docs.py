"""The manual's examples are true, and its links lead somewhere.

A page's `console` blocks run in order in one empty folder: `$ command`, then its stdout, where `...` is any lines.
A `python` block after "Save this as `NAME`" is put there first.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlecli
from puzzlecli import limits

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return "\n".join(re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE))


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pytest.mark.compiled
@pytest.mark.skipif(not shutil.which("bash"), reason="the examples are for bash")
@pages_with("console")
def test_commands_print_what_the_page_shows(page, tmp_path):
    environment = os.environ | {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    for name, source in re.findall(
        r"Save this as `(\S+)`.*?^```python\n(.*?)^```", page.read_text("utf-8"), re.S | re.M
    ):
        (tmp_path / name).write_text(source, "utf-8")
    for example in re.split(r"^\$ ", blocks(page, "console"), flags=re.MULTILINE)[1:]:
        command, *shown = example.rstrip("\n").split("\n")
        shell = ["bash", "-o", "pipefail", "-c", command]
        ran = subprocess.run(
            shell, cwd=tmp_path, env=environment, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8"
        )
        expected = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in shown)
        assert re.fullmatch(expected, ran.stdout), f"$ {command}\n{ran.stdout}{ran.stderr}"
        assert ran.returncode == 0, f"$ {command}\n{ran.stderr}"


@pytest.mark.compiled
@pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")
@pages_with("pycon")
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(blocks(page, "pycon"), {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried and not failed


def functions_of(package):
    return [name for name in getattr(puzzlecli, package).__all__ if name.islower() and name not in puzzlecli.__all__]


@pytest.mark.parametrize("package", ["boggle", "kakuro", "crossword", "words"])
def test_every_function_has_an_example(package):
    examples, functions = blocks(ROOT / "docs/python.md", "pycon"), functions_of(package)
    assert functions and [name for name in functions if f"{package}.{name}(" not in examples] == []


@pytest.mark.parametrize(
    ("puzzle", "screens"), [("boggle", {"play"}), ("kakuro", {"play"}), ("crossword", {"play", "edit"})]
)
def test_a_puzzles_page_starts_with_all_of_its_verbs(puzzle, screens):
    table = (ROOT / f"docs/{puzzle}.md").read_text("utf-8").split("\n\n")[1]
    listed = {verb for row in table.splitlines() for verb in re.findall(r"`(\w+)`", row.split("|")[1])}
    assert listed == set(functions_of(puzzle)) - {"read", "read_all"} | screens


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


# The rows of docs/limits.md, with the name of each limit in place of its figure.
LIMIT_ROWS = {
    "A word list": "WORD_LIST_BYTES; WORD_LIST_LINES lines",
    "A word": "WORD_LETTERS letters",
    "A word's score, or a letter's points": "SCORE, either side of zero",
    "The words of one `dict theme`": "THEME_WORDS",
    "A regular expression": "REGEX_CHARACTERS characters; REGEX_REPEATS as the product of its counts; "
    "REGEX_SECONDS seconds",
    "A Boggle or Kakuro file, or one line of a batch": "PUZZLE_BYTES",
    "Nesting in JSON and XML": "NESTING levels",
    "A Boggle board": "BOGGLE_CELLS cells; BOGGLE_TILE_LETTERS letters on a tile; "
    "BOGGLE_LONG_TILES different tiles of several letters",
    "A Boggle board that is optimized, or built to a range": "BOGGLE_TUNED_CELLS cells",
    "A Boggle board that is proved": "BOGGLE_PROOF_CELLS cells; BOGGLE_PROOF_LETTERS letters; "
    "BOGGLE_PROOF_TERMS paths of words through one pair of tiles; BOGGLE_PROOF_BOARDS boards listed",
    "Boggle boards generated at once": "BOGGLE_BOARDS",
    "Printed Boggle boards": "BOGGLE_SHEET_SIDE cells a side; BOGGLE_SHEET_CELLS cells in all; "
    "BOGGLE_SHEET_BOARDS boards a page",
    "A round of `boggle play`": "BOGGLE_PLAY_SIDE cells a side; BOGGLE_ROUND_SECONDS seconds",
    "A Kakuro grid": "KAKURO_SIDE cells a side",
    "A Kakuro answer, or a filled grid": "KAKURO_ANSWER_BYTES",
    "A Kakuro booklet": "KAKURO_BOOKLET_SQUARES squares in all; KAKURO_PER_PAGE puzzles a page; "
    "KAKURO_TITLE characters in its title",
    "A crossword file": "CROSSWORD_BYTES; CROSSWORD_LINES lines",
    "A crossword grid": "CROSSWORD_SIDE cells a side; REBUS_LETTERS letters in a rebus",
    "Words of the right length, summed over a crossword's slots": "CROSSWORD_CANDIDATES",
    "A designed grid; its theme's file": "DESIGN_SIDE cells a side; THEME_BYTES",
    "Patterns designed at once; crosswords generated at once": "DESIGN_COUNT; CROSSWORD_COUNT",
    "A list for `crossword freeform`": "FREEFORM_BYTES; FREEFORM_WORDS words; CLUE_CHARACTERS characters in a clue",
    "A folder for `crossword clue`": "CLUE_FILES files",
    "The clues that `crossword clue` weighs, passing over the rest": "CLUES_PER_ANSWER for an answer from each source; "
    "CLUE_CHARACTERS characters each",
    "A spreadsheet": "SPREADSHEET_BYTES; SPREADSHEET_CELLS cells, counted from A1 to each sheet's last filled row and "
    "column",
    "What one run of `mark` prints, on stdout and stderr together": "RUN_OUTPUT_BYTES",
    "A checkpoint": "CHECKPOINT_BYTES",
    "`--jobs`": "JOBS",
    "A trace, after which the search goes on untraced": "TRACE_EVENTS events",
    "The nodes that `dict tree` draws": "TREE_NODES",
}
LIMIT_NAME = re.compile(r"\b[A-Z_]{4,}\b")


def test_every_limit_is_stated_in_its_own_row():
    def figure(name):
        value = getattr(limits, name[0])
        return f"{value // limits.MEGABYTE} MB" if name[0].endswith("BYTES") else f"{value:,}"

    stated = dict(re.findall(r"^\| (.*) \| (.*) \|$", (ROOT / "docs/limits.md").read_text(), re.MULTILINE)[1:])
    assert stated == {what: LIMIT_NAME.sub(figure, row) for what, row in LIMIT_ROWS.items()}
    assert {*LIMIT_NAME.findall(" ".join(LIMIT_ROWS.values())), "MEGABYTE"} == set(filter(str.isupper, vars(limits)))
