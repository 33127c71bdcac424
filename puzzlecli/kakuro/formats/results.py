"""The results of `convert` and `generate`, which are written as puzzles."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import FORM_OF_SUFFIX, PRINT_SUFFIXES, PUZZLE_SUFFIXES, Form
from puzzlecli.kakuro.formats.json_form import as_record
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.results import KakuroResult, PrintSettings, Solution
from puzzlecli.render.paper import Paper
from puzzlecli.search.status import Status
from puzzlecli.text.printable import joined
from puzzlecli.verbs.arguments import chosen, require_positive
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import result_class

if TYPE_CHECKING:
    from puzzlecli.kakuro.api.reading import PuzzleStream


class WriteSettings(NamedTuple):
    """How `convert` and `generate` write their puzzles."""

    to: Form | None
    answers: bool | None
    printing: PrintSettings

    @classmethod
    def of(
        cls, to: str | None, answers: bool | None, paper: str, title: str | None, per_page: int | None, call: Call
    ) -> WriteSettings:
        require_positive(per_page=per_page)
        if per_page is not None and per_page > limits.KAKURO_PER_PAGE:
            raise InputError(f"a page holds at most {limits.KAKURO_PER_PAGE} puzzles", "--per-page")
        if title is not None and not 0 < len(title.strip()) <= limits.KAKURO_TITLE:
            raise InputError(f"must have from 1 to {limits.KAKURO_TITLE} characters", "--title")
        printing = PrintSettings(chosen(Paper, paper), call, title and title.strip(), per_page)
        return cls(None if to is None else chosen(Form, to), answers, printing)

    @property
    def form(self) -> Form:
        return self.to or Form.JSON

    def require_suited_to(self, out: Output) -> None:
        if self.to is not None and out.document is not None and self.to is not FORM_OF_SUFFIX.get(out.document):
            raise InputError(f"--to {self.to} does not suit a {out.suffix} file", out.path or "")
        if self.answers and out.document not in PRINT_SUFFIXES:
            raise InputError("--answers goes with -o FILE.svg or -o FILE.pdf")
        if (self.printing.title or self.printing.per_page) and out.document != ".pdf":
            raise InputError(f"{'--title' if self.printing.title else '--per-page'} goes with -o FILE.pdf")


@dataclass(init=False, repr=False, eq=False)  # Only its subclasses are made.
class WrittenPuzzle(KakuroResult):
    """A result that is the puzzle itself. `str` gives it in the format `to`, or else as JSON."""

    _settings: WriteSettings = field(repr=False, compare=False)
    _puzzle: Puzzle = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        if self._settings.form is Form.JSON:
            return {"status": Status.SOLVED, **as_record(self.puzzle)}
        label = {} if self.puzzle.difficulty is None else {"difficulty": self.puzzle.difficulty}
        return {"status": Status.SOLVED, "name": self.name, **label, "text": str(self)}

    def __str__(self) -> str:
        return self._text(self._settings.form)

    def _text(self, form: Form) -> str:
        from puzzlecli.kakuro.formats.writing import written  # Start-up: every view loads this module.

        return written(self.puzzle, form)

    def _documents(self) -> Collection[str]:
        return PUZZLE_SUFFIXES

    def _write(self, out: Output) -> None:
        to, answers, printing = self._settings
        self._settings.require_suited_to(out)
        if out.document in PRINT_SUFFIXES:
            has_answer = out.document == ".pdf" if answers is None else answers
            printing.add(out, self.puzzle, self._answer(out) if has_answer else None, rating=self._rating)
        elif out.document is not None:
            form = FORM_OF_SUFFIX[out.document]
            out.write(self._text(form), gap=not form.is_one_line)
        else:
            is_drawn = to is None and out.format is Format.RICH
            out.emit(self.to_dict, self.__str__, self._view, gap=is_drawn or not self._settings.form.is_one_line)

    @property
    def _rating(self) -> float | None:
        """What orders it in a PDF. Without one, it keeps its place."""
        return None

    def _answer(self, out: Output) -> list[str] | None:
        raise NotImplementedError


@result_class
class GeneratedPuzzle(WrittenPuzzle):
    """A new `puzzle`, its one `solution`, the `seed` of its series, and its `rating` as `grade` gives it."""

    solution: list[str]
    seed: int
    rating: float

    @property
    def _rating(self) -> float:
        return self.rating

    def _answer(self, out: Output) -> list[str]:
        return self.solution


@result_class
class Conversion(WrittenPuzzle):
    """The puzzle is solved only when it is saved with its answer. `status` and `notes` then say how that went."""

    _solve: Callable[[], Solution] = field(repr=False, compare=False)
    _stream: PuzzleStream = field(repr=False, compare=False)
    _is_apart: bool = field(repr=False, compare=False)  # Whether it was taken from a batch before that was saved.

    def _write(self, out: Output) -> None:
        super()._write(out)
        if out.path is None:
            return
        if self._is_apart or not self._number:  # Otherwise its batch does this, once.
            self._stream.declare_to(out)
        if self._is_apart:
            out.lose("the other puzzles of the batch")
        if (form := self._form_in(out)) is None:
            out.lose("the puzzle, in a form that can be read")
        else:
            self._report_unkept(out, form)

    def _form_in(self, out: Output) -> Form | None:
        """None if what is written cannot be read back."""
        to, form = self._settings.to, self._settings.form
        if out.document is not None:
            return FORM_OF_SUFFIX.get(out.document)
        return None if out.format is Format.RICH and to is None else form

    def _report_unkept(self, out: Output, form: Form) -> None:
        from puzzlecli.kakuro.formats.writing import unkept  # Start-up: every view loads this module.

        if lost := unkept(self.puzzle, form):
            out.lose(f"{joined(lost)}, which the {form} format cannot hold")

    def _answer(self, out: Output) -> list[str] | None:
        solved = self._solve()
        self.status, self.conflict, self.nodes, self.seconds = (
            solved.status,
            solved.conflict,
            solved.nodes,
            solved.seconds,
        )
        self.other, self.differences = solved.other, solved.differences
        for note in self.notes:
            out.note(note)
        return solved.grid

    def _notes_for(self, format: Format) -> Sequence[str]:
        return ()  # They were said as it was written, so that `save` warns too.
