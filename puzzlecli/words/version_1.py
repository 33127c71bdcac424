"""The bundled roots of version 1.0. A count that began with those is exact only if it ends with them."""

import gzip
from functools import cache

from puzzlecli import bundled
from puzzlecli.words.roots import RootTable


@cache
def root_table() -> RootTable:
    names = ("crossword-roots.txt.gz", "crossword.txt.gz")
    return RootTable(*(gzip.decompress(bundled.of_version_1(name).read_bytes()) for name in names))
