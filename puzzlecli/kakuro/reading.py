"""Turns a verb's first argument into puzzles."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from puzzlecli.bundled import PuzzleInput, PuzzleName, Record, puzzle_source
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import BadPuzzle, JsonLines, ParsedPuzzle
from puzzlecli.kakuro.formats.reading import PuzzleFile, open_puzzles
from puzzlecli.kakuro.model import Puzzle, validated
from puzzlecli.kakuro.results import KakuroResult
from puzzlecli.text.files import Source
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Failure

HeldPuzzle: TypeAlias = Puzzle | KakuroResult | Record  # These are never a batch.
OnePuzzle: TypeAlias = HeldPuzzle | PuzzleInput
PuzzleBatch: TypeAlias = Iterable[HeldPuzzle | Failure | str | os.PathLike[str]]
GivenPuzzles: TypeAlias = OnePuzzle | PuzzleBatch


class PuzzleStream(NamedTuple):
    """The puzzles that a verb was given. They can be gone through once, by `parsed` or else by `lines`."""

    parsed: Iterator[ParsedPuzzle]
    is_batch: bool
    lines: Iterator[JsonLines] | None = None  # The unparsed text, if it is JSON Lines.
    files: Sequence[tuple[Source, PuzzleFile]] = ()  # Those that have been opened so far.

    def declare_to(self, out: Output) -> None:
        """Say that `out` gets these puzzles again, and what else their files held."""
        for source, file in self.files:
            out.rewrites(source)
            if file.skipped.first:
                out.lose(file.skipped.first)

    def alone(self, verb: str) -> Puzzle:
        """For a verb that takes no batch. A list of one will do."""
        first = [_required(each) for each in islice(self.parsed, 2)]
        if len(first) != 1:
            cause = f"holds {'several puzzles' if first else 'no puzzle'}, but {verb} takes one"
            raise InputError(cause, self.files[0][0].name if self.files else "the batch")
        return first[0]

    def only(self) -> Puzzle:
        return _required(next(self.parsed))


def read(puzzle: OnePuzzle) -> Puzzle:
    """The one puzzle of a file, a bundled name, a text, a JSON dict or a result. For a batch, use `read_all`."""
    if isinstance(puzzle, Puzzle | KakuroResult | Failure):
        return _held_by(puzzle)
    file = open_puzzles(puzzle_source(puzzle, PuzzleName.KAKURO))
    if file.is_batch:
        raise InputError("holds a batch of puzzles; use read_all", file.source)
    return _required(next(file.entries()))


def read_all(puzzle: GivenPuzzles) -> Iterator[Puzzle]:
    """Each puzzle of a batch, read as it is asked for. A bad one raises `InputError` in its turn."""
    return map(_required, open_stream(puzzle, Call()).parsed)


def open_stream(given: GivenPuzzles, call: Call) -> PuzzleStream:
    """Raises `InputError` if there is only one puzzle, and it is bad."""
    if isinstance(given, Puzzle | KakuroResult | Failure):
        return PuzzleStream(iter([_held_by(given)]), False)
    if isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping | Source):
        files: list[tuple[Source, PuzzleFile]] = []
        return PuzzleStream(_each_of(given, files), True, None, files)
    with call.timed("open"):
        file = open_puzzles(source := puzzle_source(given, PuzzleName.KAKURO))
    return PuzzleStream(file.entries(), file.is_batch, file.lines, [(source, file)])


def _each_of(batch: PuzzleBatch, files: list[tuple[Source, PuzzleFile]]) -> Iterator[ParsedPuzzle]:
    for item in batch:
        try:
            if isinstance(item, Puzzle | KakuroResult | Failure):
                yield _held_by(item)
            else:
                file = open_puzzles(source := puzzle_source(item, PuzzleName.KAKURO))
                files += [(source, file)] if source.text is None else []
                yield from file.entries()
        except InputError as error:
            yield BadPuzzle(error, item.name if isinstance(item, Puzzle) else None)


def _held_by(given: Puzzle | KakuroResult | Failure) -> Puzzle:
    if isinstance(given, Failure):
        raise InputError(f"this result holds no puzzle: {given.message}")
    return validated(given) if isinstance(given, Puzzle) else given.puzzle


def _required(parsed: ParsedPuzzle) -> Puzzle:
    if isinstance(parsed, BadPuzzle):
        raise parsed.error
    return parsed
