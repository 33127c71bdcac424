"""Turns the options of `puzzle bench` into boards to time. All are read first, so that a bad one wastes no time."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from puzzlecli import bundled, limits
from puzzlecli.bench.timing import Case
from puzzlecli.cli.session import Session
from puzzlecli.cli.sources import Source, puzzle_source, read_words
from puzzlecli.errors import InputError
from puzzlecli.text.files import read_bytes, stream_text
from puzzlecli.text.rows import filled_lines
from puzzlecli.words.interface import Impl

T = TypeVar("T")


class Request(NamedTuple):
    """With neither files nor sizes, each puzzle has a series of its own."""

    files: Sequence[str]
    sizes: Sequence[tuple[int, int]]
    lists: list[str] | None
    impls: Sequence[Impl]  # Empty for all of them.
    keep_accents: bool
    seed: int

    def sources(self, puzzle: str) -> Iterator[tuple[str, Source]]:
        """Each file with its name, which has the folder too where two would be alike."""
        names = [os.path.basename(file) for file in self.files]
        for file, name in zip(self.files, names, strict=True):
            source = puzzle_source(file, puzzle)
            yield name if file != "-" and names.count(name) == 1 else source.name, source

    def sizes_or(self, sides: Sequence[int]) -> Sequence[tuple[int, int]]:
        return self.sizes if self.files or self.sizes else [(side, side) for side in sides]


def crossword_cases(session: Session, request: Request) -> list[Case]:
    from puzzlecli.bench.crossword import BOARDS, case_of
    from puzzlecli.crossword.formats import read_document
    from puzzlecli.crossword.grid import OPEN, Grid

    own = ((name, Source(str(bundled.boards("crossword")[name]), name)) for name in BOARDS)
    grids = []
    for name, source in request.sources("crossword") if request.files or request.sizes else own:
        data = read_bytes(*source, limits.CROSSWORD_BYTES)
        grids.append((name, read_document(data, source.name, keep_accents=request.keep_accents).grid))
    for width, height in request.sizes:
        if not 1 <= min(width, height) <= max(width, height) <= limits.CROSSWORD_SIDE:
            raise InputError(f"each side must be from 1 to {limits.CROSSWORD_SIDE}, not {width}x{height}", "--size")
        grids.append((f"open {width}x{height}", Grid(width, height, (OPEN,) * (width * height), course=True)))
    words = read_words(session, request.lists, "crossword", keep_accents=request.keep_accents)
    return [case_of(name, grid, words, request.impls or list(Impl), request.seed) for name, grid in grids]


def boggle_cases(session: Session, request: Request) -> list[Case]:
    from puzzlecli.bench.boggle import SIDES, case_of, rolled
    from puzzlecli.boggle.board import Board
    from puzzlecli.boggle.parsing import BoardParser
    from puzzlecli.boggle.reading import read_boards

    boards = []
    for name, source in request.sources("boggle"):
        parser = BoardParser(source.name, False, request.keep_accents)
        if isinstance(given := read_boards(stream_text(*source), parser), Board):
            boards.append((name, given))
        else:
            lines = [(line.text, first + line.number - 1) for first, text in given for line in filled_lines(text)]
            boards += _numbered(name, [parser.line(*line, squares=False) for line in lines])
    words = read_words(session, request.lists, "words", join_phrases=False, keep_accents=request.keep_accents)
    for width, height in request.sizes_or(SIDES):
        boards.append((f"rolled {width}x{height}", rolled(width, height, words, request.seed, session.budget)))
    return [case_of(name, board, words, request.impls or list(Impl)) for name, board in boards]


def kakuro_cases(session: Session, request: Request) -> list[Case]:
    from puzzlecli.bench.kakuro import SIDES, case_of, generated
    from puzzlecli.kakuro.formats.entries import BadPuzzle
    from puzzlecli.kakuro.formats.reading import open_puzzles

    if request.lists or request.impls:
        raise InputError("Kakuro uses no dictionary", "--dict" if request.lists else "--impl")
    cases = []
    for file, source in request.sources("kakuro"):
        for name, entry in _numbered(file, list(open_puzzles(*source).entries())):
            if isinstance(entry, BadPuzzle):
                raise entry.error
            cases.append(case_of(name, entry, request.seed))
    for width, height in request.sizes_or(SIDES):
        session.budget.facts["generating"] = name = f"expert {width}x{height}"
        cases.append(case_of(name, generated(width, height, request.seed, session.budget), request.seed))
    return cases


def _numbered(name: str, boards: Sequence[T]) -> list[tuple[str, T]]:
    return [(name if len(boards) == 1 else f"{name} #{number}", board) for number, board in enumerate(boards, 1)]


CASES = {"crossword": crossword_cases, "boggle": boggle_cases, "kakuro": kakuro_cases}
