"""`candidates`: the words that can go in a slot."""

from collections.abc import Generator, Iterator
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Literal, Unpack, overload

from puzzlecli.crossword.candidates.results import Candidate, RankedCandidate
from puzzlecli.crossword.candidates.slot_words import CandidateSearch
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.grid import Slot, named_slot
from puzzlecli.crossword.options import ScoredFillOptions, Setup
from puzzlecli.crossword.reading import Batch, OnePuzzle
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, listed
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.output import CSV, Format, Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, Results

if TYPE_CHECKING:
    from puzzlecli.crossword.candidates.fill_ranking import FillRanking, WordFill

PROMISING = 50  # At most.


class Rank(StrEnum):
    SCORE = "score"
    FILL = "fill"


@overload
def candidates(
    puzzle: OnePuzzle | Batch,
    *,
    slot: str,
    rank: Literal["fill"],
    limit: int | None = None,
    **options: Unpack[ScoredFillOptions],
) -> Results[RankedCandidate | Failure]: ...
@overload
def candidates(
    puzzle: OnePuzzle | Batch,
    *,
    slot: str,
    rank: str = ...,
    limit: int | None = None,
    **options: Unpack[ScoredFillOptions],
) -> Results[Candidate | Failure]: ...
@verb(writes=[CSV])
def candidates(
    puzzle: OnePuzzle | Batch,
    *,
    slot: Annotated[str, Option("Such as 17A or 3D.", "SLOT")],
    rank: Annotated[
        str, Option("score: by each word's own. fill: by the cleanest fill found with it.", "NAME", choices=Rank)
    ] = Rank.SCORE,
    limit: Annotated[int | None, Option("Stop at N words.", "N", least=1)] = None,
    **options: Unpack[ScoredFillOptions],
) -> Results[Candidate | Failure]:
    """List a slot's words that are proved to lead to a whole fill.

    The best come first. --rank fill with --limit weighs only the most promising words and the top-scored.

    In Python, a `Failure` comes last if there is none, or if the search is stopped.

    Examples:
    puzzle crossword candidates themed15 --slot 4D --limit 20
    puzzle crossword candidates themed15 --slot 1A --rank fill --limit 20
    puzzle crossword candidates monday.puz --slot 17A --min-score 50 --timeout 10
    """
    setup = Setup(options)

    def answer(one: OnePuzzle) -> Results[Candidate | Failure]:
        document = setup.read(one)
        chosen = named_slot(document.grid, slot, "--slot")
        model = setup.model(document)
        if chosen in model.given:
            setup.call.note(f"{chosen.name} is complete; clear some of its letters to see what else would work")
        return Results(lambda out: _results(setup, document, model, chosen, Rank(rank), limit, out), (CSV,))

    return setup.answers(puzzle, answer, (CSV,))


def _results(
    setup: Setup, document: Document, model: Model, slot: Slot, rank: Rank, limit: int | None, out: Output | None
) -> Generator[Candidate | Failure, None, None]:
    call, solver, proved = setup.call, setup.solver(model), 0
    with call.searching():
        call.stats["search"] = FillSearch.PREFIX if model.task.search is FillSearch.PREFIX else FillSearch.PROPAGATE
        if rank is Rank.FILL:
            from puzzlecli.crossword.candidates.fill_ranking import FillRanking  # It loads the polishing.

            search = (ranking := FillRanking(solver, slot)).search
            found: Iterator[Candidate] = _by_fill(ranking, solver, document, slot, limit, call)
        else:
            found = _by_score(search := CandidateSearch(solver, slot), solver, slot, limit, call)
        try:
            for candidate in found:
                proved += 1
                yield candidate
        except Stopped as stop:
            left = [upper(word) for word in search.undecided]
            message = f"{STOP_NOTES[stop.status]}: {proved:,} proved, {len(left):,} undecided: {listed(left)}"
            yield Failure(stop.status, message, {"slot": slot.name, "undecided": left})
            return
    if not proved:
        yield Failure(Status.NO_SOLUTION, model.no_fill_note(), {"slot": slot.name, **model.no_fill_record()})
    elif skipped := [upper(word) for word in search.deferred if word in search.undecided]:
        call.note(f"passed over {counted(len(skipped), 'undecided word')}: {listed(skipped)}")
    elif (
        out is not None and out.format is Format.RICH and not search.undecided and (rank, proved) != (Rank.FILL, limit)
    ):
        fill = f"a fill {model.lexicon.scope}".rstrip()
        call.note(f"{slot.name}: {proved:,} of the {counted(search.fitting, 'word')} that fit can lead to {fill}")


def _by_score(
    search: CandidateSearch, solver: Solver, slot: Slot, limit: int | None, call: Call
) -> Iterator[Candidate]:
    is_out_of_turn, budget = False, solver.budget
    for word in islice(search, limit and min(limit, search.fitting + 1)):
        if not is_out_of_turn and word in search.deferred:
            is_out_of_turn = True
            call.note("the words that follow were hard to decide, so they come out of turn")
        score = solver.model.entry_score(word)
        yield Candidate(slot.name, upper(word), score, nodes=budget.nodes, seconds=budget.elapsed)


def _by_fill(
    ranking: "FillRanking", solver: Solver, document: Document, slot: Slot, limit: int | None, call: Call
) -> Iterator[RankedCandidate]:
    """A stop is raised after the words that were ranked by then."""
    found, stop, budget = list["WordFill"](), None, solver.budget
    try:
        found.extend(_weighed(ranking, limit))
    except Stopped as stopped:
        stop = stopped
    if found:
        call.note("each fill is the best found with its word, and may not be the best there is")
    for each in sorted(found, key=lambda each: each.rank())[:limit]:
        fields = each._replace(word=upper(each.word))
        yield RankedCandidate(slot.name, *fields, document, nodes=budget.nodes, seconds=budget.elapsed)
    if stop is not None:
        raise stop


def _weighed(ranking: "FillRanking", limit: int | None) -> "Iterator[WordFill]":
    """Under a limit, a quarter as many again are the top-scored others, whose fills take several times as long."""
    wanted, found = min(limit or ranking.search.fitting, ranking.search.fitting) or 1, 0
    for promising in ranking.promising(min(wanted, PROMISING)):
        found += 1
        yield promising
    yield from islice(ranking.rest(), limit and max(wanted - found, -(-wanted // 4)))
