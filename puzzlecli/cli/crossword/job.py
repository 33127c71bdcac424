"""The options that say what is to be filled and how, which `solve`, `candidates` and `why` share."""

from __future__ import annotations

from typing import Annotated, NamedTuple

import typer

from puzzlecli.cli import options
from puzzlecli.cli.session import Session
from puzzlecli.cli.sources import read_words
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.lexicon import Lexicon
from puzzlecli.crossword.model import Model
from puzzlecli.crossword.rules import Objective, Rules, RuleSet, Search
from puzzlecli.text.files import display_name, read_text
from puzzlecli.text.letters import fold, is_letter
from puzzlecli.words.interface import Impl

RULES_PANEL = "Rules"

RulesOption = Annotated[
    RuleSet | None,
    typer.Option(
        "--rules",
        metavar="NAME",
        help="course (the default for + and - boards) or standard (for all others).",
        rich_help_panel=RULES_PANEL,
    ),
]
RepeatsOption = Annotated[
    bool | None,
    typer.Option(
        "--repeats/--no-repeats",
        help="Whether an entry may appear twice. By default only under course rules.",
        show_default=False,
        rich_help_panel=RULES_PANEL,
    ),
]
ObjectiveOption = Annotated[
    Objective | None,
    typer.Option(metavar="NAME", help="What scores: letters (as in the course) or words.", rich_help_panel=RULES_PANEL),
]
LetterPointsOption = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="Lines such as `Q 10`, over Scrabble's points.", rich_help_panel=RULES_PANEL),
]
MaxSharedOption = Annotated[
    int | None,
    typer.Option(
        metavar="N", min=1, help="No two entries share more than N letters in a row.", rich_help_panel=RULES_PANEL
    ),
]
ExcludeOption = Annotated[
    list[str] | None,
    typer.Option(metavar="WORD", help="Leave out a word. May repeat.", rich_help_panel=options.WORDS_PANEL),
]
ExcludeFromOption = Annotated[
    list[str] | None,
    typer.Option(metavar="FILE", help="Leave out a list's words. May repeat.", rich_help_panel=options.WORDS_PANEL),
]
SearchOption = Annotated[
    Search,
    typer.Option(
        metavar="NAME",
        help="auto (the fastest), prefix (the exercise's: cell by cell, asking --impl) or propagate.",
        show_default=False,
        rich_help_panel=options.SEARCH_PANEL,
    ),
]
ClearOption = Annotated[bool, typer.Option("--clear", help="Empty the grid's letters first.")]


class WordChoice(NamedTuple):
    lists: list[str] | None
    min_score: int | None
    exclude: list[str] | None
    exclude_from: list[str] | None
    keep_accents: bool
    impl: Impl | None = None


def read_lexicon(session: Session, choice: WordChoice) -> Lexicon:
    listed = read_words(session, choice.lists, "crossword", keep_accents=choice.keep_accents)
    banned = ["".join(filter(is_letter, fold(word, choice.keep_accents))) for word in choice.exclude or ()]
    if choice.exclude_from:
        from puzzlecli.words.reading import read_lists

        banned += read_lists(choice.exclude_from, keep_accents=choice.keep_accents, may_be_empty=True)
    return Lexicon(listed, impl=choice.impl).with_floor(choice.min_score).without(banned)


def read_points(path: str | None, keep_accents: bool) -> dict[str, int]:
    if path is None:
        return {}
    from puzzlecli.crossword.formats.points import parse_points

    return parse_points(read_text(path), display_name(path), keep_accents)


def prepared_model(
    session: Session, grid: Grid, lexicon: Lexicon, rules: Rules, search: Search, region: set[Slot] | None = None
) -> Model:
    """Says on stderr where the search will not be what the options suggest."""
    with session.timed("build"):
        model = Model(grid, lexicon, rules, search, region)
        model.task.prepare()
    if (impl := lexicon.impl) is not None and model.task.search is Search.AUTO:
        session.note(f"--impl {impl} only supplies each slot's words here; with --search prefix it answers every step")
    if search is Search.PROPAGATE and model.task.search is Search.PREFIX:
        session.note("propagation takes at most 64 different letters, so this is a search by prefix")
    return model
