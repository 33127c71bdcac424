"""Solves one board with any dictionary."""

from __future__ import annotations

from contextlib import suppress
from math import lcm
from time import perf_counter
from typing import TYPE_CHECKING

from puzzlecli.boggle.kernels.all_words_search import AllWordsSearch
from puzzlecli.boggle.kernels.padded_grid import PaddedGrid, grid_of
from puzzlecli.boggle.kernels.word_records import WordRecords
from puzzlecli.boggle.model import BASIC, Board, Rules, SortKey
from puzzlecli.boggle.results import Solution
from puzzlecli.boggle.verifier import verify
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import DEFERRED
from puzzlecli.search.status import Status, Stopped
from puzzlecli.search.walker import Walker
from puzzlecli.text.letters import A_TO_Z
from puzzlecli.words.dictionaries import stepper_for
from puzzlecli.words.interface import DictInterface
from puzzlecli.words.wordlist import WordList

if TYPE_CHECKING:
    from puzzlecli.boggle.solve.tracing import PathListener

PREFILTER_CELLS = 40_000  # Below this, most starts give a new word.
PERIODIC_CELLS = 40_000  # A smaller board is not worth testing for a repeating pattern.


def solve_board(
    board: Board,
    dictionary: DictInterface,
    budget: Budget,
    rules: Rules = BASIC,
    *,
    order: SortKey = SortKey.WORD,
    alphabet: str = A_TO_Z,
    listed: WordList | None = None,
    listener: PathListener | None = None,
) -> Solution:
    """Every word with its first path, verified. A wildcard stands for any letter of `alphabet`.

    Dictionaries that hold the same words give the same nodes and look-ups. Given those words as `listed`,
    a large board is cut down and prefiltered first, which changes only the time.
    """
    solution = find_words(board, dictionary, budget, rules, order, alphabet, listed, listener)
    verify(board, solution.words)
    return solution


def find_words(
    board: Board,
    dictionary: DictInterface,
    budget: Budget,
    rules: Rules,
    order: SortKey,
    alphabet: str,
    listed: WordList | None = None,
    listener: PathListener | None = None,
) -> Solution:
    """The search alone, which `puzzle bench` times. Its words must not be shown until they are verified."""
    found, nodes, began = WordRecords(rules, order), budget.nodes, perf_counter()
    is_large = len(board.cells) >= PERIODIC_CELLS
    searched = _periodic_corner(board, listed.table.longest) if listed and is_large else board
    search = AllWordsSearch(grid_of(searched, alphabet), stepper_for(dictionary), found)
    try:
        if listed and len(searched.cells) >= PREFILTER_CELLS:
            _prefilter(search.grid, listed, rules, budget)
        _run(search, budget, listener)
        status = Status.SOLVED
    except Stopped as stop:
        status = stop.status
    words = found.words()
    nodes, seconds = budget.nodes - nodes, perf_counter() - began
    return Solution(status, board, words, found.points, search.lookups, nodes=nodes, seconds=seconds)


def _periodic_corner(board: Board, longest_word: int) -> Board:
    """The part of the board that holds the first path of every word: less than all, if it repeats one pattern.

    Moved left or down by the pattern's size, a path spells the same word from a start that is preferred.
    So every listed path lies within one pattern and one word of the lower-left corner.
    """
    columns = "".join([board.cells[x :: board.width] for x in range(board.width)])
    width = min(board.width, _period(columns, board.height) + longest_word)
    height = min(board.height, _period(board.cells, board.width) + longest_word)
    if (width, height) == (board.width, board.height):
        return board
    starts = range((board.height - height) * board.width, len(board.cells), board.width)
    return Board(width, height, "".join([board.cells[start : start + width] for start in starts]), board.long_tiles)


def _period(lines: str, line_length: int) -> int:
    """After how many lines the text repeats itself, or else how many lines it has."""
    shift = lines.find(lines[: len(lines) // 2], 1)
    repeats = shift > 0 and lines.startswith(lines[shift:])
    return (lcm(shift, line_length) if repeats else len(lines)) // line_length


def _prefilter(grid: PaddedGrid, words: WordList, rules: Rules, budget: Budget) -> None:
    # Here, since each extension takes time to load and few boards need these.
    from puzzlecli.boggle.kernels.packed_trie import MOST_FACES, PackedTrie, TooManyWords
    from puzzlecli.boggle.kernels.prefilter import Prefilter

    if grid.faces.count <= MOST_FACES and not grid.wildcards:
        with suppress(TooManyWords):
            budget.run(Prefilter(grid, PackedTrie(words, grid.faces, rules)))


def _run(search: AllWordsSearch, budget: Budget, listener: PathListener | None) -> None:
    """Search for all words at once, and for those that this defers, one by one."""
    walker = Walker(search)
    if listener is not None:
        listener.follow(walker, search.chosen, search.found)
    if budget.run(walker) != DEFERRED:
        return
    from puzzlecli.boggle.kernels.single_word_search import SingleWordSearch, WordByWord  # Few boards need them.

    single = WordByWord(SingleWordSearch(search.grid, search.found, budget))
    if listener is not None:
        listener.follow(single.walker, single.search.chosen, search.found)
    while True:
        single.set_words(search.deferred_words(budget))
        budget.run(single)
        if budget.run(walker) != DEFERRED:
            return
