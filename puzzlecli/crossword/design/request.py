"""The options of a design, and the search that they ask for. `generate` runs one request many times."""

import os
from collections.abc import Iterable, Sequence
from typing import Annotated, TypedDict

from puzzlecli.crossword.design.chain import Found
from puzzlecli.crossword.design.designer import Designer
from puzzlecli.crossword.design.filling import PatternFiller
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
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.options import Setup, WordChoiceOptions
from puzzlecli.crossword.rules import DEFAULT_LIST, WEAK_SCORE, FillSearch, rules_for
from puzzlecli.crossword.solve.results import Solution
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.files import Source
from puzzlecli.verbs.arguments import Size, parse_size, repeated, thread_count
from puzzlecli.verbs.declaring import Option, Panel
from puzzlecli.verbs.options import FileName, SearchOptions
from puzzlecli.verbs.results import STOP_NOTES
from puzzlecli.words.interface import Impl
from puzzlecli.words.sources import sources_of

Theme = Annotated[
    str | Iterable[str] | None, Option("Entries to run across. None for a themeless.", "[THEME]...", many=True)
]


class PatternOptions(TypedDict, total=False):
    theme_from: Annotated[
        FileName | None, Option("More entries, one a line, each with any clue; or - for stdin.", "FILE")
    ]
    in_order: Annotated[bool, Option("Keep the entries in the order given.", default=False)]
    size: Annotated[Size, Option("Such as 5x5 for a mini, or 21x21 for a Sunday.", "WxH", default="15x15")]
    style: Annotated[
        str,
        Option("american, or british: a lattice, in British spelling.", "NAME", default=Style.AMERICAN, choices=Style),
    ]
    symmetry: Annotated[
        str, Option("half-turn, or mirror for left-right.", "NAME", default=Symmetry.HALF_TURN, choices=Symmetry)
    ]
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
        (width, height), style = parse_size(options["size"]), Style(options["style"])
        require_size(width, height, style)
        entries = [parse_entry(typed, self.accents) for typed in repeated(theme)]
        if options["theme_from"] is not None:
            entries += read_theme(Source.file(os.fsdecode(options["theme_from"])), self.accents, needs_clues)
        cells, words, blocks = width * height, options["max_words"], options["max_blocks"]
        words = usual_max_words(width, height, style) if words is None else min(words, cells)
        blocks = cells if blocks is None else min(blocks, cells)
        symmetry, in_order = Symmetry(options["symmetry"]), options["in_order"]
        self.wanted = Specification(width, height, entries, style, symmetry, in_order, words, blocks)
        require_room(self.wanted)
        if in_order:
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
        solution, slots = _verified(designer.best, self.wanted, self.lexicon)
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
