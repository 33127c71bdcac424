"""Turns a verb's first argument into documents."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol, TypeAlias, TypeVar, runtime_checkable

from puzzlecli import limits
from puzzlecli.bundled import PuzzleInput, puzzle_source
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats import read_document
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.verbs.arguments import kept_accents
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Failure, Result, Results

if TYPE_CHECKING:
    from typing_extensions import TypeIs


@runtime_checkable
class HasDocument(Protocol):
    """A result such as that of `solve`, `design` or `freeform`."""

    status: Status

    @property
    def document(self) -> Document | None: ...


OnePuzzle: TypeAlias = "PuzzleInput | Document | HasDocument"
Batch: TypeAlias = "Iterable[Document | os.PathLike[str]]"  # Texts work too, but to a type checker one text is many.

R = TypeVar("R", bound=Result)


def read(puzzle: OnePuzzle, *, keep_accents: bool | None = None, keep_letters: str | None = None) -> Document:
    """The puzzle in a file, a bundled board, a text or a verb's result. The format is recognised by its content."""
    if isinstance(puzzle, Document):
        return puzzle
    if isinstance(puzzle, Result | HasDocument):
        if not (puzzle and isinstance(puzzle, HasDocument) and (document := puzzle.document)):
            raise InputError(f"this {type(puzzle).__name__} holds no puzzle; its status is {puzzle.status}")
        return document
    source = puzzle_source(puzzle, "crossword")
    data = source.read_bytes(limits.CROSSWORD_BYTES)
    accents = kept_accents(keep_accents, keep_letters)
    return replace(read_document(data, source.name, keep_accents=accents, decoder=source.decode), source=source)


def read_whole(puzzle: OnePuzzle, keep_accents: bool | None, keep_letters: str | None) -> Document:
    """As `read`, but by default with every accent, for a verb that asks no word list."""
    keeps_all = keep_accents is None and keep_letters is None
    return read(puzzle, keep_accents=keeps_all or keep_accents, keep_letters=keep_letters)


def read_all(
    puzzle: OnePuzzle | Batch, *, keep_accents: bool | None = None, keep_letters: str | None = None
) -> Iterator[Document]:
    """Each puzzle in turn. A crossword file holds one, so a batch is an iterable of them."""
    for item in puzzle if is_batch(puzzle) else [puzzle]:
        yield read(item, keep_accents=keep_accents, keep_letters=keep_letters)


def is_batch(puzzle: OnePuzzle | Batch) -> TypeIs[Batch]:
    return isinstance(puzzle, Iterable) and not isinstance(puzzle, str | bytes | Source | Mapping)


def answer_each(
    puzzles: Batch, answer: Callable[[OnePuzzle], R | Results[R]], documents: Collection[str] = ()
) -> Results[R | Failure]:
    """The results for each puzzle, in order. A bad puzzle gets a `Failure`, and an interruption ends the batch."""

    def produce(out: Output | None) -> Generator[R | Failure, None, None]:
        for puzzle in puzzles:
            try:
                answered = answer(puzzle)
                for result in answered if isinstance(answered, Results) else [answered]:
                    yield result
                    if result.status is Status.INTERRUPTED:
                        return
            except InputError as error:
                yield Failure(Status.ERROR, str(error), _in_batch=True, _gap_before=True)

    return Results(produce, documents)
