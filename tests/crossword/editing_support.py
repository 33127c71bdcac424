"""What the editor's tests share. They wait for threads to end, never for time to pass."""

import threading

import pytest

from puzzlecli.crossword.edit import analysis, edit, filling
from puzzlecli.games.background import THREAD_NAME

# They fill a 3x3 in a few ways, such as BAT/ORE/WED, and none shares a root with another.
WORDS = dict.fromkeys(["bat", "ore", "wed", "bow", "are", "ted", "cat", "cow", "mat", "mow", "zzz"], 50)
WORDS |= {"rat": 20, "row": 20, "cat": 60}


def jobs():
    return [thread for thread in threading.enumerate() if thread.name == THREAD_NAME]


def settle(workspace, poll=None):
    """Until every search that is due has run, and what it found has been taken."""
    workspace.notice()
    while True:
        (poll or workspace.poll)()
        if not workspace.is_busy:
            return workspace
        for thread in jobs():
            thread.join()


@pytest.fixture
def opened(tmp_path, state, monkeypatch):
    """Opens a file of the test's folder, first writing `text` to it. No search has a time limit that it could meet."""
    for module, name in ((analysis, "SEARCH_SECONDS"), (analysis, "QUICK_SECONDS"), (filling, "IMPROVING_SECONDS")):
        monkeypatch.setattr(module, name, 3600)
    monkeypatch.chdir(tmp_path)
    workspaces = []

    def open_file(name="new.ipuz", text=None, **options):
        if text is not None:
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        size = None if (tmp_path / name).exists() else "3x3"
        workspaces.append(edit(name, **{"dictionary": WORDS, "size": size, "jobs": 1, **options}))
        return workspaces[-1]

    yield open_file
    for workspace in workspaces:
        workspace.stop()
    for thread in jobs():
        thread.join()
    for workspace in workspaces:
        workspace.storage.recovery.close()


@pytest.fixture
def endless_fill(opened, monkeypatch):
    """Makes a fill search until it is cancelled, and then offer a grid all the same. Gives the events of that."""
    began, cancelled = threading.Event(), threading.Event()

    def fill(filler, monitor):
        monitor.cancel = cancelled.set
        began.set()
        cancelled.wait()
        yield filling.FillReport("stale", filler.state.grid.changed({8}, "q"))

    monkeypatch.setattr(filling.FillRequest, "fill", fill)
    yield began, cancelled
    cancelled.set()


def rows(workspace):
    """Typed letters in upper case, and the filler's in lower."""
    now = workspace.editor.now
    text = [each.lower() if cell in now.filled else each for cell, each in enumerate("".join(now.grid.rows()))]
    return "/".join("".join(text[top : top + now.grid.width]) for top in range(0, len(text), now.grid.width))
