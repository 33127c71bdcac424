"""`check`: a grid's symmetry, connection, entries and clues."""

from dataclasses import replace
from typing import Annotated, Unpack, overload

from puzzlecli.crossword.check.findings import Standards, review
from puzzlecli.crossword.check.results import Review
from puzzlecli.crossword.document import Style
from puzzlecli.crossword.options import note_lost_kind, words_by_style
from puzzlecli.crossword.reading import Batch, OnePuzzle, answer_each, document_of, is_batch
from puzzlecli.crossword.rules import RuleSet
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import accents_of
from puzzlecli.verbs.results import Failure, Results
from puzzlecli.words.options import ListOptions


class CheckOptions(ListOptions, total=False):
    min_length: Annotated[int, Option("The fewest cells that an entry may have.", "N", default=3, least=2)]
    allow_unchecked: Annotated[bool, Option("Accept cells in one entry only, as in British grids.", default=False)]
    style: Annotated[
        str | None, Option("{choices}: whose rules apply. By default the file's, or the grid's.", "NAME", choices=Style)
    ]
    strict: Annotated[bool, Option("Count warnings as faults.", default=False)]
    rules: Annotated[
        str | None,
        Option("standard, or course: any pattern and any repeat, but only listed entries.", "NAME", choices=RuleSet),
    ]
    min_score: Annotated[int | None, Option("A lower-scored entry is a fault.", "N", Panel.WORDS)]


@overload
def check(puzzle: OnePuzzle, **options: Unpack[CheckOptions]) -> Review: ...
@overload
def check(puzzle: Batch, **options: Unpack[CheckOptions]) -> Results[Review | Failure]: ...
@verb()
def check(puzzle: OnePuzzle | Batch, **options: Unpack[CheckOptions]) -> Review | Results[Review | Failure]:
    """Check a grid's symmetry, connection, entries and clues.

    It also counts words and blocks. A fault gives exit 1. Open cells are no fault, and an unlisted entry or a poor
    clue is only a warning.

    Examples:
    puzzle crossword check themed15
    puzzle crossword check monday.puz --min-score 40 --strict
    puzzle crossword check cryptic.txt --style british
    """
    call, accents, floor = Call.of(options["monitor"]), accents_of(options), options["min_score"]
    rules = RuleSet(options["rules"]) if options["rules"] else None
    standards = Standards(options["min_length"], floor, options["allow_unchecked"], options["strict"], rules)
    words_of = words_by_style(options, call)

    def answer(one: OnePuzzle) -> Review:
        document = document_of(one, accents)
        document = replace(document, style=options["style"] or document.style)
        if rules is None:
            note_lost_kind(document, call)
        if options["dictionary"] is None and not any(map(document.grid.is_complete, document.grid.slots)):
            return review(document, {}, standards)
        words = words_of(document.style)
        return review(document, words, standards._replace(min_score=floor and words.floor(floor)))

    if not is_batch(puzzle):
        return answer(puzzle)
    words_of("")
    return answer_each(puzzle, answer, call)
