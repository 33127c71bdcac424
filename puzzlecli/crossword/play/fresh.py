"""Makes a puzzle to play, and keeps the last one, since it has no file."""

from __future__ import annotations

from contextlib import closing, suppress
from dataclasses import replace

from puzzlecli.crossword.clue_bank import Difficulty
from puzzlecli.crossword.formats.writing import as_xd
from puzzlecli.crossword.play.game import CrosswordGame, Order
from puzzlecli.crossword.play.opening import Opening
from puzzlecli.crossword.reading import read
from puzzlecli.errors import InputError
from puzzlecli.games.progress import ProgressFile
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import OWN_LETTERS
from puzzlecli.text.state import DAMAGE
from puzzlecli.verbs.arguments import Size
from puzzlecli.verbs.monitor import Monitor
from puzzlecli.verbs.results import Failure

MINI, LARGEST_SIDE = (5, 5), 21  # A larger grid may take minutes.


def fresh_game(size: Size | None, difficulty: str | None, seed: int | None, monitor: Monitor | None) -> CrosswordGame:
    from puzzlecli.crossword.generate import generate  # A puzzle from a file need not load the designer.

    level = Difficulty(difficulty or Difficulty.EASY)
    with closing(generate(size=size or MINI, difficulty=level, seed=seed, monitor=monitor)) as results:
        made = next(results)
    if made.status is Status.INTERRUPTED:
        raise Stopped(made.status)
    if isinstance(made, Failure):
        raise InputError(made.message)
    document = replace(made.document, title=f"{level.capitalize()}, seed {made.seed}")
    return CrosswordGame(document, OWN_LETTERS, Opening(), Order(level, made.seed))


def remember(game: CrosswordGame) -> None:
    assert game.order is not None
    record = {**game.order._asdict(), "puzzle": as_xd(game.document).data.decode()}
    with suppress(InputError):  # The game says so when its progress cannot be saved either.
        _last_file().write(lambda: record)


def last_fresh_game() -> CrosswordGame | None:
    try:
        record = _last_file().read_if_changed() or {}
        document, order = read(str(record["puzzle"])), Order(Difficulty(record["difficulty"]), int(record["seed"]))
    except DAMAGE:  # No moves are lost with it, and its seed makes the puzzle again.
        return None
    return CrosswordGame(document, OWN_LETTERS, Opening(), order)


def _last_file() -> ProgressFile:
    return ProgressFile("last-fresh-crossword")
