"""`round`: scores several players by the box's rules."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import TypeAlias, Unpack

from puzzlecli.boggle.api.checking import Played, played_words, rulings_on
from puzzlecli.boggle.api.options import BoggleOptions, BoggleSetup
from puzzlecli.boggle.api.reading import BoardInput, one_board
from puzzlecli.boggle.api.solving import all_words
from puzzlecli.boggle.model import best_first
from puzzlecli.boggle.results import Ruling, Verdict
from puzzlecli.boggle.rounds import Player, Round
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.verbs.results import STOP_NOTES, Failure, guards_inputs
from puzzlecli.words.implementations import ImplName

File: TypeAlias = str | os.PathLike[str]


@guards_inputs
def round(
    puzzle: BoardInput,
    players: Mapping[str, Played] | Iterable[File],
    *,
    missed: int = 10,
    impl: ImplName | None = None,
    show: str | None = None,
    **options: Unpack[BoggleOptions],
) -> Round | Failure:
    """Score a round, in which a word that two players have counts for neither.

    `players` is a file for each, or maps each name to words. `missed` is how many of the best words that nobody had
    are printed. A search that is stopped gives a `Failure`, and no scores.
    """
    setup = BoggleSetup(**options)
    if missed < 0:
        raise InputError("missed must be 0 or more")
    named = players if isinstance(players, Mapping) else _named_files(players)
    if not named:
        raise InputError("there are no players")
    lists = {name: [setup.folded(word) for word in played_words(words)] for name, words in named.items()}
    solution = all_words(one_board(puzzle, setup, "and a round is played on one"), setup, impl)
    if solution.status is not Status.SOLVED:
        return Failure(solution.status, STOP_NOTES[solution.status])
    holders = Counter(word for words in lists.values() for word in set(words))
    listed, found = setup.listed(set(holders), impl), {word.word: word for word in solution.words}
    scored = []
    for name, words in lists.items():
        rulings = rulings_on(zip(words, words, strict=True), listed, found, setup.rules.shortest)
        scored.append(Player(name, [_cancelled(each) if holders[each.typed] > 1 else each for each in rulings]))
    unplayed = sorted((word for word in solution.words if word.word not in holders), key=best_first)
    shown = show and setup.folded(show)
    return Round(
        solution.board, scored, unplayed, missed, shown, solution._rare, nodes=solution.nodes, seconds=solution.seconds
    )


def _cancelled(ruling: Ruling) -> Ruling:
    return ruling._replace(verdict=Verdict.SHARED) if ruling.verdict is Verdict.VALID else ruling


def _named_files(files: Iterable[File]) -> dict[str, Source]:
    """A player is named for the file, or for its whole path where two names would be alike."""
    paths = [os.fsdecode(file) for file in ([files] if isinstance(files, str | os.PathLike) else files)]
    seen = set()
    for path in paths:
        if (real := os.path.realpath(path)) in seen:
            raise InputError("is named twice, which would cancel all its words", Source.file(path).name)
        seen.add(real)
    sources = list(map(Source.file, paths))
    stems = [PurePath(source.name.removesuffix(".gz")).stem for source in sources]
    counts = Counter(stems)
    return {stem if counts[stem] == 1 else source.path: source for stem, source in zip(stems, sources, strict=True)}
