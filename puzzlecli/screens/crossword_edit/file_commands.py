"""Restoring, saving and quitting, with the questions that they ask."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from puzzlecli.crossword.edit.puzzle_file import EditedFile
from puzzlecli.crossword.edit.workspace import Workspace
from puzzlecli.screens.prompt import Answers, KeyPrompt, Prompt


class FileCommands:
    """`asking` is what the foot of the screen is waiting for."""

    def __init__(self, workspace: Workspace, leave: Callable[[str | None], object]) -> None:
        self.workspace, self._storage, self._leave = workspace, workspace.storage, leave
        self.asking: Prompt | KeyPrompt | None = None
        self._offer()

    def _say(self, message: str) -> None:
        self.workspace.message = message

    def _offer(self) -> None:
        if self._storage.offer:
            answers: Answers = {
                "y": ("restore it", lambda: self._say(self._storage.restore())),
                "n": ("discard it", partial(self._decline, discards=True)),
                "k": ("keep it for another time", partial(self._decline, discards=False)),
            }
            self.asking = KeyPrompt(f"{self._storage.offer_text} Restore it?", answers, insists=True)

    def _decline(self, *, discards: bool) -> None:
        self._storage.decline(discards=discards)
        self._offer()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self._storage.file.is_writable:
            self._save_to(self._storage.file, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        def accept(path: str) -> None:
            self._save_to(self._storage.other_file(path.strip()), then)

        self.asking = Prompt("Save as .ipuz, .xd, .puz or .txt", self._storage.file.other_name, accept)

    def _save_to(self, file: EditedFile, then: Callable[[], object]) -> None:
        def write() -> None:
            if self.workspace.save(file):
                then()
            else:
                self._save_to(file, then)

        if objection := file.objection(self.workspace.editor.now.document):
            answers: Answers = {"y": ("replace it", write), "a": ("save as another file", partial(self.save_as, then))}
            self.asking = KeyPrompt(f"{objection}. Replace it?", answers)
        else:
            write()

    def quit(self) -> None:
        if self._storage.is_unsaved:
            answers = {
                "y": ("save and quit", partial(self.save, self._close)),
                "n": ("discard and quit", partial(self._close, discards=True)),
            }
            self.asking = KeyPrompt(f"Save the changes to {self._storage.file.name}?", answers)
        else:
            self._close()

    def _close(self, discards: bool = False) -> None:
        self._leave(self.workspace.close(discards=discards))
