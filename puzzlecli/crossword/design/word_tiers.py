"""The lists that a design tries in turn, from the liveliest words down to all that are allowed."""

from puzzlecli.crossword.design.filling import PatternFiller
from puzzlecli.crossword.design.specification import Specification, require_words
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.words_by_length import MOST_LETTERS
from puzzlecli.crossword.rules import GOOD_SCORE, WEAK_SCORE
from puzzlecli.errors import InputError
from puzzlecli.text.letters import A_TO_Z
from puzzlecli.words.wordlist import WordList

FEWEST_WORDS = 20_000  # A floor that leaves fewer is not worth trying.
SHORTEST_LONG = 8
MOST_CHOICE_CELLS = 25 * 25  # In a larger grid some corner nearly always needs other words.
CROWDED_SHARE, LEAST_CROWDED_CELLS = 0.265, 200  # So does a theme of 60 letters in a 15x15.
CHOICE_SHORT, CHOICE_LONG = 55, 70  # Scores.


def fillers_for(wanted: Specification, lexicon: Lexicon) -> list[PatternFiller]:
    """One for the best words, if there are enough of those, and so on down to one for all that are allowed."""
    lengths = wanted.word_lengths
    allowed = lexicon.without(entry.text for entry in wanted.given_entries).candidates(
        ["?" * length for length in lengths]
    )
    allowed = allowed.select(lengths=lengths)
    letters = A_TO_Z if allowed.table.is_ascii else allowed.alphabet
    alphabet = "".join(sorted({*letters, *"".join(wanted.given_texts)}))
    if len(alphabet) > MOST_LETTERS:
        raise InputError(
            f"the words and the theme have {len(alphabet)} different letters; a design takes {MOST_LETTERS}"
        )
    lists = [allowed]
    for floor in (WEAK_SCORE, GOOD_SCORE):
        if FEWEST_WORDS <= len(better := allowed.select(min_score=floor)) < len(lists[0]):
            lists.insert(0, better)
    fillers = [PatternFiller(wanted, words, alphabet) for words in lists]
    if _may_be_choice(wanted) and (choice := _choice_words(lists[0])) and len(choice) < len(lists[0]):
        fillers.insert(0, PatternFiller(wanted, choice, alphabet, is_choice=True))
    require_words(wanted, allowed, set(filter(fillers[-1].by_length.size, lengths)))
    return fillers


def _may_be_choice(wanted: Specification) -> bool:
    cells = wanted.width * wanted.height
    is_crowded = cells >= LEAST_CROWDED_CELLS and sum(wanted.lengths) >= CROWDED_SHARE * cells
    return not (wanted.is_lattice or is_crowded or cells > MOST_CHOICE_CELLS)


def _choice_words(words: WordList) -> WordList | None:
    """Sure short entries and lively long ones, if there are enough. Once a pattern fills, little choice is left."""
    short = words.select(lengths=range(SHORTEST_LONG), min_score=CHOICE_SHORT)
    long = words.select(lengths=range(SHORTEST_LONG, words.table.longest + 1), min_score=CHOICE_LONG)
    return WordList.merged([short, long]) if 2 * min(len(short), len(long)) >= FEWEST_WORDS else None
