"""`puzzle crossword check`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli import options
from puzzlecli.cli.crossword.files import GridOption, cell_records, open_document
from puzzlecli.cli.session import Session
from puzzlecli.cli.sources import read_words
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Grid
from puzzlecli.crossword.workbench.review import Finding, Review, Standards, review
from puzzlecli.search.status import Status

if TYPE_CHECKING:
    from rich.console import RenderableType


def check(
    grid: GridOption = None,
    min_length: Annotated[int, typer.Option(metavar="N", min=2, help="The fewest cells that an entry may have.")] = 3,
    allow_unchecked: Annotated[
        bool, typer.Option("--allow-unchecked", help="Accept cells in one entry only, as in British grids.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Count warnings as faults.")] = False,
    lists: options.DictOption = None,
    min_score: Annotated[
        int | None,
        typer.Option(metavar="N", help="A lower-scored entry is a fault.", rich_help_panel=options.WORDS_PANEL),
    ] = None,
    keep_accents: options.KeepAccentsOption = False,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Check a grid's symmetry, connection and entries, and count its words and blocks.

    A fault gives exit 1. Open cells are no fault, and an unlisted entry is only a warning.

    Examples:
    puzzle crossword check --grid themed15
    puzzle crossword check --grid monday.puz --min-score 40 --strict
    """
    with Session(format, output, stats) as session:
        document = open_document(grid, keep_accents)
        scores: Mapping[str, int] = {}
        if lists or any(map(document.grid.is_complete, document.grid.slots)):
            scores = read_words(session, lists, "crossword", keep_accents=keep_accents)
        result = review(document.grid, scores, Standards(min_length, min_score, allow_unchecked, strict))
        session.report(Status.SOLVED if result.passed else Status.FAILED)
        session.out.emit(
            lambda: _record(session.status, document.grid, result),
            lambda: _plain(document.grid, result),
            lambda: _view(document, result),
        )


def _record(status: Status, grid: Grid, result: Review) -> dict[str, object]:
    return {
        "status": status,
        "width": grid.width,
        "height": grid.height,
        "symmetry": result.symmetries,
        **result.counts,
        "lengths": result.lengths,
        "faults": [_finding_record(grid, finding) for finding in result.findings if finding.is_fault],
        "warnings": [_finding_record(grid, finding) for finding in result.findings if not finding.is_fault],
    }


def _finding_record(grid: Grid, finding: Finding) -> dict[str, object]:
    return {
        "check": finding.check,
        "text": finding.text,
        "slots": [slot.name for slot in finding.slots],
        "cells": cell_records(grid, finding.cells),
    }


def _facts(grid: Grid, result: Review) -> dict[str, str]:
    return {
        "size": f"{grid.width}x{grid.height}",
        "symmetry": ", ".join(result.symmetries) or "none",
        **{name.replace("_", " "): str(count) for name, count in result.counts.items()},
        "lengths": " ".join(f"{length}:{count}" for length, count in result.lengths.items()),
    }


def _plain(grid: Grid, result: Review) -> str:
    findings = [("fault" if finding.is_fault else "warning", finding.text) for finding in result.findings]
    return "".join(f"{label}\t{text}\n" for label, text in [*_facts(grid, result).items(), *findings])


def _view(document: Document, result: Review) -> "RenderableType":
    from puzzlecli.render.crossword_review import review_view

    return review_view(document, _facts(document.grid, result), result)
