"""The time to a first fill, or to the proof of the best: by prefix search on each dictionary, and by `auto`."""

from __future__ import annotations

from functools import partial

from puzzlecli import bundled, limits
from puzzlecli.bench.timing import BenchOptions, Case, Run, RunOutcome, Trial
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.grid import OPEN, Grid
from puzzlecli.crossword.reading import read
from puzzlecli.crossword.rules import DEFAULT_LIST, FillSearch, rules_for
from puzzlecli.errors import InputError
from puzzlecli.parallel.portfolio import Traceable
from puzzlecli.search.budget import Budget
from puzzlecli.text.files import Source
from puzzlecli.verbs.monitor import Call
from puzzlecli.words.dictionaries import stepper_for
from puzzlecli.words.implementations import CheckedDictionary, Implementation
from puzzlecli.words.interface import Impl
from puzzlecli.words.sources import read_words
from puzzlecli.words.wordlist import WordList

TITLE = "Crossword: time to the first fill, or to none"
BOARDS = ("open3", "open4", "unfillable4", "blocks5", "blocks6", "blocks7", "blocks8")
BEST_TITLE = "Crossword: time to prove the best score"
BEST_BOARDS = ("open3", "sample", "open4", "blocks5", "blocks6")


def cases(options: BenchOptions, call: Call) -> list[Case]:
    names, accents = BEST_BOARDS if options.best else BOARDS, options.keep_accents
    letters = accents if isinstance(accents, str) else None
    own = ((name, Source(str(bundled.boards("crossword")[name]), name, is_bundled=True)) for name in names)
    sources = options.sources("crossword") if options.files or options.sizes else own
    grids = [(name, read(source, keep_accents=accents is True, keep_letters=letters).grid) for name, source in sources]
    for width, height in options.sizes:
        if not 1 <= min(width, height) <= max(width, height) <= limits.CROSSWORD_SIDE:
            raise InputError(f"each side must be from 1 to {limits.CROSSWORD_SIDE}, not {width}x{height}", "--size")
        grids.append((f"open {width}x{height}", Grid(width, height, (OPEN,) * (width * height), course=True)))
    words = read_words(options.dictionary, DEFAULT_LIST, call, keep_accents=options.keep_accents)
    return [_case(name, grid, words, options, call) for name, grid in grids]


def _case(name: str, grid: Grid, words: WordList, options: BenchOptions, call: Call) -> Case:
    by_prefix = [
        Trial(FillSearch.PREFIX, impl, partial(_prepare_prefix, grid, words, impl, options, call))
        for impl in options.impls or Impl
    ]
    auto = Trial(FillSearch.AUTO, None, partial(_prepare_auto, grid, words, options))
    return Case(name, grid.width, grid.height, [*by_prefix, auto])


def _prepare_prefix(grid: Grid, words: WordList, impl: Implementation, options: BenchOptions, call: Call) -> Run:
    model = Model(grid, Lexicon(words, impl=impl), rules_for(grid), FillSearch.PREFIX)
    task, run = model.task, partial(_run, model, options)
    dictionary = task.lexicon.dictionary(task.lengths)
    task.tables.stepper = stepper_for(dictionary)
    if isinstance(dictionary, CheckedDictionary):  # Checking each answer takes time, so it has a run of its own.
        run(call.budget.child(options.cap))
        task.tables.stepper = stepper_for(dictionary.unchecked)
    return run


def _prepare_auto(grid: Grid, words: WordList, options: BenchOptions) -> Run:
    model = Model(grid, Lexicon(words), rules_for(grid), FillSearch.AUTO)
    model.task.prepare()
    return partial(_run, model, options)


def _run(model: Model, options: BenchOptions, budget: Budget) -> RunOutcome:
    """Building the best-completion bound asks the dictionary, so it is timed and counted with the search."""
    walkers: list[Traceable] = []
    solver = Solver(model, budget, options.seed, on_walker=lambda _, walker: walkers.append(walker))
    status = (solver.best() if options.best else solver.first()).status
    lookups = solver.bound_lookups + sum(getattr(walker.problem, "lookups", 0) for walker in walkers)
    return RunOutcome(status, budget.nodes, lookups if model.task.search is FillSearch.PREFIX else None)
