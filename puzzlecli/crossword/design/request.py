"""The options of a design, and the search that they ask for. `generate` runs one request many times."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated, TypedDict

from puzzlecli import bundled
from puzzlecli.crossword.check.findings import style_of
from puzzlecli.crossword.design.chain import Found
from puzzlecli.crossword.design.designer import Designer
from puzzlecli.crossword.design.filling import PatternFiller
from puzzlecli.crossword.design.placement import ordered_units
from puzzlecli.crossword.design.results import Design
from puzzlecli.crossword.design.sketch import with_sketch
from puzzlecli.crossword.design.specification import (
    Specification,
    Symmetry,
    require_room,
    require_size,
    usual_max_words,
)
from puzzlecli.crossword.design.theme import parse_entry, read_theme
from puzzlecli.crossword.design.verifier import theme_slots
from puzzlecli.crossword.document import Document, Style
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.options import Setup, WordChoiceOptions
from puzzlecli.crossword.reading import OnePuzzle
from puzzlecli.crossword.rules import DEFAULT_LIST, WEAK_SCORE, FillSearch, rules_for
from puzzlecli.crossword.solve.results import Solution
from puzzlecli.crossword.symmetry import HALF_TURN, misfits
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.files import Source
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import Size, parse_size, repeated, thread_count
from puzzlecli.verbs.declaring import Option, Panel
from puzzlecli.verbs.options import FileName, SearchOptions
from puzzlecli.verbs.results import STOP_NOTES
from puzzlecli.words.interface import Impl
from puzzlecli.words.sources import sources_of

DAILY = (15, 15)

Theme = Annotated[
    str | Iterable[str] | None, Option("Entries to run across. None for a themeless.", "[THEME]...", many=True)
]


def _grid_source(name: str) -> Source:
    return bundled.locate(name, bundled.boards("crossword"))


class PatternOptions(TypedDict, total=False):
    theme_from: Annotated[
        FileName | None, Option("More entries, one a line, each with any clue; or - for stdin.", "FILE")
    ]
    in_order: Annotated[bool, Option("Keep the entries in the order given.", default=False)]
    grid: Annotated[
        OnePuzzle | None,
        Option("Start from this grid, and keep its letters and blocks.", "FILE", parse=_grid_source),
    ]
    size: Annotated[Size | None, Option("15x15 by default. Such as 5x5 for a mini, or 21x21 for a Sunday.", "WxH")]
    style: Annotated[
        str | None, Option("american by default, or british: a lattice, in British spelling.", "NAME", choices=Style)
    ]
    symmetry: Annotated[str | None, Option("half-turn by default, or mirror for left-right.", "NAME", choices=Symmetry)]
    max_words: Annotated[int | None, Option("By default 78 at 15x15, and 140 at 21x21.", "N", least=1)]
    max_blocks: Annotated[int | None, Option("By default any number.", "N", least=0)]
    best: Annotated[bool, Option("Keep improving until --timeout.", panel=Panel.SEARCH, default=False)]


class DesignOptions(PatternOptions, WordChoiceOptions, SearchOptions, total=False):
    """A design takes some options of a fill too."""


class Request:
    """Raises `InputError` for what no search could satisfy. With `needs_clues`, a theme's file is read for them."""

    def __init__(self, theme: str | Iterable[str] | None, options: DesignOptions, *, needs_clues: bool = False) -> None:
        if options["min_score"] is None and DEFAULT_LIST in sources_of(options["dictionary"], DEFAULT_LIST):
            options = {**options, "min_score": WEAK_SCORE}
        self._options, setup = options, Setup(options)
        self.call, self.accents = setup.call, setup.accents
        self._start = start = None if options["grid"] is None else setup.read(options["grid"])
        (width, height), style, symmetry = _shape(options, start)
        require_size(width, height, style)
        entries = [parse_entry(typed, self.accents) for typed in repeated(theme)]
        if options["theme_from"] is not None:
            entries += read_theme(Source.file(os.fsdecode(options["theme_from"])), self.accents, needs_clues)
        cells, words, blocks = width * height, options["max_words"], options["max_blocks"]
        words = usual_max_words(width, height, style) if words is None else min(words, cells)
        blocks = cells if blocks is None else min(blocks, cells)
        self.wanted = Specification(width, height, entries, style, symmetry, options["in_order"], words, blocks)
        if start is not None:
            self.wanted = _within_limits(with_sketch(self.wanted, start, setup.lexicon(style)), options)
        require_room(self.wanted)
        if options["in_order"]:
            ordered_units(self.wanted)
        self.lexicon = setup.lexicon(style)
        if setup.impl is not None:
            use = "only supplies the words" if isinstance(setup.impl, Impl) else "is not asked"
            self.call.note(f"--impl {setup.impl} {use} in a design")

    def run(self, fillers: Sequence[PatternFiller], seed: int, more_words: str = "") -> Design:
        """`more_words` is the advice for a search that had too few, if that is not to loosen the word options."""
        options, call, stop = self._options, self.call, None
        best, timeout, floor = options["best"], options["timeout"], options["min_score"]
        if best and timeout is None:
            note = "this goes on improving; Ctrl-C prints the best design so far, and --timeout sets a limit"
            call.note_after(1.0, note)
        budget = call.budget.child(timeout)
        designer = Designer(self.wanted, fillers, seed, thread_count(options["jobs"]), budget)
        with call.searching():
            try:
                designer.run(gives_up=timeout is None, improves_for_ever=best)
            except Stopped as stopped:
                stop = stopped.status
        call.stats.update({"search": "anneal", "patterns tried": designer.patterns})
        if designer.best is None:
            more_words = more_words or ("add a larger --dict" if floor is None else f"lower --min-score from {floor}")
            advice = "" if stop is Status.INTERRUPTED else f", but there may be one: {designer.advice(more_words)}"
            note = f"{STOP_NOTES[stop] if stop else 'the search ran out'} before any design was found{advice}"
            status = stop or Status.TIMEOUT
            return Design(status, None, [], None, None, note, nodes=budget.nodes, seconds=budget.elapsed)
        solution, slots = self._verified(designer.best)
        status, note = Status.SOLVED, ""
        if stop is Status.INTERRUPTED:
            status, note = stop, "interrupted: this is the best design so far"
        design = Design(
            status, solution.fill, slots, designer.best.pattern, solution, note, self._start, designer.best.looks
        )
        return replace(design, nodes=budget.nodes, seconds=budget.elapsed)

    def _verified(self, found: Found) -> tuple[Solution, list[str]]:
        """The fill as `solve` would give it, and the theme's slots."""
        wanted, pattern = self.wanted, found.pattern
        theme = tuple(entry.phrase for entry in wanted.whole_theme)
        model = Model(pattern, self.lexicon, rules_for(pattern)._replace(theme=theme), FillSearch.PROPAGATE)
        network = model.task.network
        fill = model.fill([network.alphabet.index(found.filled.cells[cell]) for cell in network.cells])
        slots = [slot.name for slot in theme_slots(pattern, wanted)]
        document = Document(pattern) if self._start is None else self._start.with_grid(pattern)
        clues = {slot: entry.clue for slot, entry in zip(slots, wanted.whole_theme, strict=True) if entry.clue}
        document = replace(document, clues={**clues, **document.clues}, theme=theme, style=wanted.style.value)
        return Solution(Status.SOLVED, fill, None, False, document, model), slots


