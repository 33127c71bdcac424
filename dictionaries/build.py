"""Builds the bundled word lists. From the project's root: `python -m dictionaries.build`."""

import argparse
from collections.abc import Mapping
from importlib.metadata import PackageNotFoundError
from pathlib import Path

from .recipe.british import british_layer
from .recipe.collaborative import WrongSourceError, read_collaborative
from .recipe.crossword import Scorer
from .recipe.editorial import Exclusions, Unsuitable, read_items, read_scores
from .recipe.roots import Roots
from .recipe.scowl import Scowl, read_scowl
from .recipe.verdicts import read_reviewed
from .recipe.wordnet import WordNet, read_wordnet
from .recipe.words import score_words

SHORTEST, LONGEST = 2, 21
LAST_COMMON_TIER = 70
LONGEST_RARE_GAME_WORD = 8  # Longer rarities almost never turn up on a board, and slow loading.


def game_list(words: dict[str, int], scowl: Scowl, wordnet: WordNet) -> dict[str, int]:
    """Ordinary lower-case words that suit children: no names, abbreviations or phrases."""
    not_words, unsuitable = set(read_items("not-words.txt")), Unsuitable()
    return {
        word: score
        for word, score in words.items()
        if word not in not_words
        and word not in unsuitable
        and (
            scowl.words[word] <= LAST_COMMON_TIER
            or word in wordnet.senses
            or (len(word) <= LONGEST_RARE_GAME_WORD and not set(word).isdisjoint("aeiouy"))
        )
    }


def listed(scores: dict[str, int], excluded: Exclusions) -> dict[str, int]:
    """The entries that go into a list."""
    return {
        entry: score
        for entry, score in scores.items()
        if SHORTEST <= len(entry) <= LONGEST and entry.isalpha() and score and entry not in excluded
    }


def write_list(path: Path, scores: Mapping[str, int | str]) -> None:
    """Sorted, unique `word;score` lines: the form that loads fastest."""
    path.write_bytes("".join(f"{entry};{score}\n" for entry, score in sorted(scores.items())).encode("ascii"))
    print(f"{path.name}: {len(scores):,} entries")


def write_roots(path: Path, breaks: dict[str, list[str]], roots: Roots) -> None:
    """A line for each phrase, and for each word whose roots are not just its Porter2 stem."""
    lines = [
        f"{entry}\t{' '.join(words)}\t{' '.join(found)}\n"
        for entry, words in sorted(breaks.items())
        if (found := roots.of(words)) != [roots.stem(entry)] or len(words) > 1
    ]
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
    try:
        scorer = Scorer(words, read_collaborative(), excluded)
    except (PackageNotFoundError, WrongSourceError) as error:
        parser.error(f"{error}: install dictionaries/recipe/requirements.txt")
    reviewed = read_reviewed()
    crossword = listed(scorer.scores(reviewed), excluded)
    write_list(options.output / "words.txt", listed(game_list(words, scowl, wordnet), excluded))
    write_list(options.output / "crossword.txt", crossword)
    breaks = {entry: reviewed[entry].words for entry in crossword}
    british = british_layer(crossword, breaks, scorer, options.scowl)
    added = listed(british.scores, excluded)
    write_list(options.output / "british.txt", dict.fromkeys(british.banned, "ban") | added)
    breaks = {entry: british.breaks[entry] for entry in added} | breaks
    write_roots(options.output / "crossword-roots.txt", breaks, Roots(scowl, wordnet))


if __name__ == "__main__":
    main()
