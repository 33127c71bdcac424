"""`design`: a new pattern of blocks around theme entries, filled."""

import os
from collections.abc import Iterable
from typing import Annotated, Unpack

from puzzlecli.crossword.design.chain import Found
from puzzlecli.crossword.design.designer import Designer
from puzzlecli.crossword.design.placement import ordered_units
from puzzlecli.crossword.design.results import Design
from puzzlecli.crossword.design.specification import (
    Specification,
    Style,
    Symmetry,
    require_room,
    require_size,
    usual_max_words,
)
from puzzlecli.crossword.design.theme import parse_entry, read_theme
from puzzlecli.crossword.design.verifier import theme_slots
from puzzlecli.crossword.design.word_tiers import fillers_for
from puzzlecli.crossword.document import DOCUMENTS, Document
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.options import Setup, WordChoiceOptions
from puzzlecli.crossword.rules import DEFAULT_LIST, WEAK_SCORE, FillSearch, rules_for
from puzzlecli.crossword.solve.results import Solution
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.files import Source
from puzzlecli.verbs.arguments import Size, fresh_seed, parse_size, repeated, thread_count
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.options import FileName, SearchOptions
from puzzlecli.verbs.results import STOP_NOTES
from puzzlecli.words.interface import Impl
from puzzlecli.words.sources import sources_of


class DesignOptions(WordChoiceOptions, SearchOptions, total=False):
    """The options of a fill that a design takes too."""


@verb(writes=DOCUMENTS)
def design(
    theme: Annotated[
        str | Iterable[str] | None, Option("Entries to run across. None for a themeless.", "[THEME]...", many=True)
    ] = None,
    *,
    theme_from: Annotated[FileName | None, Option("More entries, one a line, or - for stdin.", "FILE")] = None,
    in_order: Annotated[bool, Option("Keep the entries in the order given.")] = False,
    size: Annotated[Size, Option("Such as 5x5 for a mini, or 21x21 for a Sunday.", "WxH")] = "15x15",
    style: Annotated[
        str, Option("american, or british: a lattice, in British spelling.", "NAME", choices=Style)
    ] = Style.AMERICAN,
    symmetry: Annotated[
        str, Option("half-turn, or mirror for left-right.", "NAME", choices=Symmetry)
    ] = Symmetry.HALF_TURN,
    max_words: Annotated[int | None, Option("By default 78 at 15x15, and 140 at 21x21.", "N", least=1)] = None,
    max_blocks: Annotated[int | None, Option("By default any number.", "N", least=0)] = None,
    best: Annotated[bool, Option("Keep improving until --timeout.", panel=Panel.SEARCH)] = False,
    **options: Unpack[DesignOptions],
) -> Design:
    """Design a new grid around theme entries, and fill it.

    Entries of equal length face each other, and [star] in one is a rebus. The search stops a counted effort after its
    first design. If it finds none, the exit code is 3, and a note says which limit to loosen.

    In Python, one string is one entry, and a theme that cannot be placed raises `InputError`.

    Examples:
    puzzle crossword design "snow angels" "hot chocolate" "sleigh ride" -o winter.ipuz
    puzzle crossword design --theme-from sunday.txt --size 21x21 --best --timeout 60
    puzzle crossword design --max-words 70
    puzzle crossword design cryptogram --style british
    """
    if options["min_score"] is None and DEFAULT_LIST in sources_of(options["dictionary"], DEFAULT_LIST):
        options["min_score"] = WEAK_SCORE
    setup = Setup(options)
    call, timeout, (width, height), kind = setup.call, setup.timeout, parse_size(size), Style(style)
    require_size(width, height, kind)
    entries = [parse_entry(typed, setup.accents) for typed in repeated(theme)]
    if theme_from is not None:
        entries += read_theme(Source.file(os.fsdecode(theme_from)), setup.accents)
    words = usual_max_words(width, height, kind) if max_words is None else min(max_words, width * height)
    blocks = width * height if max_blocks is None else min(max_blocks, width * height)
    wanted = Specification(width, height, entries, kind, Symmetry(symmetry), in_order, words, blocks)
    require_room(wanted)
    if in_order:
        ordered_units(wanted)
    lexicon = setup.lexicon(kind)
    if setup.impl is not None:
        use = "only supplies the words" if isinstance(setup.impl, Impl) else "is not asked"
        call.note(f"--impl {setup.impl} {use} in a design")
    with call.timed("build"):
        fillers = fillers_for(wanted, lexicon)
    if best and timeout is None:
        call.note_after(1.0, "this goes on improving; Ctrl-C prints the best design so far, and --timeout sets a limit")
    budget, stop = call.budget.child(timeout), None
    designer = Designer(wanted, fillers, fresh_seed(options["seed"], call.note), thread_count(options["jobs"]), budget)
    with call.searching():
        try:
            designer.run(gives_up=timeout is None, improves_for_ever=best)
        except Stopped as stopped:
            stop = stopped.status
    call.stats.update({"search": "anneal", "patterns tried": designer.patterns})
    if designer.best is None:
        advice = (
            "" if stop is Status.INTERRUPTED else f", but there may be one: {designer.advice(options['min_score'])}"
        )
        note = f"{STOP_NOTES[stop] if stop else 'the search ran out'} before any design was found{advice}"
        return Design(stop or Status.TIMEOUT, None, [], None, None, note, nodes=budget.nodes, seconds=budget.elapsed)
    solution, slots = _verified(designer.best, wanted, lexicon)
    status, note = Status.SOLVED, ""
    if stop is Status.INTERRUPTED:
        status, note = stop, "interrupted: this is the best design so far"
    pattern = designer.best.pattern
    return Design(status, solution.fill, slots, pattern, solution, note, nodes=budget.nodes, seconds=budget.elapsed)


def _verified(found: Found, wanted: Specification, lexicon: Lexicon) -> tuple[Solution, list[str]]:
    """The fill as `solve` would give it, and the theme's slots."""
    theme = tuple(entry.phrase for entry in wanted.theme)
    model = Model(found.pattern, lexicon, rules_for(found.pattern)._replace(theme=theme), FillSearch.PROPAGATE)
    network = model.task.network
    fill = model.fill([network.alphabet.index(found.filled.cells[cell]) for cell in network.cells])
    slots = [slot.name for slot in theme_slots(found.pattern, wanted)]
    clues = {slot: entry.clue for slot, entry in zip(slots, wanted.theme, strict=True) if entry.clue}
    document = Document(found.pattern, clues=clues, theme=theme, style=wanted.style.value)
    return Solution(Status.SOLVED, fill, None, False, document, model), slots
