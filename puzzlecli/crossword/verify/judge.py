"""Judges fills of one grid, and searches where a verdict needs that."""

from __future__ import annotations

from copy import copy
from functools import cached_property
from typing import NamedTuple

from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.results import FillResult
from puzzlecli.crossword.options import Setup
from puzzlecli.crossword.reading import OnePuzzle
from puzzlecli.crossword.rules import ALL_WORDS
from puzzlecli.crossword.verify.answers import read_answer
from puzzlecli.crossword.verify.faults import faults_of, has_rare_word
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.verbs.verification import Fault, Verification, no_answer, no_grid


class _Search(NamedTuple):
    found: FillResult
    nodes: int
    seconds: float


class FillJudge:
    """With `best`, a fill must also have the highest score."""

    def __init__(self, setup: Setup, best: bool, puzzle: OnePuzzle) -> None:
        self._setup, self._wants_best, self._document = setup, best, setup.read(puzzle)
        self._searches: dict[Model, _Search] = {}
        self._has_noted_scope = False

    @cached_property
    def _model(self) -> Model:
        return self._setup.model(self._document, by_prefix=True)

    @cached_property
    def _model_of_all_words(self) -> Model:
        setup = copy(self._setup)  # Other answers and other grids keep the floor.
        setup.use_all_words()
        return setup.model(self._document, by_prefix=True)

    def solve(self) -> tuple[Status, float]:
        search = self._search(self._model, self._wants_best)
        return search.found.status, search.seconds

    def answer_size(self) -> int:
        return len(self._document.grid.cells)

    def verify(self, answer: Source) -> Verification:
        given, said = read_answer(answer, self._document.grid, self._setup.accents)
        model = self._model
        if given is None and said.lines:
            rows = f"{len(said.lines)} rows, from line {said.lines[0].number} to line {said.lines[-1].number}"
            return Verification.of([Fault("shape", f"the answer has {rows}; the grid is {model.grid.height} high")])
        if given is None:
            return self._compared(model, None, []) if said.denies else Verification.of([no_grid(said.failure)])
        if model.lexicon.has_default_floor and has_rare_word(given, model):
            model = self._model_of_all_words
        faults, score = faults_of(given, model)
        if said.denies:
            faults.append(no_answer("the answer has a grid, but also says that there is no solution"))
        is_legal = all(fault.kind == "score" for fault in faults)
        return self._compared(model, score, faults) if self._wants_best and is_legal else Verification.of(faults)

    def _compared(self, model: Model, score: int | None, faults: list[Fault]) -> Verification:
        """Looks for a fill that beats this score, or without one, for any fill."""
        found, nodes, seconds = self._search(model, score is not None)
        if found.fill is not None and (score is None or found.fill.score > score):
            rows = "/".join(str(found.fill).splitlines()[:-1])
            if score is None:
                faults.append(no_answer(f"the answer says that there is no solution, but the grid has a fill: {rows}"))
            else:
                better = f"{'the best is' if found.optimal else 'another scores'} {found.fill.score}, as in {rows}"
                faults.append(Fault("not_best", f"this fill scores {score}; {better}"))
        elif model.lexicon.scope and not (faults or self._has_noted_scope):
            self._has_noted_scope = True
            self._setup.call.note(f"compared with the fills {model.lexicon.scope}; {ALL_WORDS}")
        status = Status.SOLVED if found.status is Status.NO_SOLUTION else found.status
        return Verification.of(faults, status, nodes, seconds)

    def _search(self, model: Model, is_for_best: bool) -> _Search:
        """One search serves a model: with `best`, `solve` has made the harder one before any answer comes."""
        if model not in self._searches:
            with self._setup.call.searching():
                solver = self._setup.solver(model, by_prefix=True)
                found = solver.best() if is_for_best else solver.first()
            self._setup.call.stats["search"] = solver.method
            self._searches[model] = _Search(found, solver.budget.nodes, solver.budget.elapsed)
        return self._searches[model]
