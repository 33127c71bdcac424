"""`puzzle bench`."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli import options
from puzzlecli.cli.options import Format
from puzzlecli.cli.session import STOP_NOTES, Session
from puzzlecli.cli.sources import parse_size
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.printable import printable
from puzzlecli.text.writing import WholeFile
from puzzlecli.words.interface import Impl

if TYPE_CHECKING:
    from puzzlecli.bench.timing import Case, Row

GRAPH = ".svg"


class Puzzle(StrEnum):
    CROSSWORD = "crossword"
    BOGGLE = "boggle"
    KAKURO = "kakuro"


_TITLES = {
    Puzzle.CROSSWORD: "Crossword: time to the first fill, or to none",
    Puzzle.BOGGLE: "Boggle: time to find every word",
    Puzzle.KAKURO: "Kakuro: time to the first solution, and to prove it unique",
}

PuzzleOption = Annotated[
    Puzzle, typer.Option(metavar="NAME", help="crossword (the default), boggle or kakuro.", show_default=False)
]
GridsOption = Annotated[
    list[str] | None,
    typer.Option("--grid", "--constraints", metavar="FILE", help="A board, or a bundled one's name. May repeat."),
]
SizesOption = Annotated[
    list[str] | None,
    typer.Option("--size", metavar="WxH", help="An open grid, a roll of dice or an expert Kakuro. May repeat."),
]
ImplsOption = Annotated[
    list[Impl] | None,
    typer.Option(
        "--impl",
        metavar="NAME",
        help="list, sorted, dlb or trie. May repeat; the default is all four.",
        rich_help_panel=options.WORDS_PANEL,
    ),
]
RunsOption = Annotated[
    int, typer.Option(metavar="N", min=1, help="How often to time each search.", rich_help_panel=options.SEARCH_PANEL)
]
CapOption = Annotated[
    float,
    typer.Option(
        metavar="SECONDS",
        callback=options.positive_seconds,
        help="The cap on one run.",
        rich_help_panel=options.SEARCH_PANEL,
    ),
]
PlotOption = Annotated[
    str | None,
    typer.Option(metavar="FILE.svg", help="Also draw time against board size.", rich_help_panel=options.OUTPUT_PANEL),
]


def bench(
    puzzle: PuzzleOption = Puzzle.CROSSWORD,
    grids: GridsOption = None,
    sizes: SizesOption = None,
    lists: options.DictOption = None,
    impls: ImplsOption = None,
    keep_accents: options.KeepAccentsOption = False,
    runs: RunsOption = 5,
    timeout: CapOption = 2.0,
    seed: options.SeedOption = None,
    jobs: Annotated[int, typer.Option("--jobs", min=1, hidden=True)] = 1,  # A script may pass it to every command.
    plot: PlotOption = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Time the four dictionaries under one search, on boards of growing size.

    Times leave out loading and building. Plain output is a line a row: board, impl, search, status, seconds,
    nodes, look-ups, fastest, slowest, runs, cap, width and height. A capped row has - for its seconds, and the
    exit code is still 0.

    Examples:
    puzzle bench --plot growth.svg
    puzzle bench --dict words.txt --grid a.txt --grid b.txt --timeout 60
    puzzle bench --puzzle boggle --size 4 --size 8 --impl list --impl dlb
    puzzle bench --puzzle kakuro --format json
    """
    from puzzlecli.cli.bench_cases import CASES, Request

    with Session(format, output, stats, (GRAPH,)) as session, _graph_file(plot) as graph:
        if jobs > 1:
            session.note("searches are timed on one core, whatever --jobs says")
        request = Request(
            list(dict.fromkeys(grids or ())),
            list(dict.fromkeys(map(parse_size, sizes or ()))),
            lists,
            list(dict.fromkeys(impls or ())),
            keep_accents,
            options.DEFAULT_SEED if seed is None else seed,
        )
        cases = CASES[puzzle](session, request)
        with session.timed("measure"), session.interruptible():
            rows = _measure_all(session, cases, runs, timeout)
        if rows:
            _sum_up(session, _TITLES[puzzle], rows, graph)


@contextmanager
def _graph_file(path: str | None) -> Iterator[WholeFile | None]:
    """Opened first, so that a bad path is found before the wait and not after it."""
    if path is not None and os.path.splitext(path)[1].lower() != GRAPH:
        raise InputError(f"the graph is SVG, so its name must end in {GRAPH}", "--plot")
    file = None if path is None else WholeFile(path)
    try:
        yield file
    finally:
        if file is not None:
            file.discard()


def _measure_all(session: Session, cases: "Sequence[Case]", runs: int, cap: float) -> "list[Row]":
    """Rows for scripts go out as they come. Ctrl-C keeps those that are complete."""
    from puzzlecli.bench.timing import measure

    trials, rows = [(case, trial) for case in cases for trial in case.trials], list["Row"]()
    session.budget.facts.clear()
    for case, trial in trials:
        session.budget.facts.update(row=f"{len(rows) + 1}/{len(trials)}", timing=trial.label, on=case.name)
        row = measure(case, trial, runs, cap, session.budget)
        if row.result.status is Status.INTERRUPTED:
            session.fail(
                Status.INTERRUPTED, f"{STOP_NOTES[Status.INTERRUPTED]} after {len(rows)} of {len(trials)} rows"
            )
            break
        rows.append(row)
        if session.out.format is not Format.RICH and not session.out.document:
            session.out.emit(row.record, partial(_line, row))
    return rows


def _line(row: "Row") -> str:
    return "\t".join(map(_field, row.record().values())) + "\n"


def _field(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6f}"
    return "-" if value is None else printable(str(value))


def _sum_up(session: Session, title: str, rows: "Sequence[Row]", graph: WholeFile | None) -> None:
    if session.out.format is Format.RICH and not session.out.document:
        from puzzlecli.render.bench_table import table_view

        session.out.emit(dict, str, lambda: table_view(title, rows))
    if graph is not None or session.out.document:
        from puzzlecli.render.bench_graph import graph_page
        from puzzlecli.render.svg import svg_bytes

        picture = svg_bytes(graph_page(title, rows), title)
        if session.out.document:
            session.out.write(picture)
        if graph is not None:
            graph.write(picture)
            graph.commit()
