"""The editor as a process: killed, on a terminal that closes, and without one."""

# ruff: noqa: F811 (the fixtures are imported)
import os
import signal
import subprocess
import sys

import pytest

from tests.crossword.editing_support import opened, rows  # noqa: F401
from tests.games.player import in_loop
from tests.screens.test_editor import editing

# It types, says when the editor's own timer has written the recovery file, and waits to be killed.
TYPIST = """
import asyncio, os
from puzzlecli.crossword.edit import edit
from puzzlecli.screens.crossword_edit import CrosswordEdit

async def type_and_wait(workspace):
    async with CrosswordEdit(workspace).run_test() as pilot:
        await pilot.press("c", "a", "t")
        while workspace.storage.recovery.is_behind:
            await pilot.pause()
        os.write(1, b"kept\\n")
        os.read(0, 1)

asyncio.run(type_and_wait(edit("new.ipuz", size="3x3", dictionary={"cat": 50})))
"""


@in_loop
async def test_work_survives_a_kill(opened):
    with subprocess.Popen([sys.executable, "-c", TYPIST], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        said = child.stdout.readline()
        child.kill()
    assert said.strip() == b"kept" and child.returncode and not os.path.exists("new.ipuz")
    async with editing(opened()) as user:
        assert "There is unsaved work from" in await user.press("x", "escape")
        assert "restored the unsaved work" in await user.press("y") and rows(user.workspace) == "CAT/.../..."


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_work_survives_a_closed_terminal_down_to_a_half_typed_title(opened, spawn, write):
    import termios

    master, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    environment = os.environ | {"TERM": "xterm-256color"}
    arguments = ("crossword", "edit", "new.ipuz", "--size", "3x3", "--dict", write("words.txt", "cat\n"))
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)

    def log_in():
        os.login_tty(0)
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # As `nohup` does, which must not keep it running.

    child = spawn(*arguments, **streams, env=environment, preexec_fn=log_in)
    os.close(terminal)
    for keys, awaited in [(b"", b"Untitled"), (b"cat\x14Half", b"Half")]:  # Ctrl-T asks for the title.
        os.write(master, keys)
        shown = b""
        while awaited not in shown:
            shown += (more := os.read(master, 1 << 16))
            assert more
    os.close(master)
    assert child.wait(60) == 130
    document = opened().storage.offer.state.document
    assert (document.grid.rows()[0], document.title) == ("CAT", "Half")


def test_other_verbs_load_none_of_the_editor():
    script = (
        "import sys; from puzzlecli.cli.main import run; run(['crossword', '--grid', 'sample']); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], stdin=subprocess.DEVNULL, text=True).split()
    assert "puzzlecli.crossword.solve" in loaded
    assert not [name for name in loaded if name.startswith(("textual", "platformdirs", "puzzlecli.crossword.edit"))]


def test_without_a_terminal_nothing_is_made(puzzle):
    ran = puzzle("crossword", "edit", "new.ipuz")
    assert ran.code == 2 and "needs a terminal" in ran.err and not os.listdir()
