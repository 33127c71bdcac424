"""`puzzle boggle solve` on a batch of boards."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from puzzlecli.boggle.batch import SolveBatch
from puzzlecli.boggle.findings import Findings
from puzzlecli.boggle.parsing import BoardParser
from puzzlecli.boggle.reading import Block
from puzzlecli.boggle.rules import Rules, SortKey
from puzzlecli.boggle.solve import Solution, solve
from puzzlecli.boggle.streams import Stream, faces_for
from puzzlecli.cli.boggle.batches import run_batch
from puzzlecli.cli.boggle.solutions import show_solution
from puzzlecli.cli.options import Format
from puzzlecli.cli.session import Session
from puzzlecli.search.budget import Budget
from puzzlecli.text.rows import Line
from puzzlecli.words.dictionaries import build_dictionary, stepper_for
from puzzlecli.words.interface import Impl
from puzzlecli.words.wordlist import WordList

JOB_CHARACTERS = 2000  # A hundred small boards, or some milliseconds.

# A board's and a word's form, which give what `show_solution` would.
_FORMS = {
    Format.PLAIN: ("\n!!!%!", "%\t%\t%\t%!\n"),
    Format.JSON: (
        '{"status": "solved", "width": %, "height": %, "score": %, "words": [%]}\n!, ',
        '{"word": "%", "x": %, "y": %, "path": "%", "points": %}',
    ),
}


class Request(NamedTuple):
    rules: Rules
    impl: Impl
    order: SortKey
    timeout: float | None
    jobs: int | None
    wanted: str | None
    keep_accents: bool


def solve_batch(session: Session, blocks: Iterator[Block], parser: BoardParser, words: WordList, job: Request) -> None:
    first = next(blocks)
    with session.timed("build"):
        stream = _stream(first.text, parser, words, job, _FORMS.get(session.out.format))

    def show(answer: str | Solution) -> None:
        if isinstance(answer, Solution):
            show_solution(session, answer, job.wanted)
        else:
            session.out.write(answer if session.out.has_result else answer.removeprefix("\n"))

    run_batch(session, stream, chain([first], blocks), job.jobs, show, gap=True)


def _stream(
    sample: str, parser: BoardParser, words: WordList, job: Request, forms: tuple[str, str] | None
) -> Stream[Solution]:
    """A trie is built once. An array is slower the longer it is, so each board gets one of its own words."""
    trie = build_dictionary(job.impl, words) if job.impl in (Impl.TRIE, Impl.DLB) else None

    def alone(line: Line, budget: Budget) -> Solution:
        board = parser.line(line.text, line.number, squares=False)
        dictionary = trie or build_dictionary(job.impl, words.select(letters=board.letters))
        clock = budget.child(job.timeout)
        return solve(board, dictionary, clock, job.rules, order=job.order, alphabet=words.alphabet, listed=words)

    if trie is None or forms is None or job.wanted is not None:
        return Stream(None, alone, 1)
    faces, stepper, rules = faces_for(words, sample, job.keep_accents), stepper_for(trie), job.rules
    return Stream(
        lambda: SolveBatch(faces, stepper, Findings(rules, job.order), rules.q_is_qu, *forms), alone, JOB_CHARACTERS
    )
