"""Each verb is a function of its name, with its options as keywords, and the two give the same records and files."""

import inspect
import json

import pytest

import puzzlecli
from puzzlecli import Result
from tests.calls import CALLS, FILES, command_line, keyword_of
from tests.signatures import VERBS, keywords

PACKAGES = {"dict": "words"}
# The puzzle is the first argument, and `save` stands for the output options.
NOT_KEYWORDS = {"--grid", "--board", "--constraints", "--format", "--output", "--stats"}
EVERY_VERB = [" ".join(path) for path in VERBS if path != ("bench",)]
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
            wanted = None if flag == "--watch" else option.default  # In Python it is a callable.
            assert default is inspect.Parameter.empty or default == wanted, flag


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
