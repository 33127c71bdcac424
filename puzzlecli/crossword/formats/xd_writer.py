"""Writes `.xd`. Every entry gets a clue line, empty or not, so the file is also the place to write clues."""

from __future__ import annotations

import re
import string
from collections.abc import Iterator
from itertools import chain, count

from puzzlecli.crossword.document import Document, bare
from puzzlecli.crossword.formats.draft import texts_of
from puzzlecli.crossword.formats.markup import JOINER, to_plain, to_xd
from puzzlecli.crossword.formats.xd import GRID_STYLE, SHADE, THEME, Notes
from puzzlecli.crossword.formats.xd_sections import Comment
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Slot
from puzzlecli.crossword.styled import extras_of, value_of, values_of
from puzzlecli.text.letters import fold, upper
from puzzlecli.text.rows import in_rows

_SYMBOLS = {OPEN: ".", BLOCK: "#", VOID: "_"}
_FIRST_SPARE_KEY = 0x4E00  # Ideographs: thousands in a row, and none has a letter case.


def write_xd(document: Document) -> bytes:
    keys = _rebus_keys(document)
    characters = [_SYMBOLS.get(text) or keys.get(text) or upper(text) for text in document.grid.cells]
    # Lower case is the older way to mark cells. It stays where the file had it, beside the design.
    special = next((line for key, line in values_of(document.extras, ".xd", "header") if key == "special"), "").lower()
    for cell in () if not special else document.shaded if special.endswith("shaded") else document.circles:
        characters[cell] = characters[cell].lower() if characters[cell].isascii() else characters[cell]
    notes: Notes | None = value_of(document.extras, ".xd", "notes")
    notes = notes if notes and notes.text == document.notes else None
    further = "\n".join(value_of(document.extras, ".xd", "clues", []))
    sections = [
        ("Metadata", "\n".join(_headers(document, keys, has_same_notes=notes is not None))),
        ("Grid", _rows(characters, document.grid.width)),
        ("Clues", "\n\n".join(filter(None, (_clues(document, False), _clues(document, True), further)))),
        ("Start", _start(document, characters)),
        ("Design", _design(document)),
        ("Notes", _inert(notes.section if notes else to_plain(document.notes, ".xd"))),
    ]
    sections = [section for section in sections if section[1]] + values_of(document.extras, ".xd", "section")
    text = "\n".join(f"## {heading}\n\n{body}\n" for heading, body in sections)
    text = text.replace("\0", " ")  # A file with a NUL is not text.
    return _with_comments(text, value_of(document.extras, ".xd", "comments", [])).encode()


def _rebus_keys(document: Document) -> dict[str, str]:
    """Gives a key to each cell's text that is not one letter or digit. A text keeps the key that it had in the file."""
    texts = dict.fromkeys(text for text in document.grid.cells if text not in _SYMBOLS)
    rebuses = [text for text in texts if len(text) > 1 or not text.isalnum()]
    old = value_of(document.extras, ".xd", "keys", {})
    keys = {text: old[text] for text in rebuses if text in old and (old[text] == text or old[text] not in texts)}
    taken = {*texts, *keys.values()}
    spare = (key for key in chain("1234567890@$%&+", map(chr, count(_FIRST_SPARE_KEY))) if key not in taken)
    return {text: keys.get(text) or next(spare) for text in rebuses}


