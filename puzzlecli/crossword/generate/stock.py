"""The clues that a run of puzzles draws on: the theme's own, then the user's sources', then the bank's."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from puzzlecli.crossword.clue.options import SourceOptions, difficulty_of
from puzzlecli.crossword.clue.pool import Pool
from puzzlecli.crossword.clue.sources import Gatherer, sources_in
from puzzlecli.crossword.clue_bank import Bank, bundled_bank, suitable_answers
from puzzlecli.crossword.design.request import Request
from puzzlecli.crossword.design.theme import ThemeEntry
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.giveaways import gives_away
from puzzlecli.crossword.references import references_in
from puzzlecli.errors import InputError
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import joined, quoted
from puzzlecli.words.wordlist import WordList

THEME = "theme"  # The source of a clue that came with its entry.
MOST_CLUES = 8  # For an answer, from one source. Any word may be wanted, so a large table would fill the memory.
SHORT_LENGTHS = (3, 4, 5)
LEAST_ENGLISH_SHARE = 0.25  # Of a list's short words, the bank has more than this if they are English.


class Stock:
    """`words` are the allowed ones that have a clue. Making it raises `InputError` if a theme entry has none."""

    def __init__(self, request: Request, options: SourceOptions, seed: int) -> None:
        call, theme, lengths = request.call, request.wanted.given_entries, request.wanted.word_lengths
        allowed, named = request.lexicon.usable(lengths).select(lengths=lengths), sources_in(options["sources"])
        own = [source for source in named if not isinstance(source, Bank)]
        longest = max(*lengths, *SHORT_LENGTHS)
        wanted = [*allowed, *(entry.text for entry in theme)] if own else []
        self._pool = pool = Pool(wanted, request.accents, with_bases=False, most=MOST_CLUES)
        self._gatherer = Gatherer(pool, request.accents, call.budget, difficulty_of(options), salt=seed)
        self._uses = Counter[str]()
        with call.timed("sources"):
            for source in own:
                self._gatherer.add(source)
            clued = suitable_answers(longest)
        self._bank = bundled_bank() if own != named or _is_english(allowed, clued) else None
        if self._bank is None:
            call.note("the words do not look English, so the bank is not used; --from clues adds it")
            clued = set()
        self._add_from_bank([entry.text for entry in theme])
        self._require_theme_clues(list(theme))
        clued.update(filter(pool.has_clue, set(pool.offered) - clued))
        self.words = allowed.keeping(clued)

    def clued(self, document: Document) -> tuple[Document, dict[str, str]]:
        """Adds the least used clue to each entry that has none, and names the source of every slot's."""
        answers = {slot.name: document.grid.pattern(slot) for slot in document.grid.slots}
        self._add_from_bank(list(answers.values()))
        chosen = self._pool.choose(answers, document.clues, self._uses)
        clues = {slot: document.clues.get(slot) or chosen[slot].clue for slot in answers}
        sources = {slot: chosen[slot].source if slot in chosen else THEME for slot in answers}
        return replace(document, clues=clues), sources

    def spend(self, document: Document) -> None:
        self._uses.update(clue.casefold() for clue in document.clues.values())

    def _add_from_bank(self, answers: list[str]) -> None:
        if self._bank is not None:
            self._gatherer.add_bank(self._bank, answers)

    def _require_theme_clues(self, theme: list[ThemeEntry]) -> None:
        for entry in theme:
            if fault := self._fault(entry, [other.clue.casefold() for other in theme]):
                raise InputError(f"the clue for the theme entry {quoted(upper(entry.phrase))} {fault}")
        if bare := [entry.phrase for entry in theme if not (entry.clue or self._pool.has_clue(entry.text))]:
            names = joined(quoted(upper(phrase)) for phrase in bare)
            raise InputError(
                f"there is no clue for {names}; put each theme entry on a line of a file, as in "
                f"`{bare[0]},Your clue`, and name that file with --theme-from"
            )

    def _fault(self, entry: ThemeEntry, clues: list[str]) -> str:
        """What `check` would say of an entry's own clue."""
        if not entry.clue:
            return "gives it away; reword that" if self._pool.is_given_away(entry.text) else ""
        if gives_away(entry.clue, entry.text, entry.words):
            return f"gives it away: {quoted(entry.clue)} has one of its words, or a root of one"
        if clues.count(entry.clue.casefold()) > 1:
            return "is another entry's too; give each its own"
        if references_in(entry.clue, ()):
            return "refers to an entry by its number, but the grid is not yet numbered; add that afterwards"
        return ""


def _is_english(words: WordList, answers: set[str]) -> bool:
    """The bank's clue for PIE or RED would be wrong in a Spanish grid."""
    short = words.select(lengths=SHORT_LENGTHS)
    return len(answers.intersection(short)) >= LEAST_ENGLISH_SHARE * len(short)
