"""`clue`: a puzzle's missing clues, from the bundled bank or the user's own sources."""

from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import Annotated, Unpack, overload

from puzzlecli.crossword.clue.options import SourceOptions, difficulty_of
from puzzlecli.crossword.clue.pool import Pool
from puzzlecli.crossword.clue.results import Cluing, Suggestion, clued_entries
from puzzlecli.crossword.clue.sources import Gatherer, sources_in
from puzzlecli.crossword.clue_bank import Bank
from puzzlecli.crossword.convert import WriteOptions, convert
from puzzlecli.crossword.document import DOCUMENTS, Document
from puzzlecli.crossword.grid import Slot, named_slot
from puzzlecli.crossword.reading import OnePuzzle, document_of
from puzzlecli.crossword.spelling import answer_of, enumerated, theme_spellings
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import printable
from puzzlecli.verbs.declaring import Option, verb, with_defaults
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import accents_of
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, Results


class ClueOptions(SourceOptions, WriteOptions, total=False):
    limit: Annotated[int | None, Option("Stop --suggest at N clues.", "N", least=1)]
    enumerate: Annotated[bool, Option("End each clue with lengths, such as (3,5).", default=False)]


@overload
def clue(puzzle: OnePuzzle, *, suggest: None = None, **options: Unpack[ClueOptions]) -> Cluing: ...
@overload
def clue(puzzle: OnePuzzle, *, suggest: str, **options: Unpack[ClueOptions]) -> Results[Suggestion | Failure]: ...
@verb(writes=lambda options: DOCUMENTS if options["suggest"] is None else ())
def clue(
    puzzle: OnePuzzle,
    *,
    suggest: Annotated[str | None, Option("List the choices for one entry, best first.", "SLOT")] = None,
    **options: Unpack[ClueOptions],
) -> Cluing | Results[Suggestion | Failure]:
    """Fill in a puzzle's missing clues, from the bundled bank or your own sources.

    Clues that are there are kept, and none is added that gives its answer away. Stderr lists what is still unclued.
    Plain output is the puzzle as xd.

    In Python, each of `sources` is a path, a mapping from word to clue, or a puzzle that `read` returned.

    Examples:
    puzzle crossword clue monday.xd --difficulty hard -o monday.xd
    puzzle crossword clue monday.xd --from mine.csv --from old-puzzles --from clues -o monday.xd
    puzzle crossword clue monday.xd --from /usr/share/wordnet --suggest 17A
    puzzle crossword clue cryptic.ipuz --enumerate -o cryptic.ipuz
    """
    with_lengths = options["enumerate"]
    if suggest is None and options["limit"] is not None:
        raise InputError("is for --suggest", "--limit")
    document = document_of(puzzle, accents_of(options, usual=True))
    if suggest is not None:
        if options["to"] or options["blank"] or options["solution"]:
            raise InputError("lists the clues for one entry, and writes no puzzle", "--suggest")
        return _suggestions(document, named_slot(document.grid, suggest, "--suggest"), options)
    wanted = [slot for slot in document.grid.slots if with_lengths or slot.name not in document.clues]
    answers = {slot.name: answer for slot in wanted if (answer := _answer(document, slot))}
    pool, status = _gathered(document, answers.values(), options)
    chosen = pool.choose(answers, document.clues)
    clues = {**document.clues, **{slot: offer.clue for slot, offer in chosen.items()}}
    theme = theme_spellings(document)
    for slot in document.grid.slots if with_lengths else ():
        if slot.name in clues:
            answer = answers.get(slot.name, "?" * len(slot.cells))
            offers = [chosen[slot.name]] if slot.name in chosen else []
            offers += pool.ranked(answer) if slot.name in answers and not offers else []
            spellings = [theme.get(slot.name, []), *(offer.parts for offer in offers)]
            clues[slot.name] = enumerated(clues[slot.name], answer, spellings)
    made = convert(replace(document, clues=clues), **with_defaults(WriteOptions, options))
    entries = clued_entries(made.document, {slot: offer.source for slot, offer in chosen.items()})
    given_away = [slot for slot, answer in answers.items() if slot not in clues and pool.is_given_away(answer)]
    tagged = [slot for slot, offer in chosen.items() if offer.is_tagged]
    return Cluing(made.document, made.to, made._source, made._layout, entries, given_away, tagged, status=status)


def _answer(document: Document, slot: Slot) -> str:
    """The slot's answer, which is empty if it has an open cell."""
    return answer_of(document.grid.pattern(slot), keep_accents=True) if document.grid.is_complete(slot) else ""


def _gathered(document: Document, answers: Iterable[str], options: ClueOptions) -> tuple[Pool, Status]:
    call, accents, sources = Call.of(options["monitor"]), accents_of(options), sources_in(options["sources"])
    if options["difficulty"] and not any(isinstance(source, Bank) for source in sources):
        call.note("--difficulty chooses among the bank's clues; --from clues adds those")
    pool, difficulty = Pool(answers, accents), difficulty_of(options)
    gatherer = Gatherer(pool, accents, call.budget, difficulty, salt="".join(document.grid.cells))
    try:
        with call.timed("sources"):
            for source in sources:
                gatherer.add(source)
    except Stopped as stop:
        return pool, stop.status
    return pool, Status.SOLVED


def _suggestions(document: Document, slot: Slot, options: ClueOptions) -> Results[Suggestion | Failure]:
    if not (answer := _answer(document, slot)):
        raise InputError(f"{slot.name} has no whole answer yet; fill it first", "--suggest")
    pool, status = _gathered(document, [answer], options)

    def produce(out: Output | None) -> Generator[Suggestion | Failure, None, None]:
        offers, themed = pool.ranked(answer)[: options["limit"]], theme_spellings(document).get(slot.name, [])
        for offer in offers:
            text = enumerated(offer.clue, answer, [themed, offer.parts]) if options["enumerate"] else offer.clue
            yield Suggestion(slot.name, upper(answer), str(text), offer.source, offer.uses)
        if status in STOP_NOTES:
            yield Failure._stopped(status, "before every source was read")
        elif not offers:
            but = " that does not give it away" if pool.is_given_away(answer) else ""
            yield Failure(
                Status.NO_SOLUTION, f"the sources have no clue for {slot.name} {printable(upper(answer))}{but}"
            )

    return Results(produce)
