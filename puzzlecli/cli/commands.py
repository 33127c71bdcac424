"""Makes a verb's command from its function: flags from its declared options, and help from its docstring."""

from collections.abc import Callable
from functools import partial
from inspect import Parameter, signature
from types import NoneType
from typing import TYPE_CHECKING, Annotated, Any, TypedDict, get_args, get_origin

import typer
from typer.core import TyperArgument, TyperCommand, TyperOption

from puzzlecli.cli import inputs
from puzzlecli.cli.session import Session
from puzzlecli.cli.streams import say
from puzzlecli.errors import InputError
from puzzlecli.text.printable import joined
from puzzlecli.verbs.declaring import Option, Panel, documents_of, keywords_of, option_of
from puzzlecli.verbs.output import Format

if TYPE_CHECKING:  # The types in Typer's own signatures, which it does not export.
    from typer._click import Command, Context

Verb = Callable[..., Any]
FULL_SCREEN_VERBS = ("edit", "play")
_FORMATS = "{choices}. The default is rich on a terminal, else plain."
_FILE = "Write here, whole or not at all. A known suffix picks the format."


class OutputOptions(TypedDict):
    """Every verb that prints takes these. In Python, a result's `save` and a `Monitor` do their work."""

    format: Annotated[str | None, Option(_FORMATS, "NAME", Panel.OUTPUT, choices=Format)]
    output: Annotated[str | None, Option(_FILE, "FILE", Panel.OUTPUT, flag="-o --output")]
    stats: Annotated[bool, Option("Report times and nodes on stderr.", panel=Panel.OUTPUT)]


class VerbCommand(TyperCommand):
    def parse_args(self, ctx: "Context", args: list[str]) -> list[str]:
        """Warns of a second value for an option that takes one, which would silently replace the first."""
        given = [] if ctx.resilient_parsing else self.make_parser(ctx).parse_args(list(args))[2]
        for option in dict.fromkeys(given):
            if given.count(option) > 1 and not (option.multiple or getattr(option, "is_flag", False)):
                say(f"{option.opts[0]} takes one value, so only the last was used")
        return super().parse_args(ctx, args)


def command_for(verb: Verb, puzzle: str = "") -> "Command":
    name, parameters = verb.__name__, [*signature(verb).parameters.values()]
    if inputs.takes_puzzle(verb):
        parameters = [*inputs.puzzle_parameters(verb, puzzle), *parameters]
    if name not in FULL_SCREEN_VERBS:
        parameters += keywords_of(OutputOptions)
    declared = [(each, option) for each in parameters if (option := option_of(each.annotation))]
    declared.sort(key=lambda pair: [*Panel].index(pair[1].panel))
    return VerbCommand(
        name,
        callback=partial(_run, verb, puzzle),
        params=[_typer_parameter(*pair) for pair in declared],
        **help_from(verb.__doc__),
    )


def _run(verb: Verb, puzzle: str, /, **values: Any) -> None:
    if verb.__name__ in FULL_SCREEN_VERBS:
        from puzzlecli.cli.full_screen import FullScreen

        session: Session = FullScreen(f"{puzzle} {verb.__name__}")
    else:
        session = Session(values.pop("output"), values.pop("format"), documents_of(verb, values), values.pop("stats"))
    with session:
        if inputs.takes_puzzle(verb):
            values["puzzle"] = inputs.named_puzzle(verb, puzzle, values)
        if "watch" in values:
            values["watch"] = session.watcher() if values["watch"] else None
        session.show(verb(**values, monitor=session.monitor))


def _typer_parameter(parameter: Parameter, option: Option) -> TyperArgument | TyperOption:
    kinds = {bool} if parameter.name == "watch" else _kinds(parameter.annotation)  # In Python, `watch` is a function.
    kind = next((each for each in (bool, str, float, int) if each in kinds), str)
    choices, is_required = [*map(str, option.choices or option.suggestions or ())], parameter.default is parameter.empty
    default = None if is_required else parameter.default
    shared: dict[str, Any] = {
        "type": kind,
        "required": is_required,
        "default": default,
        "show_default": bool(default),
        "callback": partial(_converted, option),
        "metavar": option.metavar or None,
        "help": _literal(option.help.replace("{choices}", joined(choices, "or"))),
        "autocompletion": (lambda *_: choices) if choices else None,
    }
    if parameter.kind is not parameter.KEYWORD_ONLY and not option.flag:
        return TyperArgument(param_decls=[parameter.name], nargs=-1 if option.many else 1, **shared)
    flag = option.flag_for(parameter.name)
    if option.many:
        shared["help"] += " May repeat."
    if kind is bool and NoneType in kinds:
        flag += f"/--no-{flag[2:]}"
    return TyperOption(
        param_decls=[parameter.name, *flag.split()],
        is_flag=kind is bool,
        multiple=option.many,
        hidden=not option.help,
        rich_help_panel=option.panel,
        **shared,
    )


def _kinds(annotation: object) -> set[object]:
    """The members of an option's union, or else its one type."""
    hint = get_args(annotation)[0]
    return set(get_args(hint)) if get_origin(hint) else {hint}


def _converted(option: Option, context: "Context", parameter: object, value: Any) -> object:
    """Checks a value as it is parsed, so that a bad one is refused before any input is waited for."""
    if value is None or (option.many and not value):
        return None
    parse = option.parse or (lambda text: text)
    try:
        return option.checked([*map(parse, value)] if option.many else parse(value), "")
    except InputError as error:
        raise typer.BadParameter(str(error)) from None


def help_from(docstring: str | None) -> dict[str, Any]:
    """A command's help settings. `Examples:` starts its foot, and a paragraph that starts `In Python` is left out."""
    text, _, examples = (docstring or "").partition("Examples:")
    paragraphs = (" ".join(paragraph.split()) for paragraph in text.strip().split("\n\n"))
    lines = [f"[cyan]{_literal(line.strip())}[/]" for line in examples.strip().splitlines()]
    return {
        "help": _literal("\n\n".join(each for each in paragraphs if not each.startswith("In Python"))),
        "epilog": "\n".join(["[bold]Examples[/]", *lines]) if lines else None,
        "rich_markup_mode": "rich",
    }


def _literal(text: str) -> str:
    return text.replace("[", "\\[")
