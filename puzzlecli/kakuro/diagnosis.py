"""Says where to look in a puzzle that has no solution: a wrong digit, totals that disagree, or a few runs that clash.

Every search here is limited by counted work, so the same puzzle always gets the same words.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from puzzlecli.kakuro.kernels.balance import Balance
from puzzlecli.kakuro.kernels.marks import marks_of
from puzzlecli.kakuro.kernels.restart_search import RestartSearch
from puzzlecli.kakuro.model import (
    ACROSS,
    DOWN,
    Cell,
    Puzzle,
    Run,
    cell_name,
    connected_runs,
    digits_in,
    runs_around,
    runs_by_cell,
    total_range,
)
from puzzlecli.kakuro.reasoning.sentences import capitalised
from puzzlecli.kakuro.rules import ARRANGEMENT
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND, PAUSED
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import joined

Item = TypeVar("Item")

TRIAL_WORK = 2000  # For each run of a puzzle that is tried.
TOTAL_WORK = 20_000_000  # Under a second.
MOST_NAMED = 6  # Runs or repairs, in one sentence.
MOSTLY_OPEN = 0.8  # If propagation leaves this share of the cells open, a change to almost any clue is a repair.


class ClueConflict(NamedTuple):
    """Why a puzzle has no solution."""

    reason: str
    runs: Sequence[Run] = ()  # These cannot all hold.
    digits: Sequence[Cell] = ()  # Given digits that cause it.
    repairs: Sequence[tuple[Run, int]] = ()  # Giving any one of these runs its new total was tried, and works.


UNEXPLAINED = ClueConflict("every way to fill the grid breaks some run")


def diagnose(puzzle: Puzzle, budget: Budget) -> ClueConflict:
    """Says where to look in a puzzle that has been proved to have no solution."""
    trials, clues = _Trials(budget), puzzle.without_givens()
    try:
        code = trials.run(clues) if puzzle.givens else EXHAUSTED
        if code == FOUND:
            return _wrong_digits(puzzle, trials)
        return _clashing_clues(clues, puzzle.givens, trials) if code == EXHAUSTED else UNEXPLAINED
    except Stopped as stop:
        if stop.status is Status.INTERRUPTED:
            raise
        return UNEXPLAINED


class _Trials:
    """Short searches from one allowance of work. PAUSED means that the work ran out, so nothing is known."""

    search: RestartSearch

    def __init__(self, budget: Budget) -> None:
        self._budget, self._left = budget, TOTAL_WORK

    @property
    def is_spent(self) -> bool:
        return self._left <= 0

    def run(self, puzzle: Puzzle) -> int:
        if self.is_spent:
            return PAUSED
        self.search = RestartSearch(marks_of(puzzle))
        self._left -= 50 * len(puzzle.runs) + puzzle.width * puzzle.height
        return self.resume(TRIAL_WORK * len(puzzle.runs))

    def resume(self, work: int) -> int:
        before = self.search.work
        code = self._budget.run(self.search, work)
        self._left -= self.search.work - before
        return code


def _core(items: list[Item], clashes: Callable[[list[Item]], bool]) -> list[Item]:
    """A minimal subset of the items that still clashes, preferring those early in the list."""

    def needed(kept: list[Item], rest: list[Item], grown: bool) -> list[Item]:  # Junker's QuickXplain.
        if grown and clashes(kept):
            return []
        if len(rest) == 1:
            return rest
        near, far = rest[: len(rest) // 2], rest[len(rest) // 2 :]
        far = needed(kept + near, far, True)
        return needed(kept + far, near, bool(far)) + far

    size = 4
    while size < len(items) and not clashes(items[:size]):
        size *= 2
    return needed([], items[:size], False)


def _wrong_digits(puzzle: Puzzle, trials: _Trials) -> ClueConflict:
    """Blames given digits. The trials must just have solved the clues without them."""
    givens, solution = puzzle.givens, digits_in(trials.search.marks.rows())

    def clashes(cells: list[Cell]) -> bool:
        return trials.run(puzzle._replace(givens={cell: givens[cell] for cell in cells})) == EXHAUSTED

    differing = [cell for cell in givens if givens[cell] != solution[cell]]
    if trials.resume(TRIAL_WORK * len(puzzle.runs)) == EXHAUSTED:
        cells, verdict = differing, "are wrong"
    else:
        cells, verdict = _core(list(dict.fromkeys([*differing, *givens])), clashes), "cannot all be right"
    return blame_digits(givens, cells, verdict)


def blame_digits(givens: Mapping[Cell, int], cells: list[Cell], verdict: str = "are wrong") -> ClueConflict:
    digits = joined(f"the {givens[cell]} at {cell_name(cell)}" for cell in cells)
    return ClueConflict(f"{digits} {verdict if len(cells) > 1 else 'is wrong'}", digits=cells)


def _clashing_clues(puzzle: Puzzle, givens: Mapping[Cell, int], trials: _Trials) -> ClueConflict:
    """The clues fail even without the given digits, but a repair must work with them."""
    areas = list(connected_runs(puzzle.runs, puzzle.whites))
    area = next((runs for runs in areas if _is_closed(runs) and _surplus(runs)), None)
    if area is None:
        return _balanced_clash(puzzle, trials)
    where = f"in the area of the {area[0]}, " if len(areas) > 1 else ""
    reason = f"{where}{_totals(area)}, which should be equal"
    part = puzzle._replace(runs=tuple(area))
    marks = marks_of(part)
    if not marks.settle(ARRANGEMENT):
        core = _clashing_runs(part, area[marks.failed_run], trials)
    elif marks.undecided < MOSTLY_OPEN * marks.graph.cell_count:
        core = area
    else:
        return ClueConflict(reason, area if len(areas) > 1 else ())
    repairs = _repairs(part._replace(givens={cell: givens[cell] for cell in part.whites & givens.keys()}), core, trials)
    if len(core) <= MOST_NAMED or not (repairs or core is area):
        reason += f". {capitalised(_describe(core))}"
    if repairs:
        changes = joined((f"the {run} to {total}" for run, total in repairs), "or", MOST_NAMED)
        reason += f". Changing {changes} would mend {'it' if len(areas) == 1 else 'that area'}"
    return ClueConflict(reason, () if core is area and len(areas) == 1 else core, repairs=repairs)


def _balanced_clash(puzzle: Puzzle, trials: _Trials) -> ClueConflict:
    """No area's totals disagree as a whole, but those of a region that few cells link to the rest may."""
    region = [puzzle.runs[number] for number in Balance(marks_of(puzzle)).disagreeing_runs()]
    if region and marks_of(puzzle).settle(ARRANGEMENT):
        inside = set(region)
        rest = [run for run in puzzle.runs if run not in inside]
        core = rest if len(rest) < len(region) and _has_gap(rest) else region
    elif trials.run(puzzle) == EXHAUSTED:
        failed = trials.search.most_failed_run()
        core = _clashing_runs(puzzle, puzzle.runs[failed if failed < len(puzzle.runs) else 0], trials)
    else:
        return UNEXPLAINED
    return ClueConflict(_describe(core), core)