def _headers(document: Document, keys: dict[str, str], has_same_notes: bool) -> Iterator[str]:
    """Yields the headers that the file had, in their order and spelling, and then any others."""
    values = {key: to_plain(text, ".xd") for key, text in texts_of(document).items() if key != "notes"}
    values = {key: value + JOINER * (value == "N/A") for key, value in values.items()}  # A bare N/A means none.
    # Without its entry, a lone `-` could be taken for a block.
    values["rebus"] = " ".join(f"{key}={upper(text)}" for text, key in keys.items() if key != text or key == "-")
    values["form"] = "barred" if document.grid.bars_right or document.grid.bars_below else ""
    values[THEME], values[GRID_STYLE] = upper(", ".join(document.theme)), document.style
    for key, line in values_of(document.extras, ".xd", "header"):
        if key in ("", "special") or (key in ("description", "notes") and has_same_notes):
            yield line
        elif value := values.pop(key, ""):
            yield f"{line.partition(':')[0]}: {value}"
        elif line.partition(":")[2].strip() in ("", "N/A"):
            yield line
    yield from (
        f"{key.title()}: {value}".rstrip() for key, value in values.items() if value or key in ("title", "author")
    )


def _rows(characters: list[str], width: int) -> str:
    return "\n".join(map("".join, in_rows(characters, width)))


def _start(document: Document, characters: list[str]) -> str:
    """Writes the grid as a solver first sees it, if it has given letters."""
    given, grid = document.given_letters, document.grid
    shown = [text if cell in given or not grid.is_white(cell) else "." for cell, text in enumerate(characters)]
    return _rows(shown, grid.width) if given else ""


def _clues(document: Document, down: bool) -> str:
    return "\n".join(line for slot in document.grid.slots if slot.down == down for line in _clue(document, slot))


def _clue(document: Document, slot: Slot) -> list[str]:
    label, clue = f"{'AD'[slot.down]}{slot.number}", document.clues.get(slot.name, "")
    answer = upper(document.answers.get(slot.name) or document.grid.pattern(slot)).replace("?", ".")
    with_breaks = value_of(extras_of(clue), ".xd", "answer", "")
    answer = with_breaks if with_breaks and bare(fold(with_breaks)) == bare(fold(answer)) else answer
    hints = value_of(extras_of(clue), ".xd", "hints", [])
    return [f"{label}. {to_xd(clue)} ~ {answer}", *(f"{label} {hint}" for hint in hints)]


def _design(document: Document) -> str:
    grid, others = document.grid, value_of(document.extras, ".xd", "styles", {})
    styles = [_style(document, cell, others.get(cell, {})) for cell in range(len(grid.cells))]
    signs = chain(string.ascii_uppercase, map(chr, count(_FIRST_SPARE_KEY)))
    keys = dict(zip(dict.fromkeys(filter(None, styles)), signs, strict=False))
    sheet = "".join(f"{key} {{ {style} }}\n" for style, key in keys.items())
    picture = [keys.get(style, "#" if text == BLOCK else ".") for style, text in zip(styles, grid.cells, strict=True)]
    return f"<style>\n{sheet}</style>\n\n{_rows(picture, grid.width)}" if keys else ""


def _style(document: Document, cell: int, others: dict[str, str]) -> str:
    grid = document.grid
    colours = {name: value for name, value in others.items() if name.startswith("background")}
    properties = {
        **({"background": "circle"} if cell in document.circles else {}),
        **((colours or SHADE) if cell in document.shaded else {} if grid.is_white(cell) else colours),
        **({"bar-left": "true"} if cell - 1 in grid.bars_right else {}),
        **({"bar-top": "true"} if cell - grid.width in grid.bars_below else {}),
        **{name: value for name, value in others.items() if name not in colours},
    }
    return "; ".join(f"{name}: {value}" for name, value in properties.items())


def _inert(notes: str) -> str:
    """Escapes each line of the notes that would start a section or a comment."""
    return re.sub(r"(?m)^[^\S\n]*(?=## |<!--)", rf"\g<0>{JOINER}", notes)


def _with_comments(text: str, comments: list[Comment]) -> str:
    """Puts each comment back above the line that it was above, or at the end if that line is gone."""
    above: dict[str, list[str]] = {}
    for comment in comments:
        above.setdefault(comment.above, []).append(comment.text)
    lines = [each for line in text.split("\n")[:-1] for each in (*(above.pop(line, ()) if line else ()), line)]
    return "".join(f"{line}\n" for line in chain(lines, *above.values()))
