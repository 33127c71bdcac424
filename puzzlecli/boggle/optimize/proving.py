"""`optimize --prove`: sets a proof up, and makes results of what it found."""

from __future__ import annotations

import os
from collections.abc import Generator
from contextlib import ExitStack

from puzzlecli import limits
from puzzlecli.boggle.optimize.proof import METHOD, Prover, checkpoint_of
from puzzlecli.boggle.optimize.proof.first_cells import bytes_a_thread
from puzzlecli.boggle.optimize.proof.progress import percentage
from puzzlecli.boggle.optimize.proof.task import ProofTask
from puzzlecli.boggle.optimize.results import BestBoard
from puzzlecli.boggle.options import Setup
from puzzlecli.parallel.running import Machines
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted
from puzzlecli.verbs.options import LongSearchOptions
from puzzlecli.verbs.results import Failure

DEFAULT_BYTES = 4096 * limits.MEGABYTE  # Without --jobs, it takes no more threads than fit in about this.
ADVICE_SECONDS = 20


def proved_boards(
    task: ProofTask, setup: Setup, options: LongSearchOptions
) -> Generator[BestBoard | Failure, None, None]:
    """The best board; or those of `at_least`, and then a failure if there are none or there may be more."""
    call, seed, status = setup.call, setup.options["seed"] or 0, Status.SOLVED
    with ExitStack() as stack:
        prover = Prover(task, _machines(task, setup, options, stack), budget := setup.budget())
        try:
            with call.searching():
                prover.run(seed)
        except Stopped as stop:
            status = stop.status
    call.stats["search"] = METHOD
    is_listed, found = task.at_least is not None, prover.solutions()
    cut_short = (
        None if status is Status.SOLVED else Failure._stopped(status, f"with {percentage(prover.share_done)} done")
    )
    for board, words, points in found:
        result = BestBoard(board, task.width, task.height, words, points, seed, _is_listed=is_listed)
        result.optimal, result.nodes, result.seconds = (
            cut_short is None and points == found[0][2],
            budget.nodes,
            budget.elapsed,
        )
        if cut_short is not None and not is_listed:
            result.status, result._stop = status, cut_short.message
        yield result
    if cut_short is not None and is_listed:
        yield Failure(status, f"{cut_short.message}; more boards may score {task.at_least:,} or more")
    elif not found:
        yield Failure(Status.NO_SOLUTION, f"no board scores {counted(task.at_least or 0, 'point')} or more")


def _machines(task: ProofTask, setup: Setup, options: LongSearchOptions, stack: ExitStack) -> Machines:
    machines, path, address = Machines(setup.jobs), options["checkpoint"], options["scheduler"]
    if setup.options["jobs"] is None:
        machines.threads = max(1, min(setup.jobs, DEFAULT_BYTES // bytes_a_thread(task)))
    if path is not None:
        machines.checkpoint = checkpoint_of(os.fsdecode(path), task)
        if machines.checkpoint.earlier_runs:
            setup.call.note(machines.checkpoint.resuming_note)
    elif setup.timeout is None:
        advice = "Ctrl-C prints what is known so far; with --checkpoint FILE, a stopped proof can go on"
        setup.call.note_after(ADVICE_SECONDS, advice)
    if address is not None:
        from puzzlecli.parallel.dask_cluster import connected  # Slow to import.

        machines.cluster = stack.enter_context(connected(address, task))
    return machines
