"""Builds the bundled word lists. From the project's root: `python -m dictionaries.build`."""

import argparse
from itertools import chain
from pathlib import Path

from .recipe.editorial import Exclusions, read_scores
from .recipe.names import score_names
from .recipe.phrases import score_phrases
from .recipe.scowl import Scowl, read_scowl
from .recipe.spelling import entry_of
from .recipe.wordnet import WordNet, read_wordnet
from .recipe.words import score_words

SHORTEST, LONGEST = 2, 21
LAST_COMMON_TIER = 70
LONGEST_RARE_GAME_WORD = 8  # Longer rarities almost never turn up on a board, and slow loading.


def game_list(words: dict[str, int], scowl: Scowl, wordnet: WordNet) -> dict[str, int]:
    """Ordinary lower-case words: no names, abbreviations or phrases."""
    not_words = read_scores("not-words.txt")
    return {
        word: score
        for word, score in words.items()
        if word not in not_words
        and (
            scowl.words[word] <= LAST_COMMON_TIER
            or word in wordnet.senses
            or (len(word) <= LONGEST_RARE_GAME_WORD and not set(word).isdisjoint("aeiouy"))
        )
    }


def crossword_list(words: dict[str, int], scowl: Scowl, wordnet: WordNet, excluded: Exclusions) -> dict[str, int]:
    """Words, names, abbreviations and phrases, each entry scored by its best reading."""
    common = {
        word: score
        for word, score in words.items()
        if scowl.words[word] <= LAST_COMMON_TIER or (len(word) > 4 and word in wordnet.senses)
    }
    scores: dict[str, int] = {}
    readings = chain(common.items(), score_names(scowl, wordnet), score_phrases(wordnet, words))
    for spelling, score in readings:
        entry = entry_of(spelling)
        if spelling not in excluded:
            scores[entry] = max(score + _length_bonus(entry, score), scores.get(entry, 0))
    for name in ("names.txt", "phrases.txt"):
        for entry, score in read_scores(name).items():
            scores[entry] = max(score, scores.get(entry, 0))
    return scores | read_scores("not-words.txt") | read_scores("rescored.txt")


def _length_bonus(entry: str, score: int) -> int:
    """Solvers enjoy a familiar long entry more than a familiar short one."""
    return min(4, len(entry) - 4) if score >= 50 else 0


def write_list(path: Path, scores: dict[str, int], excluded: Exclusions) -> None:
    """Sorted, unique `word;score` lines: the form that loads fastest."""
    lines = sorted(
        f"{entry};{score}\n"
        for entry, score in scores.items()
        if SHORTEST <= len(entry) <= LONGEST and entry.isalpha() and score and entry not in excluded
    )
    path.write_bytes("".join(lines).encode("ascii"))
    print(f"{path.name}: {len(lines):,} entries")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--output", type=Path, default=Path(__file__).parent)
    options = parser.parse_args()
    if not any(options.scowl.glob("english-words.*")) or not options.wordnet.is_dir():
        parser.error("install the scowl and wordnet-base packages, or name their folders")

    scowl, wordnet = read_scowl(options.scowl), read_wordnet(options.wordnet)
    words, excluded = score_words(scowl, wordnet), Exclusions(wordnet)
    words |= {word: score for word, score in read_scores("words.txt").items() if word in words}
    write_list(options.output / "words.txt", game_list(words, scowl, wordnet), excluded)
    crossword = crossword_list(words, scowl, wordnet, excluded)
    write_list(options.output / "crossword.txt", crossword, excluded)


if __name__ == "__main__":
    main()
