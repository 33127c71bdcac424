"""The options that several verbs share."""

import math
from enum import StrEnum
from typing import Annotated

import typer

from puzzlecli import limits
from puzzlecli.words.interface import Impl

DEFAULT_SEED = 0
WORDS_PANEL = "Words"
SEARCH_PANEL = "Search"
OUTPUT_PANEL = "Output"


class Format(StrEnum):
    RICH = "rich"
    PLAIN = "plain"
    JSON = "json"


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
    bool, typer.Option("--keep-accents", help="Treat accented letters as their own.", rich_help_panel=WORDS_PANEL)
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