def _shape(options: PatternOptions, start: Document | None) -> tuple[tuple[int, int], Style, Symmetry]:
    """What the options do not say, the grid may show."""
    size, style, symmetry = options["size"], options["style"], options["symmetry"]
    sides = DAILY if size is None else parse_size(size)
    if start is not None:
        own, broken = (start.grid.width, start.grid.height), misfits(start.grid)
        if size is not None and sides != own:
            raise InputError(f"the grid is {own[0]}x{own[1]} already", "--size")
        sides, style = own, style or style_of(start)
        symmetry = symmetry or (Symmetry.MIRROR if broken[HALF_TURN] and not broken["left-right"] else None)
    return sides, Style(style or Style.AMERICAN), Symmetry(symmetry or Symmetry.HALF_TURN)


def _within_limits(wanted: Specification, options: PatternOptions) -> Specification:
    """The usual limit on words gives way to a grid that has more already."""
    assert wanted.sketch is not None
    words, blocks = len(wanted.sketch.grid.slots), len(wanted.sketch.grid.blocks)
    if options["max_words"] is not None and words > wanted.max_words:
        raise InputError(f"the grid's letters and blocks make {counted(words, 'word')} already", "--max-words")
    if blocks > wanted.max_blocks:
        raise InputError(f"the grid's letters and symmetry need {counted(blocks, 'block')}", "--max-blocks")
    return replace(wanted, max_words=max(words, wanted.max_words))
