"""Looks for a fill in which every entry has the top score for its length. Such a fill is the best, with no more proof.

It is the very search that a first fill from those words alone would make, so it takes no more steps than that does.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.questions import First
from puzzlecli.crossword.fill.task import Task, WordTables
from puzzlecli.parallel.portfolio import Incumbent, Job, Method, Worker
from puzzlecli.search.budget import Budget
from puzzlecli.words.wordlist import WordList

# Of the work, relative to all of the other methods together. It is less until there is some fill to show for a timeout.
FIRST_SHARE, SHARE = 1, 2
LEAST_SHARE = 0.05  # Of the words.
SCORES = range(-(2**31), 2**31)


def top_words_task(task: Task) -> Task | None:
    """The task with only those words, or None if there are no others, or they are too few to be likely to fill."""
    lengths_by_top = dict[int, list[int]]()
    for length in sorted(task.lengths):
        top = SCORES[bisect_left(SCORES, task.tables.by_length.top_score(length), key=task.rules.value)]
        lengths_by_top.setdefault(top, []).append(length)
    usable = task.lexicon.usable(task.lengths)
    parts = {top: usable.select(lengths=lengths, min_score=top) for top, lengths in lengths_by_top.items()}
    if not LEAST_SHARE <= sum(map(len, parts.values())) / max(1, task.tables.by_length.count) < 1:
        return None
    if len(parts) == 1:
        (words,) = parts.values()
    else:
        words = WordList.of({word: top for top, part in parts.items() for word in part})
    lexicon = Lexicon(words)
    return task._replace(lexicon=lexicon, tables=WordTables(lexicon, task.network, task.rules.objective))


class TopWords:
    """Adds its methods to one portfolio after another. In each, they go on from where they were."""

    def __init__(self, task: Task, incumbent: Incumbent, seed: int, threads: int) -> None:
        self._task, self._incumbent, self._question = task, incumbent, First(seed, threads)
        self._found = task.incumbent()
        self._methods: list[Method] | None = None
        self._workers: dict[tuple[str, int], Worker] = {}
        self.is_over = False

    def methods(self, others: Sequence[Method]) -> list[Method]:
        if self._methods is None:
            narrowed = top_words_task(self._task)
            self._methods = [] if narrowed is None else self._question.methods(narrowed, self._found)
        if self.is_over or not self._methods:
            return []
        share = FIRST_SHARE if self._incumbent.letters is None else SHARE
        scale = share * sum(method.share for method in others) / sum(method.share for method in self._methods)
        return [
            Method(f"top words, {m.name}", partial(self._worker, m), scale * m.share, int(m.delay / scale), racing=True)
            for m in self._methods
        ]

    def _worker(self, method: Method, thread: int) -> Worker:
        """A method that does not race would do the same on every thread, so only the first has it."""
        if (method.name, thread) not in self._workers:
            search = method.make(thread) if (method.racing or not thread) and not self.is_over else None
            self._workers[method.name, thread] = _Retiring(self, search)
        return self._workers[method.name, thread]

    def step(self, search: Worker, budget: Budget) -> None:
        is_exhausted = search.step(budget)
        if self._found.letters is not None:
            self._incumbent.offer(self._found.letters)
        if is_exhausted or self._found.letters is not None:
            self.is_over = True


class _Retiring(Worker):
    """Runs one search of the top words. To exhaust those proves nothing of the rest, so it retires instead."""

    def __init__(self, top_words: TopWords, search: Worker | None) -> None:
        self._top_words, self._search = top_words, search
        if search is not None:
            self.walker = search.walker
            search.begin(Job())

    def begin(self, job: Job) -> None:
        """The search goes on from where it was."""

    def step(self, budget: Budget) -> bool:
        if self._search is None or self._top_words.is_over:
            self.is_retired, self._search, self.walker = True, None, None
        else:
            self._top_words.step(self._search, budget)
            self.work, self.share = self._search.work, self._search.share
        return False
