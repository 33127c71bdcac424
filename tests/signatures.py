"""What the command and the library accept, as they declare it."""

import inspect
import sys
from typing import get_args

import typer

from puzzlecli.cli.main import app


def verbs(command, path=()):
    if not hasattr(command, "verbs"):
        return {path: command}
    below = (verbs(command.get_command(None, name), (*path, name)) for name in command.verbs)
    return {path: verb for some in below for path, verb in some.items()}


ALL_VERBS = verbs(typer.main.get_command(app))
VERBS = {path: verb for path, verb in ALL_VERBS.items() if path[-1] not in ("edit", "play")}  # Those need a terminal.


def keywords(function):
    """Each parameter's default. Those of an `Unpack` have none that can be read."""
    found = {}
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            hint = parameter.annotation
            (options,) = get_args(eval(hint, vars(sys.modules[function.__module__])) if isinstance(hint, str) else hint)
            found |= dict.fromkeys(options.__annotations__, parameter.empty)
        else:
            found[name] = parameter.default
    return found
