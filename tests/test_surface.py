"""Pins what the manual shows, which programs may rely on. After an addition, a run leaves the new list to copy."""

import enum
import inspect
import json
import re
from collections import defaultdict
from pathlib import Path

import pytest

import puzzlecli
from puzzlecli.cli.commands import OutputOptions
from puzzlecli.cli.session import EXIT_CODES
from puzzlecli.verbs.declaring import keywords_of, option_of
from tests.calls import flag_of
from tests.signatures import ALL_VERBS, function_of

PINNED = Path(__file__).with_name("surface.txt")
ROOT = Path(__file__).parents[1]
OPEN_KAKURO = '{"width": 2, "height": 1, "constraints": [[1, 1, 2, 1, 4]]}'
BAD_KAKURO = '{"width": 2, "height": 1, "constraints": [[1, 1, 2, 1, 4], [1, 1, 1, 2, 2]]}'
# Between them these print every kind of record. Stdin follows the `<`.
COMMANDS = [
    "boggle --grid sample",
    "boggle check --grid sample satin zoo",
    "boggle verify --grid sample - < satin 1 1 LDRS",
    "boggle round --grid sample mine.txt theirs.txt",
    "boggle score < abcd",
    "mark kakuro s01 --case sample --run {submission}",
    "boggle generate --seed 1",
    "boggle optimize --size 2x2 --stop-at 1 --seed 1",
    "kakuro --constraints sample --unique",
    "kakuro --constraints sample --count",
    f"kakuro --unique < {OPEN_KAKURO}",
    f"kakuro < {BAD_KAKURO}",
    "kakuro generate --size 5x5 --seed 1",
    "kakuro grade --constraints sample",
    "kakuro explain --constraints sample",
    "kakuro convert --constraints sample --to kak",
    "kakuro verify --constraints sample - < .64.\n2739\n1827\n.51.",
    "kakuro hint --constraints sample",
    "kakuro combos 16 2",
    "crossword --best < c.t",
    "crossword --count < c.t",
    "crossword --grid nowhere",
    "crossword candidates --slot 1A < c.t",
    "crossword candidates --slot 1A --timeout 1e-9 < c.t",
    "crossword why < qz.",
    "crossword check < #qzx\n....",
    "crossword convert < c.t",
    "crossword --redo 1A < cat",
    "crossword verify --grid sample - < cat",
    "crossword design cat --size 3x3 --seed 1",
    "crossword freeform - --seed 1 < river,It flows\ndelta,Its end",
    "crossword clue --from clues.csv < cat",
    "crossword clue --from clues.csv --suggest 1A < cat",
    "dict lookup cat",
    "dict search c?t",
    "dict info",
    "dict tree zy --depth 1",
    "dict search --anagram tac",
    "dict set mine.txt cat 60",
    "dict ban mine.txt cat",
    "bench --grid given3 --runs 1 --impl dlb",
]


def flags():
    for path, command in ALL_VERBS.items():
        declared = {name: option_of(each.annotation) for name, each in parameters(function_of(path)).items()}
        declared |= {each.name: option_of(each.annotation) for each in keywords_of(OutputOptions)}
        for parameter in command.params:
            option = declared.get(parameter.name)
            for flag in parameter.opts + parameter.secondary_opts if parameter.param_type_name == "option" else ():
                yield " ".join(["puzzle", *path]), flag
                for choice in (option and (option.choices or option.suggestions)) or ():
                    yield " ".join(["puzzle", *path, flag]), str(choice)


def parameters(function):
    return inspect.signature(function).parameters


def function_members(name, function):
    """A positional parameter has its place before it, as in `1:puzzle`. A default follows, unless it is None."""
    for place, each in enumerate((each for each in parameters(function).values() if each.name != "self"), 1):
        default = "" if each.default in (each.empty, None) else f"={json.dumps(each.default)}"
        yield f"{name}()", f"{f'{place}:' * (each.kind < each.KEYWORD_ONLY)}{each.name}{default}"


