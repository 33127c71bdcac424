"""`puzzle boggle solve`, the default verb."""

from typing import Annotated

import typer

from puzzlecli.boggle import solve as solver
from puzzlecli.boggle.board import Board
from puzzlecli.boggle.rules import Edition, Rules, SortKey, rules_for
from puzzlecli.cli import options
from puzzlecli.cli.boggle import inputs
from puzzlecli.cli.boggle.solutions import show_solution
from puzzlecli.cli.session import Session
from puzzlecli.text.letters import fold
from puzzlecli.words.dictionaries import build_dictionary
from puzzlecli.words.interface import Impl
from puzzlecli.words.wordlist import WordList

ShowOption = Annotated[
    str | None,
    typer.Option(
        metavar="WORD", help="Draw this word's path in place of the best word's.", rich_help_panel=options.OUTPUT_PANEL
    ),
]
SortOption = Annotated[
    SortKey,
    typer.Option(
        metavar="KEY",
        help="word (the default), length or points; the longest or dearest come first.",
        show_default=False,
        rich_help_panel=options.OUTPUT_PANEL,
    ),
]


def solve(
    grid: inputs.GridOption = None,
    board: inputs.BoardOption = None,
    edition: inputs.RulesOption = Edition.BASIC,
    min_length: inputs.MinLengthOption = None,
    lists: options.DictOption = None,
    min_score: options.MinScoreOption = None,
    impl: options.ImplOption = None,
    keep_accents: options.KeepAccentsOption = False,
    timeout: options.TimeoutOption = None,
    jobs: options.JobsOption = None,
    seed: inputs.UnusedSeedOption = None,
    show: ShowOption = None,
    sort: SortOption = SortKey.WORD,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Find every word on a board, with its start and its path.

    Plain output is a line a word: the word, x, y and the steps. The lower-left cell is (1, 1).
    Steps are L, R, U and D, and the diagonals N (up left), E (up right), S (down right) and W (down left).

    Examples:
    puzzle boggle --board rwkb/tasl/ytik/eaan --show satin
    puzzle boggle --grid my-board.txt --rules classic --min-score 50
    puzzle boggle --board 'o[th]e/r?s' --sort points --format json
    """
    with Session(format, output, stats) as session:
        rules, impl = rules_for(edition, min_length), impl or Impl.TRIE
        with session.timed("read board"):
            given, parser = inputs.read_input(grid, board, rules, keep_accents)
        words = inputs.game_words(session, lists, min_score, keep_accents)
        wanted = None if show is None else fold(show, keep_accents)
        session.stats.update({"search": "prefix walk", "dictionary": impl.value})
        if isinstance(given, Board):
            show_solution(session, _solve_one(session, given, words, impl, rules, sort, timeout), wanted)
        else:
            from puzzlecli.cli.boggle.solve_batch import Request, solve_batch

            solve_batch(session, given, parser, words, Request(rules, impl, sort, timeout, jobs, wanted, keep_accents))


def _solve_one(
    session: Session, board: Board, words: WordList, impl: Impl, rules: Rules, order: SortKey, timeout: float | None
) -> solver.Solution:
    with session.timed("build"):
        words = words.select(letters=board.letters)  # Most of a list is of no use on one small board.
        dictionary = build_dictionary(impl, words)
    with session.timed("search"), session.interruptible():
        budget = session.budget.child(timeout)
        solution = solver.solve(board, dictionary, budget, rules, order=order, alphabet=words.alphabet, listed=words)
    session.stats["look-ups"] = solution.lookups
    return solution
