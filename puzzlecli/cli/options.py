"""The options that several verbs share.

A `TypedDict` of options is a group. A verb with a parameter of that type gets all of its options, and receives them
as one mapping, whose keys are the keywords of the library's functions.
"""

import math
from typing import Annotated, NamedTuple, TypedDict

import typer

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.render.paper import Paper
from puzzlecli.verbs.output import Format
from puzzlecli.words.interface import Impl

WORDS_PANEL = "Words"
RULES_PANEL = "Rules"
SEARCH_PANEL = "Search"
OUTPUT_PANEL = "Output"


class Default(NamedTuple):
    """The default of an option in a group, given last in its `Annotated`. Without one it is None."""

    value: object


class ListName(str):
    """Names a word list. The library may take plain strings for the words themselves, which a command never means."""


def positive_seconds(seconds: float | None) -> float | None:
    if seconds is not None and (math.isnan(seconds) or seconds <= 0):
        raise typer.BadParameter("must be more than 0 seconds")
    return seconds


DictOption = Annotated[
    list[str] | None,
    typer.Option(
        "--dict",
        metavar="FILE",
        callback=lambda names: names and list(map(ListName, names)),
        help="A word list, or a bundled one: words, crossword. May repeat; the later score wins.",
        rich_help_panel=WORDS_PANEL,
    ),
]
ImplOption = Annotated[
    str | None,
    typer.Option(
        "--impl",
        metavar="NAME",
        help="The structure that holds the words: list, sorted, dlb, trie (the default), or your own as mine.py:Class.",
        autocompletion=lambda: list(Impl),
        rich_help_panel=WORDS_PANEL,
    ),
]
MinScoreOption = Annotated[
    int | None,
    typer.Option("--min-score", metavar="N", help="Leave out words that score less.", rich_help_panel=WORDS_PANEL),
]
KeepAccentsOption = Annotated[
    bool | None,
    typer.Option(
        "--keep-accents/--no-keep-accents",
        help="Keep every accented letter, or fold them all.",
        show_default=False,
        rich_help_panel=WORDS_PANEL,
    ),
]
KeepLettersOption = Annotated[
    str | None,
    typer.Option(
        "--keep-letters", metavar="TEXT", help="Keep just these, such as ñ or éç.", rich_help_panel=WORDS_PANEL
    ),
]
TimeoutOption = Annotated[
    float | None,
    typer.Option(
        "--timeout",
        metavar="SECONDS",
        callback=positive_seconds,
        help="The time allowed for each puzzle's search.",
        rich_help_panel=SEARCH_PANEL,
    ),
]
SeedOption = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="The same seed gives the same result.", rich_help_panel=SEARCH_PANEL),
]
JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, max=limits.JOBS, help="How many cores to use.", rich_help_panel=SEARCH_PANEL
    ),
]
FormatOption = Annotated[
    Format | None,
    typer.Option(
        "--format",
        metavar="NAME",
        help="rich, plain or json. The default is rich on a terminal, else plain.",
        rich_help_panel=OUTPUT_PANEL,
    ),
]
OutputOption = Annotated[
    str | None,
    typer.Option(
        "-o",
        "--output",
        metavar="FILE",
        help="Write here, whole or not at all. A known suffix picks the format.",
        rich_help_panel=OUTPUT_PANEL,
    ),
]
StatsOption = Annotated[
    bool, typer.Option("--stats", help="Report times and nodes on stderr.", rich_help_panel=OUTPUT_PANEL)
]
TraceOption = Annotated[
    str | None,
    typer.Option(
        "--trace", metavar="FILE", help="Write the search's steps here, as JSON Lines.", rich_help_panel=SEARCH_PANEL
    ),
]
WatchOption = Annotated[
    bool, typer.Option("--watch", help="Draw the search live, a step at a time.", rich_help_panel=SEARCH_PANEL)
]
FilesArgument = Annotated[
    list[str] | None, typer.Argument(metavar="[[DICT] GRID]", help="As --dict and --grid.", show_default=False)
]
AnswerArgument = Annotated[
    str, typer.Argument(metavar="ANSWER", help="A file with an answer as solve prints it, or - for stdin.")
]
PaperOption = Annotated[
    Paper,
    typer.Option(
        "--paper",
        metavar="NAME",
        help="For a PDF: letter, a4, a5 or 6x9.",
        case_sensitive=False,
        rich_help_panel=OUTPUT_PANEL,
    ),
    Default(Paper.LETTER),
]


class AccentOptions(TypedDict):
    keep_accents: KeepAccentsOption
    keep_letters: KeepLettersOption


class ListOptions(TypedDict):
    dictionary: DictOption
    keep_accents: KeepAccentsOption
    keep_letters: KeepLettersOption


class WordOptions(ListOptions):
    min_score: MinScoreOption


class SearchOptions(TypedDict):
    timeout: TimeoutOption
    seed: SeedOption
    jobs: JobsOption


class OutputOptions(TypedDict):
    format: FormatOption
    output: OutputOption


def puzzle_file(files: list[str] | None, option: str | None, lists: ListOptions | None = None) -> str | None:
    """The puzzle's file, from `[DICT] GRID` as the exercises type it, or else from its option. A DICT joins `lists`."""
    if not files:
        return option
    if len(files) > (1 if lists is None else 2):
        raise InputError(
            f"expected {'one file' if lists is None else 'a word list and a grid'}, not {len(files)} files"
        )
    if option is not None and (lists is None or len(files) > 1):
        raise InputError("the puzzle is named twice, as an argument and by its option")
    if lists is not None and (len(files) > 1 or option is not None):
        lists["dictionary"] = [ListName(files[0]), *(lists["dictionary"] or ())]
    return files[-1] if option is None else option
