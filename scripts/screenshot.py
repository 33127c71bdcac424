"""Draws the README's picture from the commands' real output: `python scripts/screenshot.py | rsvg-convert`."""

import os
import subprocess
import sys

from rich.console import Console
from rich.table import Table
from rich.text import Text

PANES = {  # Each command, and the width that it is given.
    "boggle --grid sample --min-score 65 --show train": 52,
    "kakuro --constraints sample": 38,
    "crossword --grid sample --best": 46,
}


def pane(command: str, width: int) -> Text:
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "COLUMNS": str(width)}
    arguments = [sys.executable, "-m", "puzzlecli", *command.split(), "--format", "rich"]
    output = subprocess.check_output(arguments, env=os.environ | terminal, encoding="utf-8")
    return Text.assemble(("$ ", "green"), (f"puzzle {command}\n\n", "bold"), Text.from_ansi(output))


if __name__ == "__main__":
    console = Console(record=True, width=sum(PANES.values()) + 12, file=sys.stderr)
    table = Table.grid(padding=(0, 3))
    table.add_row(*(pane(command, width) for command, width in PANES.items()))
    console.print(table)
    picture = console.export_svg(title="puzzle").replace("Fira Code", "DejaVu Sans Mono")
    sys.stdout.buffer.write(picture.replace("<svg ", '<svg xml:space="preserve" ', 1).encode())
