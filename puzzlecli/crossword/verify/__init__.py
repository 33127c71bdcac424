"""`verify`: judges someone's fill of a grid."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Unpack

from puzzlecli.crossword.options import ScoredFillOptions, Setup
from puzzlecli.crossword.reading import OnePuzzle
from puzzlecli.crossword.verify.judge import FillJudge
from puzzlecli.text.files import Source
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.verification import Answer, Judge, Verification, answer_source


@verb()
def verify(
    puzzle: OnePuzzle,
    answer: Answer,
    *,
    best: Annotated[bool, Option("It must also have the highest score.")] = False,
    **options: Unpack[ScoredFillOptions],
) -> Verification:
    """Judge someone's fill: its shape, its words and its Score line.

    Any legal fill passes, and so does "No solution" once that is proved. A fault gives exit 1, and says where it is
    and what would be right. Where solve would keep to a bundled list's good words, so does a proof, unless the answer
    has a rarer one.

    Examples:
    puzzle crossword verify answer.txt --dict dict8.txt --grid board.txt --best
    puzzle crossword sample | puzzle crossword verify - --grid sample
    """
    setup = Setup(options)
    setup.ask_users_dictionary()
    source = answer_source(answer)
    return FillJudge(setup, best, puzzle).verify(source)


def judges(options: Mapping[str, object]) -> Callable[[Source], Judge]:
    """For `mark`. The judges share one word list."""
    return partial(FillJudge, Setup(options), bool(options["best"]))
