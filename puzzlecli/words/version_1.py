"""The bundled words and roots of version 1.0. A count that began with those is exact only if it ends with them."""

import gzip
from functools import cache

from puzzlecli import bundled
from puzzlecli.words.roots import RootTable
from puzzlecli.words.sources import WordSource, bundled_name


def lists_for(source: WordSource) -> list[WordSource]:
    """What to read in place of a source, to get the words that it had then."""
    match bundled_name(source):
        case "crossword":
            return [bundled.of_version_1("crossword.txt.gz")]
        case "words":
            return [source, bundled.of_version_1("words-withdrawn.txt")]
    return [source]


@cache
def root_table() -> RootTable:
    names = ("crossword-roots.txt.gz", "crossword.txt.gz")
    return RootTable(*(gzip.decompress(bundled.of_version_1(name).read_bytes()) for name in names))
