"""Writes a puzzle or a fill as a file of one of the crossword's formats, and notes what that file lacks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from puzzlecli.crossword.document import BRITISH, Document
from puzzlecli.crossword.formats.draft import SKIPPED
from puzzlecli.crossword.formats.original import overwrites
from puzzlecli.crossword.formats.writing import WRITERS, Encoded, caution, lost_extras, lost_in_text
from puzzlecli.crossword.pages.puzzle_page import PageLayout, crossword_pages, crossword_picture
from puzzlecli.errors import InputError
from puzzlecli.render.drawing import Page
from puzzlecli.render.flow import printed
from puzzlecli.text.printable import counted, quoted
from puzzlecli.verbs.output import Format, Output


def require_layout_fits(layout: PageLayout, suffix: str | None) -> None:
    if layout.blank and suffix not in (".svg", ".pdf"):
        raise InputError(
            "--blank, --solution and --answers are for .svg and .pdf; --clear empties a grid in any format"
        )
    if layout.has_name_line and suffix not in (".svg", ".pdf"):
        raise InputError("--name-line goes with -o FILE.svg or -o FILE.pdf")
    if layout.contact is not None and suffix not in (".svg", ".pdf"):
        raise InputError("--submission is for print; name a .pdf or .svg file with -o")


def encoded(document: Document, suffix: str, layout: PageLayout, note: Callable[[str], None] | None = None) -> Encoded:
    """Makes a file with this suffix, and lists what it leaves out. The layout and `note` are for `.svg` and `.pdf`."""
    if suffix in WRITERS:
        return WRITERS[suffix](document)
    document = as_printed(document)
    if layout.contact is not None:
        from puzzlecli.crossword.pages.manuscript import manuscript_pages

        pages = manuscript_pages(document, layout.contact, layout.paper, layout.language)
    else:
        pages = [crossword_picture(document, layout)] if suffix == ".svg" else crossword_pages(document, layout)
    data, lost = _printed(pages, document, suffix, note)
    return Encoded(data, lost + lost_extras(document))


def as_printed(document: Document) -> Document:
    """A British puzzle's clues end with their lengths."""
    if document.style != BRITISH:
        return document
    from puzzlecli.crossword.spelling import with_lengths  # The roots are slow to import.

    return replace(document, clues=with_lengths(document))


def holds_several(out: Output, suffix: str) -> bool:
    """Puzzles may follow one another as text, but a file named `.xd` holds one."""
    return suffix == ".txt" or (suffix == ".xd" and not out.document)


def write_document(out: Output, source: Document, document: Document, suffix: str, layout: PageLayout) -> None:
    """`source` is the document as it was read."""
    if out.has_result and not holds_several(out, suffix):
        raise InputError(f"a {suffix} file holds one fill; write several to .txt or .json", out.path or "")
    data, lost = encoded(document, suffix, layout, out.note)
    out.write(data, gap=True)
    _note_losses(out, source, document, suffix, lost)
    if note := caution(document, suffix, data) if suffix in WRITERS else _missing_clues(document, layout):
        out.note(note)


def _missing_clues(document: Document, layout: PageLayout) -> str:
    """Words a note on the clues that a printed puzzle lacks. A manuscript or a bare grid gets none."""
    if layout.contact is not None or not (document.clues or layout.blank):
        return ""
    unclued = [slot.name for slot in document.grid.slots if slot.name not in document.clues]
    if unclued and not document.clues:
        return "the page has no clues; `puzzle crossword clue` adds them"
    return f"the page has no clue for {', '.join(unclued)}" if unclued else ""


def write_pages(out: Output, pages: list[Page], document: Document) -> None:
    """Writes pages that are already laid out, such as a worksheet's, as a PDF or an SVG."""
    data, lost = _printed(pages, document, out.suffix, out.note)
    out.write(data)
    if lost:
        out.report_loss(f"the {out.suffix} format cannot hold {', '.join(lost)}")


def _printed(pages: list[Page], document: Document, suffix: str, note: Callable[[str], None] | None) -> Encoded:
    data, boxes = printed(pages, suffix, document.title, document.author, note)
    return Encoded(data, [f"{quoted(boxes)} (printed as boxes; an .svg shows every script)"] if boxes else [])


def write_fill(out: Output, source: Document, filled: Document, text: str) -> None:
    """A `.txt` file gets the fill's `text`, which has its score."""
    if out.suffix == ".txt":
        out.write(text)
        _note_losses(out, source, filled, out.suffix, lost_in_text(filled))
    else:
        write_document(out, source, filled, out.suffix, PageLayout())


def guard_record(out: Output, source: Document, written: Document) -> None:
    """Does as `_guard_input` for a text grid, JSON record or view, written under a suffix that is no crossword's."""
    _guard_input(out, source, written, lost_in_text(written) if out.format is Format.PLAIN else None)


def _guard_input(out: Output, source: Document, written: Document, lost: list[str] | None) -> None:
    """Lets the written puzzle replace its own file only if that loses nothing. It prints no note.

    `lost` is what the output's format lacks, or None if the output is no puzzle that could be read back.
    """
    out.rewrites(source.source, is_complete=True)
    losses = [*_dropped_clues(source, written), *source.left_out, *(["the puzzle"] if lost is None else lost)]
    losses += [extra.what for extra in source.extras if extra.format == SKIPPED]
    losses += ["letters of its grid"] * overwrites(source.grid, written.grid)
    if losses:
        out.lose(losses[0])


def _note_losses(out: Output, source: Document, written: Document, suffix: str, lost: list[str]) -> None:
    for dropped in _dropped_clues(source, written):
        out.report_loss(f"dropped {dropped}")
    if lost:
        out.report_loss(f"the {suffix} format cannot hold {', '.join(lost)}")
    for feature in source.left_out:
        out.report_loss(f"not carried over: {feature}")
    _guard_input(out, source, written, lost if suffix in WRITERS else None)


def _dropped_clues(source: Document, written: Document) -> list[str]:
    """A clue is not dropped if it has moved with its answer, or if its entry has been given another."""
    clued = [slot for slot in written.grid.slots if slot.name in written.clues]
    kept = {written.answer(slot) or written.clues[slot.name] for slot in clued}
    kept_slots = {(slot.cells, written.grid.pattern(slot)) for slot in clued}
    answers = [
        source.answer(slot)
        for slot in source.grid.slots
        if slot.name in source.clues
        and (source.answer(slot) or source.clues[slot.name]) not in kept
        and (slot.cells, source.grid.pattern(slot)) not in kept_slots
    ]
    unknown = answers.count("")
    causes = {
        "of changed entries": len(answers) - unknown,
        "of entries that had open cells, since the file does not give their answers": unknown,
    }
    return [f"{counted(number, 'clue')} {cause}" for cause, number in causes.items() if number]
