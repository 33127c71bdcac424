"""`verify`: judges someone's fill of a grid."""

from typing import Annotated, Unpack

from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.options import ScoredFillOptions, Setup
from puzzlecli.crossword.reading import OnePuzzle
from puzzlecli.crossword.rules import ALL_WORDS
from puzzlecli.crossword.verify.answers import read_answer
from puzzlecli.crossword.verify.faults import faults_of, has_rare_word
from puzzlecli.search.status import Status
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.verification import Answer, Fault, Verification, answer_source, no_answer, no_grid


@verb()
def verify(
    puzzle: OnePuzzle,
    answer: Answer,
    *,
    best: Annotated[bool, Option("It must also have the highest score.")] = False,
    **options: Unpack[ScoredFillOptions],
) -> Verification:
    """Judge someone's fill: its shape, its words and its Score line.

    Any legal fill passes, and so does "No solution" once that is proved. A fault gives exit 1, and says where it is
    and what would be right. Where solve would keep to a bundled list's good words, so does a proof, unless the answer
    has a rarer one.

    Examples:
    puzzle crossword verify answer.txt --dict dict8.txt --grid board.txt --best
    puzzle crossword sample | puzzle crossword verify - --grid sample
    """
    setup = Setup(options)
    setup.ask_users_dictionary()
    source, document = answer_source(answer), setup.read(puzzle)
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
