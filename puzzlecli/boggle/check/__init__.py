"""`check`: rules on the words that a player has written down."""

from collections.abc import Iterable, Mapping, Set
from os import PathLike
from typing import Annotated, TypeAlias, Unpack

from puzzlecli.boggle.check.results import CheckedWords, Ruling, Verdict
from puzzlecli.boggle.formats.answers import read_played
from puzzlecli.boggle.model import FoundWord, SortKey
from puzzlecli.boggle.options import JudgingOptions, Setup, Show
from puzzlecli.boggle.reading import BoardInput, one_board, text_source
from puzzlecli.boggle.solver import solve_board
from puzzlecli.bundled import PuzzleInput
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.text.letters import fold
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.output import CSV
from puzzlecli.verbs.results import Failure
from puzzlecli.words.dictionaries import build_dictionary

Played: TypeAlias = PuzzleInput | Iterable[PuzzleInput]


def _word_or_stdin(text: str) -> str | Source:
    return Source.file(text) if text == "-" else text


@verb(writes=[CSV])
def check(
    puzzle: BoardInput,
    words: Annotated[
        Played, Option("A player's words, or - to read them from stdin.", "WORD...", many=True, parse=_word_or_stdin)
    ],
    *,
    show: Show = None,
    sort: Annotated[
        str | None, Option("{choices}. The default is the order given.", "KEY", Panel.OUTPUT, choices=SortKey)
    ] = None,
    **options: Unpack[JudgingOptions],
) -> CheckedWords | Failure:
    """Rule on a player's words, and total their points.

    Each is valid, repeated, too short, not a word, or not on the board. The exit code is 1 unless all are valid.

    In Python, a search that is stopped gives a `Failure`, and no verdicts.

    Examples:
    puzzle boggle check --board rwkb/tasl/ytik/eaan rain satin zoo
    puzzle boggle check --grid my-board.txt --rules classic - < my-words.txt
    """
    setup, typed = Setup(options), played_words(words)
    if not typed:
        raise InputError("there are no words to check")
    board = one_board(puzzle, setup, "and words are checked against one")
    played = [setup.folded(text) for text in typed]
    listed = setup.listed({word for word in played if len(word) >= setup.rules.shortest})
    with setup.call.searching():
        dictionary, alphabet = build_dictionary(setup.impl, sorted(listed)), "".join(set("".join(listed)))
        solution = solve_board(board, dictionary, setup.budget(), setup.rules, alphabet=alphabet)
    if solution.status is not Status.SOLVED:
        return Failure._stopped(solution.status)
    found = {word.word: word for word in solution.words}
    rulings = rulings_on(zip(typed, played, strict=True), listed, found, setup.rules.shortest)
    if sort is not None:
        rulings.sort(key=lambda ruling: _rank(ruling, SortKey(sort)))
    return CheckedWords(board, rulings, show and setup.folded(show), nodes=solution.nodes, seconds=solution.seconds)


def played_words(words: Played) -> list[str]:
    """The words as they were typed. A string is a word, and a path names a file of them."""
    typed: list[str] = []
    for item in [words] if isinstance(words, str | PathLike | Source) else words:
        if isinstance(item, str):
            typed.append(item)
        else:
            source = text_source(item, "words")
            typed += read_played(source.read_text(), source.name)
    return typed


def rulings_on(
    played: Iterable[tuple[str, str]], listed: Set[str], found: Mapping[str, FoundWord], shortest: int
) -> list[Ruling]:
    """`played` has each word as it was typed, and folded."""
    rulings, earlier = [], set()
    for typed, word in played:
        if word in earlier:
            rulings.append(Ruling(typed, Verdict.REPEATED))
        elif len(word) < shortest:
            rulings.append(Ruling(typed, Verdict.TOO_SHORT))
        elif word not in found:
            rulings.append(Ruling(typed, Verdict.NOT_ON_THE_BOARD if word in listed else Verdict.NOT_A_WORD))
        else:
            rulings.append(Ruling(typed, Verdict.VALID, found[word]))
        earlier.add(word)
    return rulings


def _rank(ruling: Ruling, order: SortKey) -> tuple[int, str]:
    size = len(ruling.typed) if order is SortKey.LENGTH else ruling.points if order is SortKey.POINTS else 0
    return -size, fold(ruling.typed)
