"""`why`: what stops a grid from filling."""

from typing import Unpack, overload

from puzzlecli.crossword.options import FillOptions, Setup
from puzzlecli.crossword.reading import Batch, OnePuzzle
from puzzlecli.crossword.rules import ALL_WORDS
from puzzlecli.crossword.why.diagnosis import diagnose
from puzzlecli.crossword.why.results import Diagnosis
from puzzlecli.verbs.declaring import verb
from puzzlecli.verbs.results import Failure, Results

ADVICE_SECONDS = 5.0  # After this, a `why` that has no time limit says how to stop it.


@overload
def why(puzzle: OnePuzzle, **options: Unpack[FillOptions]) -> Diagnosis: ...
@overload
def why(puzzle: Batch, **options: Unpack[FillOptions]) -> Results[Diagnosis | Failure]: ...
@verb()
def why(puzzle: OnePuzzle | Batch, **options: Unpack[FillOptions]) -> Diagnosis | Results[Diagnosis | Failure]:
    """Show what stops a grid from filling, and repairs that work.

    Each repair was tried. The exit code is 1 if the grid has no fill, and 0 if it has one.

    Examples:
    puzzle crossword why themed15 --min-score 60
    printf '...\\n...\\nQZ.\\n' | puzzle crossword why
    """
    setup = Setup(options)

    def answer(one: OnePuzzle) -> Diagnosis:
        document = setup.read(one)
        solver = setup.solver(setup.model(document))
        if setup.timeout is None:
            setup.call.note_after(ADVICE_SECONDS, "this may take long; Ctrl-C prints what is known so far")
        with setup.call.searching():
            status, conflict, repairs = diagnose(solver)
        setup.call.stats["search"] = solver.method
        names, minimal, text = (conflict.names, conflict.is_minimal, conflict.text) if conflict else ([], False, "")
        if conflict and conflict.scope:
            setup.call.note(ALL_WORDS)
        grid, budget = solver.model.grid, solver.budget
        return Diagnosis(
            status, names, minimal, text, repairs, document, grid, nodes=budget.nodes, seconds=budget.elapsed
        )

    return setup.answers(puzzle, answer)
