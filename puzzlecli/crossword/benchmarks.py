"""The time to a first fill, or to the proof that there is none: by prefix search on each dictionary, and by `auto`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from puzzlecli.bench.timing import Case, Run, RunOutcome, Trial
from puzzlecli.crossword.grid import Grid
from puzzlecli.crossword.lexicon import Lexicon
from puzzlecli.crossword.model import Model
from puzzlecli.crossword.rules import Search, rules_for
from puzzlecli.crossword.solve import Solver
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import FOUND
from puzzlecli.search.status import Status, Stopped
from puzzlecli.search.walker import Walker
from puzzlecli.words.interface import Impl
from puzzlecli.words.wordlist import WordList

BOARDS = ("open3", "open4", "unfillable4", "blocks5", "blocks6", "blocks7", "blocks8")


def case_of(name: str, grid: Grid, words: WordList, impls: Sequence[Impl], seed: int) -> Case:
    by_prefix = [Trial(Search.PREFIX, impl, partial(_prepare_prefix, grid, words, impl)) for impl in impls]
    auto = Trial(Search.AUTO, None, partial(_prepare_auto, grid, words, seed))
    return Case(name, grid.width, grid.height, [*by_prefix, auto])


def _prepared(grid: Grid, lexicon: Lexicon, search: Search) -> Model:
    model = Model(grid, lexicon, rules_for(grid), search)
    model.task.prepare()
    return model


def _prepare_prefix(grid: Grid, words: WordList, impl: Impl) -> Run:
    return partial(_fill_by_prefix, _prepared(grid, Lexicon(words, impl=impl), Search.PREFIX))


def _prepare_auto(grid: Grid, words: WordList, seed: int) -> Run:
    return partial(_fill_by_auto, _prepared(grid, Lexicon(words), Search.AUTO), seed)


def _fill_by_prefix(model: Model, budget: Budget) -> RunOutcome:
    """The search of `--search prefix`, held here so that its look-ups can be read."""
    if model.fault is not None:
        return RunOutcome(Status.NO_SOLUTION, 0, 0)
    search = model.task.prefix_search()
    try:
        status = Status.SOLVED if budget.run(Walker(search)) == FOUND else Status.NO_SOLUTION
    except Stopped as stop:
        status = stop.status
    if status is Status.SOLVED:
        model.fill(search.solution())  # Verifies it.
    return RunOutcome(status, budget.nodes, search.lookups)


def _fill_by_auto(model: Model, seed: int, budget: Budget) -> RunOutcome:
    return RunOutcome(Solver(model, budget, seed).first().status, budget.nodes)
