"""Command groups that load a verb only when it is used, since start-up is most of a small job."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

import typer
from typer.core import TyperGroup
from typer.exceptions import Exit

from puzzlecli import bundled
from puzzlecli.cli.commands import command_for, help_from

if TYPE_CHECKING:  # The types in Typer's own signatures, which it does not export.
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
            raise Exit(2)
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Context, args: list[str]) -> tuple[str | None, Command | None, list[str]]:
        if args[0] not in self.verbs and not ctx.resilient_parsing:
            near = get_close_matches(args[0], self.verbs, 1)
            hint = f"Did you mean {near[0]!r}?" if near else f"Choose from {', '.join(self.verbs)}."
            ctx.fail(f"No such command {args[0]!r}. {hint}")
        return super().resolve_command(ctx, args)


class PuzzleGroup(LazyGroup):
    """A group that solves when no verb is named."""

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

    def shell_complete(self, ctx: Context, incomplete: str) -> list[CompletionItem]:
        if incomplete.startswith("-"):
            solve = self.verbs[DEFAULT_VERB]()
            return solve.shell_complete(typer.Context(solve, parent=ctx, resilient_parsing=True), incomplete)
        return super().shell_complete(ctx, incomplete)


def group_for(name: str, package_name: str, verbs: Sequence[str]) -> LazyGroup:
    """The verbs of a package, whose docstring is the group's help."""
    package, kind = import_module(package_name), PuzzleGroup if DEFAULT_VERB in verbs else LazyGroup
    group = kind(
        name=name, subcommand_metavar="[VERB]" if kind is PuzzleGroup else "VERB", **help_from(package.__doc__)
    )
    group.verbs = {verb: partial(_command, package, verb, name) for verb in verbs}
    return group


def _command(package: ModuleType, verb: str, puzzle: str) -> Command:
    """A verb that needs a screen is not among its package's public names."""
    home = package if verb in package.__all__ else import_module(f"{package.__name__}.{verb}")
    return command_for(getattr(home, verb), puzzle)
