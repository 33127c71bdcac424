"""The peer: CP-SAT on one core, with all-different and a sum for each run. Needs only `ortools`.

    python kakuro_cp_sat.py FILE.jsonl CAP_SECONDS [unique]

Prints, for each puzzle, the CPU seconds of search, the verdict and the rows.
"""

import json
import sys
from time import process_time

from ortools.sat.python import cp_model

VERDICTS = {cp_model.OPTIMAL: "solved", cp_model.INFEASIBLE: "no_solution"}


def model_of(puzzle):
    model, digits = cp_model.CpModel(), {}
    for run in puzzle["constraints"]:
        right, down = run["direction"] == 1, run["direction"] == 2
        cells = [(run["x"] + step * right, run["y"] - step * down) for step in range(run["length"])]
        digits.update({cell: model.new_int_var(1, 9, "") for cell in cells if cell not in digits})
        model.add_all_different(digits[cell] for cell in cells)
        model.add(sum(digits[cell] for cell in cells) == run["sum"])
    return model, digits


def answer(puzzle, cap, unique):
    model, digits = model_of(puzzle)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, cap
    verdict, seconds = searched(solver, model)
    if verdict != "solved":
        return seconds, verdict, []
    found = {cell: solver.value(digit) for cell, digit in digits.items()}
    if unique:
        model.add_bool_or([differs(model, digits[cell], found[cell]) for cell in found])
        second, more = searched(solver, model)
        verdict, seconds = {"no_solution": "solved", "solved": "multiple"}.get(second, second), seconds + more
    columns, rows = range(1, puzzle["width"] + 1), range(puzzle["height"], 0, -1)
    return seconds, verdict, ["".join(str(found.get((x, y), ".")) for x in columns) for y in rows]


def searched(solver, model):
    began = process_time()
    return VERDICTS.get(solver.solve(model), "timeout"), process_time() - began


def differs(model, digit, value):
    flag = model.new_bool_var("")
    model.add(digit != value).only_enforce_if(flag)
    return flag


if __name__ == "__main__":
    with open(sys.argv[1]) as lines:
        for line in lines:
            seconds, verdict, rows = answer(json.loads(line), float(sys.argv[2]), len(sys.argv) > 3)
            print(seconds, verdict, *rows)
