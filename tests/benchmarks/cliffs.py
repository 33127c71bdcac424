"""Looks for speed cliffs: each verb is swept over every pair of the things that users vary.

A request's neighbours differ from it in one thing. It prints the requests that cost over ten times their neighbours'
median, or were stopped, and then the slowest seed over the median one. A data folder adds `words/stwl.dict` and
`words/enable2k.txt` to the bundled lists.
"""

import json
import random
import shlex
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import combinations, product
from os import cpu_count
from statistics import median

from puzzlecli import load_words
from tests.benchmarks.harness import PUZZLE, choose, row, saved, timed

CLIFF, CAP, SEEDS = 10, 10, range(1, 8)  # A run is stopped after `CAP` seconds, and counted as what it took.
THEMES = ["", "SNOWANGELS HOTCHOCOLATE SLEIGHRIDE", "REDHERRING GREENLIGHT BLUEPRINT GOLDMEDAL"]
FILL_RULES = ["", "--no-dupes", "--max-shared 4", "--repeats", "--objective clean"]
EDITIONS = ["", "--rules classic", "--rules super"]


def flag(name, *values):
    return ["", *(f"{name} {shlex.quote(str(value))}" for value in values)]


def lists(data, *names):
    return flag("--dict", *(data / "words" / name for name in names if data))


def board(side, wildcards):
    rng = random.Random(side)
    cells = rng.choices("eeeeaaaiiioootttnnssrrlldcumphgbyf", k=side * side)
    for cell in rng.sample(range(side * side), wildcards):
        cells[cell] = "?"
    rows = ("".join(cells[start : start + side]) for start in range(0, side * side, side))
    return saved(f"board{side}-{wildcards}.txt", rows)


def vocabulary(count):
    words = list(load_words("words").select(lengths=range(4, 11), min_score=50))
    return saved(f"vocabulary{count}.txt", (f"{word}\tIts clue" for word in random.Random(1).sample(words, count)))


def kakuro(size, difficulty):
    made = timed(
        PUZZLE, "kakuro", "generate", "--size", size, "--difficulty", difficulty, "--seed", 1, "--format", "json"
    )
    return saved(f"kakuro{size}{difficulty}.json", [json.dumps(json.loads(made.out))])


def crossword_sweeps(data):
    words, floors = lists(data, "stwl.dict", "enable2k.txt"), flag("--min-score", 0, 50, 60)
    grids = [f"--grid {name}" for name in ("themed15", "open5", "blocks8", "themeless15", "sunday21")]
    sizes = flag("--size", 5, 9, 13, 21, 30)
    return {
        "crossword solve": [grids, words, floors, FILL_RULES, ["", "--variety --limit 3", "--all --limit 50"]],
        "crossword solve --count": [
            [f"--grid {name}" for name in ("given4", "open3", "given7")],
            words,
            floors,
            FILL_RULES[:4],
        ],
        "crossword candidates --slot 1A --limit 10": [grids, words, floors, FILL_RULES, flag("--rank", "fill")],
        "crossword why": [grids, words, flag("--min-score", 60, 70), FILL_RULES[:2]],
        "crossword design": [THEMES, sizes[:1] + sizes[3:], words, floors, flag("--symmetry", "mirror")],
        "crossword generate": [sizes, flag("--style", "british"), flag("--difficulty", "easy", "hard"), floors[:3]],
        "crossword freeform": [[str(vocabulary(count)) for count in (10, 30, 100)], flag("--size", 15, 30)],
    }


