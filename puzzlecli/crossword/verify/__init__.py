"""`verify`: rules on someone's fill of a grid."""

from __future__ import annotations

from typing import Unpack

from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.options import ScoredFillOptions, Setup
from puzzlecli.crossword.reading import OnePuzzle
from puzzlecli.crossword.rules import ALL_WORDS
from puzzlecli.crossword.verify.answers import read_answer
from puzzlecli.crossword.verify.faults import faults_of, has_rare_word
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.verbs.results import guards_inputs
from puzzlecli.verbs.verification import AnswerInput, Fault, Verification, answer_source, no_answer, no_grid


@guards_inputs
def verify(
    puzzle: OnePuzzle, answer: AnswerInput, *, best: bool = False, **options: Unpack[ScoredFillOptions]
) -> Verification:
    """The faults of an answer: a `Path`, the rows and `Score: N` as text, or a result of `solve`.

    Any legal fill passes; with `best`, only one of the highest score. "No solution" passes once that is proved.
    Where `solve` would keep to a bundled list's good words, so does the proof, unless the answer has a rarer one.
    """
    setup = Setup(**options)
    setup.ask_users_dictionary()
    source = answer_source(answer)
    if source.path == "-" and isinstance(puzzle, Source) and puzzle.path == "-":
        raise InputError("the answer and the grid cannot both come from stdin; name the grid with --grid")
    document = setup.read(puzzle)
    given, said = read_answer(source, document.grid, setup.accents)
    model = setup.model(document, by_prefix=True)
    if given is None and said.lines:
        rows = f"{len(said.lines)} rows, from line {said.lines[0].number} to line {said.lines[-1].number}"
        return Verification.of([Fault("shape", f"the answer has {rows}; the grid is {model.grid.height} high")])
    if given is None:
        return _searched(setup, model, None, []) if said.denies else Verification.of([no_grid(said.failure)])
    if model.lexicon.has_default_floor and has_rare_word(given, model):
        setup.use_all_words()
        model = setup.model(document, by_prefix=True)
    faults, score = faults_of(given, model)
    if said.denies:
        faults.append(no_answer("the answer has a grid, but also says that there is no solution"))
    is_legal = all(fault.kind == "score" for fault in faults)
    return _searched(setup, model, score, faults) if best and is_legal else Verification.of(faults)


def _searched(setup: Setup, model: Model, score: int | None, faults: list[Fault]) -> Verification:
    """Looks for a fill that beats this score, or without one, for any fill."""
    with setup.call.searching():
        solver = setup.solver(model, by_prefix=True)
        found = solver.first() if score is None else solver.best()
    setup.call.stats["search"] = solver.method
    if found.fill is not None and (score is None or found.fill.score > score):
        rows = "/".join(str(found.fill).splitlines()[:-1])
        if score is None:
            faults.append(no_answer(f"the answer says that there is no solution, but the grid has a fill: {rows}"))
        else:
            better = f"{'the best is' if found.optimal else 'another scores'} {found.fill.score}, as in {rows}"
            faults.append(Fault("not_best", f"this fill scores {score}; {better}"))
    elif model.lexicon.scope and not faults:
        setup.call.note(f"compared with the fills {model.lexicon.scope}; {ALL_WORDS}")
    status = Status.SOLVED if found.status is Status.NO_SOLUTION else found.status
    return Verification.of(faults, status, solver.budget.nodes, solver.budget.elapsed)
