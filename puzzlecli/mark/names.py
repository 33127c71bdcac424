"""Short names for submissions and cases, to head rows and columns."""

import os
from collections.abc import Sequence

from puzzlecli.text.printable import printable


def short_names(paths: Sequence[str]) -> dict[str, str]:
    """Drops the folders and the endings that all share, so that `class/s01/main.py` is `s01`. They stay distinct."""
    parts = [os.path.normpath(path).split(os.sep) for path in paths]
    for end in (0, -1):
        while all(len(each) > 1 and each[end] == parts[0][end] for each in parts):
            parts = [each[:-1] if end else each[1:] for each in parts]
    names = [printable(os.sep.join(each)) for each in parts]
    stems = [os.path.splitext(name)[0] for name in names]
    distinct = next((each for each in (stems, names) if len(set(each)) == len(paths)), map(ascii, paths))
    return dict(zip(paths, distinct, strict=True))