def other_sweeps(data):
    words = lists(data, "enable2k.txt")
    boards = [str(board(*kind)) for kind in ((4, 0), (4, 3), (5, 8), (10, 0), (10, 20), (100, 0), (100, 200))]
    goals = ["", "--min-words 300", "--max-words 20", "--include puzzle", "--min-points 100 --max-points 110"]
    puzzles = [
        str(kakuro(*kind)) for kind in ((9, "easy"), (9, "expert"), (15, "hard"), (30, "medium"), (30, "expert"))
    ]
    grades = flag("--difficulty", "easy", "hard", "expert")
    return {
        "boggle solve": [boards, words, EDITIONS, flag("--impl", "dlb", "sorted"), flag("--format", "json")],
        "boggle generate": [flag("--size", 3, 5, 10), words, EDITIONS, goals, flag("--count", 20)],
        "kakuro generate": [flag("--size", 4, 5, 7, 15, 30), grades, flag("--max-sum", 15, 25), flag("--count", 10)],
        "kakuro solve": [puzzles, ["", "--unique", "--count"]],
        "kakuro grade": [puzzles],
        "kakuro explain": [puzzles],
        "kakuro hint": [puzzles],
        "dict search": [["c?t", "'*ing'", "--anagram listen", "--regex 'a.*b.*c'"], words, flag("--sort", "score")],
        "dict theme": [["--hidden cat", "--change :s", "--change b:p", "--with ball"], words, flag("--length", 15)],
    }


def requests(dimensions):
    """Each pair of dimensions takes all of its values, while the others keep their first."""
    found = {}
    for pair in combinations(range(len(dimensions)), min(2, len(dimensions))):
        choices = [values if index in pair else values[:1] for index, values in enumerate(dimensions)]
        found |= dict.fromkeys(product(*choices))
    return list(found)


def run(verb, request, seed=1):
    """Not every verb has a seed or threads."""
    more = ["--jobs", 1] * (not verb.startswith(("dict", "kakuro e", "kakuro h", "crossword f")))
    more += ["--seed", seed] * is_seeded(verb)
    ran = timed(PUZZLE, *shlex.split(" ".join([verb, *request])), *more, cap=CAP)
    assert ran.code >= 0 or ran.code == -signal.SIGKILL, f"{verb} {request} died of signal {-ran.code}"
    return ran


def is_seeded(verb):
    return verb.startswith("crossword") or "generate" in verb


def sweep(verb, dimensions, pool):
    asked = requests(dimensions)
    runs = dict(zip(asked, pool.map(partial(run, verb), asked), strict=True))
    costs = {request: ran.cpu for request, ran in runs.items() if ran.code != 2}  # Some pairs are refused.
    assert costs, f"{verb}: {runs[asked[0]].err}"
    row(verb, f"{len(costs)} requests", f"median {median(costs.values()):.2f} s", f"most {max(costs.values()):.2f} s")
    for request, cost in sorted(costs.items(), key=lambda item: -item[1]):
        near = [costs[other] for other in costs if sum(a != b for a, b in zip(request, other, strict=True)) == 1]
        if near and (cost > CLIFF * median(near) or runs[request].capped):
            ending = "stopped" if runs[request].capped else f"exit {runs[request].code}"
            row("", " ".join(filter(None, request)), f"{cost:.1f} s, {ending}", f"{cost / median(near):.0f} times")
    for request in (asked[0], max(costs, key=lambda each: costs[each] * (costs[each] < CAP / 5))) * is_seeded(verb):
        seconds = [ran.cpu for ran in pool.map(partial(run, verb, request), SEEDS)]
        row("", " ".join(filter(None, request)), "slowest seed", f"{max(seconds) / median(seconds):.1f} times")


def sweeping(sweeps_of, start):
    def benchmark(data):
        with ThreadPoolExecutor(cpu_count()) as pool:  # Only CPU time is compared, and only by factors of ten.
            for verb, dimensions in sweeps_of(data).items():
                if verb.startswith(start):
                    sweep(verb, dimensions, pool)

    return benchmark


if __name__ == "__main__":
    verbs = ("solve", "candidates", "why", "design", "generate", "freeform")
    benchmarks = {verb: sweeping(crossword_sweeps, f"crossword {verb}") for verb in verbs}
    choose(__doc__, benchmarks | {name: sweeping(other_sweeps, name) for name in ("boggle", "kakuro", "dict")})
