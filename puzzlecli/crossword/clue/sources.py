"""Tells what kind each source of clues is, and adds its clues to a pool."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from random import Random

from puzzlecli import limits
from puzzlecli.crossword.clue import wordnet
from puzzlecli.crossword.clue.options import ClueSource, Sources
from puzzlecli.crossword.clue.pool import Pool
from puzzlecli.crossword.clue_bank import BANK_NAME, Bank, Difficulty, bundled_bank
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats import read_document
from puzzlecli.crossword.formats.markup import from_typed, from_xd
from puzzlecli.crossword.spelling import answer_of
from puzzlecli.crossword.styled import runs_of, styled
from puzzlecli.errors import InputError, InputWarning, warn
from puzzlecli.search.budget import Budget
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents, fold
from puzzlecli.text.printable import counted, squeezed
from puzzlecli.verbs.arguments import repeated
from puzzlecli.words.clue_table.exports import table_pieces
from puzzlecli.words.clue_table.reader import Table
from puzzlecli.words.clue_table.scoring import mostly

PUZZLE_SUFFIXES = (".puz", ".ipuz", ".jpz", ".xd", ".xml", ".cfp", ".exolve", ".json")
_TABLE_SUFFIXES = (".csv", ".tsv")
_PARTS_OF_SPEECH = "(?:n|v|adj|adv|interj|prep|pron|conj)"  # As Scrabble's lists name them.
_SCRABBLE_NOTE = re.compile(rf" ?\[{_PARTS_OF_SPEECH}(?: [^][]*)?]|<\w+=\w+>")
_SCORE = re.compile(r"^-?[\d.]+(?:$|[;, ] *)")


def sources_in(given: Sources) -> list[ClueSource | Bank]:
    """The sources that `--from` names, or else the bank. A file or folder with the bank's name comes before it."""
    if given is None:
        return [bundled_bank()]
    listed = [given] if isinstance(given, Mapping) else repeated(given)
    return [bundled_bank() if each == BANK_NAME and not os.path.lexists(each) else each for each in listed]


class Gatherer:
    """The bank's clues of this `difficulty` come first. The `salt` orders them, so that puzzles differ."""

    def __init__(
        self, pool: Pool, accents: Accents, budget: Budget, difficulty: Difficulty = Difficulty.EASY, salt: object = ""
    ) -> None:
        self._pool, self._accents, self._budget = pool, accents, budget
        self._difficulty, self._salt = difficulty, salt

    def add(self, source: ClueSource | Bank) -> None:
        """Each source ranks below those that were added before it."""
        if isinstance(source, Bank):
            self.add_bank(source, self._pool.answers)
        elif isinstance(source, Document):
            self._add_puzzle(source, source.title or "puzzle")
        elif isinstance(source, Mapping):
            self._add_pairs(((str(word), squeezed(str(text))) for word, text in source.items()), "mapping")
        elif isinstance(source, str | os.PathLike):
            self._add_path(os.fsdecode(source))
        else:
            raise InputError(f"a source is a path, a mapping or a puzzle, not {type(source).__name__}")
        self._pool.next_source()

    def add_bank(self, source: Bank, answers: Iterable[str]) -> None:
        clues = {answer: source.clues(fold(answer, self._accents)) for answer in answers}
        for level in sorted(Difficulty, key=self._difficulty.__ne__):
            for answer, own in clues.items():
                for clue in Random(f"{self._salt} {answer}").sample(own[level], len(own[level])):
                    self._pool.add(answer, answer, clue, BANK_NAME, is_ranked=True)
            self._pool.next_source()

    def _add_path(self, path: str) -> None:
        if not os.path.isdir(path):
            self._add_file(path)
        elif folder := wordnet.folder_in(Path(path)):
            wordnet.add_clues(folder, self._pool, self._budget)
        else:
            self._add_folder(path)

    def _add_pairs(
        self,
        pairs: Iterable[tuple[str, str]],
        name: str,
        parse: Callable[[str], str] = from_typed,
        *,
        is_borrowed: bool = False,
    ) -> int:
        """Adds written words and their clues, whose markup `parse` reads. Returns how many had a clue."""
        count = 0
        for written, clue in pairs:
            count += bool(clue)
            exact = answer_of(written, keep_accents=True)
            for word in (exact,) if exact.isascii() else dict.fromkeys((exact, fold(exact, self._accents))):
                if word in self._pool.wanted:
                    self._pool.add_row(word, written, parse(clue), name, is_borrowed=is_borrowed)
        return count

    def _add_puzzle(self, document: Document, name: str) -> int:
        grid = document.grid
        slots = (slot for slot in grid.slots if slot.name in document.clues and grid.is_complete(slot))
        pairs = ((grid.pattern(slot), document.clues[slot.name]) for slot in slots)
        return self._add_pairs(pairs, name, _with_styles_only, is_borrowed=True)

    def _add_file(self, path: str) -> None:
        if path.lower().endswith(".zip"):
            raise InputError("is an archive; unpack it, and name the table or the folder inside", path)
        if not self._read(Source.file(path)):
            raise InputError("has no clues; a table needs lines such as word,clue", path)

    def _read(self, source: Source) -> int:
        if (_suffix(source.path) in PUZZLE_SUFFIXES and not _is_list_in_json(source)) or _is_puzzle_in_text(source):
            with warnings.catch_warnings():  # What an old puzzle loses on reading does not matter here.
                warnings.simplefilter("ignore", InputWarning)
                data = source.read_bytes(limits.CROSSWORD_BYTES)
                document = read_document(data, source.name, keep_accents=True)
            return self._add_puzzle(document, source.name)
        table = Table(self._pieces(source), source.name)
        is_scored, rows = table.is_scored, table.rows(self._pool.wanted)
        pairs = ((word, _SCORE.sub("", clue) if is_scored else clue) for _, word, clue in rows)
        parse = _from_xd_table if table.is_xd else _from_scrabble if _is_scrabbles(table) else from_typed
        return self._add_pairs(pairs, source.name, parse, is_borrowed=table.is_xd)

    def _pieces(self, source: Source) -> Iterator[str]:
        for piece in table_pieces(source):
            self._budget.count(piece.count("\n"))
            self._budget.check()
            yield piece

    def _add_folder(self, folder: str) -> None:
        """Adds a folder's puzzles and tables, at any depth, in order of their names."""
        clues, failures, first = 0, 0, ""
        for path in _files_in(folder):
            self._budget.check()
            source = Source.file(path)
            try:
                if _suffix(path) in PUZZLE_SUFFIXES + _TABLE_SUFFIXES or _is_puzzle_in_text(source):
                    clues += self._read(source)
            except InputError as error:
                failures, first = failures + 1, first or str(error)
        if failures:
            warn(f"skipped {counted(failures, 'file')} that could not be read, such as {first}", folder)
        if not clues:
            raise InputError("holds no puzzle with clues, no .csv or .tsv table, and no WordNet", folder)


