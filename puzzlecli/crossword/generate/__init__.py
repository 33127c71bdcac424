"""`generate`: whole puzzles, designed, filled from answers that have clues, and clued."""

from collections.abc import Generator
from typing import Annotated, Unpack

from puzzlecli import limits
from puzzlecli.crossword.clue.options import SourceOptions
from puzzlecli.crossword.clue.results import clued_entries
from puzzlecli.crossword.convert import WriteOptions, convert, layout_of, suffix_for
from puzzlecli.crossword.design.request import DesignOptions, Request, Theme
from puzzlecli.crossword.document import FileFormat
from puzzlecli.crossword.generate.results import SUFFIXES, GeneratedPuzzle
from puzzlecli.crossword.generate.series import Made, NoPuzzleError, Series
from puzzlecli.crossword.generate.stock import Stock
from puzzlecli.crossword.saving import holds_several, require_layout_fits
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import fresh_seed
from puzzlecli.verbs.declaring import Option, verb, with_defaults
from puzzlecli.verbs.options import page_style
from puzzlecli.verbs.output import PDF, Output
from puzzlecli.verbs.results import Failure, Results


class GenerateOptions(SourceOptions, DesignOptions, WriteOptions, total=False):
    """Those of `clue` and of `design`."""


@verb(writes=SUFFIXES)
def generate(
    theme: Theme = None,
    *,
    count: Annotated[
        int,
        Option("How many different puzzles. A PDF of several is a book.", "N", least=1, most=limits.CROSSWORD_COUNT),
    ] = 1,
    **options: Unpack[GenerateOptions],
) -> Results[GeneratedPuzzle | Failure]:
    """Make whole puzzles: designed, filled and clued.

    The clues are the bundled bank's, after any from --from. A theme entry needs a clue there, or beside it in the file
    of --theme-from. Plain output is xd. In print the answers come last, and --no-answers leaves them out.

    In Python, if the series is cut short, a `Failure` follows the puzzles made so far.

    Examples:
    puzzle crossword generate -o daily.pdf
    puzzle crossword generate --theme-from winter.csv --title Winter -o winter.puz
    puzzle crossword generate --size 5x5 --count 40 --difficulty hard --title Minis -o book.pdf
    """
    request = Request(theme, options, needs_clues=True)
    call, writing = request.call, with_defaults(WriteOptions, options)
    layout_of(writing)  # Options that clash are refused before the search.
    seed = fresh_seed(options["seed"], call.note)
    stock = Stock(request, options, seed)
    with call.timed("build"):
        series = Series(request, stock, seed)

    def produce(out: Output | None) -> Generator[GeneratedPuzzle | Failure, None, None]:
        if out is not None:
            _require_suited(out, writing, count)
        for made in range(count):
            after = f"after {counted(made, 'puzzle')} of {count:,}"
            if count > 1:
                call.budget.facts["puzzles"] = f"{made:,} of {count:,}"
            try:
                call.budget.check()
                puzzle = series.next_puzzle()
            except Stopped as stop:
                yield Failure._stopped(stop.status, after)
                return
            except NoPuzzleError as error:
                yield Failure(error.status, f"{after}, {error}" if count > 1 else str(error))
                return
            call.stats["puzzles"] = made + 1
            yield _result(puzzle, writing, seed, count > 1)
            if puzzle.status is Status.INTERRUPTED:
                return

    return Results(produce, SUFFIXES)


def _require_suited(out: Output, options: WriteOptions, count: int) -> None:
    """Refuses before the search what could not be written after it."""
    suffix = suffix_for(out, FileFormat(options["to"]) if options["to"] else None)
    require_layout_fits(layout_of(options), suffix)
    if count > 1 and suffix is not None and suffix != PDF and not holds_several(out, suffix):
        raise InputError(f"a {suffix} file holds one puzzle; write several to .pdf, .json or .txt", out.path or "")


def _result(made: Made, options: WriteOptions, seed: int, is_in_series: bool) -> GeneratedPuzzle:
    written, asked = convert(made.document, **options), layout_of(options)
    layout = asked._replace(blank=True, solution=asked.solution or not asked.blank)
    entries = clued_entries(written.document, made.sources)
    return GeneratedPuzzle(
        written.document,
        written.to,
        made.document,
        layout,
        entries,
        [],
        [],
        seed,
        page_style(options)._replace(answers=layout.solution),
        is_in_series,
        status=made.status,
    )
