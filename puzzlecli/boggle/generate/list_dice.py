"""Makes a set of dice from a word list's own letters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from puzzlecli.boggle.generate.dice import Die
from puzzlecli.boggle.kernels.packed_trie import letter_counts
from puzzlecli.boggle.model import Rules
from puzzlecli.text.letters import A_TO_Z, OWN_LETTERS
from puzzlecli.words.wordlist import WordList

SIDES = 6
USUAL_LENGTHS = range(3, 8)  # Most words on a board. The endings of longer ones would skew the letters.
MANY_WORDS = 200
SAMPLE_WORDS = 5000
LEAST_SHARE = 0.001  # A rarer letter is only in loan words, and gets no face.
QU_SHARE = 0.7  # If this many of the q's have a u after them, the face is Qu.
# The share of words with a letter beyond a to z is 0.03% in an English list, 2.5% in a Spanish and 20% in a German.
FEW_WORDS, MANY_OF_THE_WORDS = 0.005, 0.1


def has_own_alphabet(words: WordList) -> bool:
    """Tells a language that needs letters beyond a to z from English with a few loan words.

    Where the share of such words leaves a doubt, as in a short list, English has more words with a W.
    """
    if words.table.is_ascii or words.alphabet.isascii():
        return False
    beyond = len(words) - len(words.select(letters=A_TO_Z))
    with_w = len(words) - len(words.select(letters=words.alphabet.replace("w", "")))
    return beyond >= FEW_WORDS * len(words) and (beyond > with_w or beyond >= MANY_OF_THE_WORDS * len(words))


def letter_die(words: WordList, tiles: Sequence[str], q_is_qu: bool) -> Die:
    """One die with the list's letters that are among the tiles, the common ones more often, and none of a loan word."""
    counts = letter_counts(words)
    most, least = max(counts.values()), counts.total() * (LEAST_SHARE if has_own_alphabet(words) else 1)
    usual = [letter for letter in sorted(counts) if letter not in OWN_LETTERS or counts[letter] >= least]
    letters = [letter for letter in usual if letter in tiles for _ in range(1 + 6 * counts[letter] // most)]
    return tuple("qu" if letter == "q" and q_is_qu else letter for letter in letters)


def dice_from(words: WordList, tiles: Collection[str], rules: Rules) -> list[Die]:
    """As many dice as the edition has, showing only `tiles`, with faces in proportion to the letters' counts.

    Vowels have dice of their own, so that every roll has about the same number of them.
    """
    usual = words.select(lengths=USUAL_LENGTHS)
    usual = usual if len(usual) >= MANY_WORDS else words
    sample = list(usual)[:: 1 + len(usual) // SAMPLE_WORDS]
    text = "\n".join(sample)
    counts = {letter: count for letter, count in Counter(text).items() if letter in tiles}
    faces = _apportioned(counts or dict.fromkeys(set(tiles) - {"qu"}, 1), SIDES * rules.side**2)
    vowels = _vowels(sample)
    ordered = sorted(faces.elements(), key=lambda letter: (letter not in vowels, -faces[letter], letter))
    vowel_faces = sum(faces[letter] for letter in vowels) // SIDES * SIDES
    if "qu" in tiles and (rules.q_is_qu or text.count("qu") >= QU_SHARE * counts.get("q", 0)):
        ordered = ["qu" if letter == "q" else letter for letter in ordered]
    return [*_dealt(ordered[:vowel_faces]), *_dealt(ordered[vowel_faces:])]


def _apportioned(counts: Mapping[str, int], total: int) -> Counter[str]:
    """A face for each letter that is not too rare, and the rest by the Sainte-Laguë method."""
    least = LEAST_SHARE * sum(counts.values())
    faces = Counter(letter for letter in sorted(counts) if counts[letter] >= least)
    for _ in range(total - len(faces)):
        faces[max(faces, key=lambda letter: counts[letter] / (2 * faces[letter] + 1))] += 1
    return faces


def _vowels(words: Sequence[str]) -> set[str]:
    """Sukhotin's algorithm, which needs no alphabet: vowels stand beside consonants more than beside each other."""
    pairs = Counter(pair for word in words for pair in pairwise(word) if pair[0] != pair[1])
    excess: Counter[str] = Counter()  # A letter's contacts with consonants, less those with vowels.
    for pair, count in pairs.items():
        excess.update(dict.fromkeys(pair, count))
    vowels = set()
    while excess and excess[vowel := max(excess, key=excess.__getitem__)] > 0:
        vowels.add(vowel)
        del excess[vowel]
        for letter in excess:
            excess[letter] -= 2 * (pairs[letter, vowel] + pairs[vowel, letter])
    return vowels


def _dealt(faces: Sequence[str]) -> list[Die]:
    """Deals the faces to the dice in turn, which spreads each letter over them."""
    dice = len(faces) // SIDES
    return [tuple(faces[first::dice]) for first in range(dice)]
