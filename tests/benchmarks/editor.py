"""How long the editor takes to draw a key, with and without a fill running, and how soon a stale fill ends.

A key's time runs from when it is due to when the screen has been redrawn, so it is clock time: it includes any wait
for the interpreter's lock. A data folder has `grids/sunday142_20160508.txt` and `words/stwl.dict`. Without one, the
grid is designed from the bundled list. `quick` takes the grid as it is, and its keys fall while a fill is being set up.
`long` takes blocks out, so they fall in the search.
"""

import asyncio
import os
import random
import statistics
import threading
import time
from collections import defaultdict
from functools import partial

from textual import events

from puzzlecli import crossword
from puzzlecli.crossword.edit import edit
from puzzlecli.games.background import THREAD_NAME
from puzzlecli.screens.crossword_edit import CrosswordEdit
from puzzlecli.text.state import STATE_VARIABLE
from tests.benchmarks.harness import SCRATCH, choose, row, saved

ROUNDS = 25
TARGET = 2.0


def sunday(data):
    """A 21x21 with no letters, and its word list."""
    if data:
        return (data / "grids/sunday142_20160508.txt").read_text().splitlines(), data / "words/stwl.dict"
    return crossword.design(size="21x21", seed=1).pattern.rows(), None


def widened(rows):
    """Without every fourth block and its partner, so that a fill goes on for long."""
    cells = list("".join(rows))
    for cell in [cell for cell in range(len(cells) // 2) if cells[cell] == "#"][::4]:
        cells[cell] = cells[-1 - cell] = "."
    return ["".join(cells[start : start + len(rows[0])]) for start in range(0, len(cells), len(rows[0]))]


class Keys:
    """Presses a key in each of a few states, and gives the milliseconds until it has been drawn."""

    def __init__(self, app, fill_seconds):
        self.app, self.workspace, self.rng = app, app.workspace, random.Random(1)
        self.fill_seconds = fill_seconds  # How far into a fill a key may come.
        self.fill = []  # The threads of the last fill.
        self.was_filling = False

    async def press(self, key, within=0.03):
        loop, drawn = asyncio.get_running_loop(), asyncio.Event()
        due = loop.time() + self.rng.uniform(0.02, 0.02 + within)  # After the last frame.
        await asyncio.sleep(due - loop.time())
        self.was_filling = any(thread.is_alive() for thread in self.fill)
        self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        self.app.call_later(self.app.call_later, self.app.call_after_refresh, drawn.set)  # Behind the key's drawing.
        await drawn.wait()
        return 1000 * (loop.time() - due)

    async def idle(self, key):
        """No search runs, nor starts."""
        self.workspace.advice.start = lambda searches: None
        self.workspace.stop()
        await ended(searches())
        await self.press("escape")
        return await self.press(key)

    async def advising(self, key):
        """The searches that follow any pause are running: for a verdict, and then for the slot's words."""
        await self.idle("escape")
        del self.workspace.advice.start
        self.workspace.advice.start(searches=True)
        return await self.press(key, within=0.3)

    async def ranking(self, key):
        """The slot's words are being ranked by their fills."""
        await self.idle("escape")
        del self.workspace.advice.start
        for _ in range(1000):
            if self.workspace.advice._proofs.is_running:
                return await self.press(key, within=0.3)
            await asyncio.sleep(0.001)
        return None

    async def filling(self, key):
        """None if the fill ended first."""
        await self.idle("escape")
        self.workspace.autofill.fill()
        self.fill = searches()
        taken = await self.press(key, within=self.fill_seconds)
        return taken if self.was_filling else None


def searches():
    return [thread for thread in threading.enumerate() if thread.name == THREAD_NAME]


async def ended(threads):
    began = time.monotonic()
    while any(thread.is_alive() for thread in threads):
        await asyncio.sleep(0.001)
    return 1000 * (time.monotonic() - began)


async def measured(workspace, fill_seconds, states=("idle", "advising", "filling")):
    app, times = CrosswordEdit(workspace), defaultdict(list)
    editor, start = workspace.editor, workspace.editor.now
    async with app.run_test(size=(80, 24)):
        keys = Keys(app, fill_seconds)
        for turn in range(ROUNDS):
            for key in ("right", "tab", "e"):
                for state in states:
                    editor.now = start
                    editor.go_to(start.grid.slots[turn].name)
                    workspace.notice()
                    if (taken := await getattr(keys, state)(key)) is not None:
                        times[key, state].append(taken)
                if key == "e" and keys.was_filling:
                    times["cancelling"].append(await ended(keys.fill))
    return times


def keys(data, name, change, fill_seconds):
    os.environ[STATE_VARIABLE] = str(SCRATCH / "state")
    rows, words = sunday(data)
    times = asyncio.run(measured(edit(str(saved(f"{name}.txt", change(rows))), dictionary=words), fill_seconds))
    row("Key", "Idle, ms", "Advising, ms", "Filling, ms", "Filling / idle", "Slowest, filling", "Presses, filling")
    for key, label in {"right": "Arrow", "tab": "Tab", "e": "Letter"}.items():
        idle, advising, filling = (statistics.median(times[key, state]) for state in ("idle", "advising", "filling"))
        ratio = f"{filling / idle:.2f}" + f" (over {TARGET})" * (filling > TARGET * idle)
        row(label, idle, advising, filling, ratio, max(times[key, "filling"]), len(times[key, "filling"]))
    stale = times["cancelling"]
    print(f"\nA fill ends {statistics.median(stale):.0f} ms after a letter is drawn, and at most {max(stale):.0f} ms.")


def ranking(data):
    """In the bundled themed grid, with the bundled list."""
    os.environ[STATE_VARIABLE] = str(SCRATCH / "state")
    times = asyncio.run(measured(edit("themed15"), 0, ("idle", "ranking")))
    row("Key", "Idle, ms", "Ranking, ms", "Ranking / idle", "Presses, ranking")
    for key, label in {"right": "Arrow", "tab": "Tab", "e": "Letter"}.items():
        idle, busy = (statistics.median(times[key, state]) for state in ("idle", "ranking"))
        row(label, idle, busy, busy / idle, len(times[key, "ranking"]))


if __name__ == "__main__":
    choose(
        __doc__,
        {
            "long": partial(keys, name="long", change=widened, fill_seconds=0.5),
            "quick": partial(keys, name="quick", change=list, fill_seconds=0.03),
            "ranking": ranking,
        },
    )
