"""Solves one board with any dictionary."""

from __future__ import annotations

from string import ascii_lowercase
from typing import NamedTuple

from puzzlecli.boggle.board import Board, Word
from puzzlecli.boggle.finder import Finder
from puzzlecli.boggle.findings import Findings
from puzzlecli.boggle.grid import grid_of
from puzzlecli.boggle.rules import BASIC, Order, Rules
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import FOUND
from puzzlecli.search.status import Status, Stopped
from puzzlecli.search.walker import Walker
from puzzlecli.words.interface import DictInterface
from puzzlecli.words.tries import stepper_for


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
    order: Order = Order.WORD,
    alphabet: str = ascii_lowercase,
) -> Solution:
    """Every word with its first path. A wildcard stands for any letter of `alphabet`.

    Dictionaries that hold the same words give the same nodes and look-ups.
    """
    findings, nodes = Findings(rules, order), budget.nodes
    finder = Finder(grid_of(board, alphabet), stepper_for(dictionary), findings)
    try:
        _search(finder, budget)
        status = Status.SOLVED
    except Stopped as stop:
        status = stop.status
    return Solution(board, status, findings.words(), findings.points, budget.nodes - nodes, finder.lookups)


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
