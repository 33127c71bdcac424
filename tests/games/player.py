"""Drives a game with Textual's pilot, and reads its screen as plain text: what shows there needs no colour."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps
from time import monotonic

from textual import events

PATIENCE_SECONDS = 60  # Only a failing test waits so long.


def in_loop(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


@asynccontextmanager
async def playing(app, size=(80, 24)):
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        await player.sees("Quit")
        yield player


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        return "\n".join(self.lines)

    async def press(self, *keys):
        """All at once, as from a quick typist."""
        for key in keys:
            self.app.post_message(events.Key(key, None))
        await self.pilot.pause(0)

    async def until(self, condition):
        deadline = monotonic() + PATIENCE_SECONDS
        while not condition():
            assert monotonic() < deadline, self.screen
            await self.pilot.pause()

    async def sees(self, *texts, but_not=None):
        def shows():
            screen = self.screen
            return all(text in screen for text in texts) and not (but_not and but_not in screen)

        await self.until(shows)

    async def click(self, text, right=0, down=0):
        """On the first place that shows the text, or so far from it."""
        await self.sees(text)
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(line.index(text) + right, y + down))
