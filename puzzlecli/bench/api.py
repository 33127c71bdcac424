"""`puzzle bench`: times each puzzle's searches, which its `benchmarks` module lists."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack
from importlib import import_module

from puzzlecli.bench.graph import graph_page
from puzzlecli.bench.timing import BenchOptions, Case, Row, measure
from puzzlecli.bundled import PuzzleName
from puzzlecli.errors import InputError
from puzzlecli.render.svg import svg_bytes
from puzzlecli.search.status import Status
from puzzlecli.text.writing import WholeFile
from puzzlecli.verbs.arguments import DEFAULT_SEED, Size, kept_accents, parse_size
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.output import CSV, Format, Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, Result, Results, result_class
from puzzlecli.words.implementations import implementation
from puzzlecli.words.sources import Words

GRAPH = ".svg"
DOCUMENTS = (GRAPH, CSV)


def bench(
    puzzle: PuzzleName,
    *,
    grids: Iterable[str] | None,
    sizes: Iterable[Size] | None,
    impls: Iterable[str] | None,
    dictionary: Words,
    keep_accents: bool | None,
    keep_letters: str | None,
    runs: int,
    timeout: float,
    seed: int | None,
    jobs: int,
    plot: str | None,
    monitor: Monitor,
    best: bool = False,
) -> Results[Result]:
    """A row for each way to solve each board. All boards are read first, so that a bad one wastes no time."""
    call, benchmarks = Call.of(monitor), import_module(f"puzzlecli.{puzzle}.benchmarks")
    if plot is not None and os.path.splitext(plot)[1].lower() != GRAPH:
        raise InputError(f"the graph is SVG, so its name must end in {GRAPH}", "--plot")
    if best and puzzle != PuzzleName.CROSSWORD:
        raise InputError("only a crossword has a best score to prove", "--best")
    title = benchmarks.BEST_TITLE if best else benchmarks.TITLE
    if jobs > 1:
        call.note("searches are timed on one core, whatever --jobs says")
    options = BenchOptions(
        list(dict.fromkeys(grids or ())),
        list(dict.fromkeys(map(parse_size, sizes or ()))),
        dictionary,
        list(dict.fromkeys(map(implementation, dict.fromkeys(impls or ())))),
        kept_accents(keep_accents, keep_letters),
        DEFAULT_SEED if seed is None else seed,
        best,
        timeout,
    )

    def produce(out: Output | None) -> Generator[Result, None, None]:
        with ExitStack() as cleanup:
            if graph := None if plot is None else WholeFile(plot):  # Opened now, so that a bad path is found early.
                cleanup.callback(graph.discard)
            rows: list[Row] = []
            is_summed_up = out is not None and (out.format is Format.RICH or out.document == GRAPH)
            for row in _measured(benchmarks.cases(options, call), runs, timeout, call):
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
                yield Failure(
                    Status.INTERRUPTED, f"{STOP_NOTES[Status.INTERRUPTED]} after {done} of {len(trials)} rows"
                )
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
