"""What the command and the library accept, as they declare it."""

import inspect

from puzzlecli.cli.main import root_command


def verbs(command, path=()):
    if not hasattr(command, "verbs"):
        return {path: command}
    below = (verbs(command.get_command(None, name), (*path, name)) for name in command.verbs)
    return {path: verb for some in below for path, verb in some.items()}


ALL_VERBS = verbs(root_command())
VERBS = {path: verb for path, verb in ALL_VERBS.items() if path[-1] not in ("edit", "play")}  # Those need a terminal.


def function_of(path):
    """The function that a command was made from."""
    return ALL_VERBS[path].callback.args[0]


def keywords(function):
    """Each parameter's default."""
    return {name: parameter.default for name, parameter in inspect.signature(function).parameters.items()}
