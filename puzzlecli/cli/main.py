"""The entry point: the root command, usage errors, and how the process ends."""

import gc
import io
import os
import sys
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import pairwise

from typer.core import TyperOption
from typer.exceptions import Exit, TyperException

import puzzlecli
from puzzlecli.cli.commands import command_for, help_from
from puzzlecli.cli.groups import HELP_NAMES, LazyGroup, group_for
from puzzlecli.cli.streams import is_closed_pipe, say
from puzzlecli.native.arena import COMPILED, CPU_PATH
from puzzlecli.text.printable import json_line

COLLECTION_THRESHOLD = 20_000  # New objects between collections. A small job, imports included, makes fewer.
SUMMARY = """Solve, prove and make Boggle, Kakuro and crossword puzzles.

Examples:
puzzle boggle --board rwkb/tasl/ytik/eaan
puzzle kakuro --constraints sample --unique
puzzle crossword --grid sample --best
"""
VERBS = {
    "boggle": ("solve", "verify", "check", "round", "score", "generate", "optimize", "play"),
    "crossword": (
        "solve",
        "verify",
        "candidates",
        "why",
        "check",
        "convert",
        "generate",
        "design",
        "freeform",
        "clue",
        "edit",
        "play",
    ),
    "kakuro": ("solve", "verify", "generate", "grade", "explain", "hint", "combos", "convert", "play"),
    "dict": ("lookup", "search", "theme", "tree", "info", "set", "ban"),
}
PACKAGES = {"dict": "words"}  # Any other command has its package's name.


def root_command(*, offers_completion: bool = True) -> LazyGroup:
    root = LazyGroup(name="puzzle", context_settings={"help_option_names": HELP_NAMES}, **help_from(SUMMARY))
    root.verbs = {
        name: partial(group_for, name, f"puzzlecli.{PACKAGES.get(name, name)}", VERBS[name]) for name in VERBS
    }
    root.verbs["bench"] = lambda: command_for(import_module("puzzlecli.bench").bench)
    root.verbs["mark"] = lambda: command_for(puzzlecli.mark)
    about = "Show the version and the kernels."
    root.params = [TyperOption(param_decls=["--version"], is_flag=True, is_eager=True, callback=_version, help=about)]
    if offers_completion:
        from typer.main import get_install_completion_arguments  # See `typer_loading`.

        root.params += get_install_completion_arguments()
    return root


def _version(context: object, option: object, is_wanted: bool) -> None:
    if is_wanted:
        kernels = f"compiled kernels, {CPU_PATH}" if COMPILED else "uncompiled kernels"
        print(f"puzzle {puzzlecli.__version__} ({kernels})")
        raise Exit


def run(arguments: list[str]) -> int:
    """Runs one command line, and returns its exit code."""
    root = root_command(offers_completion=not arguments or arguments[0] not in VERBS)
    try:
        code = root.main(arguments, "puzzle", standalone_mode=False)
    except TyperException as error:
        _report_usage(error, arguments)
        return 2
    return code if isinstance(code, int) else 0


def _report_usage(error: TyperException, arguments: list[str]) -> None:
    say(f"error: {error.format_message()}")
    if (context := getattr(error, "ctx", None)) is not None:
        say(f"see `{context.command_path} --help`")
    if "--format=json" in arguments or ("--format", "json") in pairwise(arguments):
        print(json_line({"status": "error", "error": error.format_message()}), end="")


def main() -> int:
    """Runs the process's command line, and returns its exit code once all output is flushed."""
    gc.freeze()  # What has been imported lives until the end, so the collector need never look at it.
    gc.set_threshold(COLLECTION_THRESHOLD)
    gc.enable()
    sys.set_int_max_str_digits(100_000)  # A large grid's count has thousands of digits.
    _prepare_streams()
    code = 0
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        code = 130
    except SystemExit as leaving:  # Typer and Rich exit with 1 at a closed pipe, but 1 means "proved: there is none".
        code = 0 if isinstance(leaving.__context__, BrokenPipeError) or not leaving.code else 2
    except OSError as error:
        if code != 2 and not is_closed_pipe(error):  # With 2, the verb has said so.
            say(f"error: {error.filename or 'stdout'}: {error.strerror or error}")
        code = 0 if is_closed_pipe(error) else 2
    except Exception as error:  # Python would exit with 1 too.
        say(
            "error: out of memory"
            if isinstance(error, MemoryError)
            else f"error: internal fault, please report it: {error!r}"
        )
        code = 2
    _abandon_stdout()
    gc.freeze()
    return code


def _prepare_streams() -> None:
    """Pipes and files get UTF-8 whatever the locale. A terminal gets what it can show."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=_terminal_encoding() if stream.isatty() else "utf-8", errors="replace")


def _terminal_encoding() -> str | None:
    """Python's own choice, except that it takes LC_ALL=C for UTF-8, which such a terminal may not show."""
    is_chosen = "PYTHONIOENCODING" in os.environ or "PYTHONUTF8" in os.environ
    return "ascii" if os.environ.get("LC_ALL") in ("C", "POSIX") and not is_chosen else None


def _abandon_stdout() -> None:
    """Output that could not be written would fail again, noisily, as the interpreter shuts down."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
