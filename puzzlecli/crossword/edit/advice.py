"""Keeps the survey, the verdict and the slot's words up to date with the grid and the cursor."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from puzzlecli.crossword.candidates.fill_ranking import WordFill
from puzzlecli.crossword.document import Document, bare
from puzzlecli.crossword.edit import analysis
from puzzlecli.crossword.edit.analysis import Fillability, Survey
from puzzlecli.crossword.edit.editor import Editor, crossed_cells
from puzzlecli.crossword.edit.state import opened
from puzzlecli.crossword.edit.vocabulary import Vocabulary
from puzzlecli.crossword.fill.results import Entry
from puzzlecli.crossword.grid import OPEN, Grid, Slot
from puzzlecli.games.background import BackgroundSearch
from puzzlecli.search.status import Status
from puzzlecli.verbs.monitor import Monitor
from puzzlecli.words.roots import roots_of

T = TypeVar("T")


class OfferedWord(NamedTuple):
    word: str
    score: int | None  # None if it is not listed.
    leaves_fill: bool | None  # None until that is proved either way.
    is_dupe: bool  # It shares a root with an entry elsewhere in the grid.
    weakest: Entry | None = None  # Of the entries that it affects, in the cleanest fill that was found with it.


class Inquiry(Generic[T]):
    """The answers so far to a question that keeps changing. A new question cancels the search for the old one."""

    def __init__(self) -> None:
        self.answers: list[T] = []
        self._question: object = None
        self._search: BackgroundSearch[T] | None = None

    def ask(self, question: object) -> None:
        if question != self._question:
            self.cancel()
            self._question, self.answers = question, []

    def cancel(self) -> None:
        if self._search is not None:
            self._search.cancel()
        self._search = self._question = None

    def start(self, search: Callable[[Monitor], Iterable[T]]) -> None:
        """Starts the search, unless one has been started for this question."""
        self._search = self._search or BackgroundSearch(search)

    def collect(self) -> bool:
        new = self._search.take() if self._search else []
        self.answers += new
        return bool(new)

    @property
    def is_running(self) -> bool:
        return self._search is not None and not self._search.is_done

    @property
    def latest(self) -> T | None:
        return self.answers[-1] if self.answers else None


class Advice:
    """`notice` follows each key and is quick. `start` is for a pause in the typing, and `collect` for any time."""

    def __init__(self, editor: Editor, vocabulary: Vocabulary) -> None:
        self._editor, self.vocabulary = editor, vocabulary
        self.survey: Survey | None = None  # It may be a key or two behind.
        self.revision = 0  # Rises whenever something is found.
        self._surveys, self._verdicts, self._proofs = (
            Inquiry[Survey](),
            Inquiry[Fillability](),
            Inquiry[dict[str, WordFill | None]](),
        )
        self._proved: dict[str, WordFill | None] = {}
        self._choices: list[str] | None = None
        self._place: tuple[Grid, Slot] | None = None
        self._asked: object = None
        self._slots = editor.grid.slots
        self.notice()

    @property
    def verdict(self) -> Fillability | None:
        return self._verdicts.latest

    @property
    def is_running(self) -> bool:
        return self._surveys.is_running or self._verdicts.is_running or self._proofs.is_running

    def notice(self) -> None:
        now = self._editor.now
        if now.grid.slots != self._slots:
            self._slots = now.grid.slots
            self.survey = self.survey and self.survey._replace(scarce={}, holders={})  # Its slots may be gone.
        self._surveys.ask((now.grid, now.document.theme, now.document.style, self.vocabulary))
        self._verdicts.ask((now.grid, now.filled, self.vocabulary))
        self._place = self._place_of_choices()
        if (asked := (self._place, now.grid, self.vocabulary)) != self._asked:
            self._asked, self._choices = asked, None
        self._proofs.ask((self._place, self._whole_grid, self.vocabulary))
        if not self._proofs.answers:
            self._proved = {}

    @property
    def _whole_grid(self) -> Grid | None:
        return None if OPEN in self._editor.grid.cells else self._editor.grid

    def _place_of_choices(self) -> tuple[Grid, Slot] | None:
        """Returns the letters that the slot's words must fit, and the slot. A whole entry keeps as few as it can."""
        now, slot = self._editor.now, self._editor.slot
        if slot is None:
            return None
        if not now.grid.is_complete(slot):
            return now.typed_grid if self.verdict and not self.verdict.keeps_filled else now.grid, slot
        if not (typed := now.typed_grid).is_complete(slot):
            return typed, slot
        free = set(slot.cells) - crossed_cells(typed, slot)
        return opened(typed, [cell for cell in free if len(typed.cells[cell]) == 1]), slot

    def start(self, *, searches: bool) -> None:
        """Without `searches` the cores are left to a fill."""
        now = self._editor.now
        puzzle = Document(now.grid, theme=now.document.theme, style=now.document.style)
        self._surveys.start(partial(analysis.survey, puzzle, self.vocabulary))
        if not searches:
            return
        self._verdicts.start(partial(analysis.verdicts, now.grid, now.filled, self.vocabulary))
        if self._place and self.verdict and self.verdict.status in (Status.SOLVED, Status.NO_SOLUTION):
            self._proofs.start(partial(analysis.outlooks, *self._place, self._whole_grid, self.vocabulary))

    def stop_searches(self) -> None:
        for inquiry in (self._surveys, self._verdicts, self._proofs):
            if inquiry.is_running:
                inquiry.cancel()

    def collect(self) -> None:
        known = len(self._proofs.answers)
        news = [inquiry.collect() for inquiry in (self._surveys, self._verdicts, self._proofs)]
        self.survey = self._surveys.latest or self.survey
        for proved in self._proofs.answers[known:]:
            self._proved |= proved
            self._choices = None
        if any(news):
            self.revision += 1
            self.notice()

    @property
    def pattern(self) -> str:
        return self._place[0].pattern(self._place[1]) if self._place else ""

    @property
    def words(self) -> list[str]:
        """The slot's whole entry, then the words that leave a fill, the cleanest first, the undecided and the rest."""
        if self._choices is None:
            grid, slot, proved = self._editor.grid, self._editor.slot, self._proved
            words = self.vocabulary.matches(self.pattern) if slot else []
            if proved:
                good = sorted(filter(None, proved.values()), key=WordFill.rank)
                bad = (word for word, found in proved.items() if found is None)
                words = [*(found.word for found in good), *(word for word in words if word not in proved), *bad]
            if slot and grid.is_complete(slot):
                words = [entry := grid.pattern(slot), *words]
                if entry in words[1:]:
                    del words[words.index(entry, 1)]
            self._choices = words
        return self._choices

    def fill_with(self, word: str) -> Grid | None:
        """The cleanest fill that has been found with this word in the slot."""
        return found.fill._grid if (found := self._proved.get(word)) else None

    def choice(self, word: str) -> OfferedWord:
        slot, verdict, found = self._editor.slot, self.verdict, self._proved.get(word)
        leaves_fill = found is not None if word in self._proved else None
        if slot and verdict and verdict.status is Status.SOLVED and word == self._editor.grid.pattern(slot):
            leaves_fill = True if verdict.keeps_filled else leaves_fill
        holders = self.survey.holders if self.survey else {}
        others = {other for root in roots_of(word) for other in holders.get(root, ())} - {slot} if holders else set()
        if others and slot in (theme := self._editor.now.document.theme_slots) and word == bare(theme[slot]):
            others -= theme.keys()
        return OfferedWord(
            word, self.vocabulary.words.get(word), leaves_fill, bool(others), found.weakest_near if found else None
        )
