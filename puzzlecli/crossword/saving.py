"""Writes a puzzle or a fill as a file of one of the crossword's formats, and notes what that file lacks."""

from __future__ import annotations

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.writing import WRITERS, Encoded, lost_in_text
from puzzlecli.crossword.views.pages import PageLayout, crossword_pages, crossword_picture
from puzzlecli.errors import InputError
from puzzlecli.output import Output
from puzzlecli.text.printable import counted, quoted


def require_layout_fits(layout: PageLayout, suffix: str | None) -> None:
    if layout.blank and suffix not in (".svg", ".pdf"):
        raise InputError("--blank and --solution are for .svg and .pdf; --clear empties a grid in any format")


def encoded(document: Document, suffix: str, layout: PageLayout) -> Encoded:
    """The bytes of a file with this suffix, and what they leave out. The layout is for `.svg` and `.pdf`."""
    if suffix in WRITERS:
        return WRITERS[suffix](document)
    if suffix == ".svg":
        from puzzlecli.render.svg import svg_bytes  # Each of the two writers is slow to import.

        return Encoded(svg_bytes(crossword_picture(document, layout), document.title), [])
    from puzzlecli.render.pdf import pdf_bytes, unprintable

    pages = crossword_pages(document, layout)
    missing = unprintable(pages)
    lost = [f"{quoted(missing)} (printed as boxes; an .svg shows every script)"] if missing else []
    return Encoded(pdf_bytes(pages, document.title, document.author), lost)


def write_document(out: Output, source: Document, document: Document, suffix: str, layout: PageLayout) -> None:
    """`source` is the document as it was read."""
    if out.has_result and suffix != ".txt":
        raise InputError(f"a {suffix} file holds one fill; write several to .txt or .json", out.path or "")
    data, lost = encoded(document, suffix, layout)
    out.write(data, gap=True)
    _note_losses(out, source, document, suffix, lost)


def write_fill(out: Output, source: Document, filled: Document, text: str) -> None:
    """A `.txt` file gets the fill's `text`, which has its score."""
    if out.suffix == ".txt":
        out.write(text)
        _note_losses(out, source, filled, out.suffix, lost_in_text(filled))
    else:
        write_document(out, source, filled, out.suffix, PageLayout())


def _note_losses(out: Output, source: Document, written: Document, suffix: str, lost: list[str]) -> None:
    if (dropped := len(source.clues) - len(written.clues)) > 0:
        out.note(f"dropped {counted(dropped, 'clue')} of changed entries")
    if lost:
        out.note(f"the {suffix} format cannot hold {', '.join(lost)}")
    for feature in source.left_out:
        out.note(f"not carried over: {feature}")
