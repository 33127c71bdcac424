"""How a command line names a verb's `puzzle`: by an argument, by a flag, or by piping it in."""

from __future__ import annotations

import os
import select
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from inspect import Parameter, signature
from typing import Annotated, Any

from puzzlecli import bundled
from puzzlecli.cli.streams import say
from puzzlecli.errors import InputError
from puzzlecli.text.files import Source
from puzzlecli.verbs.declaring import Option, option_of

SILENT_SECONDS = 1.0
URL_STARTS = ("http://", "https://", "puzz.link/", "pzv.jp/")
# A puzzle's first flag names its file. Boggle's second has the board's own text.
FLAGS = {
    "boggle": {
        "grid": Option("A board or a batch of boards; a bundled board, such as sample; or - for stdin.", "FILE"),
        "board": Option("A board on one line, as in o[th]/er. # is a hole and ? is any letter.", "TEXT"),
    },
    "crossword": {
        "grid": Option("A text grid, .puz, .ipuz, .jpz or .xd file; a bundled board's name; or - for stdin.", "FILE")
    },
    "kakuro": {
        "constraints": Option(
            "A file of JSON or text grids, one or many; a puzz.link URL; a bundled puzzle's name; or - for stdin.",
            "FILE",
        )
    },
}
LIST_FIRST = {("boggle", "solve"), ("boggle", "play"), ("crossword", "solve")}  # The exercises type `DICT GRID`.


def takes_puzzle(verb: Callable[..., object]) -> bool:
    """Whether the verb's `puzzle` is one to read. That of `mark`, which declares it, names a kind of puzzle."""
    return "puzzle" in _arguments(verb) and option_of(signature(verb).parameters["puzzle"].annotation) is None


def puzzle_parameters(verb: Callable[..., object], puzzle: str) -> list[Parameter]:
    """The puzzle's flags, and an argument too unless the verb has another."""
    flags = FLAGS[puzzle]
    parameters = [_parameter(name, option, Parameter.KEYWORD_ONLY) for name, option in flags.items()]
    if _arguments(verb) != ["puzzle"]:
        return parameters
    flag = f"--{next(iter(flags))}"
    if (puzzle, verb.__name__) in LIST_FIRST:
        files = Option(f"As --dict and {flag}.", "[[DICT] GRID]", many=True)
    else:
        files = Option(f"As {flag}.", "[FILE]", many=True)
    return [_parameter("files", files, Parameter.POSITIONAL_ONLY), *parameters]


def named_puzzle(verb: Callable[..., object], puzzle: str, values: dict[str, Any]) -> Source | None:
    """Takes those parameters out of a command's values. None lets a verb that can make its own puzzle do so."""
    files = values.pop("files", None) or []
    flagged = {f"--{name}": text for name in FLAGS[puzzle] if (text := values.pop(name)) is not None}
    takes_list = (puzzle, verb.__name__) in LIST_FIRST
    if len(flagged) > 1:
        raise InputError(f"give {' or '.join(flagged)}, not both")
    if len(files) > 1 + takes_list:
        raise InputError(f"expected {'a word list and a grid' if takes_list else 'one file'}, not {len(files)} files")
    if len(files) + len(flagged) > 1 + takes_list:
        raise InputError("the puzzle is named twice, as an argument and by its option")
    if len(files) + len(flagged) == 2:
        from puzzlecli.words.options import ListName  # Kakuro's verbs load no word lists.

        values["dictionary"] = [ListName(files.pop(0)), *(values["dictionary"] or ())]
    name = next(iter([*files, *flagged.values()]), None)
    if name is None and signature(verb).parameters["puzzle"].default is None and not _stdin_is_piped():
        return None
    source = Source.of_text(flagged["--board"], "--board") if "--board" in flagged else _source(name, puzzle)
    if _stdin_readers([source, *values.values()]) > 1:
        flags = " or ".join(f"--{name}" for name in FLAGS[puzzle])
        raise InputError(f"stdin can hold only one of the inputs; name the puzzle with {flags}")
    return source


def _arguments(verb: Callable[..., object]) -> list[str]:
    return [name for name, each in signature(verb).parameters.items() if each.kind is not each.KEYWORD_ONLY]


def _parameter(name: str, option: Option, kind: Any) -> Parameter:
    return Parameter(name, kind, default=None, annotation=Annotated[str, option])


def _source(name: str | None, puzzle: str) -> Source:
    """The file or bundled board of this name; else what is piped in; else the sample."""
    if name is None and not _stdin_is_piped():
        say("no puzzle was given, so this is the bundled sample")
        name = "sample"
    elif name is None and sys.stderr.isatty() and _stdin_is_silent():
        say("waiting for a puzzle on stdin; name a file, or press Ctrl-C")
    if name and puzzle == "kakuro" and name.lower().startswith(URL_STARTS):
        return Source.of_text(name, "--constraints")  # The URL holds the whole puzzle, and is never fetched.
    return bundled.locate("-" if name is None else name, bundled.boards(puzzle))


def _stdin_readers(values: list[object]) -> int:
    return sum(
        _stdin_readers(value) if isinstance(value, list) else isinstance(value, Source) and value.path == "-"
        for value in values
    )


def _stdin_is_silent() -> bool:
    with suppress(OSError, ValueError):  # Windows cannot wait on a pipe.
        return not select.select([sys.stdin], [], [], SILENT_SECONDS)[0]
    return False


def _stdin_is_piped() -> bool:
    try:
        return not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)
    except (AttributeError, OSError, ValueError):
        return False
