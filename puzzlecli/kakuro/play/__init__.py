"""`play`: opens a Kakuro for a person to solve, or makes a fresh one, and gives hints on it."""

from contextlib import closing, suppress
from typing import Annotated, NamedTuple

from puzzlecli.errors import InputError
from puzzlecli.games.progress import ProgressFile
from puzzlecli.kakuro import solver
from puzzlecli.kakuro.formats import Form
from puzzlecli.kakuro.formats.writing import written
from puzzlecli.kakuro.generate import generate
from puzzlecli.kakuro.hint import hint
from puzzlecli.kakuro.model import Cell, Difficulty, Puzzle
from puzzlecli.kakuro.play.game import KakuroGame
from puzzlecli.kakuro.reading import OnePuzzle, open_stream, read
from puzzlecli.kakuro.reasoning.sentences import capitalised
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.state import DAMAGE
from puzzlecli.verbs.arguments import Size
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.options import Seed
from puzzlecli.verbs.results import Failure

SEARCH_SECONDS = 30  # For a hint or a proof. Only huge or open grids need more.


class GameHint(NamedTuple):
    """A hint, as a game shows it: the `digit` for a `cell`, or else the digits that are `wrong`."""

    text: str
    cell: Cell | None = None
    digit: int | None = None
    wrong: frozenset[Cell] = frozenset()


@verb()
def play(
    puzzle: OnePuzzle | None = None,
    *,
    size: Annotated[Size | None, Option("For a fresh puzzle: from 4x4 to 30x30; 9x9 by default.", "WxH")] = None,
    difficulty: Annotated[
        str | None, Option("For a fresh puzzle: {choices}; medium by default.", "NAME", choices=Difficulty)
    ] = None,
    seed: Seed = None,
    monitor: Monitor | None = None,
) -> KakuroGame:
    """Solve a Kakuro yourself, on the full screen.

    There are pencil marks and hints. Without a puzzle it makes a fresh one, or goes on with the last. Progress is saved
    as you go. Press ? for the keys.

    Examples:
    puzzle kakuro play
    puzzle kakuro play newspaper
    puzzle kakuro play --size 6x6 --difficulty easy
    """
    is_ordered = (size, difficulty, seed) != (None, None, None)
    if puzzle is not None:
        if is_ordered:
            raise InputError("--size, --difficulty and --seed make a fresh puzzle, so name none")
        return KakuroGame(open_stream(puzzle, Call.of(monitor)).alone("play"))
    if not is_ordered and (last := _last_fresh_game()) and last.is_resumed and not last.is_solved:
        return last
    game = fresh_game(size=size, difficulty=difficulty, seed=seed, monitor=monitor)
    remember(game)
    return game


def fresh_game(
    *, size: Size | None = None, difficulty: str | None = None, seed: int | None = None, monitor: Monitor | None = None
) -> KakuroGame:
    with closing(generate(size=size, difficulty=difficulty, seed=seed, jobs=1, monitor=monitor)) as results:
        made = next(results)
    if isinstance(made, Failure):
        raise InputError(made.message) if made.status is Status.ERROR else Stopped(made.status)
    return KakuroGame(made.puzzle._replace(name=f"Seed {made.seed}"), made.seed)


def remember(game: KakuroGame) -> None:
    """A fresh puzzle has no file, so the last is kept for `play`."""
    with suppress(InputError):  # The game says so when its progress cannot be saved either.
        _last_file().write(lambda: {"seed": game.seed, "puzzle": written(game.puzzle, Form.JSON)})


def flaw_of(puzzle: Puzzle, monitor: Monitor | None = None) -> str:
    """Returns `no solution` or `several solutions` if that is proved, and otherwise an empty string."""
    status = solver.solve(puzzle, Call.of(monitor).budget.child(SEARCH_SECONDS), unique=True).status
    return {Status.NO_SOLUTION: "no solution", Status.MULTIPLE: "several solutions"}.get(status, "")


def advice_on(puzzle: Puzzle, digits: dict[Cell, int], monitor: Monitor | None = None) -> GameHint:
    found = hint(puzzle, filled="\n".join(puzzle.rows(digits)), timeout=SEARCH_SECONDS, monitor=monitor)
    if found.digit and found.x and found.y:
        return GameHint("\n".join(step.text for step in found.steps), (found.x, found.y), found.digit)
    wrong = found.conflict.digits if found.conflict else ()
    return GameHint(capitalised(found.notes[0]) + ".", next(iter(wrong), None), wrong=frozenset(wrong))


def _last_file() -> ProgressFile:
    return ProgressFile("last-fresh-kakuro")


def _last_fresh_game() -> KakuroGame | None:
    try:
        record = _last_file().read_if_changed() or {}
        puzzle, seed = read(str(record["puzzle"])), int(record["seed"])
    except DAMAGE:  # No moves are lost with it, and its seed makes the puzzle again.
        return None
    return KakuroGame(puzzle, seed)
