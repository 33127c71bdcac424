"""`puzzle crossword candidates`."""

from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli import options
from puzzlecli.cli.crossword import job
from puzzlecli.cli.crossword.answers import why_none
from puzzlecli.cli.crossword.files import GridOption, open_document
from puzzlecli.cli.session import STOP_NOTES, Session
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.model import Model
from puzzlecli.crossword.regions import named_slot
from puzzlecli.crossword.rules import Search, rules_for
from puzzlecli.crossword.solve import Solver
from puzzlecli.crossword.workbench.candidates import Candidates
from puzzlecli.parallel.threads import all_cores
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, listed

if TYPE_CHECKING:
    from rich.console import RenderableType


def candidates(
    slot: Annotated[str, typer.Option("--slot", metavar="SLOT", help="Such as 17A or 3D.")],
    grid: GridOption = None,
    clear: job.ClearOption = False,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop at N words.")] = None,
    lists: options.DictOption = None,
    min_score: options.MinScoreOption = None,
    exclude: job.ExcludeOption = None,
    exclude_from: job.ExcludeFromOption = None,
    impl: options.ImplOption = None,
    keep_accents: options.KeepAccentsOption = False,
    rules: job.RulesOption = None,
    repeats: job.RepeatsOption = None,
    objective: job.ObjectiveOption = None,
    letter_points: job.LetterPointsOption = None,
    max_shared: job.MaxSharedOption = None,
    search: job.SearchOption = Search.AUTO,
    timeout: options.TimeoutOption = None,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """List the words for a slot that are proved to lead to a whole fill, best first.

    Examples:
    puzzle crossword candidates --grid themed15 --slot 4D --limit 20
    puzzle crossword candidates --grid monday.puz --slot 17A --min-score 50 --timeout 10
    """
    with Session(format, output, stats) as session:
        board = open_document(grid, keep_accents).grid
        board = board.cleared() if clear else board
        chosen = named_slot(board, slot, "--slot")
        in_force = rules_for(board, rules, repeats, objective, job.read_points(letter_points, keep_accents), max_shared)
        lexicon = job.read_lexicon(session, job.WordChoice(lists, min_score, exclude, exclude_from, keep_accents, impl))
        model = job.prepared_model(session, board, lexicon, in_force, search)
        solver = Solver(model, session.budget.child(timeout), seed or options.DEFAULT_SEED, jobs or all_cores())
        if chosen in model.given:
            session.note(f"{chosen.name} is complete; clear some of its letters to see what else would work")
        with session.timed("search"), session.interruptible():
            _stream(session, model, chosen, Candidates(solver, chosen), limit)
        session.stats.update(search=Search.PREFIX if model.task.search is Search.PREFIX else Search.PROPAGATE)


def _stream(session: Session, model: Model, slot: Slot, found: Candidates, limit: int | None) -> None:
    shown, is_late = 0, False
    try:
        for word in islice(found, None if limit is None else min(limit, found.fitting + 1)):
            if not is_late and word in found.set_aside:
                is_late = True
                session.note("the words that follow were hard to decide, so they come out of turn")
            _show(session, slot, upper(word), model.entry_score(word))
            shown += 1
    except Stopped as stop:
        left = [upper(word) for word in found.undecided]
        message = f"{STOP_NOTES[stop.status]}: {shown:,} proved, {len(left):,} undecided: {listed(left)}"
        session.fail(stop.status, message, slot=slot.name, undecided=left)
        return
    if not shown:
        session.fail(Status.NO_SOLUTION, why_none(model), slot=slot.name)
    elif skipped := [upper(word) for word in found.set_aside if word in found.undecided]:
        session.note(f"passed over {counted(len(skipped), 'undecided word')}: {listed(skipped)}")
    elif session.out.format is options.Format.RICH and not found.undecided:
        session.note(f"{slot.name}: {shown:,} of the {counted(found.fitting, 'word')} that fit can lead to a fill")


def _show(session: Session, slot: Slot, word: str, score: int) -> None:
    def view() -> "RenderableType":
        from rich.text import Text

        from puzzlecli.render.console import literal

        return Text.assemble(literal(word, "bold"), (f" {score:>4}", "green"))

    record = {"status": Status.SOLVED, "slot": slot.name, "word": word, "score": score}
    session.out.emit(lambda: record, lambda: f"{word}\t{score}\n", view)
