"""What the editor finds out about the grid between keys. Each generator here runs as a `BackgroundSearch`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from time import monotonic
from typing import NamedTuple, TypedDict

from puzzlecli.crossword.candidates.fill_ranking import FillRanking, WordFill
from puzzlecli.crossword.check import check
from puzzlecli.crossword.check.results import Finding
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.edit.state import opened
from puzzlecli.crossword.edit.vocabulary import Vocabulary
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.options import Setup
from puzzlecli.crossword.rules import Objective, RuleSet
from puzzlecli.crossword.solve import solve
from puzzlecli.crossword.why.diagnosis import Diagnoser
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import joined
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.words.roots import roots_of

FEW_MATCHES = 5  # A slot with no more words than this is shaded.
LARGEST_OPEN = 8  # Cells a side. In a larger grid with no blocks, the conflict would be all of it.
BATCH_SECONDS = 0.3  # Between reports of ranked words. Each redraws the pane, which could hold a key up.
PROMISING = 15  # These come first: a page of the pane.
MOST_PROVED = 300  # Of a slot's words: twenty pages of the pane.
SEARCH_SECONDS = 20.0  # A grid without its blocks may never be decided, and should not keep a core busy.
QUICK_SECONDS = 2.0  # For a search that has an alternative.


class Survey(NamedTuple):
    findings: list[Finding]
    mean_score: float | None  # Of the listed entries, without the theme's.
    dupes: list[str]  # Such as `1A EAT/9D ATE`.
    weak: list[str]  # Such as `5A ESNE 25`, the lowest first, and then those that are not listed.
    scarce: dict[Slot, int]  # The unfinished slots that few words fit, and how many do.
    holders: Mapping[str, set[Slot]]  # By root: the whole entries that have it.


class Fillability(NamedTuple):
    """Whether the typed letters leave a fill, and whether one was found that keeps the filler's letters too."""

    status: Status
    keeps_filled: bool = True
    conflict: tuple[str, ...] = ()  # Slots' names.
    reason: str = ""
    repairs: tuple[str, ...] = ()


class SharedOptions(TypedDict):
    dictionary: Mapping[str, int]
    min_score: int | None
    rules: str
    keep_accents: bool | None
    monitor: Monitor


def options_for(vocabulary: Vocabulary, monitor: Monitor) -> SharedOptions:
    """Gives every search the same rules, so that a word that is proved is one that the filler can use."""
    return {
        "dictionary": vocabulary.words,
        "min_score": vocabulary.min_score,
        "rules": RuleSet.STANDARD,
        "keep_accents": True,  # The words and the grid have been folded already.
        "monitor": monitor,
    }


def broken_cells(grid: Grid, filled: frozenset[int], vocabulary: Vocabulary) -> set[int]:
    """The filler's letters in entries that are no longer words, after typing or a ban."""
    whole = (slot for slot in grid.slots if not filled.isdisjoint(slot.cells) and grid.is_complete(slot))
    return {cell for slot in whole if not vocabulary.allows(grid.pattern(slot)) for cell in slot.cells} & filled


def survey(document: Document, vocabulary: Vocabulary, monitor: Monitor) -> Iterator[Survey]:
    """Theme entries are the setter's choice, so they are neither weak nor dupes of each other."""
    grid, theme = document.grid, document.theme_slots
    review = check(document, **options_for(vocabulary, monitor))
    scarce, names, holders = {}, {}, defaultdict[str, set[Slot]](set)
    for slot in grid.slots:
        Call.of(monitor).budget.check()
        pattern = grid.pattern(slot)
        if grid.is_complete(slot):
            names[slot] = f"{slot.name} {upper(pattern)}"
            for root in roots_of(theme.get(slot, pattern)):
                holders[root].add(slot)
        elif (count := len(vocabulary.matches(pattern))) <= FEW_MATCHES:
            scarce[slot] = count
    groups = (finding.slots for finding in review.findings if finding.check in ("repeat", "dupe"))
    dupes = ["/".join(names[slot] for slot in slots) for slots in groups]
    scores = {name: vocabulary.words.get(grid.pattern(slot)) for slot, name in names.items() if slot not in theme}
    low = sorted((score, name) for name, score in scores.items() if score is not None and vocabulary.is_weak(score))
    weak = [f"{name} {score}" for score, name in low]
    weak += [f"{name} unlisted" for name, score in scores.items() if score is None]
    listed = [score for score in scores.values() if score is not None]
    yield Survey(review.findings, sum(listed) / len(listed) if listed else None, dupes, weak, scarce, dict(holders))


