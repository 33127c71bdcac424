"""`puzzle bench`: times each puzzle's searches, which its `benchmarks` module lists."""

import os
from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack
from importlib import import_module
from typing import Annotated, Unpack

from puzzlecli.bench.graph import graph_page
from puzzlecli.bench.timing import BenchOptions, Case, Row, measure
from puzzlecli.bundled import PuzzleName
from puzzlecli.errors import InputError
from puzzlecli.render.svg import svg_bytes
from puzzlecli.search.status import Status
from puzzlecli.text.writing import WholeFile
from puzzlecli.verbs.arguments import Size, fixed_seed, parse_size
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import Seed, accents_of
from puzzlecli.verbs.output import CSV, SVG, Format, Output
from puzzlecli.verbs.results import Failure, Result, Results, result_class
from puzzlecli.words.implementations import implementation
from puzzlecli.words.options import ListOptions

DOCUMENTS = (SVG, CSV)
_IMPLS = "list, sorted, dlb, trie, or your own as mine.py:Class. The default is those four."


@verb(writes=DOCUMENTS)
def bench(
    *,
    puzzle: Annotated[str, Option("{choices}.", "NAME", choices=PuzzleName)] = PuzzleName.CROSSWORD,
    grids: Annotated[
        Iterable[str] | None,
        Option("A board, or a bundled one's name.", "FILE", flag="--grid --constraints", many=True),
    ] = None,
    sizes: Annotated[
        Iterable[Size] | None,
        Option("An open grid, a roll of dice or an expert Kakuro.", "WxH", flag="--size", many=True),
    ] = None,
    best: Annotated[bool, Option("Time the proof of a crossword's best score.")] = False,
    impls: Annotated[Iterable[str] | None, Option(_IMPLS, "NAME", Panel.WORDS, flag="--impl", many=True)] = None,
    runs: Annotated[int, Option("How many times to run each search.", "N", Panel.SEARCH, least=1)] = 5,
    timeout: Annotated[float, Option("The time limit for one run.", "SECONDS", Panel.SEARCH, above=0)] = 2.0,
    seed: Seed = None,
    jobs: Annotated[int, Option("", least=1)] = 1,  # A script may pass it to every command.
    plot: Annotated[str | None, Option("Also draw time against board size.", "FILE.svg", Panel.OUTPUT)] = None,
    **options: Unpack[ListOptions],
) -> Results[Result]:
    """Time the four dictionaries under one search, on boards of growing size.

    Times leave out loading and building. Plain output is a line a row: board, impl, search, status, seconds,
    nodes, look-ups, fastest, slowest, runs, cap, width and height. A capped row has - for its seconds, and the
    exit code is still 0.

    Examples:
    puzzle bench --plot growth.svg
    puzzle bench --dict words.txt --grid a.txt --grid b.txt --timeout 60
    puzzle bench --best --impl mine.py:MyDLB --impl dlb
    puzzle bench --puzzle boggle --size 4 --size 8 --impl list --impl dlb
    puzzle bench --puzzle kakuro --format json
    """
    call, benchmarks = Call.of(options["monitor"]), import_module(f"puzzlecli.{puzzle}.benchmarks")
    if plot is not None and os.path.splitext(plot)[1].lower() != SVG:
        raise InputError(f"the graph is SVG, so its name must end in {SVG}", "--plot")
    if best and puzzle != PuzzleName.CROSSWORD:
        raise InputError("only a crossword has a best score to prove", "--best")
    title = benchmarks.BEST_TITLE if best else benchmarks.TITLE
    if jobs > 1:
        call.note("searches are timed on one core, whatever --jobs says")
    asked = BenchOptions(
        list(dict.fromkeys(grids or ())),
        list(dict.fromkeys(map(parse_size, sizes or ()))),
        options["dictionary"],
        list(dict.fromkeys(map(implementation, dict.fromkeys(impls or ())))),
        accents_of(options),
        fixed_seed(seed),
        best,
        timeout,
    )

    def produce(out: Output | None) -> Generator[Result, None, None]:
        with ExitStack() as cleanup:
            if graph := None if plot is None else WholeFile(plot):  # Opened now, so that a bad path is found early.
                cleanup.callback(graph.discard)
            rows: list[Row] = []
            is_summed_up = out is not None and (out.format is Format.RICH or out.document == SVG)
            for row in _measured(benchmarks.cases(asked, call), runs, timeout, call):
                rows += [row] if isinstance(row, Row) else []
                if not (is_summed_up and row):
                    yield row
            if rows and is_summed_up:
                yield Timings(title, rows)
            if rows and graph:
                graph.commit(Timings(title, rows).graph())

    return Results(produce, DOCUMENTS)


def _measured(cases: Sequence[Case], runs: int, cap: float, call: Call) -> Generator[Row | Failure, None, None]:
    trials = [(case, trial) for case in cases for trial in case.trials]
    call.budget.facts.clear()
    with call.searching("measure"):
        for done, (case, trial) in enumerate(trials):
            call.budget.facts.update(row=f"{done + 1}/{len(trials)}", timing=trial.label, on=case.name)
            row = measure(case, trial, runs, cap, call.budget)
            if row.outcome.status is Status.INTERRUPTED:
                yield Failure._stopped(Status.INTERRUPTED, f"after {done} of {len(trials)} rows")
                return
            yield row


@result_class
class Timings(Result):
    """All the rows, as a table on a terminal or as a graph."""

    title: str
    rows: Sequence[Row]

    status = Status.SOLVED
    _views = "puzzlecli.bench.table"

    def graph(self) -> bytes:
        return svg_bytes(graph_page(self.title, self.rows), self.title)

    def _write_document(self, out: Output) -> None:
        out.write(self.graph())
