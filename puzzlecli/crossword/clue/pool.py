"""Gathers the clues that sources offer for some answers, in bounded memory, and ranks them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from puzzlecli import limits
from puzzlecli.crossword.clue.inflection import Inflection, bases_of, suits
from puzzlecli.crossword.giveaways import gives_away, words_in
from puzzlecli.crossword.spelling import answer_of, parts_of
from puzzlecli.crossword.styled import joined
from puzzlecli.text.letters import OWN_LETTERS, Accents, fold
from puzzlecli.words.roots import SMALL_WORDS, roots_of

# What ties a clue to the puzzle that it was written for.
_REFERENCE = re.compile(
    r"(?i)\d-? ?(across|down)\b|\d-,? (and|or|&) \d|^see \d+\w?$|\b(this|the) (puzzle|grid)'s|\bthis (puzzle|grid)\b"
    r"|\b(starred|circled|shaded|asterisked|italicized) (clue|answer|letter|square|entr)|\btheme (answer|entr)|^\*\w"
)


@dataclass
class Offer:
    """What is slow to work out waits until the offer is ranked. Most never are."""

    answer: str
    written: str  # The answer or its base, as the source spells it.
    clue: str
    source: str
    priority: int  # Of its source; 0 is the first that was named.
    accents: Accents
    is_tagged: bool  # Written for the answer's base, so it ends with a tag such as `(past)`.
    is_ranked: bool  # By its source, whose order stands.
    uses: int = 1

    @cached_property
    def parts(self) -> list[tuple[str, str]]:
        """The answer's words, as `parts_of` gives them."""
        return parts_of(self.written, answer_of(self.written, keep_accents=True) == self.answer or self.accents)

    @cached_property
    def is_giveaway(self) -> bool:
        return gives_away(self.clue, self.answer, (part for _, part in self.parts))

    def rank(self) -> tuple[bool, int, bool, bool, int]:
        spelt = answer_of(self.written, keep_accents=True)
        is_respelt = spelt != self.answer and fold(spelt) == fold(self.answer)  # So it may mean another word.
        is_suited = self.is_ranked or suits(self.clue, self.answer)
        return self.is_tagged, self.priority, is_respelt, not is_suited, -self.uses


class Pool:
    """`wanted` holds the answers, and the spellings whose clues may serve them. `with_bases` adds CAT for CATS.

    A source may leave out an answer's accents, or add some, except for those that `accents` keeps.
    """

    def __init__(
        self, answers: Iterable[str], accents: Accents = OWN_LETTERS, *, with_bases: bool = True, most: int = 0
    ) -> None:
        """It takes at `most` so many different clues for an answer from each source, or else the usual limit."""
        self.answers = set(answers)
        self._accents, self._most = accents, most or limits.CLUES_PER_ANSWER
        self._offers = defaultdict[str, dict[str, Offer]](dict)
        self.wanted = {answer: [(answer, Inflection.BASE)] for answer in self.answers}
        for answer in sorted(self.answers):
            if not answer.isascii() and (plain := fold(answer, accents)) != answer:
                self.wanted.setdefault(plain, []).append((answer, Inflection.BASE))
            for base, form in bases_of(answer) if with_bases else ():
                if not roots_of(base).isdisjoint(roots_of(answer)):  # NEWS is no form of NEW.
                    self.wanted.setdefault(base, []).append((answer, form))
        self._priority = 0
        self._counts = Counter[tuple[str, bool]]()

    @property
    def offered(self) -> list[str]:
        """The answers for which some source has a clue, though it may be a giveaway."""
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
        offers = self._offers[answer]
        if (known := offers.get(key := clue.casefold())) is not None:
            known.uses += not is_ranked
        elif self._counts[answer, is_tagged] < self._most:
            self._counts[answer, is_tagged] += 1
            offers[key] = Offer(answer, written, clue, source, self._priority, self._accents, is_tagged, is_ranked)

    def has_clue(self, answer: str) -> bool:
        return not all(offer.is_giveaway for offer in self._offers.get(answer, {}).values())

    def is_given_away(self, answer: str) -> bool:
        """Whether it was offered clues, and each of them holds it."""
        return answer in self._offers and not self.has_clue(answer)

    def ranked(self, answer: str) -> list[Offer]:
        """Lists an answer's offers, best first. Equals keep the order in which they were read."""
        offers = self._offers.get(answer, {}).values()
        return sorted((offer for offer in offers if not offer.is_giveaway), key=Offer.rank)

    def choose(
        self, answers: Mapping[str, str], clues: Mapping[str, str], earlier: Mapping[str, int] | None = None
    ) -> dict[str, Offer]:
        """Picks the best clue for each slot that is not in `clues`. One that the puzzle already uses is a last resort.

        `earlier` counts the uses of each clue, in lower case, in the puzzles that go with this one.
        """
        used, chosen, entries = {clue.casefold() for clue in clues.values()}, {}, set(answers.values()) - SMALL_WORDS

        def cost(offer: Offer) -> tuple[object, ...]:
            key = offer.clue.casefold()
            names_entry = offer.is_ranked and not entries.isdisjoint(words_in(offer.clue))
            return key in used, (earlier or {}).get(key, 0), offer.is_tagged, offer.priority, names_entry

        for slot, answer in answers.items():
            if slot not in clues and (offers := self.ranked(answer)):
                chosen[slot] = min(offers, key=cost)
                used.add(chosen[slot].clue.casefold())
        return chosen
