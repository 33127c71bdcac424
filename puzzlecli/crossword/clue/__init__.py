"""`clue`: missing clues from the user's own sources."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Mapping
from dataclasses import replace
from typing import TypeAlias, TypedDict, Unpack, overload

from puzzlecli.crossword.clue.pool import Pool
from puzzlecli.crossword.clue.results import CluedEntry, Cluing, Suggestion
from puzzlecli.crossword.clue.sources import Gatherer
from puzzlecli.crossword.convert import convert
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Slot, named_slot
from puzzlecli.crossword.reading import OnePuzzle, read_whole
from puzzlecli.crossword.spelling import answer_of, enumerated, theme_spellings
from puzzlecli.errors import InputError
from puzzlecli.render.paper import Paper
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import Accents, upper
from puzzlecli.text.printable import printable, squeezed
from puzzlecli.verbs.arguments import kept_accents, require_positive
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, Results, guards_inputs

ClueSource: TypeAlias = "str | os.PathLike[str] | Mapping[str, str] | Document"
Sources: TypeAlias = "ClueSource | Iterable[ClueSource] | None"


class ClueOptions(TypedDict, total=False):
    sources: Sources
    limit: int | None
    enumerate: bool
    to: str | None
    title: str | None
    author: str | None
    blank: bool
    solution: bool
    paper: str
    keep_accents: bool | None
    keep_letters: str | None
    monitor: Monitor | None


@overload
def clue(puzzle: OnePuzzle, *, suggest: None = None, **options: Unpack[ClueOptions]) -> Cluing: ...
@overload
def clue(puzzle: OnePuzzle, *, suggest: str, **options: Unpack[ClueOptions]) -> Results[Suggestion | Failure]: ...
@guards_inputs
def clue(
    puzzle: OnePuzzle,
    *,
    sources: Sources = None,
    suggest: str | None = None,
    limit: int | None = None,
    enumerate: bool = False,
    to: str | None = None,
    title: str | None = None,
    author: str | None = None,
    blank: bool = False,
    solution: bool = False,
    paper: str = Paper.LETTER,
    keep_accents: bool | None = None,
    keep_letters: str | None = None,
    monitor: Monitor | None = None,
) -> Cluing | Results[Suggestion | Failure]:
    """The puzzle with its missing clues filled in, to `save` as from `convert`; or the choices for the slot `suggest`.

    `sources` stands for `--from`. Each is a path, a mapping from word to clue, or a puzzle that `read` returned.
    """
    require_positive(limit=limit)
    call, accents, named = Call.of(monitor), kept_accents(keep_accents, keep_letters), _listed(sources)
    if suggest is None and limit is not None:
        raise InputError("is for --suggest", "--limit")
    document = read_whole(puzzle, keep_accents, keep_letters)
    if suggest is not None:
        if not named or to or blank or solution:
            raise InputError("lists the clues that --from has for one entry, and writes no puzzle", "--suggest")
        return _suggestions(
            document, named_slot(document.grid, suggest, "--suggest"), named, accents, call, limit, enumerate
        )
    wanted = [slot for slot in document.grid.slots if enumerate or slot.name not in document.clues]
    answers = {slot.name: answer for slot in wanted if (answer := _answer(document, slot))}
    pool, status = _gathered(answers.values(), named, accents, call)
    chosen = pool.choose(
        {slot: answer for slot, answer in answers.items() if slot not in document.clues}, document.clues.values()
    )
    clues = {**document.clues, **{slot: offer.clue for slot, offer in chosen.items()}}
    theme = theme_spellings(document)
    for slot in document.grid.slots if enumerate else ():
        if slot.name in clues:
            answer = answers.get(slot.name, "?" * len(slot.cells))
            offers = [chosen[slot.name]] if slot.name in chosen else []
            offers += pool.ranked(answer) if slot.name in answers and not offers else []
            spellings = [theme.get(slot.name, []), *(offer.parts for offer in offers)]
            clues[slot.name] = enumerated(clues[slot.name], answer, spellings)
    made = convert(
        replace(document, clues=clues), to=to, title=title, author=author, blank=blank, solution=solution, paper=paper
    )
    entries = [
        CluedEntry(
            slot.name,
            upper(document.grid.pattern(slot)),
            str(clues[slot.name]) if slot.name in clues else None,
            chosen[slot.name].source if slot.name in chosen else None,
        )
        for slot in document.grid.slots
    ]
    given_away = [slot for slot, answer in answers.items() if slot not in clues and answer in pool.given_away]
    tagged = [slot for slot, offer in chosen.items() if offer.is_tagged]
    return Cluing(made.document, made.to, made._source, made._layout, entries, given_away, tagged, status=status)


def _answer(document: Document, slot: Slot) -> str:
    """Empty if the slot has an open cell."""
    return answer_of(document.grid.pattern(slot), keep_accents=True) if document.grid.is_complete(slot) else ""


def _listed(sources: Sources) -> list[ClueSource]:
    if isinstance(sources, str | os.PathLike | Mapping | Document):
        return [sources]
    return list(sources or ())


def _gathered(answers: Iterable[str], sources: list[ClueSource], accents: Accents, call: Call) -> tuple[Pool, Status]:
    pool = Pool(answers, accents)
    gatherer = Gatherer(pool, accents, call.budget)
    try:
        with call.timed("sources"):
            for source in sources:
                if isinstance(source, Document):
                    gatherer.add_puzzle(source, source.title or "puzzle")
                elif isinstance(source, Mapping):
                    gatherer.add_pairs(((str(word), squeezed(str(text))) for word, text in source.items()), "mapping")
                elif isinstance(source, str | os.PathLike):
                    gatherer.add_path(os.fsdecode(source))
                else:
                    raise InputError(f"a source is a path, a mapping or a puzzle, not {type(source).__name__}")
                pool.next_source()
    except Stopped as stop:
        return pool, stop.status
    return pool, Status.SOLVED


def _suggestions(
    document: Document,
    slot: Slot,
    sources: list[ClueSource],
    accents: Accents,
    call: Call,
    limit: int | None,
    with_lengths: bool,
) -> Results[Suggestion | Failure]:
    if not (answer := _answer(document, slot)):
        raise InputError(f"{slot.name} has no whole answer yet; fill it first", "--suggest")
    pool, status = _gathered([answer], sources, accents, call)

    def produce(out: Output | None) -> Generator[Suggestion | Failure, None, None]:
        offers, themed = pool.ranked(answer)[:limit], theme_spellings(document).get(slot.name, [])
        for offer in offers:
            text = enumerated(offer.clue, answer, [themed, offer.parts]) if with_lengths else offer.clue
            yield Suggestion(slot.name, upper(answer), str(text), offer.source, offer.uses)
        if status in STOP_NOTES:
            yield Failure(status, f"{STOP_NOTES[status]} before every source was read")
        elif not offers:
            but = " that does not give it away" if pool.given_away else ""
            yield Failure(
                Status.NO_SOLUTION, f"the sources have no clue for {slot.name} {printable(upper(answer))}{but}"
            )

    return Results(produce)
