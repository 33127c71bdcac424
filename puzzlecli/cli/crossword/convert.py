"""`puzzle crossword convert`."""

from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli import options
from puzzlecli.cli.crossword.files import DOCUMENTS, GridOption, encoded, open_document, report_losses
from puzzlecli.cli.session import Session
from puzzlecli.crossword.document import Document
from puzzlecli.errors import InputError
from puzzlecli.render.crossword_pages import Layout
from puzzlecli.render.paper import A4, LETTER
from puzzlecli.search.status import Status

if TYPE_CHECKING:
    from rich.console import RenderableType

_PRINT_PANEL = "SVG and PDF"
_PRINTED = (".svg", ".pdf")
_BINARY = (".puz", ".pdf")


class Target(StrEnum):
    TXT = "txt"
    PUZ = "puz"
    IPUZ = "ipuz"
    XD = "xd"
    SVG = "svg"
    PDF = "pdf"


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"


def convert(
    grid: GridOption = None,
    to: Annotated[
        Target | None, typer.Option(metavar="NAME", help="txt, puz, ipuz, xd, svg or pdf, if no suffix says so.")
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Keep the pattern, without letters or clues.")] = False,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="Set the title.")] = None,
    author: Annotated[str | None, typer.Option(metavar="TEXT", help="Set the author.")] = None,
    blank: Annotated[
        bool, typer.Option("--blank", help="Leave the letters out, for a solver.", rich_help_panel=_PRINT_PANEL)
    ] = False,
    solution: Annotated[
        bool, typer.Option("--solution", help="As --blank, then a page with the letters.", rich_help_panel=_PRINT_PANEL)
    ] = False,
    paper: Annotated[
        Paper, typer.Option(metavar="NAME", help="letter or a4.", case_sensitive=False, rich_help_panel=_PRINT_PANEL)
    ] = Paper.LETTER,
    keep_accents: options.KeepAccentsOption = False,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
) -> None:
    """Show a puzzle, or write it in another format, without filling it.

    Whatever the new format cannot hold is listed on stderr.

    Examples:
    puzzle crossword convert --grid themed15
    puzzle crossword convert --grid monday.puz -o monday.ipuz
    puzzle crossword convert --grid monday.xd --solution -o monday.pdf
    """
    with Session(format, output, documents=DOCUMENTS) as session:
        suffix = _chosen_suffix(session, to)
        if (blank or solution) and suffix not in _PRINTED:
            raise InputError("--blank and --solution are for .svg and .pdf; --clear empties a grid in any format")
        source = open_document(grid, keep_accents)
        document = _edited(source, clear, title, author)
        if suffix is None:
            session.out.emit(lambda: _record(document), str, lambda: _view(document))
        else:
            layout = Layout(blank or solution, solution, A4 if paper is Paper.A4 else LETTER)
            data, lost = encoded(document, suffix, layout)
            session.out.write(data)
            report_losses(session, source, document, suffix, lost)


def _chosen_suffix(session: Session, to: Target | None) -> str | None:
    """The file format to write, or None for JSON or the terminal's view."""
    out = session.out
    if to is None:
        return out.document or (".txt" if out.format is options.Format.PLAIN else None)
    if out.document not in (None, ".txt", f".{to}"):
        raise InputError(f"its suffix and --to {to} name different formats", out.path or "")
    if f".{to}" in _BINARY and out.path is None:
        raise InputError(f"a .{to} file is not text; name one with -o")
    return f".{to}"


def _edited(document: Document, clear: bool, title: str | None, author: str | None) -> Document:
    def chosen(text: str | None, old: str) -> str:
        return old if text is None else " ".join(text.encode(errors="replace").decode().split())

    document = replace(document, title=chosen(title, document.title), author=chosen(author, document.author))
    return replace(document, grid=document.grid.cleared(), clues={}) if clear else document


def _record(document: Document) -> dict[str, object]:
    grid = document.grid
    return {"status": Status.SOLVED, "width": grid.width, "height": grid.height, "grid": grid.rows()}


def _view(document: Document) -> "RenderableType":
    from puzzlecli.render.crossword import crossword_view

    return crossword_view(document.grid, document=document)
