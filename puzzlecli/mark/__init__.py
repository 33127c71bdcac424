"""`puzzle mark`: runs each submission on each case, and has the puzzle's `verify` module judge what it prints."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from importlib import import_module
from itertools import product
from typing import Annotated, Unpack

from puzzlecli.bundled import PuzzleName
from puzzlecli.errors import InputError
from puzzlecli.mark.command import Command
from puzzlecli.mark.inputs import case_sources, submission_names, word_list_path
from puzzlecli.mark.results import Mark, Roster, RunVerdict
from puzzlecli.mark.running import Run, run_program
from puzzlecli.mark.verdicts import Case
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import counted
from puzzlecli.verbs.arguments import thread_count
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import CallOptions, FileName, Jobs
from puzzlecli.verbs.output import CSV, Output
from puzzlecli.verbs.results import Failure, Results

LEAST_SEARCH_SECONDS = 10.0  # For our own search, so that a tight limit on the programs leaves no verdict unproved.
_RUN = "What to run, with {submission}, {case} and {dict} in their places. No shell is used."
_CASES = "A puzzle's file, a folder of them, or a bundled one's name."


@verb(writes=[CSV])
def mark(
    puzzle: Annotated[str, Option("{choices}.", "PUZZLE", choices=PuzzleName)],
    submissions: Annotated[
        FileName | Iterable[FileName], Option("Each program's file or folder.", "SUBMISSION...", many=True)
    ],
    *,
    cases: Annotated[FileName | Iterable[FileName], Option(_CASES, "FILE", flag="--case", many=True)],
    run: Annotated[str | Sequence[str], Option(_RUN, "COMMAND")],
    dictionary: Annotated[FileName | None, Option("The word list.", "FILE", flag="--dict")] = None,
    best: Annotated[bool, Option("A crossword's fill must also have the highest score.")] = False,
    timeout: Annotated[float, Option("The time allowed for each run.", "SECONDS", Panel.SEARCH, above=0)] = 10.0,
    jobs: Jobs = None,
    **options: Unpack[CallOptions],
) -> Results[Mark | Failure]:
    """Run a class's programs on some puzzles, and judge what each prints.

    Output is judged as verify does. Plain output is a line a run: submission, case, verdict, seconds and the first
    fault. A verdict is correct, wrong, crashed or timeout, and the exit code is 1 unless all are correct.

    This is no sandbox: the programs can do whatever you can.

    Examples:
    puzzle mark kakuro class/*.py --case puzzles --run 'python {submission} {case}'
    puzzle mark crossword class/* --case boards --dict dict8.txt -o grades.csv --run 'java -cp {submission} Crossword {dict} {case}'
    """  # noqa: E501
    call = Call.of(options["monitor"])
    if best and puzzle != PuzzleName.CROSSWORD:
        raise InputError("only a crossword has a best score to prove", "--best")
    if dictionary is not None and puzzle == PuzzleName.KAKURO:
        raise InputError("Kakuro has no word list", "--dict")
    words = None if dictionary is None else word_list_path(dictionary)
    names, sources = submission_names(submissions), case_sources(cases, puzzle, words)
    command = Command(run, words, len(names))
    for note in command.doubts(names, [source.path for source in sources]):
        call.note(note)
    judge_of = import_module(f"puzzlecli.{puzzle}.verify").judges(
        {
            "dictionary": dictionary,
            "best": best,
            "timeout": max(timeout, LEAST_SEARCH_SECONDS),
            "jobs": jobs,
            "monitor": options["monitor"],
        }
    )
    judged = [Case(source, judge_of(source)) for source in sources]  # All are read before any is solved.
    ours = _solved(judged, call)

    def produce(out: Output | None) -> Generator[Mark | Failure, None, None]:
        roster, done, correct = Roster(names, [case.name for case in judged], ours), 0, 0
        facts, total = call.budget.facts, len(names) * len(judged)
        facts.clear()
        facts.update(run=f"0/{total}", correct=0)
        call.budget.nodes = 0  # Those of our searches would stand still on the progress line.
        runs = _runs(command, names, judged, timeout, thread_count(jobs), call.budget)
        with call.searching("run"), closing(runs):
            for name, case, ran in runs:
                if (marked := case.mark(name, ran, roster)).status is not Status.INTERRUPTED:
                    done, correct = done + 1, correct + (marked.verdict is RunVerdict.CORRECT)
                    facts.update(run=f"{done}/{total}", correct=correct, at=name)
                    yield marked
        call.stats["runs"] = done
        if done < total:
            yield Failure._stopped(Status.INTERRUPTED, f"after {done:,} of {counted(total, 'run')}")
        elif out is not None and out.path is not None:
            call.note(f"{correct:,} of {counted(total, 'run')} correct")

    return Results(produce, [CSV])


def _solved(cases: Sequence[Case], call: Call) -> dict[str, float | None]:
    """Our time for each case, or None if the search did not end. It comes first, so that it slows no program."""
    ours: dict[str, float | None] = {}
    for number, case in enumerate(cases, 1):
        call.budget.facts.clear()
        call.budget.facts.update(solving=f"{number}/{len(cases)}", case=case.name)
        status, seconds = case.judge.solve()
        if status is Status.INTERRUPTED:
            break  # Every run will see that too.
        if status is Status.TIMEOUT:
            call.note(f"{case.name}: our own search ran out of time, so some answers may stay unproved")
        ours[case.name] = None if status is Status.TIMEOUT else seconds
    return ours


def _runs(
    command: Command, names: Sequence[str], cases: Sequence[Case], timeout: float, jobs: int, budget: Budget
) -> Generator[tuple[str, Case, Run], None, None]:
    """The runs that ended, in order. After a cancel, those include any that had overtaken a slow one."""

    def attempt(pair: tuple[str, Case], shared: Budget) -> tuple[str, Case, Run] | None:
        name, case = pair
        try:
            return name, case, run_program(command.arguments(name, case.path), timeout, shared)
        except Stopped:
            return None

    with closing(ordered_map(attempt, product(names, cases), jobs, budget)) as attempts:
        yield from filter(None, attempts)
