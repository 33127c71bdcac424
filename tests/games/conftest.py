"""Each test has its own saved games, and a clock that moves only when it says so."""

from importlib import import_module
from types import SimpleNamespace

import pytest

from puzzlecli.games import clock
from puzzlecli.screens import game_app


@pytest.fixture(autouse=True)
def time(state, monkeypatch):
    """Set its `now`. An app's timer never fires, so call its `tick`."""
    held = SimpleNamespace(now=0.0)
    monkeypatch.setattr(clock, "monotonic", lambda: held.now)
    monkeypatch.setattr(game_app, "TICK_SECONDS", 1e6)
    return held


@pytest.fixture(autouse=True)
def _no_chance(monkeypatch):
    for puzzle in ("boggle", "crossword", "kakuro"):
        monkeypatch.setattr(import_module(f"puzzlecli.{puzzle}.generate"), "fresh_seed", lambda seed, note: seed or 1)