def members(owner, name, value):
    yield owner, name
    whole = f"{owner}.{name}"
    if inspect.ismodule(value):
        for key in value.__all__:
            is_at_top = getattr(puzzlecli, key, None) is getattr(value, key)
            yield from [(whole, key)] if is_at_top else members(whole, key, getattr(value, key))
    elif inspect.isfunction(value):
        yield from function_members(whole, value)
    elif isinstance(value, enum.EnumType):
        yield from ((whole, f"{member.name}={json.dumps(member.value)}") for member in value)
    elif inspect.isclass(value):
        ours = [base for base in reversed(value.__mro__) if base.__module__.startswith("puzzlecli")]
        held = {key: item for base in ours for key, item in (inspect.get_annotations(base) | vars(base)).items()}
        is_made_by_users = not hasattr(value, "__dataclass_fields__") and name not in ("DictInterface", "Results")
        if is_made_by_users and "__init__" in held:
            yield from function_members(whole, held["__init__"])
        for key, item in held.items():
            if not key.startswith("_") and (value is puzzlecli.Result or key not in vars(puzzlecli.Result)):
                yield from members(whole, key, item if inspect.isfunction(item) else None)


def keys(value, path):
    """A table keyed by numbers or by free text has no keys to pin."""
    for key, item in value.items() if isinstance(value, dict) else ():
        if key.isidentifier():
            yield path, key
            yield from keys(item, f"{path} .{key}")
    for item in value if isinstance(value, list) else ():
        yield from keys(item, f"{path}[]")


def json_keys(puzzle):
    for command in COMMANDS:
        arguments, _, stdin = command.partition(" < ")
        verb = " ".join(arguments.partition(" -")[0].split()[:2])
        for record in puzzle(*arguments.split(), "--format", "json", stdin=stdin or None).records:
            yield from keys(record, f"json {verb}")


def names_in(pages):
    """The words and flags that pages set as code."""
    code = " ".join(span for page in pages for span in re.findall(r"```.*?```|`[^`]*`", page, re.DOTALL))
    return {*re.findall(r"\w+", code), *re.findall(r"[-\w]+", code)}


def is_shown(owner, member, names):
    """A JSON key or a flag must be named. So must a Python name, with what holds it; a keyword counts by its flag."""
    name = member.partition("=")[0].rpartition(":")[2]
    holders = re.findall(r"\w+", owner)[1:] if owner.startswith("puzzlecli") else []
    is_keyword = owner.endswith("()") and flag_of(name) in names
    return (name in names or is_keyword) and names.issuperset(holders)


def as_text(surface):
    lines = defaultdict(list)
    for owner, member in sorted(surface):
        lines[owner].append(member)
    return "".join(f"{owner}: {' '.join(held)}\n" for owner, held in lines.items())


def pinned():
    lines = (line.partition(": ") for line in PINNED.read_text().splitlines())
    return {(owner, member) for owner, _, held in lines for member in held.split()}


def test_a_name_is_shown_only_if_it_is_set_as_code():
    names = names_in(["Pass `--min-score 50` to `crossword.solve`, but no floor."])
    assert is_shown("puzzlecli.crossword.solve()", "min_score", names) and is_shown("puzzle dict", "--min-score", names)
    assert not is_shown("puzzlecli.crossword.why()", "min_score", names) and not is_shown("json dict", "floor", names)


@pytest.mark.compiled
def test_what_the_manual_shows_is_pinned(puzzle, write, tmp_path):
    for name, text in {"mine.txt": "satin\n", "theirs.txt": "rain\n", "clues.csv": "cat,Purrer\n"}.items():
        write(name, text)
    surface = {
        *flags(),
        *(("exit codes", f"{status}={code}") for status, code in EXIT_CODES.items()),
        *(pair for name in puzzlecli.__all__ for pair in members("puzzlecli", name, getattr(puzzlecli, name))),
        *json_keys(puzzle),
    }
    manual = [ROOT / "README.md", *(page for page in ROOT.glob("docs/*.md") if page.name != "architecture.md")]
    names = names_in(page.read_text(encoding="utf-8") for page in manual)
    shown = {pair for pair in surface if is_shown(*pair, names)}
    (tmp_path / "surface.txt").write_text(as_text(shown))
    assert not pinned() - surface, "these were promised"
    assert not pinned() - shown, "the manual no longer shows these"
    assert not shown - pinned(), f"the manual shows these, so pin them: {tmp_path / 'surface.txt'}"
