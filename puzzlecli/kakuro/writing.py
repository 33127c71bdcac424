"""What `convert` and `generate` share: the options for writing puzzles, and a result that is a puzzle."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import FORM_OF_SUFFIX, PRINT_SUFFIXES, PUZZLE_SUFFIXES, Form
from puzzlecli.kakuro.formats.json_form import as_record
from puzzlecli.kakuro.formats.writing import written
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.results import KakuroResult, PrintSettings
from puzzlecli.search.status import Status
from puzzlecli.verbs.declaring import Option, Panel
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import PageOptions, TimedOptions, page_style, require_pages
from puzzlecli.verbs.output import Format, Output

if TYPE_CHECKING:
    from rich.console import RenderableType


class WriteOptions(TimedOptions, PageOptions, total=False):
    to: Annotated[str | None, Option("{choices}.", "NAME", Panel.OUTPUT, choices=Form)]
    per_page: Annotated[
        int | None, Option("Puzzles on each page of a PDF.", "N", Panel.PRINT, least=1, most=limits.KAKURO_PER_PAGE)
    ]


class WriteSettings(NamedTuple):
    to: Form | None
    printing: PrintSettings

    @classmethod
    def of(cls, options: WriteOptions, call: Call) -> "WriteSettings":
        to, title = options["to"], options["title"]
        if title is not None and not 0 < len(title.strip()) <= limits.KAKURO_TITLE:
            raise InputError(f"must have from 1 to {limits.KAKURO_TITLE} characters", "--title")
        return cls(Form(to) if to else None, PrintSettings(page_style(options), call, options["per_page"]))

    @property
    def form(self) -> Form:
        return self.to or Form.JSON

    def require_suited_to(self, out: Output) -> None:
        if self.to is not None and out.document is not None and self.to is not FORM_OF_SUFFIX.get(out.document):
            raise InputError(f"--to {self.to} does not suit a {out.suffix} file", out.path or "")
        style = self.printing.style
        require_pages(style, out.document)
        if (style.title or style.author) and out.document not in PRINT_SUFFIXES:
            raise InputError(f"{'--title' if style.title else '--author'} goes with -o FILE.pdf or -o FILE.svg")
        if self.printing.per_page and out.document != ".pdf":
            raise InputError("--per-page goes with -o FILE.pdf")


@dataclass(init=False, repr=False, eq=False)  # Only its subclasses are made.
class WrittenPuzzle(KakuroResult):
    """A result that is the puzzle itself. `str` gives it in the format `to`, or else as JSON."""

    _settings: WriteSettings = field(compare=False)
    _puzzle: Puzzle

    def to_dict(self) -> dict[str, Any]:
        if self._settings.form is Form.JSON:
            return {"status": Status.SOLVED, **as_record(self.puzzle)}
        label = {} if self.puzzle.difficulty is None else {"difficulty": self.puzzle.difficulty}
        return {"status": Status.SOLVED, "name": self.name, **label, "text": str(self)}

    def __str__(self) -> str:
        return written(self.puzzle, self._settings.form)

    def _view(self) -> "RenderableType | None":
        """A puzzle in a format that was asked for is shown as that text."""
        from puzzlecli.kakuro.views.terminal import puzzle_view  # Rich takes 30 ms to import.

        return None if self._settings.to else puzzle_view(self)

    def _documents(self) -> Collection[str]:
        return PUZZLE_SUFFIXES

    def _write(self, out: Output) -> None:
        to, printing = self._settings
        self._settings.require_suited_to(out)
        if out.document in PRINT_SUFFIXES:
            has_answer = out.document == ".pdf" if printing.style.answers is None else printing.style.answers
            printing.add(out, self.puzzle, self._answer(out) if has_answer else None, rating=self._rating)
        elif out.document is not None:
            form = FORM_OF_SUFFIX[out.document]
            out.write(written(self.puzzle, form), gap=not form.is_one_line)
        else:
            is_drawn = to is None and out.format is Format.RICH
            out.emit(self.to_dict, self.__str__, self._view, gap=is_drawn or not self._settings.form.is_one_line)

    @property
    def _rating(self) -> float | None:
        """What orders it in a PDF. Without one, it keeps its place."""
        return None

    def _answer(self, out: Output) -> list[str] | None:
        raise NotImplementedError
