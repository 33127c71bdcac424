"""Clues from the bank or the user's sources, which are read once for all of the grid's answers."""

from __future__ import annotations

import os
from collections.abc import Iterator

from puzzlecli.crossword.clue.options import SourceOptions, difficulty_of
from puzzlecli.crossword.clue.pool import Pool
from puzzlecli.crossword.clue.sources import Gatherer, sources_in
from puzzlecli.crossword.edit.editor import Editor
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.spelling import answer_of
from puzzlecli.errors import InputError
from puzzlecli.games.background import BackgroundSearch
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import counted
from puzzlecli.verbs.monitor import Call, Monitor

MOST_SUGGESTIONS = 30  # For one entry. A large table has hundreds for a short word.


class ClueSources:
    def __init__(self, editor: Editor, options: SourceOptions, accents: Accents) -> None:
        self._sources = sources_in(options["sources"])
        for source in self._sources:
            if isinstance(source, str) and not os.path.exists(source):
                raise InputError("no such file or folder", source)
        self._editor, self._accents = editor, accents
        self._difficulty = difficulty_of(options)
        self._pool = Pool(())
        self._search: BackgroundSearch[Pool] | None = None
        self._adds_missing = False
        self.revision = 0  # Rises whenever a reading ends.

    @property
    def is_reading(self) -> bool:
        return self._search is not None

    def _answers(self) -> dict[str, str]:
        """The keys are slots' names."""
        grid = self._editor.grid
        whole = filter(grid.is_complete, grid.slots)
        return {slot.name: answer for slot in whole if (answer := answer_of(grid.pattern(slot), keep_accents=True))}

    def read(self) -> None:
        """Starts to read the sources, unless they have been read for these answers."""
        answers = set(self._answers().values())
        if self._search is None and not answers.issubset(self._pool.answers):
            self._search = BackgroundSearch(lambda monitor: self._gather(answers, monitor))

    def _gather(self, answers: set[str], monitor: Monitor) -> Iterator[Pool]:
        pool = Pool(answers)
        gatherer = Gatherer(pool, self._accents, Call.of(monitor).budget, self._difficulty, salt=sorted(answers))
        for source in self._sources:
            gatherer.add(source)
        yield pool

    def suggestions(self, slot: Slot) -> list[str]:
        answer = answer_of(self._editor.grid.pattern(slot), keep_accents=True)
        if not self._editor.grid.is_complete(slot) or answer not in self._pool.answers:
            return []
        return [offer.clue for offer in self._pool.ranked(answer)[:MOST_SUGGESTIONS]]

    def add_missing(self) -> None:
        """Asks for the missing clues. `collect` adds them, once the sources have been read."""
        self._adds_missing = True
        self.read()

    def collect(self) -> str:
        """Takes a finished reading, and adds any clues that were asked for. Returns a message, if there is news."""
        if (search := self._search) is not None:
            try:
                pools = search.take()
            except InputError:
                self.stop()
                raise
            if pools:
                self._pool, self._search = pools[0], None
                self.revision += 1
                self.read()  # The grid may have changed meanwhile.
        if self._search is not None or not self._adds_missing:
            return ""
        self._adds_missing, now = False, self._editor.now
        known = now.document.clues
        clues = {name: offer.clue for name, offer in self._pool.choose(self._answers(), known).items()}
        self._editor.change(now.with_clues(clues))
        return f"added {counted(len(clues), 'clue')}; {len(now.grid.slots) - len(known) - len(clues)} still to write"

    def stop(self) -> None:
        if self._search is not None:
            self._search.cancel()
        self._search, self._adds_missing = None, False
