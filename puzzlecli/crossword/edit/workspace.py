"""One puzzle that is open in the editor, with its file, its words and its searches."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from puzzlecli.crossword.clue.options import SourceOptions
from puzzlecli.crossword.edit.advice import Advice
from puzzlecli.crossword.edit.autofill import Autofill
from puzzlecli.crossword.edit.cluing import ClueSources
from puzzlecli.crossword.edit.designing import DesignOrder
from puzzlecli.crossword.edit.puzzle_file import ChangedOnDisk, EditedFile
from puzzlecli.crossword.edit.settings import remember_floor, remembered_floor
from puzzlecli.crossword.edit.state import Rescoring
from puzzlecli.crossword.edit.storage import Storage
from puzzlecli.crossword.edit.vocabulary import Vocabulary
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.options import words_by_style
from puzzlecli.errors import InputError, InputWarning
from puzzlecli.games.background import BackgroundSearch
from puzzlecli.text.letters import upper
from puzzlecli.text.state import state_folder
from puzzlecli.verbs.arguments import Size, fixed_seed, thread_count
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.options import accents_of
from puzzlecli.words.options import WordOptions
from puzzlecli.words.personal_lists import ListChange, rescore, take_back


class Workspace:
    """Call `notice` after each change to `editor`, and `poll` several times a second. Neither waits for a search.

    All calls come from one thread. `message` is the latest news for the user.
    """

    def __init__(
        self,
        path: str,
        size: Size | None,
        words: WordOptions,
        own_list: str | None,
        sources: SourceOptions,
        seed: int | None,
        jobs: int | None,
    ) -> None:
        accents = accents_of(words)
        with warnings.catch_warnings(record=True) as caught:  # On stderr, the screen would cover them.
            warnings.simplefilter("always", InputWarning)
            self.storage = Storage(path, size, accents)
            self.editor = self.storage.editor
            self.sources = ClueSources(self.editor, sources, accents)
            self._lists_of = words_by_style(words, Call())
            lists, min_score = self._lists_of(self.editor.now.document.style), words["min_score"]
            min_score = remembered_floor(path) if min_score is None else min_score
            vocabulary = Vocabulary(lists, own_list or str(state_folder("words") / "own-list.txt"), min_score, accents)
        self.notes = [*self.storage.notes, *(str(each.message) for each in caught if each.category is InputWarning)]
        self.message = "; ".join(self.notes)
        if not self.message and not any(self.editor.grid.cells):
            self.message = "type letters and # for blocks, or Ctrl-D designs a grid around your theme"
        self.advice = Advice(self.editor, vocabulary)
        threads = thread_count(jobs) if jobs else max(1, thread_count(None) - 1)  # One core is for the keys.
        self.autofill = Autofill(self.editor, self.advice, fixed_seed(seed), threads)
        self._keeping: BackgroundSearch[None] | None = None
        self._can_keep, self.design_order = True, DesignOrder()  # The last that was asked for.
        self._progress: object = None
        self._list_changes: dict[int, ListChange] = {}  # By their places in the editor's `rescorings`.

    def notice(self) -> None:
        if self.autofill.is_stale and self.autofill.stop():
            self.message = self.message or "stopped the search, since the grid changed"
        self.advice.vocabulary = self._vocabulary_for(self.editor.now.document.style)
        self.advice.notice()
        self.storage.note_changes()

    def _vocabulary_for(self, style: str) -> Vocabulary:
        old, lists = self.advice.vocabulary, self._lists_of(style)
        return old if lists is old.lists else Vocabulary(lists, old.own_list, old.min_score, old.accents)

    def design(self, order: DesignOrder) -> None:
        self.design_order = order
        self.autofill.design(order, self._vocabulary_for(order.style or self.editor.now.document.style))

    def poll(self, *, is_idle: bool = True) -> bool:
        """Takes what the searches have found, and in a pause starts those that are due. True if there is news."""
        has_news = False
        for collect in (self.autofill.collect, self.sources.collect, self.advice.collect, self._keep_up_recovery):
            try:
                text = collect()
            except InputError as error:
                text = str(error)
            if text:
                self.message, has_news = text, True
                self.notice()
        if is_idle:
            self.advice.start(searches=not self.autofill.activity)
        before = self._progress
        self._progress = self.autofill.activity, self.autofill.seconds, self.sources.revision, self.advice.revision
        return has_news or before != self._progress

    @property
    def is_busy(self) -> bool:
        is_keeping = self._can_keep and self.storage.recovery.is_behind
        return bool(self.autofill.activity) or self.sources.is_reading or self.advice.is_running or is_keeping

    def _keep_up_recovery(self) -> str:
        if self._keeping is not None:
            try:
                self._keeping.take()
            except InputError as error:
                self._can_keep = False
                return f"unsaved work will not survive a crash: {error}"
        if self._can_keep and self.storage.recovery.is_behind and (self._keeping is None or self._keeping.is_done):
            self._keeping = BackgroundSearch(self._flush)
        return ""

    def _flush(self, monitor: Monitor) -> Iterator[None]:
        self.storage.recovery.flush()
        yield

    def save(self, file: EditedFile) -> bool:
        """Returns False, and writes nothing, if the file has changed since it was asked for its `objection`."""
        self.autofill.stop_improving()
        try:
            self.message = self.storage.save(file)
        except ChangedOnDisk:
            return False
        with suppress(InputError):  # The puzzle may have a new name.
            remember_floor(file.path, self.advice.vocabulary.min_score)
        self._can_keep = True  # It is worth another try.
        return True

    def stop(self) -> None:
        """Cancels every search."""
        self.autofill.stop()
        self.advice.stop_searches()
        self.sources.stop()

    def close(self, *, discards: bool = False) -> str | None:
        """Brings the recovery file up to date. Returns a note for the user, if there is one."""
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
        finally:
            storage.recovery.close()
        if storage.offer or (storage.is_unsaved and not discards):
            return f"the unsaved work is kept; edit {storage.file.path} again to restore it"
        return storage.loss_note or None

    def suggestions(self, slot: Slot) -> list[str]:
        """Returns the clue that the slot had before its answer changed, and then those of the sources."""
        return list(dict.fromkeys(filter(None, [self.editor.earlier_clue(slot), *self.sources.suggestions(slot)])))

    def rescore(self, word: str, score: int | None) -> None:
        """Scores the word in the user's own list. None bans it."""
        now, rescoring = self.editor.now, Rescoring(word, score)
        self._write_score(len(now.rescorings), rescoring)
        self.editor.change(replace(now, rescorings=(*now.rescorings, rescoring)))

    def undo(self) -> None:
        self.editor.undo()
        if change := self._list_changes.pop(len(self.editor.now.rescorings), None):
            take_back(change)
            self.set_floor(self.advice.vocabulary.min_score)
            self.message = f"{upper(change.edit.word)} is as it was in {change.edit.file}"

    def redo(self) -> None:
        place = len(self.editor.now.rescorings)
        self.editor.redo()
        for rescoring in self.editor.now.rescorings[place:]:
            self._write_score(place, rescoring)

    def _write_score(self, place: int, rescoring: Rescoring) -> None:
        (word, score), path, vocabulary = rescoring, self._own_list(), self.advice.vocabulary
        self._list_changes[place] = rescore(str(path), word, score, vocabulary.accents)
        self.set_floor(vocabulary.min_score)
        self.message = f"{upper(word)} {'is banned' if score is None else f'scores {score}'} in {path}"

    def _own_list(self) -> Path:
        path = Path(self.advice.vocabulary.own_list)
        if path.parent == state_folder("words"):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise InputError(f"cannot be made: {error.strerror}", str(path.parent)) from None
        return path

    def choose_floor(self, min_score: int | None) -> None:
        """Sets it for this puzzle from now on."""
        self.set_floor(min_score)
        remember_floor(self.storage.file.path, min_score)

    def set_floor(self, min_score: int | None) -> None:
        self.autofill.stop()
        self.advice.vocabulary = self.advice.vocabulary.with_floor(min_score)
