"""The games as processes: killed, without a terminal, and with a puzzle on stdin."""

import os
import subprocess
import sys
from time import monotonic

import pytest

from puzzlecli.crossword.play import play as open_game
from tests.games.cases import ipuz, mini, rows_of
from tests.games.player import PATIENCE_SECONDS

PLAY_UNTIL_KILLED = """
import asyncio, os, sys
from pathlib import Path
from puzzlecli.crossword.play import play as open_game
from puzzlecli.screens.crossword_play import CrosswordPlay

async def play(app):
    async with app.run_test() as pilot:
        await pilot.press(*"cat")
        while app.game.filled < 3 or app.game.is_unsaved:
            await pilot.pause()
        os.write(1, b"saved")
        await asyncio.Event().wait()

asyncio.run(asyncio.wait_for(play(CrosswordPlay(open_game(Path(sys.argv[1])))), 120))
"""


def test_a_killed_game_resumes(write):
    path = write("mini.ipuz", ipuz())
    with subprocess.Popen([sys.executable, "-c", PLAY_UNTIL_KILLED, path], stdout=subprocess.PIPE) as child:
        said = child.stdout.read(5)
        child.kill()
    assert said == b"saved" and path.read_text() == ipuz()
    assert rows_of(mini()) == "CAT#/..../..../#..."


@pytest.mark.parametrize("kind", ["boggle", "kakuro", "crossword"])
def test_without_a_terminal(puzzle, kind):
    ran = puzzle(kind, "play", "sample")
    assert (ran.code, ran.out) == (2, "") and "terminal" in ran.err


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_keys_come_from_the_terminal_when_the_puzzle_is_piped(spawn, monkeypatch):
    import fcntl
    import select
    import termios

    def take_terminal():
        os.setsid()
        fcntl.ioctl(1, termios.TIOCSCTTY, 0)

    def read_until(text):
        shown, deadline = b"", monotonic() + PATIENCE_SECONDS
        while text not in shown:
            assert monotonic() < deadline and select.select([ours], [], [], PATIENCE_SECONDS)[0], shown
            shown += os.read(ours, 1 << 16)

    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = os.openpty()
    child = spawn("crossword", "play", stdin=subprocess.PIPE, stdout=theirs, stderr=theirs, preexec_fn=take_terminal)
    with child.stdin:
        child.stdin.write(ipuz().encode())
    read_until(b"Taxi")
    os.write(ours, b"cat\x11")  # Ctrl-Q
    read_until(b"progress is saved")
    assert child.wait(PATIENCE_SECONDS) == 0 and mini().filled == 3
    os.close(ours)
    os.close(theirs)


# It enters its share of the letters, and saves after each, as soon as it is told to.
SHARE = """
import sys
from pathlib import Path
from puzzlecli.crossword.play import play as open_game

game = open_game(Path(sys.argv[1]))
print(flush=True)
sys.stdin.readline()
for cell in [*game.cells][int(sys.argv[2]) :: 4]:
    game.place_cursor(cell)
    game.enter("x")
    game.save()
print(flush=True)
sys.stdin.readline()
"""


def test_windows_that_save_at_once_lose_no_move(write):
    path = write("open.txt", "ABCDEF\n" * 6)
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    children = [subprocess.Popen([sys.executable, "-c", SHARE, path, str(share)], **streams) for share in range(4)]
    for child in children:
        child.stdout.readline()
    for child in children:
        child.stdin.write(b"\n")
    for child in children:
        with child:
            child.stdout.readline()
            child.kill()
    assert open_game(path).filled == 36
