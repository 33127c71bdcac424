"""`convert`: a puzzle in another format, without filling it."""

from collections.abc import Collection, Iterable
from dataclasses import field, replace
from typing import TYPE_CHECKING, Annotated, Any, Unpack, overload

from puzzlecli.crossword.document import DOCUMENTS, Document, FileFormat
from puzzlecli.crossword.formats.record_writer import puzzle_record
from puzzlecli.crossword.pages.puzzle_page import PageLayout
from puzzlecli.crossword.reading import Batch, OnePuzzle, answer_each, document_of, is_batch
from puzzlecli.crossword.saving import encoded, guard_record, require_layout_fits, write_document
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.printable import listed
from puzzlecli.verbs.arguments import repeated
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import PageOptions, SpellingOptions, accents_of, page_style, typed_line
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import Failure, Result, Results, result_class

if TYPE_CHECKING:
    from rich.console import RenderableType


_BINARY = (FileFormat.PUZ, FileFormat.PDF)


class HeadingOptions(SpellingOptions, PageOptions, total=False):
    """What every verb that prints a crossword takes. Its other formats hold the title and the author too."""


class WriteOptions(HeadingOptions, total=False):
    to: Annotated[str | None, Option("{choices}, if no suffix says so.", "NAME", choices=FileFormat)]
    blank: Annotated[bool, Option("Leave the letters out, as --no-answers does.", panel=Panel.PRINT, default=False)]
    solution: Annotated[bool, Option("The same as --answers.", panel=Panel.PRINT, default=False)]


class ConvertOptions(WriteOptions, total=False):
    clear: Annotated[bool, Option("Keep the pattern, without letters or clues.", default=False)]
    submission: Annotated[
        bool, Option("For an editor: the filled grid, then clues and answers.", panel=Panel.PRINT, default=False)
    ]
    contact: Annotated[
        str | Iterable[str] | None, Option("A contact line for --submission.", "TEXT", Panel.PRINT, many=True)
    ]


@result_class
class Conversion(Result):
    """A puzzle to be written. `bytes` gives it in the format `to`, or else as a text grid.

    `str` does too, but gives a text grid in place of `puz` and `pdf`, which are not text.
    """

    document: Document
    to: FileFormat | None
    _source: Document = field(compare=False)
    _layout: PageLayout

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
        notes = [f"the manuscript lacks {what}" for what, is_missing in lacks.items() if is_missing]
        if banked := _clued_from_bank(document):
            notes.append(f"editors want your own clues, and these are the bundled bank's: {', '.join(banked)}")
        return notes

    def __bytes__(self) -> bytes:
        return encoded(self.document, f".{self.to or FileFormat.TXT}", self._layout).data

    def __str__(self) -> str:
        return (encoded(self.document, ".txt", self._layout).data if self.to in _BINARY else bytes(self)).decode()

    def _view(self) -> "RenderableType | None":
        from puzzlecli.crossword.views.terminal import crossword_view  # Rich takes 30 ms to import.

        return crossword_view(self.document.grid, document=self.document)

    def _documents(self) -> Collection[str]:
        return DOCUMENTS

    def _write(self, out: Output) -> None:
        suffix = self._suffix_for(out)
        self._require_suited(suffix)
        if suffix is None:
            super()._write(out)
            guard_record(out, self._source, self.document)
        else:
            write_document(out, self._source, self.document, suffix, self._layout)

    def _suffix_for(self, out: Output) -> str | None:
        return suffix_for(out, self.to)

    def _require_suited(self, suffix: str | None) -> None:
        require_layout_fits(self._layout, suffix)


def wants_answers(answers: bool | None, solution: bool, blank: bool = False) -> bool | None:
    """What `--answers`, `--solution` and `--blank` ask for together, or None if none is given."""
    if solution and answers is False:
        raise InputError("choose one of --solution and --no-answers")
    return True if solution or answers else False if blank else answers


def layout_of(options: WriteOptions) -> PageLayout:
    """A puzzle is printed as it stands, unless the options say whether its answers follow."""
    style, answers = page_style(options), wants_answers(options["answers"], options["solution"], options["blank"])
    return PageLayout(answers is not None, bool(answers), style.paper.size, None, style.language, bool(style.name_line))


def suffix_for(out: Output, to: FileFormat | None) -> str | None:
    """The file format to write, or None for JSON or the terminal's view."""
    if to is None:
        return out.document or (".txt" if out.format is Format.PLAIN else None)
    if out.document not in (None, ".txt", f".{to}"):
        raise InputError(f"its suffix and --to {to} name different formats", out.path or "")
    if to in _BINARY and out.path is None:
        raise InputError(f"a .{to} file is not text; name one with -o")
    return f".{to}"


@overload
def convert(puzzle: OnePuzzle, **options: Unpack[ConvertOptions]) -> Conversion: ...
@overload
def convert(puzzle: Batch, **options: Unpack[ConvertOptions]) -> Results[Conversion | Failure]: ...
@verb(writes=DOCUMENTS)
def convert(puzzle: OnePuzzle | Batch, **options: Unpack[ConvertOptions]) -> Conversion | Results[Conversion | Failure]:
    """Show a puzzle, or write it in another format, as it stands.

    Whatever the new format cannot hold is listed on stderr.

    Examples:
    puzzle crossword convert themed15
    puzzle crossword convert monday.puz -o monday.ipuz
    puzzle crossword convert monday.xd --answers -o monday.pdf
    puzzle crossword convert monday.xd --submission --contact me@example.org -o editor.pdf
    """
    layout, clear, submission = layout_of(options), options["clear"], options["submission"]
    target = FileFormat(options["to"]) if options["to"] else None
    if submission and (layout.blank or layout.has_name_line or clear):
        refused = "--blank, --solution, --answers, --name-line or --clear"
        raise InputError(f"shows the answers and clues, so it takes no {refused}", "--submission")
    lines = tuple(_one_line(line, "") for text in repeated(options["contact"]) for line in text.splitlines())
    if lines and not submission:
        raise InputError("is for --submission", "--contact")
    layout = layout._replace(contact=lines if submission else None)
    if target is not None:
        require_layout_fits(layout, f".{target}")

    def answer(one: OnePuzzle) -> Conversion:
        source = document_of(one, accents_of(options, usual=True))  # No word list is asked, so every accent stays.
        title, author = _one_line(options["title"], source.title), _one_line(options["author"], source.author)
        document = replace(source, title=title, author=author)
        if clear:
            extras = tuple(extra for extra in document.extras if (extra.format, extra.key) != (".xd", "clues"))
            grid = source.grid.cleared()
            document = replace(
                document, grid=grid, clues={}, answers={}, unplaced={}, theme=(), given=frozenset(), extras=extras
            )
        return Conversion(document, target, source, layout)

    return answer_each(puzzle, answer, Call.of(options["monitor"]), DOCUMENTS) if is_batch(puzzle) else answer(puzzle)


def _clued_from_bank(document: Document) -> list[str]:
    from puzzlecli.crossword.clue_bank import bundled_bank  # Only a manuscript needs these.
    from puzzlecli.crossword.spelling import without_lengths

    clues = {slot: document.clues[slot.name] for slot in document.grid.slots if slot.name in document.clues}
    return [
        slot.name for slot, clue in clues.items() if bundled_bank().has(document.answer(slot), without_lengths(clue))
    ]


def _one_line(text: str | None, default: str) -> str:
    return default if text is None else typed_line(text)
