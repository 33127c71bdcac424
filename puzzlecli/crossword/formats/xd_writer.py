"""Writes `.xd`. Every entry gets a clue line, empty or not, so the file is also the place to write clues."""

from __future__ import annotations

import string
from itertools import chain, count

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Grid
from puzzlecli.text.letters import upper

_SYMBOLS = {OPEN: ".", BLOCK: "#", VOID: "_"}
_CIRCLE = "background: circle"
_SHADE = "background-light: #d0d0d0; background-dark: #505050"
_FIRST_SPARE_KEY = 0x4E00  # Ideographs: thousands in a row, and none has a letter case.


def write_xd(document: Document) -> bytes:
    keys = _rebus_keys(document.grid)
    characters = [_SYMBOLS.get(text) or keys.get(text) or upper(text) for text in document.grid.cells]
    # Lower case is the older way to mark a circle, and more programs know it.
    by_case = all(characters[cell].lower() != characters[cell] for cell in document.circles)
    for cell in document.circles if by_case else ():
        characters[cell] = characters[cell].lower()
    sections = {
        "Metadata": _metadata(document, keys, special=by_case and bool(document.circles)),
        "Grid": _rows(characters, document.grid.width),
        "Clues": "\n\n".join(filter(None, (_clues(document, down) for down in (False, True)))),
        "Design": _design(document, frozenset() if by_case else document.circles),
        "Notes": "\n".join(_inert(line) for line in document.notes.split("\n")),
    }
    return "\n".join(f"## {heading}\n\n{body}\n" for heading, body in sections.items() if body).encode()


def _rebus_keys(grid: Grid) -> dict[str, str]:
    """A key for each cell's text that is not one letter or digit."""
    texts = [text for text in dict.fromkeys(grid.cells) if text not in _SYMBOLS]
    rebuses = [text for text in texts if len(text) > 1 or not text.isalnum()]
    keys = (key for key in chain("1234567890@$%&*+", map(chr, count(_FIRST_SPARE_KEY))) if key not in texts)
    return dict(zip(rebuses, keys, strict=False))


def _metadata(document: Document, keys: dict[str, str], special: bool) -> str:
    optional = {
        "copyright": document.copyright,
        **document.credits,
        "rebus": " ".join(f"{key}={upper(text)}" for text, key in keys.items()),
        "special": "circle" * special,
    }
    headers = {"title": document.title, "author": document.author, **{k: v for k, v in optional.items() if v}}
    return "\n".join(f"{key.title()}: {value}".rstrip() for key, value in headers.items())


def _rows(characters: list[str], width: int) -> str:
    return "\n".join("".join(characters[start : start + width]) for start in range(0, len(characters), width))


def _clues(document: Document, down: bool) -> str:
    return "\n".join(
        f"{'AD'[down]}{slot.number}. {document.clues.get(slot.name, '')} ~ "
        + upper(document.grid.pattern(slot)).replace("?", ".")
        for slot in document.grid.slots
        if slot.down == down
    )


def _design(document: Document, circles: frozenset[int]) -> str:
    grid = document.grid
    features = {
        _CIRCLE: circles,
        _SHADE: document.shaded,
        "bar-left: true": {cell + 1 for cell in grid.bars_right},
        "bar-top: true": {cell + grid.width for cell in grid.bars_below},
    }
    styles = ["; ".join(style for style, cells in features.items() if cell in cells) for cell in range(len(grid.cells))]
    keys = dict(zip(dict.fromkeys(filter(None, styles)), string.ascii_uppercase, strict=False))
    sheet = "".join(f"{key} {{ {style} }}\n" for style, key in keys.items())
    picture = [keys.get(style, "#" if text == BLOCK else ".") for style, text in zip(styles, grid.cells, strict=True)]
    return f"<style>\n{sheet}</style>\n\n{_rows(picture, grid.width)}" if keys else ""


def _inert(line: str) -> str:
    """A line of the notes, quoted if it would start a section or a comment."""
    return f"> {line}" if line.lstrip().startswith(("## ", "<!--")) else line
