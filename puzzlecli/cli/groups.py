"""Command groups that build a verb only when it is used, since start-up is most of a small job."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial
from inspect import Parameter, Signature, signature
from typing import TYPE_CHECKING, Any, is_typeddict

import typer
from typer.core import TyperCommand, TyperGroup

from puzzlecli import bundled
from puzzlecli.cli.options import Default
from puzzlecli.cli.streams import say

if TYPE_CHECKING:  # The types in `TyperGroup`'s own signatures, which Typer does not export.
    from typer._click import Command, Context
    from typer._click.shell_completion import CompletionItem

DEFAULT_VERB = "solve"
HELP_NAMES = ["--help", "-h"]


class LazyGroup(TyperGroup):
    """`verbs` maps each name to what makes its command."""

    verbs: dict[str, Callable[[], Command]]

    def list_commands(self, ctx: Context) -> list[str]:
        return list(self.verbs)

    def get_command(self, ctx: Context, cmd_name: str) -> Command | None:
        if cmd_name in self.verbs and cmd_name not in self.commands:
            self.commands[cmd_name] = self.verbs[cmd_name]()
        return self.commands.get(cmd_name)

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        if not args and not ctx.resilient_parsing:
            ctx.get_help()  # Rich prints it.
            raise typer.Exit(2)
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Context, args: list[str]) -> tuple[str | None, Command | None, list[str]]:
        if args[0] not in self.verbs and not ctx.resilient_parsing:
            near = get_close_matches(args[0], self.verbs, 1)
            hint = f"Did you mean {near[0]!r}?" if near else f"Choose from {', '.join(self.verbs)}."
            ctx.fail(f"No such command {args[0]!r}. {hint}")
        return super().resolve_command(ctx, args)


class PuzzleGroup(LazyGroup):
    """A group that solves when no verb is named, and whose help shows the options for that."""

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        if args[:1] and args[0] in HELP_NAMES:
            return super().parse_args(ctx, args)
        if (not args and not ctx.resilient_parsing) or (args and self._is_for_solve(args[0])):
            args = [DEFAULT_VERB, *args]
        return super().parse_args(ctx, args)

    def _is_for_solve(self, first: str) -> bool:
        """An option or a file. A verb wins over a file of its name, and any other bare word is a mistyped verb."""
        if first in self.verbs:
            return False
        is_file = not first.isidentifier() or os.path.exists(first)
        return is_file or first in bundled.WORD_LISTS or first in bundled.boards(self.name or "")

    def format_help(self, ctx: Context, formatter: Any) -> None:
        solve = self._default(ctx)
        options = [option for option in solve.params if option.param_type_name == "option"]
        shown = LazyGroup(name=self.name, help=solve.help, params=options, rich_markup_mode="rich")
        shown.verbs, shown.epilog = self.verbs, solve.epilog
        shown.format_help(ctx, formatter)

    def shell_complete(self, ctx: Context, incomplete: str) -> list[CompletionItem]:
        if incomplete.startswith("-"):
            solve = self._default(ctx)
            return solve.shell_complete(typer.Context(solve, parent=ctx, resilient_parsing=True), incomplete)
        return super().shell_complete(ctx, incomplete)

    def _default(self, ctx: Context) -> Command:
        solve = self.get_command(ctx, DEFAULT_VERB)
        assert solve is not None
        return solve


class Verb(TyperCommand):
    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        """Warns of a second value for an option that takes one, which would silently replace the first."""
        given = [] if ctx.resilient_parsing else self.make_parser(ctx).parse_args(list(args))[2]
        for option in dict.fromkeys(given):
            if given.count(option) > 1 and not (option.multiple or getattr(option, "is_flag", False)):
                say(f"{option.opts[0]} takes one value, so only the last was used")
        return super().parse_args(ctx, args)


def group(name: str, summary: str, functions: Sequence[Callable[..., None]]) -> LazyGroup:
    """A group of verbs. The summary may end with examples, as a verb's docstring does."""
    text, examples = split_examples(summary)
    verbs = {function.__name__: partial(as_command, function) for function in functions}
    kind = PuzzleGroup if DEFAULT_VERB in verbs else LazyGroup
    made = kind(name=name, help=text, epilog=examples, rich_markup_mode="rich")
    made.verbs, made.subcommand_metavar = dict(verbs), "[VERB]" if kind is PuzzleGroup else "VERB"
    return made


def split_examples(docstring: str) -> tuple[str, str | None]:
    """A docstring's description, and the lines after `Examples:` laid out for the foot of the help."""
    text, _, examples = docstring.partition("Examples:")
    paragraphs = (" ".join(paragraph.split()) for paragraph in text.strip().split("\n\n"))
    lines = [_literal(line.strip()) for line in examples.strip().splitlines()]
    foot = "\n".join(["[bold]Examples[/]", *(f"[cyan]{line}[/]" for line in lines)])
    return _literal("\n\n".join(paragraphs)), foot if lines else None


def _literal(text: str) -> str:
    return text.replace("[", "\\[")


def as_command(function: Callable[..., None]) -> Command:
    text, examples = split_examples(function.__doc__ or "")
    app = typer.Typer(add_completion=False, rich_markup_mode="rich")
    app.command(function.__name__, cls=Verb, help=text, epilog=examples)(_with_groups_expanded(function))
    return typer.main.get_command(app)


def _with_groups_expanded(verb: Callable[..., None]) -> Callable[..., None]:
    """The verb as Typer needs it, with a parameter for each option of its option groups."""
    parameters: list[Parameter] = []
    groups: dict[str, list[str]] = {}
    for name, parameter in signature(verb).parameters.items():
        if not is_typeddict(parameter.annotation):
            parameters.append(parameter.replace(kind=Parameter.KEYWORD_ONLY))
            continue
        groups[name] = list(parameter.annotation.__annotations__)
        for key, option in parameter.annotation.__annotations__.items():
            default = last.value if isinstance(last := option.__metadata__[-1], Default) else None
            parameters.append(Parameter(key, Parameter.KEYWORD_ONLY, default=default, annotation=option))

    def call(**values: object) -> None:
        grouped = {name: {key: values.pop(key) for key in keys} for name, keys in groups.items()}
        verb(**grouped, **values)

    call.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    call.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return call
