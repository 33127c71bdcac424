"""`freeform`: a list of words as a criss-cross."""

import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from time import perf_counter
from typing import Annotated, Unpack

from puzzlecli import limits
from puzzlecli.bundled import PuzzleInput
from puzzlecli.crossword.convert import HeadingOptions, wants_answers
from puzzlecli.crossword.document import DOCUMENTS, Document
from puzzlecli.crossword.freeform.results import CrissCross, PlacedWord, WorksheetOptions, unplaced_notes
from puzzlecli.crossword.freeform.solver import Arrangement, arrange
from puzzlecli.crossword.freeform.word_list import ListedWord, listed_words, read_list
from puzzlecli.errors import InputError, warn
from puzzlecli.render.typeface import one_line
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents, upper
from puzzlecli.text.printable import squeezed
from puzzlecli.verbs.arguments import Size, fresh_seed, parse_size
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import Seed, Timeout, accents_of, page_style
from puzzlecli.words.clue_table.reader import ClueRow

Words = PuzzleInput | Mapping[str, str] | Iterable[str | tuple[str, str]]


@verb(writes=DOCUMENTS)
def freeform(
    words: Annotated[Words, Option("Lines such as word,clue, or bare words; - for stdin.", "FILE", parse=Source.file)],
    *,
    size: Annotated[Size | None, Option("The largest that the grid may be.", "WxH")] = None,
    word_bank: Annotated[bool, Option("List the words on the worksheet.", panel=Panel.PRINT)] = False,
    solution: Annotated[bool, Option("The same as --answers.", panel=Panel.PRINT)] = False,
    timeout: Timeout = None,
    seed: Seed = None,
    **options: Unpack[HeadingOptions],
) -> CrissCross:
    """Lay words out as a criss-cross, or as a worksheet for a class.

    Any word that cannot be placed is named on stderr, with exit 3.

    In Python, `words` is a list's Path or its text, a mapping from word to clue, or an iterable of words or pairs.

    Examples:
    puzzle crossword freeform rivers.csv --word-bank --answers -o rivers.pdf
    puzzle crossword freeform spelling.txt --size 15x15 --seed 2 -o spelling.ipuz
    printf 'river\\ndelta\\nflood plain\\n' | puzzle crossword freeform -
    """
    call, sides, title = Call.of(options["monitor"]), _sides(size), options["title"]
    answers = wants_answers(options["answers"], solution)
    sheet = WorksheetOptions(word_bank, page_style(options)._replace(answers=answers))
    with call.timed("load"):
        heading, items = _read(words, accents_of(options, usual=True))
    _warn_of_direction(items)
    seed, began, budget = fresh_seed(seed, call.note), perf_counter(), call.budget.child(timeout)
    with call.searching():
        found = arrange([item.answer for item in items], sides, seed, budget)
    if not isinstance(found, Arrangement):
        raise InputError("; ".join(unplaced_notes({items[index].text: reason for index, reason in found.items()})))
    placed = {slot: items[index] for slot, index in found.slots.items()}
    document = Document(
        found.grid,
        title=squeezed(one_line(heading if title is None else title)),
        author=squeezed(one_line(options["author"] or "")),
        clues={slot: item.clue for slot, item in placed.items() if item.clue},
    )
    return CrissCross(
        found.stopped or (Status.TIMEOUT if found.unplaced else Status.SOLVED),
        document,
        [PlacedWord(slot, upper(item.answer), item.text, str(item.clue)) for slot, item in placed.items()],
        {items[index].text: reason for index, reason in found.unplaced.items()},
        seed,
        sheet,
        found.stopped,
        nodes=budget.nodes,
        seconds=perf_counter() - began,
    )


def _sides(size: Size | None) -> tuple[int, int]:
    width, height = parse_size(limits.CROSSWORD_SIDE if size is None else size)
    if min(width, height) < 1 or max(width, height) > limits.CROSSWORD_SIDE:
        raise InputError(f"a side must be from 1 to the limit of {limits.CROSSWORD_SIDE} cells", "--size")
    return width, height


def _read(words: Words, accents: Accents) -> tuple[str, list[ListedWord]]:
    if isinstance(words, Source):
        return read_list(words, accents)
    if isinstance(words, str):
        return read_list(Source.of_text(words, "text"), accents)
    if isinstance(words, os.PathLike):
        return read_list(Source.file(os.fsdecode(words)), accents)
    if not isinstance(words, Iterable):
        raise InputError(f"a list is a Path, its text, or its words, not {type(words).__name__}")
    return "", listed_words(_rows(words.items() if isinstance(words, Mapping) else words), "words", accents)


def _rows(items: Iterable[object]) -> Iterator[ClueRow]:
    for number, item in enumerate(items, 1):
        match item:
            case str():
                yield ClueRow(number, item, "")
            case (str() as word, str() | None as clue):
                yield ClueRow(number, word, clue or "")
            case _:
                raise InputError(f"item {number} is neither a word nor a word and its clue", "words")


def _warn_of_direction(items: list[ListedWord]) -> None:
    if any(unicodedata.bidirectional(item.answer[0]) in ("R", "AL") for item in items):
        warn("across words run from left to right, even in a script that is written the other way")
