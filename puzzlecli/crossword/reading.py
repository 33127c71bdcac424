"""Turns a verb's first argument into documents."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, Unpack, runtime_checkable

from puzzlecli import limits
from puzzlecli.bundled import PuzzleInput, puzzle_source
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats import read_document
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents
from puzzlecli.verbs.batches import in_turn
from puzzlecli.verbs.declaring import checks_options
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import AccentOptions, accents_of
from puzzlecli.verbs.results import Failure, Result, Results

if TYPE_CHECKING:
    from typing_extensions import TypeIs


@runtime_checkable
class HasDocument(Protocol):
    """A result such as that of `solve`, `design` or `freeform`."""

    status: Status

    @property
    def document(self) -> Document | None: ...


OnePuzzle: TypeAlias = PuzzleInput | Document | HasDocument
Batch: TypeAlias = Iterable[Document | os.PathLike[str]]  # Texts work too, but to a type checker one text is many.


@checks_options
def read(puzzle: OnePuzzle, **options: Unpack[AccentOptions]) -> Document:
    """The puzzle in a file, a bundled board, a text or a verb's result. The format is recognised by its content."""
    return document_of(puzzle, accents_of(options))


@checks_options
def read_all(puzzle: OnePuzzle | Batch, **options: Unpack[AccentOptions]) -> Iterator[Document]:
    """Each puzzle in turn. A crossword file holds one, so a batch is an iterable of them."""
    for item in puzzle if is_batch(puzzle) else [puzzle]:
        yield read(item, **options)


def document_of(puzzle: OnePuzzle, accents: Accents) -> Document:
    if isinstance(puzzle, Document):
        return puzzle
    if isinstance(puzzle, Result | HasDocument):
        if not (puzzle and isinstance(puzzle, HasDocument) and (document := puzzle.document)):
            raise InputError(f"this {type(puzzle).__name__} holds no puzzle; its status is {puzzle.status}")
        return document
    source = puzzle_source(puzzle, "crossword")
    data = source.read_bytes(limits.CROSSWORD_BYTES)
    return replace(read_document(data, source.name, keep_accents=accents, decoder=source.decode), source=source)


def is_batch(puzzle: OnePuzzle | Batch) -> "TypeIs[Batch]":
    return isinstance(puzzle, Iterable) and not isinstance(puzzle, str | bytes | Source | Mapping)


def answer_each(
    puzzles: Batch, answer: Callable[[OnePuzzle], Result | Results[Result]], call: Call, documents: Collection[str] = ()
) -> Results[Any]:
    """The results for each puzzle, in order. A bad puzzle gets a `Failure`."""

    def results(puzzle: OnePuzzle, _: object) -> Iterator[Result]:
        try:
            answered = answer(puzzle)
            yield from answered if isinstance(answered, Results) else [answered]
        except InputError as error:
            yield Failure._bad_puzzle(error, gap=True)

    return Results(lambda _: in_turn(results, puzzles, call, "results"), documents)