def _files_in(folder: str) -> Iterator[str]:
    count = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if (count := count + len(names)) > limits.CLUE_FILES:
            raise InputError(f"holds more than the limit of {limits.CLUE_FILES:,} files", folder)
        paths = (os.path.join(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.isfile, paths)


def _with_styles_only(clue: str) -> str:
    """A clue brings its italics, but nothing else that its file attached to it."""
    return styled(runs_of(clue))


def _from_xd_table(clue: str) -> str:
    return _with_styles_only(from_xd(clue)) if re.search(r"[<{&\\]", clue) else clue


def _is_scrabbles(table: Table) -> bool:
    """Whether it has the notes of Scrabble's lists, such as `[n -S]`. Elsewhere `[n]` is the clue's own."""
    is_inflected = any(re.search(rf"\[{_PARTS_OF_SPEECH} [-A-Z]+[], ]", row.clue) for row in table.sample)
    return is_inflected or mostly(
        table.sample, lambda row: row.word.isupper() and re.search(rf"\[{_PARTS_OF_SPEECH}]", row.clue)
    )


def _from_scrabble(clue: str) -> str:
    """Scrabble's lists end a definition with its inflections, as in `a {feline=n} [n -S]`."""
    return re.sub(r"\{(\w+)=\w+}", r"\1", _SCRABBLE_NOTE.sub("", clue)).strip(" /")


def _suffix(path: str) -> str:
    return os.path.splitext(path.lower().removesuffix(".gz"))[1]


def _is_list_in_json(source: Source) -> bool:
    """A puzzle's JSON has a grid, under one of these keys."""
    if _suffix(source.path) != ".json" or not os.path.isfile(source.path):
        return False
    return not re.search(rb'"(?:grid|puzzle|solution)"\s*:\s*[\[{]', source.read_bytes(limits.CROSSWORD_BYTES))


def _is_puzzle_in_text(source: Source) -> bool:
    """Across Lite's text format shares its suffix with tables."""
    if _suffix(source.path) != ".txt" or not os.path.isfile(source.path):
        return False
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", InputWarning)
        return next(source.stream_text(), "").lstrip().upper().startswith("<ACROSS PUZZLE")
