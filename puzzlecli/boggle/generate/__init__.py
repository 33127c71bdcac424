"""`generate`: new boards, rolled from dice or built to meet a goal."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import Annotated, Unpack

from puzzlecli import limits
from puzzlecli.boggle.generate.generator import BoardGenerator, BoardSpec, GenerationFailed, require_valid
from puzzlecli.boggle.generate.goals import UNLIMITED, BoardBatch, Goal, require_size
from puzzlecli.boggle.generate.results import GeneratedBoard
from puzzlecli.boggle.model import Dice, Rules
from puzzlecli.boggle.options import NewBoardOptions, Setup, SheetOptions
from puzzlecli.boggle.results import SHEET_SUFFIXES, SheetStyle
from puzzlecli.boggle.templates import MARKERS, record_text, template_of
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Stopped
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import Size, fresh_seed, parse_size, repeated
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.options import require_pages
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import Failure, Formatted, Results
from puzzlecli.words.wordlist import WordList

MOST_DRAWN = 50  # More boards than this are listed, even on a terminal.


class GenerateOptions(NewBoardOptions, SheetOptions, total=False):
    """What `generate` shares with `optimize` and with `solve`."""


@verb(writes=SHEET_SUFFIXES)
def generate(
    *,
    count: Annotated[int, Option("How many boards.", "N", least=1, most=limits.BOGGLE_BOARDS)] = 1,
    dice: Annotated[
        str | None,
        Option(
            "edition; or list, made from the list's letters, the default for an alphabet beyond a to z.",
            "NAME",
            choices=Dice,
        ),
    ] = None,
    min_words: Annotated[int | None, Option("At least this many words.", "N", Panel.GOAL, least=0)] = None,
    max_words: Annotated[int | None, Option("At most this many words.", "N", Panel.GOAL, least=0)] = None,
    min_points: Annotated[int | None, Option("At least this many points.", "N", Panel.GOAL, least=0)] = None,
    max_points: Annotated[int | None, Option("At most this many points.", "N", Panel.GOAL, least=0)] = None,
    include: Annotated[
        str | Iterable[str] | None, Option("A word that must be there.", "WORD", Panel.GOAL, many=True)
    ] = None,
    use_all: Annotated[bool, Option("Every cell must be in some word.", panel=Panel.GOAL)] = False,
    **options: Unpack[GenerateOptions],
) -> Results[GeneratedBoard | Failure]:
    """Roll dice, or build boards to order.

    The first tries keep to the dice, and later ones use any letters. The boards all differ.

    In Python, a closing `Failure` says why there are fewer than `count`.

    Examples:
    puzzle boggle generate --rules big --count 3
    puzzle boggle generate --min-words 150 --max-words 200 --min-score 50 --use-all
    puzzle boggle generate --size 5x4 --include birthday --include cake --seed 7
    puzzle boggle generate --dict spanish.txt --dice list
    puzzle boggle generate --count 8 --min-score 50 --per-page 2 -o evening.pdf
    """
    setup = Setup(options)
    style, kind = setup.sheet_style(options), Dice(dice) if dice else None
    goal = Goal(bound(min_words or 0), bound(max_words), bound(min_points or 0), bound(max_points), bool(use_all))
    has_goal = goal != Goal()
    width, height = board_size(options["size"], setup, is_annealed=has_goal)
    spec = BoardSpec(
        width, height, goal if has_goal else None, [setup.folded(word) for word in repeated(include)], kind
    )
    needs_words = has_goal or spec.include or options["dictionary"] is not None or kind is Dice.LIST
    words = setup.words if needs_words else WordList.of(())
    seed = fresh_seed(options["seed"], setup.call.note)
    require_valid(spec, words, setup.rules)
    return Results(lambda out: _generated(spec, count, words, seed, setup, style, out), SHEET_SUFFIXES)


def _generated(
    spec: BoardSpec, count: int, words: WordList, seed: int, setup: Setup, style: SheetStyle, out: Output | None
) -> Generator[GeneratedBoard | Failure | Formatted, None, None]:
    call, done, format = setup.call, 0, None if out is None or out.document else out.format
    if out is not None:
        require_pages(style.page, out.document)
    if out is not None and out.document:
        from puzzlecli.boggle.pages.sheets import require_printable  # Most runs print nothing.

        require_printable(spec.width, spec.height, count * spec.width * spec.height)
    if spec.goal is None and format is not Format.PLAIN and spec.width * spec.height <= limits.BOGGLE_TUNED_CELLS:
        spec, words = spec._replace(goal=Goal()), setup.words  # Plain output has no totals, so it needs no words.
    is_listed = format is Format.PLAIN or (format is Format.RICH and count > MOST_DRAWN)
    try:
        with call.timed("build"):
            generator = BoardGenerator(spec, words, setup.rules, seed, never_give_up=setup.timeout is not None)
        budget, template = setup.budget(), generated_template(spec.width, spec.height)
        with call.searching(), closing(generator.boards(count, setup.jobs, budget)) as batches:
            for batch in batches:
                if batch.text and is_listed:
                    yield Formatted(batch.text)
                elif batch.text and format is Format.JSON and spec.goal and batch.text.isascii():  # Nothing to escape.
                    yield Formatted("".join([template.format(*attempt) for attempt in batch]))
                else:
                    yield from _results(batch, spec, seed, budget, (words, setup.rules, style))
                budget.facts["boards"] = done = done + len(batch)
    except GenerationFailed as failure:
        yield Failure(failure.status, str(failure))
    except Stopped as stop:
        progress = f"after {done:,} of {counted(count, 'board')}" if done else "before any board met the order"
        yield Failure._stopped(stop.status, progress)


def _results(
    batch: BoardBatch, spec: BoardSpec, seed: int, budget: Budget, printing: tuple[WordList, Rules, SheetStyle]
) -> Iterator[GeneratedBoard]:
    nodes, seconds = budget.nodes, budget.elapsed
    for attempt in batch:
        words, score = (attempt.words, attempt.points) if attempt.words >= 0 else (None, None)
        yield GeneratedBoard(
            attempt.board, spec.width, spec.height, words, score, seed, nodes=nodes, seconds=seconds, _printing=printing
        )


def board_size(size: Size | None, setup: Setup, is_annealed: bool) -> tuple[int, int]:
    width, height = parse_size(setup.rules.side if size is None else size)
    require_size(width, height, is_annealed)
    return width, height


def bound(most: int | None) -> int:
    """A goal's bound as the kernels hold it."""
    return UNLIMITED if most is None else min(most, UNLIMITED)


def generated_template(width: int, height: int) -> str:
    """The JSON record, for `str.format` with a board, its words and its points."""
    size, totals = (MARKERS["width"], MARKERS["height"]), (MARKERS["words"], MARKERS["score"])
    sample = GeneratedBoard(str(MARKERS["board"]), *size, *totals, seed=0)
    literals, fields = template_of(record_text(sample, as_json=True).replace("{", "{{").replace("}", "}}"))
    values = {"board": "{0}", "words": "{1}", "score": "{2}", "width": str(width), "height": str(height)}
    return literals[0] + "".join(values[field] + literal for field, literal in zip(fields, literals[1:], strict=True))
