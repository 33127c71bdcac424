"""`check`: a grid's symmetry, connection and entries."""

from __future__ import annotations

from functools import cache, partial
from typing import TypedDict, Unpack, overload

from puzzlecli.crossword.check.findings import Standards, review
from puzzlecli.crossword.check.results import Review
from puzzlecli.crossword.options import note_lost_kind
from puzzlecli.crossword.reading import Batch, OnePuzzle, answer_each, is_batch, read
from puzzlecli.crossword.rules import DEFAULT_LIST, RuleSet
from puzzlecli.errors import InputError
from puzzlecli.verbs.arguments import chosen, kept_accents
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.results import Failure, Results, guards_inputs
from puzzlecli.words.sources import Words, read_words


class CheckOptions(TypedDict, total=False):
    min_length: int
    allow_unchecked: bool
    strict: bool
    dictionary: Words
    min_score: int | None
    keep_accents: bool | None
    keep_letters: str | None
    monitor: Monitor | None
    rules: str | None


@overload
def check(puzzle: OnePuzzle, **options: Unpack[CheckOptions]) -> Review: ...
@overload
def check(puzzle: Batch, **options: Unpack[CheckOptions]) -> Results[Review | Failure]: ...
@guards_inputs
def check(
    puzzle: OnePuzzle | Batch,
    *,
    min_length: int = 3,
    allow_unchecked: bool = False,
    strict: bool = False,
    dictionary: Words = None,
    min_score: int | None = None,
    keep_accents: bool | None = None,
    keep_letters: str | None = None,
    monitor: Monitor | None = None,
    rules: str | None = None,
) -> Review | Results[Review | Failure]:
    """Check a grid's symmetry, connection and entries, and count its words and blocks. Open cells are no fault.

    With `rules="course"`, any pattern of blocks and any repeat is allowed, and every complete entry must be listed.
    """
    if min_length < 2:
        raise InputError("min_length must be at least 2")
    standards = Standards(
        min_length, min_score, allow_unchecked, strict, None if rules is None else chosen(RuleSet, rules)
    )
    accents = kept_accents(keep_accents, keep_letters)
    words = cache(partial(read_words, dictionary, DEFAULT_LIST, Call.of(monitor), keep_accents=accents))

    def answer(one: OnePuzzle) -> Review:
        document = read(one, keep_accents=keep_accents, keep_letters=keep_letters)
        if rules is None:
            note_lost_kind(document, Call.of(monitor))
        needs_words = dictionary is not None or any(map(document.grid.is_complete, document.grid.slots))
        if not needs_words:
            return review(document, {}, standards)
        return review(document, words(), standards._replace(min_score=min_score and words().floor(min_score)))

    if not is_batch(puzzle):
        return answer(puzzle)
    words()
    return answer_each(puzzle, answer)