def verdicts(grid: Grid, filled: frozenset[int], vocabulary: Vocabulary, monitor: Monitor) -> Iterator[Fillability]:
    """Reports 'no fill' at once, with where the proof failed most, and then each narrower reason and each repair."""
    options = options_for(vocabulary, monitor)

    try:
        if filled and not broken_cells(grid, filled, vocabulary):
            # Scored by letters, a first fill is not polished.
            kept = solve(Document(grid), objective=Objective.LETTERS, timeout=QUICK_SECONDS, jobs=1, **options)
            if kept.status is Status.SOLVED:
                yield Fillability(Status.SOLVED)
                return
        yield from _diagnoses(opened(grid, filled), not filled, options)
    except InputError as error:  # The grid is past a limit of the searches, but can still be edited.
        yield Fillability(Status.ERROR, reason=str(error))


def _diagnoses(grid: Grid, keeps_filled: bool, options: SharedOptions) -> Iterator[Fillability]:
    setup = Setup({**options, "objective": Objective.LETTERS, "timeout": SEARCH_SECONDS, "jobs": 1})
    diagnoser = Diagnoser(setup.solver(model := setup.model(Document(grid))))
    is_bare = not any(grid.cells) or (not grid.blocks and min(grid.width, grid.height) > LARGEST_OPEN)
    for _ in diagnoser.findings():
        if is_bare and not (grid.bars_right or grid.bars_below):
            yield Fillability(Status.NO_SOLUTION, keeps_filled, reason="the grid needs blocks; Ctrl-D adds them")
            return
        conflict, repairs = diagnoser.conflict, tuple(repair.text for repair in diagnoser.repairs)
        assert conflict is not None
        names, reason = conflict.names, conflict.text
        if len(names) == len(model.task.network.slots) and not conflict.is_minimal and conflict.worst:
            names, reason = conflict.worst, f"it fails most at {joined(conflict.worst)}"
        yield Fillability(Status.NO_SOLUTION, keeps_filled, tuple(names), reason, repairs)
    if diagnoser.conflict is None and diagnoser.status is not None:
        yield Fillability(diagnoser.status, keeps_filled)


def outlooks(
    grid: Grid, slot: Slot, start: Grid | None, vocabulary: Vocabulary, monitor: Monitor
) -> Iterator[dict[str, WordFill | None]]:
    """Yields words for the slot, each with the cleanest fill found for it, or with None once it is proved to have none.

    The fills keep what they can of `start`.
    """
    setup = Setup({**options_for(vocabulary, monitor), "timeout": SEARCH_SECONDS, "jobs": 1})
    ranking = FillRanking(setup.solver(setup.model(Document(grid))), slot)
    proved, news, due = set[str](), dict[str, WordFill | None](), monotonic() + BATCH_SECONDS
    try:
        for found in islice(chain(ranking.promising(PROMISING, start), ranking.rest()), MOST_PROVED):
            proved.add(found.word)
            news[found.word] = found
            if len(proved) == PROMISING or monotonic() >= due:
                yield news
                news, due = {}, monotonic() + BATCH_SECONDS
    except Stopped as stop:
        if stop.status is Status.INTERRUPTED:
            return
    words = vocabulary.matches(grid.pattern(slot))
    yield news | dict.fromkeys(word for word in words if word not in proved and word not in ranking.search.undecided)
