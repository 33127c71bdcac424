"""The time to a first fill, or to the proof that there is none: by prefix search on each dictionary, and by `auto`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from puzzlecli import bundled, limits
from puzzlecli.bench.timing import BenchOptions, Case, Run, RunOutcome, Trial
from puzzlecli.crossword.api.reading import read
from puzzlecli.crossword.grid import OPEN, Grid
from puzzlecli.crossword.lexicon import Lexicon
from puzzlecli.crossword.model import Model
from puzzlecli.crossword.rules import DEFAULT_LIST, FillSearch, rules_for
from puzzlecli.crossword.solver import Solver
from puzzlecli.errors import InputError
from puzzlecli.monitor import Call
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import FOUND
from puzzlecli.search.status import Status, Stopped
from puzzlecli.search.walker import Walker
from puzzlecli.text.files import Source
from puzzlecli.words.interface import Impl
from puzzlecli.words.sources import read_words
from puzzlecli.words.wordlist import WordList

TITLE = "Crossword: time to the first fill, or to none"
BOARDS = ("open3", "open4", "unfillable4", "blocks5", "blocks6", "blocks7", "blocks8")


def cases(options: BenchOptions, call: Call) -> list[Case]:
    own = ((name, Source(str(bundled.boards("crossword")[name]), name, is_bundled=True)) for name in BOARDS)
    sources = options.sources("crossword") if options.files or options.sizes else own
    grids = [(name, read(source, keep_accents=options.keep_accents).grid) for name, source in sources]
    for width, height in options.sizes:
        if not 1 <= min(width, height) <= max(width, height) <= limits.CROSSWORD_SIDE:
            raise InputError(f"each side must be from 1 to {limits.CROSSWORD_SIDE}, not {width}x{height}", "--size")
        grids.append((f"open {width}x{height}", Grid(width, height, (OPEN,) * (width * height), course=True)))
    words = read_words(options.dictionary, DEFAULT_LIST, call, keep_accents=options.keep_accents)
    return [_case(name, grid, words, options.impls or list(Impl), options.seed) for name, grid in grids]


def _case(name: str, grid: Grid, words: WordList, impls: Sequence[Impl], seed: int) -> Case:
    by_prefix = [Trial(FillSearch.PREFIX, impl, partial(_prepare_prefix, grid, words, impl)) for impl in impls]
    auto = Trial(FillSearch.AUTO, None, partial(_prepare_auto, grid, words, seed))
    return Case(name, grid.width, grid.height, [*by_prefix, auto])


def _prepared(grid: Grid, lexicon: Lexicon, search: FillSearch) -> Model:
    model = Model(grid, lexicon, rules_for(grid), search)
    model.task.prepare()
    return model


def _prepare_prefix(grid: Grid, words: WordList, impl: Impl) -> Run:
    return partial(_fill_by_prefix, _prepared(grid, Lexicon(words, impl=impl), FillSearch.PREFIX))


def _prepare_auto(grid: Grid, words: WordList, seed: int) -> Run:
    return partial(_fill_by_auto, _prepared(grid, Lexicon(words), FillSearch.AUTO), seed)


def _fill_by_prefix(model: Model, budget: Budget) -> RunOutcome:
    """The search of `--search prefix`, run from here so that its look-ups can be read."""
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
