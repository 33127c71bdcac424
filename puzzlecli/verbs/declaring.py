"""How a verb declares its options. Each call is checked against them, and `cli` makes the verb's command from them.

    @verb(writes=[".csv"])
    def grade(
        puzzle: OnePuzzle,
        *,
        limit: Annotated[int | None, Option("Stop at N puzzles.", "N", least=1)] = None,
        **options: Unpack[SearchOptions],
    ) -> Grade:

A positional parameter is an argument of the command, and a keyword is a flag. A `TypedDict` of options is a *group*,
which several verbs can share; the function gets all of its keys. These annotations are read as the module loads, so it
cannot have `from __future__ import annotations`.
"""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from functools import cache, wraps
from inspect import Parameter, Signature, signature
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast, get_args

from puzzlecli.errors import InputError
from puzzlecli.text.files import recording_reads
from puzzlecli.text.writing import FileId
from puzzlecli.verbs.arguments import chosen, repeated
from puzzlecli.verbs.results import Result, Results

P = ParamSpec("P")
T = TypeVar("T")
Documents = Collection[str] | Callable[[Mapping[str, Any]], Collection[str]]


class Panel(StrEnum):
    """The parts of a verb's help, in order."""

    MAIN = "Options"
    GOAL = "What to find"
    WORDS = "Words"
    RULES = "Rules"
    SEARCH = "Search"
    OUTPUT = "Output"
    PRINT = "SVG and PDF"
    EXERCISES = "For the exercises"
    LONG = "Long searches"


class Option(NamedTuple):
    """Stands in a parameter's `Annotated`. An empty `help` hides the flag, and `{choices}` in one lists those."""

    help: str
    metavar: str = ""
    panel: Panel = Panel.MAIN
    flag: str = ""  # If that is not the keyword, with hyphens.
    default: object = None  # For a member of a group, since a `TypedDict` has no defaults.
    choices: type[StrEnum] | None = None
    suggestions: type[StrEnum] | None = None  # For the shell to complete, where other values are valid too.
    least: int | None = None
    most: int | None = None
    above: float | None = None
    many: bool = False  # The flag may repeat, and the keyword takes one value or a list.
    parse: Callable[[str], object] | None = None  # Turns the command line's text into what the function takes.

    def __repr__(self) -> str:
        return repr(self.help)  # Python's `help` shows this in the verb's signature.

    def flag_for(self, keyword: str) -> str:
        return self.flag or "--" + keyword.replace("_", "-")

    def checked(self, value: Any, flag: str) -> object:
        """Refuses a value that is out of range. A choice, in either case, becomes its member."""
        if self.choices is not None:
            members = [chosen(self.choices, name, flag) for name in (repeated(value) if self.many else [value])]
            return members if self.many else members[0]
        if self.above is not None and not value > self.above:
            raise InputError(f"must be more than {self.above}", flag)
        if self.least is not None and value < self.least:
            raise InputError(f"must be at least {self.least}", flag)
        if self.most is not None and value > self.most:
            raise InputError(f"{value:,} is past the limit of {self.most:,}", flag)
        return value


def option_of(annotation: object) -> Option | None:
    """None for a parameter that only Python can give, such as `monitor`."""
    return cast("Option | None", getattr(annotation, "__metadata__", [None])[0])


@cache
def keywords_of(group: type) -> tuple[Parameter, ...]:
    return tuple(
        Parameter(name, Parameter.KEYWORD_ONLY, default=getattr(option_of(hint), "default", None), annotation=hint)
        for name, hint in group.__annotations__.items()
    )


def with_defaults(group: type[T], given: Mapping[str, object]) -> T:
    """All of a group's options, for code that serves verbs which take only some of them."""
    return cast(T, {each.name: given.get(each.name, each.default) for each in keywords_of(cast(type, group))})


def checks_options(function: Callable[P, T]) -> Callable[P, T]:
    """Checks each call, and fills in the defaults, for which None also stands. The signature then names every key."""
    written, parameters = signature(function), list[Parameter]()
    for each in written.parameters.values():
        parameters += keywords_of(*get_args(each.annotation)) if each.kind is each.VAR_KEYWORD else [each]
    declared = Signature(parameters, return_annotation=written.return_annotation)

    @wraps(function)
    def call(*arguments: object, **keywords: object) -> T:
        values = declared.bind(*arguments, **keywords).arguments
        for each in parameters:
            if values.get(each.name) is None and each.default is not each.empty:
                values[each.name] = each.default
            elif option := option_of(each.annotation):
                values[each.name] = option.checked(values[each.name], option.flag_for(each.name))
        return cast("Callable[..., T]", function)(**values)

    vars(call)["__signature__"] = declared
    return call


def verb(writes: Documents = ()) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`writes` are the suffixes of the verb's own file formats, or a function that gives those for a call's options.

    The result learns which files the call read, so that saving it cannot replace one of them.
    """

    def declare(function: Callable[P, T]) -> Callable[P, T]:
        checked = checks_options(function)

        @wraps(checked)
        def call(*arguments: P.args, **keywords: P.kwargs) -> T:
            inputs: set[FileId] = set()
            with recording_reads(inputs):
                result = checked(*arguments, **keywords)
            if isinstance(result, Result | Results):
                result._inputs = inputs
            return result

        vars(call)["writes"] = writes
        return call

    return declare


def documents_of(function: Callable[..., object], options: Mapping[str, object]) -> Collection[str]:
    """What a call could write. The command asks first, so that a bad `-o` fails before a long search."""
    writes: Documents = vars(function)["writes"]
    return writes(options) if callable(writes) else writes
