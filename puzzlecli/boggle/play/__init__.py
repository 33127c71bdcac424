"""`play`: sets up timed rounds, on a given board or on fresh ones."""

from contextlib import closing
from copy import copy
from typing import Annotated, Unpack

from puzzlecli import limits
from puzzlecli.boggle.generate import generate
from puzzlecli.boggle.model import Board
from puzzlecli.boggle.options import BoardSize, GameOptions, Setup
from puzzlecli.boggle.play.game import BoggleGame
from puzzlecli.boggle.reading import BoardInput, one_board
from puzzlecli.boggle.solve import all_words
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status, Stopped
from puzzlecli.verbs.arguments import Size, parse_size
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.options import Seed
from puzzlecli.verbs.results import Failure

ROLLS = 20  # The first with enough familiar words is played, or else the best.
WORDS_A_CELL = 2  # A round of 4x4 with fewer than 32 familiar words is dull.


class Dealer:
    """Deals the `first` round, and any more. It reads the word list once."""

    def __init__(
        self, setup: Setup, seconds: int, seed: int | None, puzzle: BoardInput | None, size: Size | None
    ) -> None:
        self._seconds, self._setup = seconds, setup
        setup.rules = setup.players_rules
        if puzzle is None:
            game = self._rolled(parse_size(setup.rules.side if size is None else size), setup, seed)
        elif size is not None:
            raise InputError("is for a fresh board, so name none", "--size")
        else:
            game = self._round_on(one_board(puzzle, setup, "and a round is played on one"), setup)
        self.first = _playable(game)

    def next_round(self, last: BoggleGame, monitor: Monitor | None = None) -> BoggleGame:
        """Deals a round on a fresh board of the same size."""
        setup = copy(self._setup)
        setup.call = Call.of(monitor)
        return _playable(self._rolled((last.board.width, last.board.height), setup, None))

    def _rolled(self, size: tuple[int, int], setup: Setup, seed: int | None) -> BoggleGame:
        _require_size(*size)
        games: list[BoggleGame] = []
        rolls = generate(
            count=ROLLS,
            size=size,
            rules=setup.rules.edition,
            min_length=setup.rules.shortest,
            dictionary=setup.words,
            keep_accents=bool(setup.accents),
            seed=seed,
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

    def _round_on(self, board: Board, setup: Setup) -> BoggleGame:
        _require_size(board.width, board.height)
        solution = all_words(board, setup)
        if solution.status is not Status.SOLVED:
            raise Stopped(solution.status)
        return BoggleGame(solution, setup.words, setup.rules, self._seconds, setup.folded)


@verb()
def play(
    puzzle: BoardInput | None = None,
    *,
    size: BoardSize = None,
    seconds: Annotated[int, Option("How long a round lasts.", "N", least=1, most=limits.BOGGLE_ROUND_SECONDS)] = 180,
    seed: Seed = None,
    **options: Unpack[GameOptions],
) -> Dealer:
    """Play a timed round on the full screen.

    Without a board it rolls a fresh one. Afterwards it shows the words that you missed. Press ? for the keys.

    Examples:
    puzzle boggle play --rules classic
    puzzle boggle play --size 5x5 --seconds 240 --min-score 50
    puzzle boggle play --board rwkb/tasl/ytik/eaan
    """
    return Dealer(Setup(options), seconds, seed, puzzle, size)


def _richness(game: BoggleGame) -> tuple[int, int]:
    return len(game.words) - len(game.rare), len(game.words)


def _playable(game: BoggleGame) -> BoggleGame:
    if not game.words:
        raise InputError(f"the board has no word of {game.rules.shortest} letters or more, so there is nothing to play")
    return game


def _require_size(width: int, height: int) -> None:
    if max(width, height) > limits.BOGGLE_PLAY_SIDE:
        raise InputError(f"a {width}x{height} board is past the limit for play, {limits.BOGGLE_PLAY_SIDE} cells a side")
