"""Makes one puzzle after another, each unlike all before it."""

from __future__ import annotations

from collections import defaultdict, deque
from itertools import chain
from random import Random
from typing import NamedTuple

from puzzlecli.crossword.check.clue_findings import clue_findings
from puzzlecli.crossword.design.filling import PatternFiller
from puzzlecli.crossword.design.request import Request
from puzzlecli.crossword.design.word_tiers import fillers_for
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.generate.stock import Stock
from puzzlecli.crossword.generate.variety import recent_patterns, varied
from puzzlecli.crossword.grid import Grid
from puzzlecli.errors import InputError, PuzzleError
from puzzlecli.search.status import Status

RESTING_SHARE = 0.05  # Of the words of each length: those used last are left out, so that a book is varied.
MOST_TRIES = 30  # For one puzzle.
MORE_WORDS = "add clues for more words with --from"


class Made(NamedTuple):
    document: Document
    sources: dict[str, str]  # Of each slot's clue.
    status: Status


class NoPuzzleError(PuzzleError):
    def __init__(self, message: str, status: Status) -> None:
        super().__init__(message)
        self.status = status


class Series:
    """Making it raises `InputError` if the words that have clues could make no such puzzle."""

    def __init__(self, request: Request, stock: Stock, seed: int) -> None:
        self._request, self._stock, self._random = request, stock, Random(seed)
        if not stock.words:
            raise InputError("no allowed word has a clue; check --dict and --min-score, or name clues with --from")
        self._all_words = fillers_for(request.wanted, Lexicon(stock.words))
        self._earlier: list[set[str]] = []  # The answers of each puzzle so far.
        self._patterns = deque[Grid](maxlen=recent_patterns(request.wanted))
        self._used = defaultdict[int, dict[str, None]](dict)  # By length, with the latest last.

    def next_puzzle(self) -> Made:
        left_out, fault = self._resting(), ""
        for _ in range(MOST_TRIES):
            design = self._request.run(self._fillers(left_out), self._random.getrandbits(63), MORE_WORDS)
            if design.document is None:
                raise NoPuzzleError(design.notes[0], design.status)
            document, sources = self._stock.clued(design.document)
            answers = set(map(document.grid.pattern, document.grid.slots))
            if shared := next((answers & other for other in self._earlier if _are_alike(answers, other)), None):
                fault = "shared half of its answers with an earlier one; ask for fewer, or for a larger --size"
                left_out.add(self._random.choice(sorted(shared)))
            elif finding := next(clue_findings(document), None):
                fault = f"had a fault in its clues, such as this: {finding.text}"
                left_out.update(map(document.grid.pattern, finding.slots))
            else:
                self._remember(document, answers)
                return Made(document, sources, design.status)
        raise NoPuzzleError(f"each of {MOST_TRIES} tries at a puzzle {fault}", Status.ERROR)

    def _fillers(self, left_out: set[str]) -> list[PatternFiller]:
        """A small grid first tries a random share of the words. The last resort may repeat words and patterns."""
        fillers, wanted = self._all_words, self._request.wanted.apart_from(self._patterns)
        if left_out or wanted.unlike:
            fillers = [*(filler.narrowed(wanted, left_out) for filler in fillers), fillers[-1]]
        return [*varied(fillers[0], self._random), *fillers]

    def _resting(self) -> set[str]:
        sizes = self._all_words[-1].by_length.size
        latest = ([*used][::-1][: int(RESTING_SHARE * sizes(length))] for length, used in self._used.items())
        return set(chain.from_iterable(latest))

    def _remember(self, document: Document, answers: set[str]) -> None:
        self._stock.spend(document)
        self._earlier.append(answers)
        self._patterns.append(document.grid)
        for answer in filter(self._stock.words.__contains__, sorted(answers)):
            self._used[len(answer)].pop(answer, None)
            self._used[len(answer)][answer] = None


def _are_alike(one: set[str], other: set[str]) -> bool:
    return 2 * len(one & other) >= min(len(one), len(other))
