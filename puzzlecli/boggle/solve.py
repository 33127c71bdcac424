"""Solves one board with any dictionary."""

from __future__ import annotations

from contextlib import suppress
from string import ascii_lowercase
from typing import NamedTuple

from puzzlecli.boggle.board import Board, Word
from puzzlecli.boggle.finder import Finder
from puzzlecli.boggle.findings import Findings
from puzzlecli.boggle.grid import Grid, grid_of
from puzzlecli.boggle.patterns import corner_of
from puzzlecli.boggle.rules import BASIC, Rules, SortKey
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import FOUND
from puzzlecli.search.status import Status, Stopped
from puzzlecli.search.walker import Walker
from puzzlecli.words.dictionaries import stepper_for
from puzzlecli.words.interface import DictInterface
from puzzlecli.words.wordlist import WordList

SIEVE_CELLS = 40_000  # Below this, most starts give a new word.


class Solution(NamedTuple):
    """Unless the status is SOLVED, the board may have more words than these."""

    board: Board
    status: Status
    words: list[Word]
    points: int
    nodes: int
    lookups: int  # Questions put to the dictionary, a letter each.


def solve(
    board: Board,
    dictionary: DictInterface,
    budget: Budget,
    rules: Rules = BASIC,
    *,
    order: SortKey = SortKey.WORD,
    alphabet: str = ascii_lowercase,
    listed: WordList | None = None,
) -> Solution:
    """Every word with its first path. A wildcard stands for any letter of `alphabet`.

    Dictionaries that hold the same words give the same nodes and look-ups. Given those words as `listed`,
    a large board is cut down and sieved first, which changes only the time.
    """
    findings, nodes = Findings(rules, order), budget.nodes
    is_large = len(board.cells) >= SIEVE_CELLS
    searched = corner_of(board, listed.table.longest) if listed and is_large else board
    finder = Finder(grid_of(searched, alphabet), stepper_for(dictionary), findings)
    try:
        if listed and len(searched.cells) >= SIEVE_CELLS:
            _sieve(finder.grid, listed, rules, budget)
        _search(finder, budget)
        status = Status.SOLVED
    except Stopped as stop:
        status = stop.status
    return Solution(board, status, findings.words(), findings.points, budget.nodes - nodes, finder.lookups)


def _sieve(grid: Grid, words: WordList, rules: Rules, budget: Budget) -> None:
    from puzzlecli.boggle.lexicon import MOST_FACES, Lexicon, TooManyWords
    from puzzlecli.boggle.sieve import Sieve

    if grid.faces.count <= MOST_FACES and not grid.has_wildcard:
        with suppress(TooManyWords):
            budget.run(Sieve(grid, Lexicon(words, grid.faces, rules)))


def _search(finder: Finder, budget: Budget) -> None:
    walker = Walker(finder)
    if budget.run(walker) != FOUND:
        return
    from puzzlecli.boggle.hunter import Hunter  # Few boards need it.

    hunter = Hunter(finder.grid, finder.findings, budget)
    hunt = Walker(hunter)
    while True:
        for word in finder.set_aside(budget):
            hunt.restart()
            hunter.aim(word)
            budget.run(hunt)
        if budget.run(walker) != FOUND:
            return
