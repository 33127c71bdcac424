"""A slot's words on a terminal, a line each."""

from __future__ import annotations

from rich.console import RenderableType
from rich.text import Text

from puzzlecli.crossword.candidates.results import Candidate, RankedCandidate
from puzzlecli.crossword.fill.results import Entry
from puzzlecli.crossword.rules import GOOD_SCORE
from puzzlecli.render.console import literal, view_of
from puzzlecli.text.printable import counted


@view_of.register
def candidate_view(candidate: Candidate) -> RenderableType:
    return _word(candidate)


@view_of.register
def ranked_view(ranked: RankedCandidate) -> RenderableType:
    line = _word(ranked) + Text.assemble(("  fill ", "dim"), f"{ranked.fill_score:>5}")
    if ranked.weakest:
        line += _entry("weakest", ranked.weakest)
    if ranked.weakest_near and ranked.weakest_near != ranked.weakest:
        line += _entry("near it", ranked.weakest_near)
    return line.append(f"  {counted(ranked.dupes, 'dupe')}" * bool(ranked.dupes), "magenta")


def _word(candidate: Candidate) -> Text:
    return literal(candidate.word, "bold") + Text(f" {candidate.score:>4}", "green")


def _entry(label: str, entry: Entry) -> Text:
    style = "" if entry.score >= GOOD_SCORE else "magenta"
    return Text(f"  {label} ", "dim") + literal(f"{entry.word} {entry.score}", style)
