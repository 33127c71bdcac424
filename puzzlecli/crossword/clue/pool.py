"""Gathers the clues that sources offer for some answers, in bounded memory, and ranks them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from puzzlecli import limits
from puzzlecli.crossword.clue.giveaways import gives_away
from puzzlecli.crossword.clue.inflection import Inflection, bases_of, suits
from puzzlecli.crossword.spelling import answer_of, parts_of
from puzzlecli.crossword.styled import joined
from puzzlecli.text.letters import OWN_LETTERS, Accents, fold
from puzzlecli.words.roots import roots_of

# What ties a clue to the puzzle that it was written for.
_REFERENCE = re.compile(
    r"(?i)\d-? ?(across|down)\b|\d-,? (and|or|&) \d|^see \d+\w?$|\b(this|the) (puzzle|grid)'s|\bthis (puzzle|grid)\b"
    r"|\b(starred|circled|shaded|asterisked|italicized) (clue|answer|letter|square|entr)|\btheme (answer|entr)|^\*\w"
)


@dataclass
class Offer:
    clue: str
    source: str
    priority: int  # Of its source; 0 is the first that was named.
    parts: list[tuple[str, str]]  # The answer's words, as `parts_of` gives them.
    is_tagged: bool  # Written for the answer's base, so it ends with a tag such as `(plural)`.
    suits: bool
    is_respelt: bool  # The source has other accents than the grid, so it may mean another word.
    uses: int = 1

    def rank(self) -> tuple[bool, int, bool, bool, int]:
        return self.is_tagged, self.priority, self.is_respelt, not self.suits, -self.uses


class Pool:
    """`wanted` holds the answers, and the spellings and bases whose clues may serve them.

    A source may leave out an answer's accents, or add some, except for those that `accents` keeps.
    """

    def __init__(self, answers: Iterable[str], accents: Accents = OWN_LETTERS) -> None:
        self._accents = accents
        self._offers: dict[str, dict[str, Offer]] = {answer: {} for answer in answers}
        self.wanted = {answer: [(answer, Inflection.BASE)] for answer in self._offers}
        self.spellings = {answer: [answer] for answer in self._offers}  # The answers that a source may spell so.
        for answer in self._offers:
            if (plain := fold(answer, accents)) != answer:
                self.wanted.setdefault(plain, []).append((answer, Inflection.BASE))
                self.spellings.setdefault(plain, []).append(answer)
            for form in (Inflection.ENDS_IN_S, Inflection.PAST, Inflection.ING):
                for base in bases_of(answer, form):
                    if not roots_of(base).isdisjoint(roots_of(answer)):  # NEWS is no form of NEW.
                        self.wanted.setdefault(base, []).append((answer, form))
        self.given_away: set[str] = set()  # Answers for which some clue was refused.
        self._priority = 0
        self._counts: dict[tuple[str, bool], int] = {}

    @property
    def answers(self) -> list[str]:
        return list(self._offers)

    def next_source(self) -> None:
        self._priority += 1
        self._counts.clear()

    def add_row(self, word: str, written: str, clue: str, source: str, *, is_borrowed: bool) -> None:
        """Offers a clue for a `wanted` word, which may have more accents. An `is_borrowed` clue is another puzzle's."""
        if clue and len(clue) <= limits.CLUE_CHARACTERS and not (is_borrowed and _REFERENCE.search(clue)):
            for answer, form in self.wanted[word]:
                if not form and answer != word and answer_of(written, keep_accents=True) != word:
                    continue  # Both have accents, but not the same: `pêche` is no clue for PÉCHÉ.
                if not form:
                    self.add(answer, written, clue, source)
                elif not is_borrowed:  # Wordplay and blanks do not survive a change of form.
                    self.add(answer, written, joined(" ", [clue, f"({form})"]), source, is_tagged=True)

    def add(
        self, answer: str, written: str, clue: str, source: str, *, is_tagged: bool = False, is_ranked: bool = False
    ) -> None:
        """`written` is the answer or its base, as the source spells it. A source that `is_ranked` keeps its order."""
        offers, count = self._offers[answer], self._counts.get((answer, is_tagged), 0)
        if (known := offers.get(key := clue.casefold())) is not None:
            known.uses += not is_ranked
        elif count < limits.CLUES_PER_ANSWER:
            spelt = answer_of(written, keep_accents=True)
            parts = parts_of(written, spelt == answer or self._accents)
            if gives_away(clue, answer, (part for _, part in parts)):
                self.given_away.add(answer)
                return
            self._counts[answer, is_tagged] = count + 1
            is_suited = is_ranked or suits(clue, answer)
            is_respelt = spelt != answer and fold(spelt) == fold(answer)
            offers[key] = Offer(clue, source, self._priority, parts, is_tagged, is_suited, is_respelt)

    def choose(self, answers: Mapping[str, str], taken: Iterable[str]) -> dict[str, Offer]:
        """Picks the best clue for each slot that has any. One that the puzzle already uses is a last resort."""
        used, chosen = {clue.casefold() for clue in taken}, {}
        for slot, answer in answers.items():
            if offers := self.ranked(answer):
                chosen[slot] = next((offer for offer in offers if offer.clue.casefold() not in used), offers[0])
                used.add(chosen[slot].clue.casefold())
        return chosen

    def ranked(self, answer: str) -> list[Offer]:
        """Lists an answer's offers, best first. Equals keep the order in which they were read."""
        return sorted(self._offers[answer].values(), key=Offer.rank)
