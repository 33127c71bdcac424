"""`design`: a new pattern of blocks around theme entries, filled."""

from collections.abc import Generator
from dataclasses import replace
from random import Random
from typing import Annotated, Unpack, overload

from puzzlecli import limits
from puzzlecli.crossword.design.filling import PatternFiller
from puzzlecli.crossword.design.request import DesignOptions, Request, Theme
from puzzlecli.crossword.design.results import Design
from puzzlecli.crossword.design.word_tiers import fillers_for
from puzzlecli.crossword.document import DOCUMENTS
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import fresh_seed
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Failure, Results


@overload
def design(theme: Theme = None, *, count: None = None, **options: Unpack[DesignOptions]) -> Design: ...
@overload
def design(
    theme: Theme = None, *, count: int, pick: int | None = None, **options: Unpack[DesignOptions]
) -> Results[Design | Failure]: ...
@verb(writes=DOCUMENTS)
def design(
    theme: Theme = None,
    *,
    count: Annotated[
        int | None, Option("So many different patterns, best first.", "N", least=1, most=limits.DESIGN_COUNT)
    ] = None,
    pick: Annotated[int | None, Option("Only this one of those, as to save it.", "N", least=1)] = None,
    **options: Unpack[DesignOptions],
) -> Design | Results[Design | Failure]:
    """Design a new grid around theme entries, and fill it.

    Entries of equal length face each other, and [star] in one is a rebus. The search stops a counted effort after its
    first design. If it finds none, the exit code is 3, and a note says which limit to loosen.

    In Python, one string is one entry, and a theme that cannot be placed raises `InputError`.

    Examples:
    puzzle crossword design "snow angels" "hot chocolate" "sleigh ride" -o winter.ipuz
    puzzle crossword design --theme-from sunday.txt --size 21x21 --best --timeout 60
    puzzle crossword design "snow angels" "sleigh ride" --grid revealer.txt --count 4
    puzzle crossword design --max-words 70
    puzzle crossword design cryptogram --style british
    """
    if pick is not None and pick > (count or 0):
        raise InputError("chooses among the patterns of --count, so it must be no more than that", "--pick")
    request = Request(theme, options)
    with request.call.timed("build"):
        fillers = fillers_for(request.wanted, request.lexicon)
    seed = fresh_seed(options["seed"], request.call.note)
    if count is None:
        return request.run(fillers, seed)

    def produce(out: Output | None) -> Generator[Design | Failure, None, None]:
        if count > 1 and pick is None and out is not None and out.document not in (None, ".txt"):
            raise InputError(f"a {out.document} file holds one design; choose it with --pick", out.path or "")
        designs, failure = _several(request, fillers, seed, count)
        yield from designs[pick - 1 : pick] if pick else (replace(each, _is_one_of_several=True) for each in designs)
        if failure is not None:
            yield failure

    return Results(produce, DOCUMENTS)


def _several(
    request: Request, fillers: list[PatternFiller], seed: int, count: int
) -> tuple[list[Design], Failure | None]:
    """Each differs from all before it. The first is what `design` would give alone."""
    designs, failure, seeds = list[Design](), None, Random(seed)
    while len(designs) < count and failure is None:
        request.call.budget.facts["designs"] = f"{len(designs)} of {count}"
        wanted = request.wanted.apart_from(each.pattern for each in designs if each.pattern)
        made = request.run([filler.narrowed(wanted) for filler in fillers], seeds.getrandbits(63) if designs else seed)
        designs += [replace(made, _note="")] if made else []
        if made.status is not Status.SOLVED:
            failure = Failure(made.status, f"after {counted(len(designs), 'pattern')} of {count}, {made.notes[0]}")
    return sorted(designs, key=lambda each: each._looks), failure
