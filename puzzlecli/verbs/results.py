"""What every verb's result has in common: a status, a JSON record, plain text, a view, and `save`."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, fields
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar, dataclass_transform

from puzzlecli.errors import InputError, warn
from puzzlecli.search.status import Status
from puzzlecli.text.files import recording_reads
from puzzlecli.text.printable import printable
from puzzlecli.text.writing import FileId
from puzzlecli.verbs.arguments import chosen
from puzzlecli.verbs.output import CSV, SVG, Format, MemoryOutput, Output

if TYPE_CHECKING:
    from rich.console import RenderableType

STOP_NOTES = {Status.TIMEOUT: "time ran out", Status.INTERRUPTED: "interrupted"}
MOST_REPR_LINES, FIRST_REPR_LINES, REPR_WIDTH = 24, 10, 100  # A 21x21 grid is shown whole.

T = TypeVar("T")


@dataclass_transform(field_specifiers=(field,))
def result_class(kind: type[T]) -> type[T]:
    """A dataclass that keeps `Result`'s own `==` and `repr`. Generating those for each class would slow start-up."""
    return dataclass(eq=False, repr=False)(kind)


class Result:
    """One record of a verb. `str` gives its plain text, and `rich.print` draws it. Without an answer it is false."""

    status: Status

    _inputs: Collection[FileId] = ()  # The files that it was made from.
    _number = 0  # Its place in a batch, from 1.
    _views: ClassVar[str] = ""  # The module that registers its view with `render.console.view_of`.
    _gap: ClassVar[bool] = False  # Whether a blank line parts it from the record before.
    _columns: ClassVar[Sequence[str]] = ()  # The header of its `.csv`, if it is a table or a row of one.

    def to_dict(self) -> dict[str, Any]:
        """The record that `--format json` prints."""
        raise NotImplementedError

    @property
    def notes(self) -> list[str]:
        """What the command says with it on stderr: why there is no answer, or what is unproved."""
        return []

    def save(self, path: str | os.PathLike[str], format: str | None = None) -> None:
        """As `-o`: whole or not at all, in the format of the suffix, else `format`, else plain.

        Without an answer to write, it warns and leaves any old file alone.
        """
        _save(path, format, self._documents(), self._inputs, self._write)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._compared() == other._compared()

    def __repr__(self) -> str:
        """Shows the status, and the start of the plain text or else the notes."""
        lines = [line if len(line) <= REPR_WIDTH else f"{line[:REPR_WIDTH]}..." for line in str(self).splitlines()]
        if len(lines) > MOST_REPR_LINES:
            lines[FIRST_REPR_LINES:] = [f"... and {len(lines) - FIRST_REPR_LINES:,} more lines"]
        lines = [printable(line.expandtabs(1)) for line in lines or self.notes]
        head = f"<{type(self).__name__} {self._headline}"
        return "\n".join([f"{head}>", *lines]) if len(lines) != 1 else f"{head}: {lines[0]}>"

    def _repr_svg_(self) -> str | None:
        """What a notebook draws: the file that `save` would write."""
        if not self or SVG not in self._documents():
            return None
        try:
            with MemoryOutput(SVG) as out:
                self._write(out)
        except InputError:  # It is past a limit for print.
            return None
        return out.content.decode()

    def _repr_html_(self) -> str | None:
        """A result without an SVG is drawn as on a terminal."""
        if SVG in self._documents() or (view := self._view()) is None:
            return None
        from rich.padding import Padding

        return Padding(view, 0, expand=False)._repr_mimebundle_((), ())["text/html"]

    @property
    def _headline(self) -> str:
        return self.status

    def _compared(self) -> list[object]:
        return [getattr(self, each.name) for each in fields(self) if each.compare]  # type: ignore[arg-type]

    def __rich__(self) -> RenderableType:
        from puzzlecli.render.console import literal_lines

        view = self._view()
        return literal_lines(str(self) or "\n".join(self.notes)) if view is None else view

    def _documents(self) -> Collection[str]:
        """The suffixes that `_write_document` takes."""
        return (CSV,) if self._columns else ()

    def _rows(self) -> Iterable[Mapping[str, object]]:
        return [self.to_dict()]

    def _notes_for(self, format: Format) -> Sequence[str]:
        """The notes for one format. A result leaves out those that its view already says."""
        return self.notes

    def _view(self) -> RenderableType | None:
        if not self._views:
            return None
        from puzzlecli.render.console import view_of  # Rich takes 30 ms to import.

        import_module(self._views)
        return view_of(self)

    def _write(self, out: Output) -> None:
        if not self:
            out.emit_failure(self.to_dict())
        elif out.document:
            self._write_document(out)
        else:
            out.emit(self.to_dict, self.__str__, self._view, gap=self._gap)

    def _write_document(self, out: Output) -> None:
        out.write_rows(self._columns, self._rows())


