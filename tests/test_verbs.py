"""Each verb is a function of its name, with its options as keywords, and the two give the same records and files."""

import inspect
import json
from pathlib import Path

import pytest

import puzzlecli
from puzzlecli import Result
from tests.signatures import VERBS, keywords

PACKAGES = {"dict": "words"}
PUZZLE_FLAGS = {"boggle": "--grid", "crossword": "--grid", "kakuro": "--constraints"}
# The puzzle is the first argument, and `save` stands for the output options.
NOT_KEYWORDS = {"--grid", "--board", "--constraints", "--format", "--output", "--stats"}
FILES = {
    "words.txt": "cat;60\ncow;70\ntie\nwee;40\ncot\nrain\nsatin;20\nten\nnet\n",
    "board.txt": "rwkb\ntasl\nytik\neaan\n",
    "boards.txt": "ca/tx\nab/c\nte/nx\n",
    "grid.txt": ".A.\n.#.\n...\n",
    "open.txt": "c..\n",
    "stuck.txt": "QA.\n.#.\n...\n",
    "two.json": '{"width": 2, "height": 1, "constraints": [[1, 1, 2, 1, 4]]}\n',
    "many.jsonl": '{"width": 2, "height": 1, "constraints": [[1, 1, 2, 1, 4], [1, 1, 1, 2, 3]]}\n{oops\n'
    '{"width": 2, "height": 1, "constraints": [[1, 1, 2, 1, 4], [1, 1, 1, 2, 2]]}\n',
}
LIST = {"dictionary": "words.txt"}
# A verb, its positional arguments in Python, and its keywords.
CALLS = [
    ("boggle solve", [Path("board.txt")], {**LIST, "min_length": 4, "sort": "length"}),
    ("boggle solve", [Path("boards.txt")], {**LIST, "impl": "dlb"}),
    ("boggle check", [Path("board.txt"), ["rain", "cat", "zoo"]], LIST),
    ("boggle score", [Path("boards.txt")], {**LIST, "rules": "classic"}),
    ("boggle generate", [], {**LIST, "count": 2, "seed": 4, "include": ["cat"]}),
    ("boggle optimize", [], {**LIST, "size": "2x2", "stop_at": 1, "seed": 1, "jobs": 1}),
    ("kakuro solve", [Path("sample")], {"count": True}),
    ("kakuro solve", [Path("two.json")], {"unique": True}),
    ("kakuro solve", [Path("many.jsonl")], {}),
    ("kakuro generate", [], {"size": "4x4", "count": 2, "difficulty": "easy", "seed": 3}),
    ("kakuro grade", [Path("many.jsonl")], {}),
    ("kakuro explain", [Path("sample")], {"steps": 3}),
    ("kakuro convert", [Path("sample")], {"to": "kak"}),
    ("crossword solve", [Path("grid.txt")], {**LIST, "best": True, "jobs": 1}),
    ("crossword solve", [Path("open.txt")], {**LIST, "all": True, "exclude": ["c o w"]}),
    ("crossword solve", [Path("open.txt")], {**LIST, "count": True, "min_score": 60}),
    ("crossword solve", [Path("stuck.txt")], LIST),
    ("crossword candidates", [Path("open.txt")], {**LIST, "slot": "1A", "limit": 2}),
    ("crossword candidates", [Path("stuck.txt")], {**LIST, "slot": "1D"}),
    ("crossword why", [Path("stuck.txt")], {**LIST, "jobs": 1}),
    ("crossword check", [Path("grid.txt")], {"allow_unchecked": True}),
    ("crossword convert", [Path("grid.txt")], {"clear": True}),
    ("dict lookup", [["ca", "cat"]], {**LIST, "delete": ["cat"]}),
    ("dict search", ["c?t"], {**LIST, "sort": "word"}),
    ("dict search", ["zz"], LIST),
    ("dict info", [], LIST),
]
EVERY_VERB = [" ".join(path) for path in VERBS if path != ("bench",)]
each_call = pytest.mark.parametrize(("verb", "arguments", "options"), CALLS, ids=[verb for verb, *_ in CALLS])


def function_of(verb):
    command, name = verb.split()
    return getattr(getattr(puzzlecli, PACKAGES.get(command, command)), name)


def keyword_of(flag):
    return "dictionary" if flag == "--dict" else flag.removeprefix("--").replace("-", "_")


def command_line(verb, arguments, options):
    flags = {keyword_of(option.opts[-1]): option.opts[-1] for option in VERBS[tuple(verb.split())].params}
    line = verb.split()
    for argument in arguments:
        flag = PUZZLE_FLAGS.get(line[0])
        line += [flag] if isinstance(argument, Path) and flag in flags.values() else []
        line += argument if isinstance(argument, list) else [argument]
    for name, value in options.items():
        for each in value if isinstance(value, list) else [value]:
            line += [flags[name]] if each is True else [flags[name], each]
    return line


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
            assert default is inspect.Parameter.empty or default == option.default, flag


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