def _clashing_runs(puzzle: Puzzle, start: Run, trials: _Trials) -> list[Run]:
    """A failure may show some way from its cause, so a large set is sought again from its far end."""
    crossing = runs_by_cell(puzzle.runs)

    def near(start: Run) -> list[Run]:
        nearest_first = dict.fromkeys([*runs_around(start, crossing), *puzzle.runs])
        return _core(list(nearest_first), lambda runs: trials.run(puzzle._replace(runs=tuple(runs))) == EXHAUSTED)

    core = near(start)
    return (
        min(core, near(core[-1]), near(core[len(core) // 2]), key=len)
        if MOST_NAMED < len(core) < 5 * MOST_NAMED
        else core
    )


def _repairs(area: Puzzle, suspects: list[Run], trials: _Trials) -> list[tuple[Run, int]]:
    """If one total was mistyped, it is among the suspects, and off by just the surplus.

    The puzzle that was meant has one solution, so changes that give just one are likelier than the rest.
    """
    surplus, repairs, likelier = _surplus(area.runs), [], []
    for suspect in suspects:
        total = (suspect.total or 0) + (-surplus if suspect.direction == ACROSS else surplus)
        if total in total_range(suspect.length):
            if trials.is_spent:
                break
            runs = tuple(run._replace(total=total) if run == suspect else run for run in area.runs)
            if trials.run(area._replace(runs=runs)) == FOUND:
                repairs.append((suspect, total))
                if trials.resume(TRIAL_WORK * len(runs)) == EXHAUSTED:
                    likelier.append((suspect, total))
    return likelier or repairs


def _cells(runs: Sequence[Run], direction: int) -> set[Cell]:
    return {cell for run in runs if run.direction == direction for cell in run.cells}


def _sum(runs: Sequence[Run], direction: int) -> int:
    return sum(run.total or 0 for run in runs if run.direction == direction)


def _surplus(runs: Sequence[Run]) -> int:
    return _sum(runs, ACROSS) - _sum(runs, DOWN)


def _is_closed(runs: list[Run]) -> bool:
    return all(run.total for run in runs) and _cells(runs, ACROSS) == _cells(runs, DOWN)


def _totals(runs: list[Run]) -> str:
    return f"the across clues add up to {_sum(runs, ACROSS):,} and the down clues to {_sum(runs, DOWN):,}"


def _describe(core: list[Run]) -> str:
    named = joined((f"the {run}" for run in core), most=MOST_NAMED)
    clash = f"{named}{' runs' * (len(core) > MOST_NAMED)} cannot hold together"
    if len(core) > MOST_NAMED and _has_gap(core):
        return f"{clash}: among them {_totals(core)}, a gap that the cells which they do not share cannot fill"
    return clash


def _has_gap(runs: list[Run]) -> bool:
    across, down = _cells(runs, ACROSS), _cells(runs, DOWN)
    only_across, only_down = len(across - down), len(down - across)
    is_within_reach = only_across - 9 * only_down <= _surplus(runs) <= 9 * only_across - only_down
    return all(run.total for run in runs) and not is_within_reach
