"""For `puzzle bench`: the time to find every word on a board, with each dictionary."""

from __future__ import annotations

from functools import partial

from puzzlecli.bench.timing import BenchOptions, Case, Run, RunOutcome, Trial, numbered
from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.generate.generator import BoardGenerator, BoardSpec
from puzzlecli.boggle.generate.goals import require_size
from puzzlecli.boggle.model import BASIC, Board, SortKey
from puzzlecli.boggle.options import DEFAULT_LIST
from puzzlecli.boggle.reading import read_all
from puzzlecli.boggle.solver import find_words
from puzzlecli.errors import InputError
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import accent_options
from puzzlecli.words.dictionaries import Trie, build_dictionary
from puzzlecli.words.implementations import CheckedDictionary, Implementation
from puzzlecli.words.interface import DictInterface, Impl
from puzzlecli.words.sources import read_words
from puzzlecli.words.wordlist import WordList

TITLE = "Boggle: time to find every word"
SIDES = (3, 4, 6, 10, 30, 100)
CHECK_SECONDS = 2  # For the untimed run in which each answer of a user's class is checked.


def cases(options: BenchOptions, call: Call) -> list[Case]:
    boards, accents = [], options.keep_accents
    for name, source in options.sources("boggle"):
        boards += numbered(name, list(read_all(source, **accent_options(accents))))
    words = read_words(options.dictionary, DEFAULT_LIST, call, join_phrases=False, keep_accents=accents)
    for width, height in options.sizes_or(SIDES):
        boards.append((f"rolled {width}x{height}", _rolled(width, height, words, options.seed, call.budget)))
    return [_case(name, board, words, options, call.budget) for name, board in boards]


def _rolled(width: int, height: int, words: WordList, seed: int, budget: Budget) -> Board:
    """The board that `boggle generate` gives for this size and seed."""
    require_size(width, height, is_annealed=False)
    (batch,) = BoardGenerator(BoardSpec(width, height), words, BASIC, seed).boards(1, 1, budget)
    return BoardParser("--size", keep_accents=True).line(batch.text)


def _case(name: str, board: Board, words: WordList, options: BenchOptions, outer: Budget) -> Case:
    impls = options.impls or list(Impl)
    trials = [Trial("prefix", impl, partial(_prepare, board, words, impl, outer)) for impl in impls]
    return Case(name, board.width, board.height, trials)


def _prepare(board: Board, words: WordList, impl: Implementation, outer: Budget) -> Run:
    usable = words.select(letters=board.letters)  # As `boggle solve` does.
    dictionary, search = build_dictionary(impl, usable), partial(_search, board, usable.alphabet)
    if not isinstance(dictionary, CheckedDictionary):
        return partial(search, dictionary)
    search(dictionary, outer.child(CHECK_SECONDS))
    right = search(Trie(usable), outer.child(CHECK_SECONDS))

    def run(budget: Budget) -> RunOutcome:
        """The bare class is timed. If it goes wrong beyond the part that was checked, a checked run says where."""
        try:
            outcome = search(dictionary.unchecked, budget)
        except Exception as error:
            search(dictionary, outer)
            raise InputError(f"{impl}.search_prefix failed in only some runs: {error!r}", "--impl") from error
        if outcome.status is right.status is Status.SOLVED and outcome != right:
            search(dictionary, outer)
        return outcome

    return run


def _search(board: Board, alphabet: str, dictionary: DictInterface, budget: Budget) -> RunOutcome:
    solution = find_words(board, dictionary, budget, BASIC, SortKey.WORD, alphabet)
    return RunOutcome(solution.status, solution.nodes, solution.lookups)
