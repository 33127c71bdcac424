"""The options that several verbs share.

A `TypedDict` of options is a group. A verb with a parameter of that type gets all of its options, and receives them
as one mapping, whose keys are the keywords of the library's functions.
"""

import math
from typing import Annotated, NamedTuple, TypedDict

import typer

from puzzlecli import limits
from puzzlecli.output import Format
from puzzlecli.render.paper import Paper
from puzzlecli.words.interface import Impl

WORDS_PANEL = "Words"
RULES_PANEL = "Rules"
SEARCH_PANEL = "Search"
OUTPUT_PANEL = "Output"


class Default(NamedTuple):
    """The default of an option in a group, given last in its `Annotated`. Without one it is None."""

    value: object


def positive_seconds(seconds: float | None) -> float | None:
    if seconds is not None and (math.isnan(seconds) or seconds <= 0):
        raise typer.BadParameter("must be more than 0 seconds")
    return seconds


DictOption = Annotated[
    list[str] | None,
    typer.Option(
        "--dict",
        metavar="FILE",
        help="A word list, or a bundled one: words, crossword. May repeat; the later score wins.",
        rich_help_panel=WORDS_PANEL,
    ),
]
ImplOption = Annotated[
    Impl | None,
    typer.Option(
        "--impl",
        metavar="NAME",
        help="The structure that holds the words: list, sorted, dlb or trie (the default).",
        rich_help_panel=WORDS_PANEL,
    ),
]
MinScoreOption = Annotated[
    int | None,
    typer.Option("--min-score", metavar="N", help="Leave out words that score less.", rich_help_panel=WORDS_PANEL),
]
KeepAccentsOption = Annotated[
    bool,
    typer.Option("--keep-accents", help="Treat accented letters as their own.", rich_help_panel=WORDS_PANEL),
    Default(False),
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
PaperOption = Annotated[
    Paper,
    typer.Option(
        "--paper", metavar="NAME", help="For a PDF: letter or a4.", case_sensitive=False, rich_help_panel=OUTPUT_PANEL
    ),
    Default(Paper.LETTER),
]


class ListOptions(TypedDict):
    dictionary: DictOption
    keep_accents: KeepAccentsOption


class WordOptions(ListOptions):
    min_score: MinScoreOption


class SearchOptions(TypedDict):
    timeout: TimeoutOption
    seed: SeedOption
    jobs: JobsOption


class OutputOptions(TypedDict):
    format: FormatOption
    output: OutputOption
