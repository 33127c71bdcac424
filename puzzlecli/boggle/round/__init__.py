"""`round`: scores several players by the box's rules."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Annotated, Unpack

from puzzlecli.boggle.check import Played, played_words, rulings_on
from puzzlecli.boggle.check.results import Ruling, Verdict
from puzzlecli.boggle.model import best_first
from puzzlecli.boggle.options import JudgingOptions, Setup, Show
from puzzlecli.boggle.reading import BoardInput, one_board
from puzzlecli.boggle.round.results import Player, Round
from puzzlecli.boggle.solve import all_words
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.verbs.arguments import repeated
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.options import FileName
from puzzlecli.verbs.output import CSV
from puzzlecli.verbs.results import Failure

File = FileName | Source


@verb(writes=[CSV])
def round(
    puzzle: BoardInput,
    players: Annotated[
        Mapping[str, Played] | Iterable[File],
        Option("A file of words a player, named for them.", "FILE...", many=True, parse=Source.file),
    ],
    *,
    missed: Annotated[int, Option("How many of the best words that nobody had.", "N", Panel.OUTPUT, least=0)] = 10,
    show: Show = None,
    **options: Unpack[JudgingOptions],
) -> Round | Failure:
    """Score several players. A shared word counts for nobody.

    Plain output has three kinds of line: word, with the player, the word, its verdict and its points; missed, with a
    word that nobody had and its points; and score, with the player and the total, the winner first.

    In Python, `players` may also map each name to words. A search that is stopped gives a `Failure`, and no scores.

    Examples:
    puzzle boggle round one.txt two.txt --board rwkb/tasl/ytik/eaan --rules classic
    puzzle boggle round players/*.txt --grid my-board.txt --missed 20
    """
    setup = Setup(options)
    named = players if isinstance(players, Mapping) else _named_files(players)
    if not named:
        raise InputError("there are no players")
    lists = {name: [setup.folded(word) for word in played_words(words)] for name, words in named.items()}
    solution = all_words(one_board(puzzle, setup, "and a round is played on one"), setup)
    if solution.status is not Status.SOLVED:
        return Failure._stopped(solution.status)
    holders = Counter(word for words in lists.values() for word in set(words))
    listed, found = setup.listed(set(holders)), {word.word: word for word in solution.words}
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
    paths = [file.path if isinstance(file, Source) else os.fsdecode(file) for file in repeated(files)]
    seen = set()
    for path in paths:
        if (real := os.path.realpath(path)) in seen:
            raise InputError("is named twice, which would cancel all its words", Source.file(path).name)
        seen.add(real)
    sources = list(map(Source.file, paths))
    stems = [PurePath(source.name.removesuffix(".gz")).stem for source in sources]
    counts = Counter(stems)
    return {stem if counts[stem] == 1 else source.path: source for stem, source in zip(stems, sources, strict=True)}
