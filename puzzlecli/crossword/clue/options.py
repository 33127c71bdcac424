"""The options of the verbs that take clues from sources."""

from collections.abc import Iterable, Mapping
from typing import Annotated, TypedDict

from puzzlecli.crossword.clue_bank import Difficulty
from puzzlecli.crossword.document import Document
from puzzlecli.verbs.declaring import Option
from puzzlecli.verbs.options import FileName

ClueSource = FileName | Mapping[str, str] | Document
Sources = ClueSource | Iterable[ClueSource] | None
_SOURCES = (
    "A word,clue table, a word list with definitions, xd's clue table, earlier puzzles or their folder, "
    "WordNet's dict folder, or clues: the bundled bank. The earlier one wins."
)
DifficultyName = Annotated[
    str | None, Option("Of the bank's clues: {choices}; easy by default.", "NAME", choices=Difficulty)
]


class SourceOptions(TypedDict, total=False):
    sources: Annotated[Sources, Option(_SOURCES, "SOURCE", flag="--from", many=True)]
    difficulty: DifficultyName


def difficulty_of(options: SourceOptions) -> Difficulty:
    return Difficulty(options["difficulty"] or Difficulty.EASY)
