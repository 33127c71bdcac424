"""`candidates`: the words that can go in a slot."""

from collections.abc import Generator
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any, Unpack

from puzzlecli.crossword.candidates.slot_words import CandidateSearch
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.grid import Slot, named_slot
from puzzlecli.crossword.options import ScoredFillOptions, Setup
from puzzlecli.crossword.reading import Batch, OnePuzzle
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, listed, printable
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.output import CSV, Format, Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, Results, SearchResult, result_class

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.model import Model
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import RenderableType


@result_class
class Candidate(SearchResult):
    """A word, in upper case, that is proved to lead to a whole fill. Its score is by the objective."""

    slot: str
    word: str
    score: int

    status = Status.SOLVED
    _columns = ("slot", "word", "score")

    def to_dict(self) -> dict[str, Any]:
        return {"status": self.status, "slot": self.slot, "word": self.word, "score": self.score}

    def __str__(self) -> str:
        return f"{self.word}\t{self.score}\n"

    def _view(self) -> "RenderableType":
        from rich.text import Text  # Rich takes 30 ms to import.

        return Text.assemble((printable(self.word), "bold"), (f" {self.score:>4}", "green"))


@verb(writes=[CSV])
def candidates(
    puzzle: OnePuzzle | Batch,
    *,
    slot: Annotated[str, Option("Such as 17A or 3D.", "SLOT")],
    limit: Annotated[int | None, Option("Stop at N words.", "N", least=1)] = None,
    **options: Unpack[ScoredFillOptions],
) -> Results[Candidate | Failure]:
    """List a slot's words that are proved to lead to a whole fill.

    The best come first.

    In Python, a `Failure` comes last if there is none, or if the search is stopped.

    Examples:
    puzzle crossword candidates themed15 --slot 4D --limit 20
    puzzle crossword candidates monday.puz --slot 17A --min-score 50 --timeout 10
    """
    setup = Setup(options)

    def answer(one: OnePuzzle) -> Results[Candidate | Failure]:
        document = setup.read(one)
        chosen = named_slot(document.grid, slot, "--slot")
        model = setup.model(document)
        if chosen in model.given:
            setup.call.note(f"{chosen.name} is complete; clear some of its letters to see what else would work")
        return Results(lambda out: _proved_words(setup, model, chosen, limit, out), (CSV,))

    return setup.answers(puzzle, answer, (CSV,))


def _proved_words(
    setup: Setup, model: Model, slot: Slot, limit: int | None, out: Output | None
) -> Generator[Candidate | Failure, None, None]:
    call, solver = setup.call, setup.solver(model)
    proved, is_out_of_turn = 0, False
    with call.searching():
        call.stats["search"] = FillSearch.PREFIX if model.task.search is FillSearch.PREFIX else FillSearch.PROPAGATE
        search, budget = CandidateSearch(solver, slot), solver.budget
        try:
            for word in islice(search, limit and min(limit, search.fitting + 1)):
                if not is_out_of_turn and word in search.deferred:
                    is_out_of_turn = True
                    call.note("the words that follow were hard to decide, so they come out of turn")
                proved += 1
                yield Candidate(
                    slot.name, upper(word), model.entry_score(word), nodes=budget.nodes, seconds=budget.elapsed
                )
        except Stopped as stop:
            left = [upper(word) for word in search.undecided]
            message = f"{STOP_NOTES[stop.status]}: {proved:,} proved, {len(left):,} undecided: {listed(left)}"
            yield Failure(stop.status, message, {"slot": slot.name, "undecided": left})
            return
    if not proved:
        yield Failure(Status.NO_SOLUTION, model.no_fill_note(), {"slot": slot.name, **model.no_fill_record()})
    elif skipped := [upper(word) for word in search.deferred if word in search.undecided]:
        call.note(f"passed over {counted(len(skipped), 'undecided word')}: {listed(skipped)}")
    elif out is not None and out.format is Format.RICH and not search.undecided:
        fill = f"a fill {model.lexicon.scope}".rstrip()
        call.note(f"{slot.name}: {proved:,} of the {counted(search.fitting, 'word')} that fit can lead to {fill}")
