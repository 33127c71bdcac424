"""`puzzle crossword why`."""

from typing import TYPE_CHECKING

from puzzlecli.cli import options
from puzzlecli.cli.crossword import job
from puzzlecli.cli.crossword.files import GridOption, cell_records, open_document
from puzzlecli.cli.session import STOP_NOTES, Session
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Grid
from puzzlecli.crossword.rules import Search, rules_for
from puzzlecli.crossword.solve import Solver
from puzzlecli.crossword.workbench.conflict import Conflict
from puzzlecli.crossword.workbench.diagnosis import diagnose
from puzzlecli.crossword.workbench.repairs import Repair
from puzzlecli.parallel.threads import all_cores
from puzzlecli.search.status import Status

if TYPE_CHECKING:
    from rich.console import RenderableType

PATIENCE_SECONDS = 5.0


def why(
    grid: GridOption = None,
    clear: job.ClearOption = False,
    lists: options.DictOption = None,
    min_score: options.MinScoreOption = None,
    exclude: job.ExcludeOption = None,
    exclude_from: job.ExcludeFromOption = None,
    impl: options.ImplOption = None,
    keep_accents: options.KeepAccentsOption = False,
    rules: job.RulesOption = None,
    repeats: job.RepeatsOption = None,
    max_shared: job.MaxSharedOption = None,
    search: job.SearchOption = Search.AUTO,
    timeout: options.TimeoutOption = None,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Show the slots that stop a grid from filling, and repairs that were tried and work.

    Exit 1 if the grid has no fill, and 0 if it has one.

    Examples:
    puzzle crossword why --grid themed15 --min-score 60
    printf '...\\n...\\nQZ.\\n' | puzzle crossword why
    """
    with Session(format, output, stats) as session:
        document = open_document(grid, keep_accents)
        board = document.grid.cleared() if clear else document.grid
        lexicon = job.read_lexicon(session, job.WordChoice(lists, min_score, exclude, exclude_from, keep_accents, impl))
        model = job.prepared_model(
            session, board, lexicon, rules_for(board, rules, repeats, max_shared=max_shared), search
        )
        solver = Solver(model, session.budget.child(timeout), seed or options.DEFAULT_SEED, jobs or all_cores())
        if timeout is None:
            session.note_after(PATIENCE_SECONDS, "this may take long; Ctrl-C prints what is known so far")
        with session.timed("search"), session.interruptible():
            status, conflict, repairs = diagnose(solver)
        session.report(status)
        if conflict is not None:
            _show(session, document, board, conflict, repairs)
        elif status is Status.SOLVED:
            record = {"status": status, "conflict": [], "repairs": []}
            session.out.emit(lambda: record, lambda: "The grid can be filled.\n")
        else:
            session.fail(
                status, f"{STOP_NOTES[status]} before it was known whether the grid fills", conflict=[], repairs=[]
            )
        session.stats.update(search=solver.method)


def _show(session: Session, document: Document, grid: Grid, conflict: Conflict, repairs: list[Repair]) -> None:
    def view() -> "RenderableType":
        from puzzlecli.render.crossword_why import why_view

        return why_view(document, grid, conflict, repairs)

    record = {
        "status": session.status,
        "conflict": conflict.names,
        "minimal": conflict.is_minimal,
        "text": conflict.text,
        "repairs": [_repair_record(repair) for repair in repairs],
    }
    lines = [("conflict", " ".join(conflict.names)), ("reason", conflict.text), *(("repair", r.text) for r in repairs)]
    session.out.emit(lambda: record, lambda: "".join(f"{label}\t{text}\n" for label, text in lines), view)
    if session.status is not Status.NO_SOLUTION:
        doubt = "there may be more repairs" if conflict.is_minimal else "fewer slots may be to blame"
        session.note(f"{STOP_NOTES[session.status]}: there is no fill, but {doubt}")
    elif not repairs:
        session.note("no small change was found to work; try a larger word list, or more blocks")


def _repair_record(repair: Repair) -> dict[str, object]:
    grid = repair.model.grid
    return {
        "kind": repair.kind,
        "text": repair.text,
        "cells": cell_records(grid, repair.cells),
        "min_score": repair.model.lexicon.min_score,
        "grid": grid.rows(),
        "fill": repair.fill and repair.fill.rows,
    }
