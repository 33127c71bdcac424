"""One puzzle that is open in the editor, with its file, its words and its searches."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from puzzlecli import words
from puzzlecli.arguments import DEFAULT_SEED, Size, kept_accents, thread_count
from puzzlecli.crossword.editing import cluing
from puzzlecli.crossword.editing.advice import Advice, Inquiry
from puzzlecli.crossword.editing.background import Job
from puzzlecli.crossword.editing.filling import Filler, Outcome
from puzzlecli.crossword.editing.puzzle_file import PuzzleFile
from puzzlecli.crossword.editing.snapshot import Snapshot
from puzzlecli.crossword.editing.storage import Storage
from puzzlecli.crossword.editing.vocabulary import Vocabulary
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.rules import DEFAULT_LIST
from puzzlecli.errors import InputError
from puzzlecli.monitor import Call, Monitor
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted
from puzzlecli.text.state import state_folder
from puzzlecli.words.sources import Words, read_words


class Workspace:
    """Call `notice` after each change to `editor`, and `poll` several times a second. Neither waits for a search.

    All calls come from one thread. `message` is the latest news for the user.
    """

    def __init__(
        self,
        path: str,
        *,
        size: Size | None = None,
        dictionary: Words = None,
        min_score: int | None = None,
        own_list: str | None = None,
        sources: Sequence[str] | None = None,
        keep_accents: bool = False,
        keep_letters: str | None = None,
        seed: int | None = None,
        jobs: int | None = None,
    ) -> None:
        self.storage = Storage(path, size, keep_accents=keep_accents, keep_letters=keep_letters)
        self.editor, self.message = self.storage.editor, "; ".join(self.storage.notes)
        self.sources = list(sources or ())
        for source in self.sources:
            if not os.path.exists(source):
                raise InputError("no such file or folder", source)
        accents = kept_accents(keep_accents, keep_letters)
        lists = read_words(dictionary, DEFAULT_LIST, Call(), keep_accents=accents)
        own_list = own_list or str(state_folder("words") / "own-list.txt")
        self.advice = Advice(self.editor, Vocabulary(lists, own_list, min_score, accents))
        self._accent_options = {"keep_accents": keep_accents, "keep_letters": keep_letters}
        self._seed = DEFAULT_SEED if seed is None else seed
        self._jobs = thread_count(jobs) if jobs else max(1, thread_count(None) - 1)  # One core is for the keys.
        self.activity = ""  # What the fill that is running does, such as "filling".
        self._fill: Job[Outcome] | None = None
        self._fill_base: tuple[Grid, frozenset[int]] | None = None  # The letters that its next outcome replaces.
        self._fill_result: Snapshot | None = None
        self._redone: tuple[Slot | None, list[str]] = (None, [])  # The words that redoing one slot has thrown out.
        self._keeping: Job[None] | None = None
        self._can_keep = True
        self._cluing: Job[dict[str, str]] | None = None
        self.suggestions = Inquiry[list[str]]()

    def notice(self) -> None:
        now = self.editor.now
        if (now.grid, now.filled) != self._fill_base and self.stop_fill():
            self.message = self.message or "stopped the search, since the grid changed"
        self.advice.notice()
        self.storage.note_changes()

    def poll(self, *, is_idle: bool = True) -> bool:
        """Take what the searches have found, and in a pause start those that are due. True if there is news."""
        try:
            has_news = any([self._collect_fill(), self._collect_clues(), self.advice.collect()])
            has_news |= self.suggestions.collect()
            self._keep_up_recovery()
        except InputError as error:
            self.message, has_news = str(error), True
        if is_idle:
            self.advice.start(searches=self._fill is None)
        return has_news

    @property
    def is_busy(self) -> bool:
        is_keeping = self._can_keep and self.storage.recovery.is_behind
        return bool(self._fill or self._cluing or self.advice.is_running or self.suggestions.is_running or is_keeping)

    def _keep_up_recovery(self) -> None:
        if self._keeping is not None:
            try:
                self._keeping.take()
            except InputError as error:
                self._can_keep = False
                raise InputError(f"unsaved work will not survive a crash: {error}") from None
        if self._can_keep and self.storage.recovery.is_behind and (self._keeping is None or self._keeping.is_done):
            self._keeping = Job(self._flush)

    def _flush(self, monitor: Monitor) -> Iterator[None]:
        self.storage.recovery.flush()
        yield

    def save(self, file: PuzzleFile) -> None:
        """A fill that is being improved stays as it is, so that what is saved is what is shown."""
        if self._fill_result is not None:
            self.stop_fill()
        self.message = self.storage.save(file)

    def stop(self) -> None:
        """Cancel every search."""
        self.stop_fill()
        self.advice.stop_searches()
        self.suggestions.cancel()
        if self._cluing is not None:
            self._cluing.cancel()

    def close(self, *, discards: bool = False) -> str | None:
        """Bring the recovery file up to date. Gives what the user should know."""
        self.stop()
        storage = self.storage
        try:
            if discards:
                storage.forget()
            else:
                storage.note_changes()
                storage.recovery.flush()
        except InputError as error:
            return f"the recovery file was not kept: {error}"
        if storage.offer or (storage.is_unsaved and not discards):
            return f"the unsaved work is kept; edit {storage.file.path} again to restore it"
        return storage.loss_note or None

    def fill(self) -> None:
        """The selection if there is one, or else all that is open."""
        cells = self.editor.selection
        self._start("filling", partial(self._filler().fill_cells, cells) if cells else self._filler().fill)

    def fill_area(self) -> None:
        if self.editor.grid.is_complete(slot := self.editor.require_slot()):
            raise InputError(f"{slot.name} has no open cells to start from")
        self._start("filling", partial(self._filler().fill_area, slot))

    def redo_entry(self) -> None:
        """Each time, it gives a word that it has not yet thrown out of this slot."""
        now, slot = self.editor.now, self.editor.require_slot()
        if not now.grid.is_complete(slot):
            raise InputError(f"{slot.name} is not whole yet")
        if now.filled.isdisjoint(slot.cells):
            raise InputError(f"the letters of {slot.name} are yours; Ctrl-P hands them to the filler")
        earlier = self._redone[1] if self._redone[0] == slot else []
        self._start("redoing", partial(self._filler(earlier).redo, slot))
        self._redone = (slot, [*earlier, now.grid.pattern(slot)])

    def design(self, theme: str) -> None:
        """Commas or semicolons set the entries apart."""
        entries = [entry.strip() for entry in theme.replace(";", ",").split(",") if entry.strip()]
        self._start("designing", partial(self._filler().design, entries, self.editor.symmetry))

    def _filler(self, excluded: Sequence[str] = ()) -> Filler:
        return Filler(self.editor.now, self.advice.vocabulary, self._seed, self._jobs, excluded)

    def _start(self, activity: str, search: Callable[[Monitor], Iterable[Outcome]]) -> None:
        self.stop_fill()
        self.advice.stop_searches()
        self._seed += 1  # So that asking again gives another fill.
        self._fill_base, self._fill_result = (self.editor.grid, self.editor.now.filled), None
        self.activity, self._fill = activity, Job(search)

    def stop_fill(self) -> bool:
        """What it has written stays. True if it was running and had written nothing."""
        job, self._fill, self.activity = self._fill, None, ""
        if job is not None:
            job.cancel()
        return job is not None and self._fill_result is None

    def _collect_fill(self) -> bool:
        if (job := self._fill) is None:
            return False
        for outcome in (outcomes := job.take()):
            editor, self.message = self.editor, outcome.text
            before, amends = editor.now, editor.now is self._fill_result
            editor.change(outcome.applied_to(before), amends=amends)
            if editor.now is not before:
                self._fill_base, self._fill_result = (editor.grid, editor.now.filled), editor.now
            self.notice()
        if job.is_done:
            self.stop_fill()
        return bool(outcomes) or self._fill is None

    def rescore(self, word: str, score: int) -> None:
        own_list = self._own_list()
        words.set(own_list, word, score, **self._accent_options)  # type: ignore[arg-type]
        self.set_floor(self.advice.vocabulary.min_score)
        self.message = f"{upper(word)} scores {score} in {own_list}"

    def ban(self, word: str) -> None:
        own_list = self._own_list()
        words.ban(own_list, word, **self._accent_options)  # type: ignore[arg-type]
        self.set_floor(self.advice.vocabulary.min_score)
        self.message = f"banned {upper(word)} in {own_list}; a score (Ctrl-W) lifts the ban"

    def _own_list(self) -> str:
        path = Path(self.advice.vocabulary.own_list)
        if path.parent == state_folder("words"):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise InputError(f"cannot be made: {error.strerror}", str(path.parent)) from None
        return str(path)

    def set_floor(self, min_score: int | None) -> None:
        self.stop_fill()
        self.advice.vocabulary = self.advice.vocabulary.with_floor(min_score)

    def suggest_clues(self, slot: Slot) -> None:
        """They arrive in `suggestions`."""
        document = self.editor.now.document
        self.suggestions.ask((slot, document.grid.pattern(slot)))
        if self.sources and document.grid.is_complete(slot):
            self.suggestions.start(partial(cluing.suggestions, document, slot, self.sources))

    def add_missing_clues(self) -> None:
        if not self.sources:
            raise InputError("there are no sources of clues; name them with --from")
        self._cluing = self._cluing or Job(partial(cluing.missing_clues, self.editor.now.document, self.sources))
        self.message = "reading the sources of clues"

    def _collect_clues(self) -> bool:
        if (job := self._cluing) is None:
            return False
        for found in (results := job.take()):
            grid, known = self.editor.grid, self.editor.now.document.clues
            unclued = {slot.name: grid.pattern(slot) for slot in grid.slots if slot.name not in known}
            clues = {name: found[entry] for name, entry in unclued.items() if entry in found}
            self.editor.change(self.editor.now.with_clues(clues))
            self.message = f"added {counted(len(clues), 'clue')}; {len(unclued) - len(clues)} still to write"
            self.notice()
        if job.is_done:
            self._cluing = None
        return bool(results)
