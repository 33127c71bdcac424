"""The result of `check`."""

from __future__ import annotations

from dataclasses import field
from typing import Any, NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.record_writer import cell_records
from puzzlecli.crossword.grid import Slot
from puzzlecli.search.status import Status
from puzzlecli.text.printable import labelled
from puzzlecli.verbs.results import Result, result_class


class Finding(NamedTuple):
    """A *fault* breaks a rule. Any other finding is a *warning*, which deserves a second look."""

    check: str
    text: str
    is_fault: bool = True
    slots: tuple[Slot, ...] = ()
    cells: tuple[int, ...] = ()  # Where the fault is in cells rather than in whole slots.


@result_class
class Review(Result):
    """What `check` found. `lengths` says how many entries have each number of cells."""

    status: Status
    symmetries: list[str]
    counts: dict[str, int | float]
    lengths: dict[int, int]
    findings: list[Finding]
    _document: Document = field(compare=False)

    _views = "puzzlecli.crossword.check.view"
    _gap = True

    @property
    def passed(self) -> bool:
        return not self.faults

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_fault]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_fault]

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "width": self._document.grid.width,
            "height": self._document.grid.height,
            "symmetry": self.symmetries,
            **self.counts,
            "lengths": {str(length): count for length, count in self.lengths.items()},
            "faults": [self._finding_record(finding) for finding in self.faults],
            "warnings": [self._finding_record(finding) for finding in self.warnings],
        }

    def __str__(self) -> str:
        findings = [("fault" if finding.is_fault else "warning", finding.text) for finding in self.findings]
        return labelled([*self._facts().items(), *findings])

    def _finding_record(self, finding: Finding) -> dict[str, object]:
        return {
            "check": finding.check,
            "text": finding.text,
            "slots": [slot.name for slot in finding.slots],
            "cells": cell_records(self._document.grid, finding.cells),
        }

    def _facts(self) -> dict[str, str]:
        return {
            "size": f"{self._document.grid.width}x{self._document.grid.height}",
            "symmetry": ", ".join(self.symmetries) or "none",
            **{name.replace("_", " "): str(count) for name, count in self.counts.items()},
            "lengths": " ".join(f"{length}:{count}" for length, count in self.lengths.items()),
        }
