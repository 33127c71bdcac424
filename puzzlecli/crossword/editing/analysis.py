"""What the editor finds out about the grid between keys. Each function here runs as a `Job`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypedDict

from puzzlecli.crossword.api.checking import check
from puzzlecli.crossword.api.diagnosing import candidates, why
from puzzlecli.crossword.api.solving import solve
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.editing.snapshot import opened
from puzzlecli.crossword.editing.vocabulary import Vocabulary
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.reports import Candidate, Finding
from puzzlecli.crossword.rules import Objective
from puzzlecli.monitor import Monitor
from puzzlecli.search.status import Status
from puzzlecli.text.letters import fold_case, upper

WEAK_SCORE = 40
FEW_MATCHES = 5
MOST_PROVED = 300
SEARCH_SECONDS = 20.0  # A grid without its blocks may never be decided, and should not keep a core busy.
QUICK_SECONDS = 2.0


class Survey(NamedTuple):
    findings: list[Finding]
    mean_score: float | None
    dupes: list[str]  # Such as `1A EAT/9D ATE`.
    weak: list[str]  # Such as `5A ESNE 25`, the lowest first, and then those that are not listed.
    scarce: dict[Slot, int]  # The unfinished slots that few words fit, and how many do.


class Verdict(NamedTuple):
    """Whether the typed letters leave a fill, and whether the filler's letters can stay in one."""

    status: Status
    keeps_filled: bool = True
    conflict: tuple[str, ...] = ()  # Slots' names.
    reason: str = ""
    repairs: tuple[str, ...] = ()


class SharedOptions(TypedDict):
    dictionary: Mapping[str, int]
    min_score: int | None
    keep_accents: bool
    monitor: Monitor


def options_for(vocabulary: Vocabulary, monitor: Monitor) -> SharedOptions:
    """The same rules for every search, so that a word that is proved is one that the filler can use."""
    return {
        "dictionary": vocabulary.words,
        "min_score": vocabulary.min_score,
        "keep_accents": True,  # The words and the grid have been folded already.
        "monitor": monitor,
    }


def broken_cells(grid: Grid, filled: frozenset[int], vocabulary: Vocabulary) -> set[int]:
    """The filler's letters in entries that are no longer words, after typing or a ban."""
    whole = (slot for slot in grid.slots if not filled.isdisjoint(slot.cells) and grid.is_complete(slot))
    return {cell for slot in whole if not vocabulary.allows(grid.pattern(slot)) for cell in slot.cells} & filled


def survey(grid: Grid, vocabulary: Vocabulary, monitor: Monitor) -> Iterator[Survey]:
    review = check(Document(grid), dictionary=vocabulary.words, min_score=vocabulary.min_score, keep_accents=True)
    unfinished = (slot for slot in grid.slots if not grid.is_complete(slot))
    counts = {slot: len(vocabulary.matches(grid.pattern(slot))) for slot in unfinished}
    scarce = {slot: count for slot, count in counts.items() if count <= FEW_MATCHES}
    names = {slot: f"{slot.name} {upper(grid.pattern(slot))}" for slot in grid.slots if slot not in counts}
    groups = (finding.slots for finding in review.findings if finding.check in ("repeat", "dupe"))
    dupes = ["/".join(names[slot] for slot in slots) for slots in groups]
    scores = {name: vocabulary.words.get(grid.pattern(slot)) for slot, name in names.items()}
    floor = max(WEAK_SCORE, vocabulary.min_score or 0)
    low = sorted((score, name) for name, score in scores.items() if score is not None and score < floor)
    weak = [f"{name} {score}" for score, name in low]
    weak += [f"{name} unlisted" for name, score in scores.items() if score is None]
    yield Survey(review.findings, review.counts.get("mean_score"), dupes, weak, scarce)


def verdicts(grid: Grid, filled: frozenset[int], vocabulary: Vocabulary, monitor: Monitor) -> Iterator[Verdict]:
    """That there is no fill comes at once, and again with the reason."""
    options = options_for(vocabulary, monitor)
    sound = opened(grid, broken_cells(grid, filled, vocabulary))
    if filled and solve(Document(sound), timeout=QUICK_SECONDS, jobs=1, **options):
        yield Verdict(Status.SOLVED)
        return
    typed = Document(opened(grid, filled))
    solution = solve(typed, timeout=SEARCH_SECONDS, jobs=1, **options)
    yield Verdict(solution.status, not filled)
    if solution.status is Status.NO_SOLUTION:
        found = why(typed, timeout=QUICK_SECONDS + 3 * solution.seconds, jobs=1, **options)
        repairs = tuple(repair.text for repair in found.repairs)
        yield Verdict(solution.status, not filled, tuple(found.conflict), found.text, repairs)


def proofs(grid: Grid, slot: Slot, vocabulary: Vocabulary, monitor: Monitor) -> Iterator[dict[str, bool]]:
    """Words for the slot, as each is proved to leave a fill (True) or to leave none (False)."""
    words, proved = vocabulary.matches(grid.pattern(slot)), set()
    undecided: set[str] = set()
    options = options_for(vocabulary, monitor)
    for result in candidates(
        Document(grid), slot=slot.name, objective=Objective.WORDS, timeout=SEARCH_SECONDS, jobs=1, **options
    ):
        if isinstance(result, Candidate):
            proved.add(word := fold_case(result.word))
            yield {word: True}
            if len(proved) == MOST_PROVED:
                return
        elif result.status is Status.INTERRUPTED:
            return
        else:
            undecided = set(map(fold_case, result.to_dict().get("undecided", ())))
    yield {word: False for word in words if word not in proved and word not in undecided}
