"""A game opens whatever has become of its progress file, and that file is used or kept."""

import shutil

import pytest

from puzzlecli.crossword.play.game import Scope
from puzzlecli.kakuro.play.game import KakuroGame
from puzzlecli.text.state import NewerStateError
from tests.fuzz.damage import damaged
from tests.games.cases import ROWS, filled, mini, typed
from tests.kakuro.cases import SAMPLE

DAMAGES_AN_INPUT = 5  # Each is far quicker than Hypothesis's own work.


def crossword(is_changed=False):
    return mini(rows=["BAT#", *ROWS[1:]] if is_changed else ROWS)


def kakuro(is_changed=False):
    return KakuroGame(SAMPLE._replace(givens={(3, 4): 4}) if is_changed else SAMPLE)


@pytest.mark.parametrize("opened", [crossword, kakuro])
def test_progress(fuzz, state, opened):
    if opened is crossword:
        (game := typed(opened(), ["c", "x", "two"])).check(Scope.GRID)
    else:
        (game := filled(opened(), "9927")).mark_candidates(everywhere=True)
    game.save()
    path, sound = game.file.path, game.file.path.read_bytes()

    def attempt(rng):
        for _ in range(DAMAGES_AN_INPUT):
            shutil.rmtree(path.parent)
            path.parent.mkdir()
            path.write_bytes(content := damaged(rng, sound))
            is_changed = not rng.randrange(4)
            try:
                again = opened(is_changed)
            except NewerStateError:
                assert path.read_bytes() == content
                continue
            assert [each.read_bytes() for each in path.parent.iterdir()] == [content]
            assert is_changed or again.is_resumed != any("damaged" in note for note in again.notes)
            again.save()
            assert opened(is_changed).cells == again.cells

    fuzz(attempt)