@result_class
class SearchResult(Result):
    """The result of a search, with the nodes and the seconds that it took."""

    nodes: int = field(default=0, compare=False, kw_only=True)
    seconds: float = field(default=0.0, compare=False, kw_only=True)


@result_class
class Failure(Result):
    """The record of a job that has no answer: a bad puzzle in a batch, or the last of a series that was cut short."""

    status: Status
    message: str
    _fields: Mapping[str, object] = field(default_factory=dict)  # The rest of its record.
    _in_batch: bool = False  # Then it keeps its place in the output, as its status.
    _gap_before: bool = False

    @classmethod
    def _stopped(cls, status: Status, when: str = "") -> Failure:
        """Says that time ran out or the call was interrupted, and `when`, as in "after 3 fills"."""
        return cls(status, f"{STOP_NOTES[status]} {when}".rstrip())

    @classmethod
    def _bad_puzzle(cls, error: InputError, *, gap: bool) -> Failure:
        """Holds a batch's place for a puzzle that was refused."""
        return cls(Status.ERROR, str(error), _in_batch=True, _gap_before=gap)

    def to_dict(self) -> dict[str, Any]:
        error = {"error": self.message} if self.status is Status.ERROR else {}
        return {"status": self.status, **error, **self._fields}

    @property
    def notes(self) -> list[str]:
        return [f"error: {self.message}" if self.status is Status.ERROR else self.message]

    def __bool__(self) -> bool:
        return False

    def __str__(self) -> str:
        return f"{self.status}\n" if self._in_batch else ""

    def _write(self, out: Output) -> None:
        if self._in_batch and not out.document:
            out.emit(self.to_dict, self.__str__, gap=self._gap_before)
        else:
            out.emit_failure(self.to_dict())


class Formatted(NamedTuple):
    """Many solved records, already as the output's text. A batch is too fast to make an object for each."""

    text: str
    gap: bool = False
    records: int = 0  # How many it holds, where a batch counts them.


R = TypeVar("R", bound=Result, covariant=True)


class Results(Iterator[R]):
    """The records of one call, in order, each made as it is asked for. They can be gone through once.

    Internally, `produce` gets the output that they are bound for, and may then yield `Formatted` text; or it gets None.
    """

    def __init__(
        self, produce: Callable[[Output | None], Generator[R | Formatted, None, None]], documents: Collection[str] = ()
    ) -> None:
        self._produce, self._documents = produce, documents
        self._inputs: set[FileId] = set()
        self._started: Generator[R | Formatted, None, None] | None = None

    def __next__(self) -> R:
        with recording_reads(self._inputs):
            result = next(self._items(None))
        assert not isinstance(result, Formatted)
        result._inputs = self._inputs
        return result

    def __repr__(self) -> str:
        return "<Results, made as they are asked for: loop over them, or call list() or save()>"

    def save(self, path: str | os.PathLike[str], format: str | None = None) -> None:
        """Write those that are left to one file, as `Result.save` does. Any that has no answer draws a warning."""

        def write(out: Output) -> None:
            for result in self._written(out):
                if not result:
                    warn("; ".join(result.notes))

        _save(path, format, self._documents, self._inputs, write)

    def close(self) -> None:
        """Stop early, and end any threads that are working ahead."""
        self._items(None).close()

    def _items(self, out: Output | None) -> Generator[R | Formatted, None, None]:
        if self._started is None:
            self._started = self._produce(out)
        return self._started

    def _written(self, out: Output) -> Generator[R, None, None]:
        """Write everything, and yield each result once it is written."""
        with closing(self._items(out)) as items:
            try:
                for item in items:
                    if isinstance(item, Formatted):
                        out.write(item.text, gap=item.gap and out.format is not Format.JSON)
                        continue
                    if not item:
                        out.lose("; ".join(item.notes))
                    item._write(out)
                    yield item
            except BaseException:
                out.lose("the rest was not reached")
                raise


def _save(
    path: str | os.PathLike[str],
    format: str | None,
    documents: Collection[str],
    inputs: Collection[FileId],
    write: Callable[[Output], None],
) -> None:
    with Output(os.fsdecode(path), None if format is None else chosen(Format, format), documents) as out:
        out.inputs.update(inputs)
        with recording_reads(out.inputs):
            write(out)
    if not out.has_result:
        warn("was not written, since there is no answer to save", os.fsdecode(path))
