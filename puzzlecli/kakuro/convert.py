"""`convert`: a puzzle in another format, or for print."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import field
from functools import partial
from typing import Unpack, overload

from puzzlecli.bundled import PuzzleInput
from puzzlecli.kakuro.batches import one_by_one
from puzzlecli.kakuro.formats import FORM_OF_SUFFIX, PUZZLE_SUFFIXES, Form
from puzzlecli.kakuro.formats.writing import unkept
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.reading import GivenPuzzles, HeldPuzzle, PuzzleBatch, PuzzleStream, open_stream
from puzzlecli.kakuro.solve import Solution, SolveJob
from puzzlecli.kakuro.writing import WriteOptions, WriteSettings, WrittenPuzzle
from puzzlecli.search.status import Status
from puzzlecli.text.printable import joined
from puzzlecli.verbs.declaring import verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import Failure, Formatted, Results, result_class


@result_class
class Conversion(WrittenPuzzle):
    """The puzzle is solved only when it is saved with its answer. `status` and `notes` then say how that went."""

    _solve: Callable[[], Solution] = field(compare=False)
    _stream: PuzzleStream = field(compare=False)
    _is_apart: bool = field(compare=False)  # Whether it was taken from a batch before that was saved.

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
        elif lost := unkept(self.puzzle, form):
            out.lose(f"{joined(lost)}, which the {form} format cannot hold")

    def _form_in(self, out: Output) -> Form | None:
        """None if what is written cannot be read back."""
        to, form = self._settings.to, self._settings.form
        if out.document is not None:
            return FORM_OF_SUFFIX.get(out.document)
        return None if out.format is Format.RICH and to is None else form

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


@overload
def convert(puzzle: HeldPuzzle, **options: Unpack[WriteOptions]) -> Conversion: ...  # type: ignore[overload-overlap]
@overload
def convert(puzzle: PuzzleInput, **options: Unpack[WriteOptions]) -> Conversion | Results[Conversion | Failure]: ...  # type: ignore[overload-overlap]
@overload
def convert(puzzle: PuzzleBatch, **options: Unpack[WriteOptions]) -> Results[Conversion | Failure]: ...
@verb(writes=PUZZLE_SUFFIXES)
def convert(puzzle: GivenPuzzles, **options: Unpack[WriteOptions]) -> Conversion | Results[Conversion | Failure]:
    """Write puzzles in another format, or for print.

    On a terminal, without --to, it draws them. --timeout limits the search for an answer that is to be printed.

    Examples:
    puzzle kakuro convert sample --to url
    puzzle kakuro convert mine.kak -o mine.json
    puzzle kakuro convert many.jsonl -o booklet.pdf
    """
    call = Call.of(options["monitor"])
    settings = WriteSettings.of(options, call)
    job = SolveJob({"unique": True, "timeout": options["timeout"]}, settings.printing)

    def converted(puzzle: Puzzle, is_apart: bool = False) -> Conversion:
        solve = partial(job.answer, puzzle, call.budget)
        return Conversion(Status.SOLVED, puzzle.name, puzzle, settings, solve, puzzles, is_apart)

    puzzles = open_stream(puzzle, call)
    if not puzzles.is_batch:
        return converted(puzzles.only())

    def produce(out: Output | None) -> Generator[Conversion | Failure | Formatted, None, None]:
        if out is not None:
            settings.require_suited_to(out)
        try:
            yield from one_by_one(
                puzzles, partial(converted, is_apart=out is None), call, gap=not settings.form.is_one_line
            )
        finally:
            if out is not None:
                puzzles.declare_to(out)

    return Results(produce, PUZZLE_SUFFIXES)
