"""Rules on the words that a player has written down."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from puzzlecli.boggle.board import Board, Word
from puzzlecli.boggle.rules import Rules
from puzzlecli.boggle.solve import solve
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import fold
from puzzlecli.words.dictionaries import build_dictionary
from puzzlecli.words.interface import Impl
from puzzlecli.words.wordlist import WordList


class Verdict(StrEnum):
    """The first that applies."""

    REPEATED = "repeated"
    TOO_SHORT = "too short"
    NOT_A_WORD = "not a word"
    NOT_ON_THE_BOARD = "not on the board"
    VALID = "valid"


class Ruling(NamedTuple):
    typed: str
    verdict: Verdict
    found: Word | None = None  # Only for a valid word.

    @property
    def points(self) -> int:
        return self.found.points if self.found else 0


def check_words(
    typed: Sequence[str], board: Board, words: WordList, rules: Rules, budget: Budget, impl: Impl, keep_accents: bool
) -> list[Ruling]:
    played = [fold(text.strip(), keep_accents) for text in typed]
    listed = {word for word in played if word in words and len(word) >= rules.shortest}
    solution = solve(board, build_dictionary(impl, listed), budget, rules, alphabet="".join(set("".join(listed))))
    if solution.status is not Status.SOLVED:
        raise Stopped(solution.status)
    found = {word.word: word for word in solution.words}
    rulings, earlier = [], set()
    for text, word in zip(typed, played, strict=True):
        if word in earlier:
            rulings.append(Ruling(text, Verdict.REPEATED))
        elif len(word) < rules.shortest:
            rulings.append(Ruling(text, Verdict.TOO_SHORT))
        elif word not in found:
            rulings.append(Ruling(text, Verdict.NOT_ON_THE_BOARD if word in listed else Verdict.NOT_A_WORD))
        else:
            rulings.append(Ruling(text, Verdict.VALID, found[word]))
        earlier.add(word)
    return rulings
