"""Prints a solved board."""

from typing import TYPE_CHECKING

from puzzlecli.boggle.board import Word
from puzzlecli.boggle.solve import Solution
from puzzlecli.cli.session import STOP_NOTES, Session
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted, quoted

if TYPE_CHECKING:
    from rich.console import RenderableType


def show_solution(session: Session, solution: Solution, wanted: str | None) -> None:
    shown = next((word for word in solution.words if word.word == wanted), None)
    session.out.emit(
        lambda: _record(solution),
        lambda: "".join([word.line + "\n" for word in solution.words]),
        lambda: _view(solution, shown),
        gap=True,
    )
    session.report(solution.status)
    if solution.status is not Status.SOLVED:
        found = counted(len(solution.words), "word")
        session.note(f"{STOP_NOTES[solution.status]} after {found}; the list is not proved complete")
    elif wanted is not None and shown is None:
        session.note(f"{quoted(wanted)} is not among the words; `puzzle boggle check` says why")


def _record(solution: Solution) -> dict[str, object]:
    board, words = solution.board, [word._asdict() for word in solution.words]
    size = {"width": board.width, "height": board.height}
    return {"status": solution.status, **size, "score": solution.points, "words": words}


def _view(solution: Solution, shown: Word | None) -> "RenderableType":
    from puzzlecli.render.boggle_words import solution_view

    return solution_view(solution, shown)
