"""`candidates` and `why`: what can go in a slot, and what stops a grid from filling."""

from __future__ import annotations

from typing import Unpack, overload

from puzzlecli.crossword.options import FillOptions, Setup
from puzzlecli.crossword.reading import Batch, OnePuzzle, answer_each, is_batch
from puzzlecli.crossword.rules import ALL_WORDS
from puzzlecli.crossword.why.diagnosis import diagnose
from puzzlecli.crossword.why.results import Diagnosis
from puzzlecli.verbs.results import Failure, Results, guards_inputs

ADVICE_SECONDS = 5.0  # After this, a `why` that has no time limit says how to stop it.


@overload
def why(puzzle: OnePuzzle, **options: Unpack[FillOptions]) -> Diagnosis: ...
@overload
def why(puzzle: Batch, **options: Unpack[FillOptions]) -> Results[Diagnosis | Failure]: ...
@guards_inputs
def why(puzzle: OnePuzzle | Batch, **options: Unpack[FillOptions]) -> Diagnosis | Results[Diagnosis | Failure]:
    """The slots that stop a grid from filling, and repairs that were tried and work.

    `options` are the command's options.
    """
    setup = Setup(objective=None, letter_points=None, **options)  # Scores decide nothing here, so these are refused.

    def answer(one: OnePuzzle) -> Diagnosis:
        document = setup.read(one)
        solver = setup.solver(setup.model(document))
        if setup.timeout is None:
            setup.call.note_after(ADVICE_SECONDS, "this may take long; Ctrl-C prints what is known so far")
        with setup.call.searching():
            status, conflict, repairs = diagnose(solver)
        setup.call.stats["search"] = solver.method
        names, minimal, text = (conflict.names, conflict.is_minimal, conflict.text) if conflict else ([], False, "")
        if conflict and solver.model.fault is None and (scope := solver.model.lexicon.scope):
            text = f"{text}, {scope}"
            setup.call.note(ALL_WORDS)
        grid, budget = solver.model.grid, solver.budget
        return Diagnosis(
            status, names, minimal, text, repairs, document, grid, nodes=budget.nodes, seconds=budget.elapsed
        )

    if not is_batch(puzzle):
        return answer(puzzle)
    setup.load()
    return answer_each(puzzle, answer)
