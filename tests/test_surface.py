"""Pins what programs may rely on. After an addition, `pytest tests/test_surface.py` leaves the new list to copy."""

import enum
import inspect
import json
import re
from pathlib import Path

import pytest
import typer

import puzzlecli
from puzzlecli.cli.main import app
from puzzlecli.cli.session import EXIT_CODES
from puzzlecli.words.interface import Impl
from tests.signatures import keywords

PINNED = Path(__file__).with_name("surface.txt")
OPEN_KAKURO = '{"width": 2, "height": 1, "constraints": [[1, 1, 2, 1, 4]]}'
BAD_KAKURO = '{"width": 2, "height": 1, "constraints": [[1, 1, 2, 1, 4], [1, 1, 1, 2, 2]]}'
# Between them these print every kind of record. Stdin follows the `<`.
COMMANDS = [
    "boggle --grid sample",
    "boggle check --grid sample satin zoo",
    "boggle verify --grid sample - < satin 1 1 LDRS",
    "boggle round --grid sample mine.txt theirs.txt",
    "boggle score < abcd",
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


def flags(command, path):
    for parameter in command.params:
        choices = getattr(parameter.type, "choices", ())
        choices = list(Impl) if parameter.opts == ["--impl"] else choices
        yield " ".join([path, "/".join(parameter.opts + parameter.secondary_opts), "|".join(choices)]).strip()
    for verb in getattr(command, "verbs", ()):
        yield from flags(command.get_command(None, verb), f"{path} {verb}")


def signature(function):
    parameters = [
        parameter.replace(annotation=parameter.empty) for parameter in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(parameters))


def function_members(name, function):
    """A line a parameter, so that a release can add one."""
    positional = [key for key, item in inspect.signature(function).parameters.items() if item.kind < item.KEYWORD_ONLY]
    yield f"puzzlecli.{name}({', '.join(positional)})"
    for key, default in keywords(function).items():
        yield f"puzzlecli.{name}: {key}" + ("" if default is inspect.Parameter.empty else f"={json.dumps(default)}")


def members(name, value):
    if inspect.ismodule(value):
        for key in value.__all__:
            member = getattr(value, key)
            if key in puzzlecli.__all__ and member is getattr(puzzlecli, key):
                yield f"puzzlecli.{name}.{key}"
            else:
                yield from (function_members if inspect.isfunction(member) else members)(f"{name}.{key}", member)
        return
    yield f"puzzlecli.{name}{signature(value) if inspect.isfunction(value) else ''}"
    if isinstance(value, enum.EnumType):
        yield from (f"puzzlecli.{name}.{member.name} = {member.value}" for member in value)
    elif inspect.isclass(value):
        ours = [base for base in reversed(value.__mro__) if base.__module__.startswith("puzzlecli")]
        attributes = {
            key: item
            for base in ours
            for key, item in (dict.fromkeys(inspect.get_annotations(base)) | vars(base)).items()
        }
        has_own_constructor = not hasattr(value, "__dataclass_fields__") and value not in (
            puzzlecli.DictInterface,
            puzzlecli.Results,
        )
        for key, item in attributes.items():
            if not key.startswith("_") or (key == "__init__" and has_own_constructor):
                yield f"puzzlecli.{name}.{key}{signature(item) if inspect.isfunction(item) else ''}"


def keys(value, path):
    """A table keyed by numbers or by free text has no keys to pin."""
    for key, item in value.items() if isinstance(value, dict) else ():
        if key.isidentifier():
            yield f"{path}.{key}"
            yield from keys(item, f"{path}.{key}")
    for item in value if isinstance(value, list) else ():
        yield from keys(item, f"{path}[]")


def json_keys(puzzle):
    for command in COMMANDS:
        arguments, _, stdin = command.partition(" < ")
        verb = " ".join(arguments.partition(" -")[0].split()[:2])
        for record in puzzle(*arguments.split(), "--format", "json", stdin=stdin or None).records:
            yield from keys(record, f"json {verb}: ")


def extends(now, before):
    """Whether a line keeps an earlier one's promise, and adds choices, or keywords that have defaults."""
    if not now.startswith(before.removesuffix(")")):
        return False
    added = now[len(before.removesuffix(")")) :]
    return bool(re.fullmatch(r"(, \*|, \w+=[^,]+)+\)" if before.endswith(")") else r"(\|\w+)+", added))


def test_only_an_addition_keeps_a_promise():
    assert extends("f(a, *, b=1, c=None)", "f(a, *, b=1)") and extends("--to a|b|c", "--to a|b")
    assert not any(extends(now, "f(a, b=1)") for now in ("f(a)", "f(a, b=12)", "f(a, b=1, c)", "f(a, c=2, b=1)"))
    assert not extends("--to a|bc", "--to a|b")


@pytest.mark.compiled
def test_the_public_surface_is_the_pinned_one(puzzle, write, tmp_path):
    for name, text in {"mine.txt": "satin\n", "theirs.txt": "rain\n", "clues.csv": "cat,Purrer\n"}.items():
        write(name, text)
    surface = {
        *flags(typer.main.get_command(app), "puzzle"),
        *(f"exit {code} {status}" for status, code in EXIT_CODES.items()),
        *(line for name in puzzlecli.__all__ for line in members(name, getattr(puzzlecli, name))),
        *json_keys(puzzle),
    }
    pinned = set(PINNED.read_text().splitlines())
    surface |= {line for line in pinned if any(extends(now, line) for now in surface)}
    (tmp_path / "surface.txt").write_text("".join(f"{line}\n" for line in sorted(surface)))
    assert not pinned - surface, "these were promised"
    assert not surface - pinned, f"if these are meant to be public, pin them: {tmp_path / 'surface.txt'}"
