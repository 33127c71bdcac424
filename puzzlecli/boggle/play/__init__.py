"""`play`: sets up timed rounds, on a given board or on fresh ones."""

from __future__ import annotations

from contextlib import closing
from copy import copy
from typing import Unpack

from puzzlecli import limits
from puzzlecli.boggle.api.generating import generate
from puzzlecli.boggle.api.options import BoggleOptions, BoggleSetup
from puzzlecli.boggle.api.reading import BoardInput, one_board
from puzzlecli.boggle.api.solving import all_words
from puzzlecli.boggle.model import Board
from puzzlecli.boggle.play.game import BoggleGame
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status, Stopped
from puzzlecli.verbs.arguments import Size, parse_size
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.results import Failure

ROLLS = 20  # The first with enough familiar words is played, or else the best.
WORDS_A_CELL = 2  # Enough: a round of 4x4 with fewer than 32 familiar words is dull.


class Dealer:
    """Reads the word list once, for any number of rounds."""

    def __init__(self, seconds: int, **options: Unpack[BoggleOptions]) -> None:
        if not 1 <= seconds <= limits.BOGGLE_ROUND_SECONDS:
            raise InputError(f"a round lasts from 1 to {limits.BOGGLE_ROUND_SECONDS:,} seconds", "--seconds")
        self._seconds, self._setup = seconds, BoggleSetup(**options)
        self._setup.rules = self._setup.players_rules

    def first_round(self, puzzle: BoardInput | None = None, size: Size | None = None) -> BoggleGame:
        """On the board, or else on a fresh one."""
        setup = self._setup
        if puzzle is None:
            game = self._rolled(parse_size(setup.rules.side if size is None else size), setup)
        elif size is not None:
            raise InputError("is for a fresh board, so name none", "--size")
        else:
            game = self._round_on(one_board(puzzle, setup, "and a round is played on one"), setup)
        return _playable(game)

    def next_round(self, last: BoggleGame, monitor: Monitor | None = None) -> BoggleGame:
        """On a fresh board of the same size."""
        setup = copy(self._setup)
        setup.call, setup.seed = Call.of(monitor), None
        return _playable(self._rolled((last.board.width, last.board.height), setup))

    def _rolled(self, size: tuple[int, int], setup: BoggleSetup) -> BoggleGame:
        _require_size(*size)
        games: list[BoggleGame] = []
        rolls = generate(
            count=ROLLS,
            size=size,
            rules=setup.rules.edition,
            min_length=setup.rules.shortest,
            dictionary=setup.words,
            keep_accents=bool(setup.accents),
            seed=setup.seed,
            jobs=1,
            monitor=Monitor(on_note=setup.call.note),
        )
        with closing(rolls):
            for rolled in rolls:
                if isinstance(rolled, Failure):
                    if games:
                        break
                    raise InputError(rolled.message)
                games.append(self._round_on(setup.parser("board").line(rolled.board), setup))
                if _richness(games[-1])[0] >= WORDS_A_CELL * size[0] * size[1]:
                    break
        return max(games, key=_richness)

    def _round_on(self, board: Board, setup: BoggleSetup) -> BoggleGame:
        _require_size(board.width, board.height)
        solution = all_words(board, setup, None)
        if solution.status is not Status.SOLVED:
            raise Stopped(solution.status)
        return BoggleGame(solution, setup.words, setup.rules, self._seconds, setup.folded)


def _richness(game: BoggleGame) -> tuple[int, int]:
    return len(game.words) - len(game.rare), len(game.words)


def _playable(game: BoggleGame) -> BoggleGame:
    if not game.words:
        raise InputError(f"the board has no word of {game.rules.shortest} letters or more, so there is nothing to play")
    return game


def _require_size(width: int, height: int) -> None:
    if max(width, height) > limits.BOGGLE_PLAY_SIDE:
        raise InputError(f"a {width}x{height} board is past the limit for play, {limits.BOGGLE_PLAY_SIDE} cells a side")
