"""`convert`: a puzzle in another format, without filling it."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import field, replace
from typing import TYPE_CHECKING, Any, TypedDict, Unpack, overload

from puzzlecli.crossword.document import DOCUMENTS, Document, FileFormat
from puzzlecli.crossword.formats.record_writer import puzzle_record
from puzzlecli.crossword.pages.puzzle_page import PageLayout
from puzzlecli.crossword.reading import Batch, OnePuzzle, answer_each, is_batch, read_whole
from puzzlecli.crossword.saving import encoded, guard_record, require_layout_fits, write_document
from puzzlecli.errors import InputError
from puzzlecli.render.paper import Paper
from puzzlecli.search.status import Status
from puzzlecli.text.printable import listed, squeezed
from puzzlecli.verbs.arguments import chosen, repeated
from puzzlecli.verbs.monitor import Monitor
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import Failure, Result, Results, guards_inputs, result_class

if TYPE_CHECKING:
    from rich.console import RenderableType

    from puzzlecli.crossword.pages.puzzle_page import PageLayout


class ConvertOptions(TypedDict, total=False):
    to: str | None
    clear: bool
    title: str | None
    author: str | None
    blank: bool
    solution: bool
    paper: str
    keep_accents: bool | None
    keep_letters: str | None
    monitor: Monitor | None
    submission: bool
    contact: str | Iterable[str] | None


@overload
def convert(puzzle: OnePuzzle, **options: Unpack[ConvertOptions]) -> Conversion: ...
@overload
def convert(puzzle: Batch, **options: Unpack[ConvertOptions]) -> Results[Conversion | Failure]: ...
@guards_inputs
def convert(
    puzzle: OnePuzzle | Batch,
    *,
    to: str | None = None,
    clear: bool = False,
    title: str | None = None,
    author: str | None = None,
    blank: bool = False,
    solution: bool = False,
    paper: str = Paper.LETTER,
    keep_accents: bool | None = None,
    keep_letters: str | None = None,
    monitor: Monitor | None = None,
    submission: bool = False,
    contact: str | Iterable[str] | None = None,
) -> Conversion | Results[Conversion | Failure]:
    """A puzzle to `save` in the format of a suffix, or of `to`. `blank`, `solution` and `paper` are for SVG and PDF.

    `submission` makes those a manuscript for an editor, with the `contact` lines under the author's name.
    """
    target = None if to is None else chosen(FileFormat, to)
    if submission and (blank or solution or clear):
        raise InputError("shows the answers and clues, so it takes no --blank, --solution or --clear", "--submission")
    lines = tuple(_one_line(line, "") for text in repeated(contact) for line in text.splitlines())
    if lines and not submission:
        raise InputError("is for --submission", "--contact")
    layout = PageLayout(blank or solution, solution, chosen(Paper, paper).size, lines if submission else None)
    if target is not None:
        require_layout_fits(layout, f".{target}")

    def answer(one: OnePuzzle) -> Conversion:
        source = read_whole(one, keep_accents, keep_letters)
        document = replace(source, title=_one_line(title, source.title), author=_one_line(author, source.author))
        if clear:
            extras = tuple(extra for extra in document.extras if (extra.format, extra.key) != (".xd", "clues"))
            grid = source.grid.cleared()
            document = replace(
                document, grid=grid, clues={}, answers={}, unplaced={}, theme=(), given=frozenset(), extras=extras
            )
        return Conversion(document, target, source, layout)

    return answer_each(puzzle, answer, DOCUMENTS) if is_batch(puzzle) else answer(puzzle)


def _one_line(text: str | None, default: str) -> str:
    return default if text is None else squeezed(text.encode(errors="replace").decode())


_BINARY = (FileFormat.PUZ, FileFormat.PDF)


@result_class
class Conversion(Result):
    """A puzzle to be written. `bytes` gives it in the format `to`, or else as a text grid.

    `str` does too, but gives a text grid in place of `puz` and `pdf`, which are not text.
    """

    document: Document
    to: FileFormat | None
    _source: Document = field(repr=False, compare=False)
    _layout: PageLayout = field(repr=False)

    status = Status.SOLVED

    def to_dict(self) -> dict[str, Any]:
        grid = self.document.grid
        return {
            "status": self.status,
            "width": grid.width,
            "height": grid.height,
            "grid": grid.rows(),
            **puzzle_record(self.document),
        }

    @property
    def notes(self) -> list[str]:
        """What an editor would miss in a manuscript."""
        if self._layout.contact is None:
            return []
        document, grid = self.document, self.document.grid
        unclued = [slot.name for slot in grid.slots if slot.name not in document.clues]
        unfilled = [slot.name for slot in grid.slots if not grid.is_complete(slot)]
        lacks = {
            "the author's name (--author)": not document.author,
            "contact lines (--contact)": not self._layout.contact,
            f"clues for {listed(unclued)}": unclued,
            f"answers for {listed(unfilled)}": unfilled,
        }
        return [f"the manuscript lacks {what}" for what, is_missing in lacks.items() if is_missing]

    def __bytes__(self) -> bytes:
        return encoded(self.document, f".{self.to or FileFormat.TXT}", self._layout).data

    def __str__(self) -> str:
        return (encoded(self.document, ".txt", self._layout).data if self.to in _BINARY else bytes(self)).decode()

    def _view(self) -> RenderableType:
        from puzzlecli.crossword.views.terminal import crossword_view  # Rich takes 30 ms to import.

        return crossword_view(self.document.grid, document=self.document)

    def _documents(self) -> Collection[str]:
        return DOCUMENTS

    def _write(self, out: Output) -> None:
        suffix = self._suffix_for(out)
        require_layout_fits(self._layout, suffix)
        if suffix is None:
            super()._write(out)
            guard_record(out, self._source, self.document)
        else:
            write_document(out, self._source, self.document, suffix, self._layout)

    def _suffix_for(self, out: Output) -> str | None:
        """The file format to write, or None for JSON or the terminal's view."""
        if self.to is None:
            return out.document or (".txt" if out.format is Format.PLAIN else None)
        if out.document not in (None, ".txt", f".{self.to}"):
            raise InputError(f"its suffix and --to {self.to} name different formats", out.path or "")
        if self.to in _BINARY and out.path is None:
            raise InputError(f"a .{self.to} file is not text; name one with -o")
        return f".{self.to}"
