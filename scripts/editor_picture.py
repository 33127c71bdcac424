"""Draws the README's picture from the running editor: `python scripts/editor_picture.py | rsvg-convert`."""

import asyncio
import os
import sys
import tempfile
from contextlib import chdir
from dataclasses import replace
from pathlib import Path

from puzzlecli.crossword.edit import edit
from puzzlecli.crossword.edit.workspace import Workspace
from puzzlecli.screens.crossword_edit import CrosswordEdit
from puzzlecli.text.state import STATE_VARIABLE

# The filler's letters are in lower case.
GRID = """\
gaps#cruel#itch
atom#aisle#shoe
solo#SLEIGHRIDE
unlocked##eased
pestle##pare###
###HOTCHOCOLATE
typed#loren#key
read#cents#dine
its#trade#winds
missionaries###
###taps##rec...
tower##laid....
SNOWANGELS#....
acre#angle#....
reed#buoys#SLED
"""
CLUES = {
    "1A": "Holes in a story",
    "5A": "Like a joke with a victim",
    "10A": "Something to scratch",
    "14A": "Tiny bit of matter",
    "15A": "Bride's route",
    "16A": "One of a pair by the door",
    "17A": "Turn in the spotlight",
    "18A": "Outing with bells on",
    "20A": "Open to all comers",
    "22A": "Let up",
    "23A": "Mortar's partner",
    "24A": "Take the skin off an apple",
    "26A": "Mugful for cold hands",
    "32A": "Used a keyboard",
    "35A": "Sophia of Italian film",
    "36A": "It may be under the mat",
    "37A": "Curl up with a book",
    "38A": "Small change",
    "39A": "Eat by candlelight",
    "40A": '"___ snowing!"',
    "41A": "Swap",
    "42A": "They pile up the drifts",
    "43A": "Travelers with a message",
    "46A": "Bugle call at dusk",
    "51A": "Rook's look",
    "56A": "Prints made lying down",
}
THEME = dict.fromkeys(["sleighride", "hotchocolate", "snowangels"], 70)
SIZE = (122, 38)


def staged() -> Workspace:
    Path("snow-day.xd").write_text(f"Title: Snow Day\n\n\n{GRID.upper()}")
    workspace = edit("snow-day.xd", dictionary=["crossword", THEME], min_score=50)
    editor = workspace.editor
    filled = frozenset(cell for cell, text in enumerate(GRID.replace("\n", "")) if text.islower())
    editor.change(replace(editor.now.with_clues(CLUES), filled=filled))
    editor.go_to("47A")
    workspace.notice()
    return workspace


async def picture(workspace: Workspace) -> str:
    app = CrosswordEdit(workspace)
    app.title = "puzzle crossword edit snow-day.xd"
    async with app.run_test(size=SIZE) as pilot:
        while workspace.is_busy or workspace.advice.choice(workspace.advice.words[0]).leaves_fill is None:
            await pilot.pause(0.1)
        await pilot.pause(0.1)
        return app.export_screenshot()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ[STATE_VARIABLE] = folder
        os.environ.pop("NO_COLOR", None)
        svg = asyncio.run(picture(staged())).replace("Fira Code", "DejaVu Sans Mono")
    sys.stdout.buffer.write(svg.replace("<svg ", '<svg xml:space="preserve" shape-rendering="crispEdges" ', 1).encode())
