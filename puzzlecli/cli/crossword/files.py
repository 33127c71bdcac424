"""The files of every crossword verb: the grid that it reads, and the document that `-o` names.

with Session(format, output, documents=DOCUMENTS) as session:
    document = open_document(grid_option, keep_accents)
    if session.out.document:
        write_document(session, document, filled_grid, score)
    else:
        session.out.emit(record, lambda: fill_text(filled_grid, score), view, gap=True)
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli import limits
from puzzlecli.cli.sources import puzzle_source
from puzzlecli.crossword.formats import read_document
from puzzlecli.crossword.formats.text import grid_text
from puzzlecli.errors import InputError
from puzzlecli.text.files import read_bytes
from puzzlecli.text.printable import counted, quoted

if TYPE_CHECKING:
    from puzzlecli.cli.session import Session
    from puzzlecli.crossword.document import Document
    from puzzlecli.crossword.formats.writing import Written
    from puzzlecli.crossword.grid import Grid
    from puzzlecli.render.crossword_pages import Layout

DOCUMENTS = (".txt", ".puz", ".ipuz", ".xd", ".svg", ".pdf")

GridOption = Annotated[
    str | None,
    typer.Option(
        "--grid",
        metavar="FILE",
        help="A text grid, .puz, .ipuz, .jpz or .xd file; a bundled board's name; or - for stdin.",
    ),
]


def open_document(grid_option: str | None, keep_accents: bool = False) -> Document:
    """The puzzle that `--grid` names; else what is piped in; else the sample."""
    path, name = puzzle_source(grid_option, "crossword")
    return read_document(read_bytes(path, name, limits.CROSSWORD_BYTES), name, keep_accents=keep_accents)


def cell_records(grid: Grid, cells: Iterable[int]) -> list[dict[str, int]]:
    return [{"row": cell // grid.width + 1, "column": cell % grid.width + 1} for cell in cells]


def fill_text(grid: Grid, score: int) -> str:
    """A fill as it is printed, which reads back in as a grid."""
    return f"{grid_text(grid)}Score: {score}\n"


def write_document(session: Session, document: Document, fill: Grid | None = None, score: int | None = None) -> None:
    """Write to `-o` in the format of its suffix, with `fill` in place of the document's grid.

    Pass the document as it was read, before any clearing: unchanged entries keep their clues.
    Only a `.txt` file takes the score, and more than one fill.
    """
    suffix, is_another = session.out.suffix, session.out.has_result
    if is_another and suffix != ".txt":
        raise InputError(f"a {suffix} file holds one fill; write several to .txt or .json", session.out.path or "")
    filled = document if fill is None else document.with_grid(fill)
    data, lost = encoded(filled, suffix)
    if suffix == ".txt" and score is not None:
        data = ("\n" * is_another + fill_text(filled.grid, score)).encode()
    session.out.write(data)
    if not is_another:
        report_losses(session, document, filled, suffix, lost)


def encoded(document: Document, suffix: str, layout: Layout | None = None) -> Written:
    """The bytes of a file with this suffix, and what they leave out. A layout is for `.svg` and `.pdf`."""
    from puzzlecli.crossword.formats.writing import WRITERS

    return WRITERS[suffix](document) if suffix in WRITERS else _printed(document, suffix, layout)


def _printed(document: Document, suffix: str, layout: Layout | None) -> Written:
    from puzzlecli.crossword.formats.writing import Written
    from puzzlecli.render.crossword_pages import Layout, crossword_pages, crossword_picture

    if suffix == ".svg":
        from puzzlecli.render.svg import svg_bytes

        return Written(svg_bytes(crossword_picture(document, layout or Layout()), document.title), [])
    from puzzlecli.render.pdf import pdf_bytes, unprintable

    pages = crossword_pages(document, layout or Layout())
    missing = unprintable(pages)
    lost = [f"{quoted(missing)} (printed as boxes; an .svg shows every script)"] if missing else []
    return Written(pdf_bytes(pages, document.title, document.author), lost)


def report_losses(session: Session, source: Document, written: Document, suffix: str, lost: list[str]) -> None:
    """Say on stderr what the source had that the output lacks."""
    if (dropped := len(source.clues) - len(written.clues)) > 0:
        session.note(f"dropped {counted(dropped, 'clue')} of changed entries")
    if lost:
        session.note(f"the {suffix} format cannot hold {', '.join(lost)}")
    for feature in source.left_out:
        session.note(f"not carried over: {feature}")
