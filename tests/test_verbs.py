"""Each verb is a function of its name, with its options as keywords, and the two give the same records and files."""

import inspect
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import typer

import puzzlecli
from puzzlecli import Result
from tests import signatures
from tests.calls import CALLS, FILES, PUZZLE_FLAGS, command_line, keyword_of
from tests.signatures import ALL_VERBS, VERBS, keywords

PACKAGES = {"dict": "words"}
# The puzzle is the first argument, and `save` stands for the output options.
NOT_KEYWORDS = {"--grid", "--board", "--constraints", "--format", "--output", "--stats"}
EVERY_VERB = [" ".join(path) for path in VERBS if path not in (("bench",), ("mark",))]  # Times vary.
each_call = pytest.mark.parametrize(("verb", "arguments", "options"), CALLS, ids=[verb for verb, *_ in CALLS])


def function_of(verb):
    command, name = verb.split()
    return getattr(getattr(puzzlecli, PACKAGES.get(command, command)), name)


@pytest.fixture(autouse=True)
def files(puzzle, write):
    for name, text in FILES.items():
        write(name, text)


def test_every_verb_is_compared_here():
    assert {verb for verb, *_ in CALLS} == set(EVERY_VERB)


@pytest.mark.parametrize("verb", EVERY_VERB)
def test_each_option_is_a_keyword_with_the_same_default(verb):
    accepted = keywords(function_of(verb))
    assert "monitor" in accepted
    for option in VERBS[tuple(verb.split())].params:
        flag = option.opts[-1]
        if flag.startswith("--") and flag not in NOT_KEYWORDS and not option.hidden:
            default = accepted[keyword_of(flag)]
            assert option.required if default is inspect.Parameter.empty else default == option.default, flag


@pytest.mark.parametrize("path", ALL_VERBS, ids=" ".join)
def test_each_parameter_is_on_the_command_line(path):
    """One would be missing if it had no `Option`, or if its module postponed its annotations."""
    given = {parameter.name for parameter in ALL_VERBS[path].params}
    assert set(keywords(signatures.function_of(path))) - given <= {"puzzle", "monitor"}


def test_a_call_is_checked_against_its_options():
    with pytest.raises(TypeError, match="colour"):
        puzzlecli.kakuro.solve("sample", colour="red")
    with pytest.raises(puzzlecli.InputError, match="--limit: must be at least 1"):
        puzzlecli.kakuro.solve("sample", count=True, limit=0)
    with pytest.raises(puzzlecli.InputError, match="--timeout: must be more than 0"):
        puzzlecli.kakuro.solve("sample", timeout=float("nan"))
    assert puzzlecli.boggle.read("qa/ts", rules="CLASSIC") == puzzlecli.boggle.read("[qu]a/ts", rules=None)


@pytest.mark.parametrize("name", ["boggle", "kakuro", "crossword", "dict"])
def test_a_groups_help_is_short_and_has_the_readmes_commands(puzzle, monkeypatch, name):
    monkeypatch.setenv("COLUMNS", "80")
    shown, readme = puzzle(name, "--help").out, (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
    assert len(shown.splitlines()) <= 40 and all(f" {path[1]} " in shown for path in ALL_VERBS if path[0] == name)
    first = re.search(rf"puzzle {name} --[^\n#|]*", readme)
    assert name == "dict" or first[0].strip() in shown


@pytest.mark.parametrize(
    "verb", ["crossword check", "crossword convert", "crossword why", "kakuro grade", "boggle score"]
)
def test_the_puzzle_may_be_the_argument(puzzle, verb):
    flag = PUZZLE_FLAGS[verb.split()[0]]
    ran = puzzle(*verb.split(), "sample")
    assert ran.out and ran == puzzle(*verb.split(), flag, "sample")
    assert "named twice" in puzzle(*verb.split(), "sample", flag, "sample").err
    assert "expected one file" in puzzle(*verb.split(), "sample", "sample").err


def test_the_shell_completes_an_options_choices():
    for flag, wanted in (("--rules", ["course", "standard"]), ("--impl", ["list", "sorted", "dlb", "trie"])):
        command = ALL_VERBS["crossword", "solve"]
        (option,) = (each for each in command.params if flag in each.opts)
        assert [item.value for item in option.shell_complete(typer.Context(command), "")] == wanted


@each_call
def test_a_result_shows_itself(verb, arguments, options):
    answer = function_of(verb)(*arguments, **options)
    for result in [answer] if isinstance(answer, Result) else answer:
        shown, first = repr(result), (str(result) or result.notes[0]).splitlines()[0]
        assert len(shown.splitlines()) <= 25 and type(result).__name__ in shown
        assert first.replace("\t", " ")[:60] in shown
        svg, html = result._repr_svg_(), result._repr_html_()
        assert svg is None or (html is None and ElementTree.fromstring(svg).tag.endswith("svg"))


@pytest.mark.parametrize("name", ["boggle", "kakuro", "crossword"])
def test_a_notebook_draws_the_svg_that_save_writes(name, tmp_path):
    solution = getattr(puzzlecli, name).solve("sample")
    solution.save(tmp_path / "saved.svg")
    assert solution._repr_svg_() == (tmp_path / "saved.svg").read_text(encoding="utf-8")


def test_a_notebook_shows_users_text_as_text():
    drawn = puzzlecli.boggle.check("sample", ["<b>rain"], dictionary={"rain"})._repr_html_()
    assert "&lt;b&gt;rain" in drawn and "<b>" not in drawn


@each_call
def test_the_function_gives_the_commands_records_and_prints_nothing(puzzle, capsys, verb, arguments, options):
    answer = function_of(verb)(*arguments, **options)
    records = [result.to_dict() for result in ([answer] if isinstance(answer, Result) else answer)]
    assert capsys.readouterr() == ("", "")
    assert records == puzzle(*command_line(verb, arguments, options), "--format", "json").records
    assert records == json.loads(json.dumps(records)) != []


@pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")
@pytest.mark.parametrize("suffix", [".out", ".tsv"])
@each_call
def test_save_writes_what_the_command_writes(puzzle, write, verb, arguments, options, suffix):
    ours, theirs = write(f"saved{suffix}", "old"), write(f"written{suffix}", "old")
    format = "json" if suffix == ".out" else "plain"
    function_of(verb)(*arguments, **options).save(ours, format)
    ran = puzzle(*command_line(verb, arguments, options), "--format", format, "-o", theirs)
    assert ours.read_bytes() == theirs.read_bytes()
    assert ran.code != 0 or ours.read_text() != "old"
