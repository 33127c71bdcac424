"""Boggle beside a 26-pointer trie in C and `pyggle`, whole process, with the answers verified.

    python -m tests.benchmarks.boggle [NAME...] [--data DIR]

DIR/words/enable2k.txt is the word list. Without it the bundled list stands in, for which no maxima are
known. The baseline needs a C compiler, and `pyggle` is in the dependency group `peers`. `optimize_5x5` takes one
to eight minutes, and runs only by name.
"""

import random
import statistics
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

from puzzlecli import load_words
from puzzlecli.boggle.generate.dice import dice_of
from puzzlecli.boggle.model import Edition
from tests.benchmarks.harness import PUZZLE, SCRATCH, choose, compare_cores, row, saved, timed
from tests.oracles import boggle as oracle

SAMPLE = "rwkb/tasl/ytik/eaan"
PROVED_MAXIMA = {"3x3": 545, "3x4": 1651, "4x4": 3625}  # For ENABLE2K, by Dan Vanderkam.
RECORD_5X5 = 10_406
OPTIMIZED_COLUMNS = ("Seeds that reach it", "Worst", "Best", "Median CPU s", "Most CPU s", "Median boards scored")
ENDLESS_SECONDS = 10  # For a search that would not end.
PYGGLE = """import sys, pyggle
print(*pyggle.Boggle(sys.argv[2].replace("/", " "), open(sys.argv[1]).read().split()).solve())"""
# Runs the command with one constant changed: its module, its name and its value come first.
WITH_CONSTANT = """import importlib, sys
from puzzlecli.cli.main import main
module, name, value = sys.argv[1:4]
del sys.argv[1:4]
module = importlib.import_module("puzzlecli.boggle." + module)
usual = getattr(module, name)
setattr(module, name, usual if value == "usual" else int(value))
sys.exit(main())"""
DICE = dice_of(Edition.BASIC)


@cache
def word_list(data):
    return data / "words" / "enable2k.txt" if data else saved("words.txt", load_words("words"))


def words_of(data):
    with word_list(data).open() as file:
        yield from map(str.strip, file)


@cache
def rolls(count, row_end=""):
    """A file of 4x4 boards from today's dice."""
    rng = random.Random(count)
    tiles = ("".join(rng.choice(die)[0] for die in rng.sample(DICE, 16)) for _ in range(count))
    return saved(f"rolls{count}{len(row_end)}", (row_end.join(t[i : i + 4] for i in (0, 4, 8, 12)) for t in tiles))


def ours(data, verb, *options):
    run = timed(PUZZLE, "boggle", verb, "--dict", word_list(data), *options)
    assert run.code == 0, run.err
    return run


def baseline(data, boards):
    program, source = SCRATCH / "boggle_trie", Path(__file__).with_name("boggle_trie.c")
    if not program.exists():
        subprocess.run(["cc", "-O3", "-march=native", source, "-o", program], check=True)
    run = timed(program, word_list(data), boards)
    assert run.code == 0, run.err
    return run


def in_turns(*jobs, rounds=3):
    """The best run of each job. They take turns, so that a change in the machine's speed falls on all."""
    return [
        min(runs, key=lambda run: run.cpu)
        for runs in zip(*([job() for job in jobs] for _ in range(rounds)), strict=True)
    ]


def heading(*cells):
    row(*cells)
    row(*["---"] * len(cells))


def memory(data):
    """First, and with the results sent to a file, since a child's peak is never below this process's."""
    heading("Job", "Size", "CPU s", "MB")
    for verb, usual, row_end in (("score", 100_000, ""), ("solve", 5_000, "/")):
        for count in (usual, 10 * usual):
            source = ["--grid"] * (verb == "solve") + [rolls(count, row_end)]
            run = ours(data, verb, *source, "--jobs", 1, "-o", SCRATCH / "out.txt")
            with (SCRATCH / "out.txt").open() as file:
                assert (sum(1 for _ in file) if verb == "score" else 1 + sum(line == "\n" for line in file)) == count
            row(verb, f"{count:,} boards", run.cpu, round(run.megabytes))


def large(data):
    heading("Board", "Words", "CPU s", "MB", "C trie on 100,000 4x4 boards, CPU s")
    jobs, faces = {}, [tile[0] for die in DICE for tile in die]
    for side in (1000, 2000):
        rng = random.Random(side)
        path = saved(f"{side}x{side}.txt", ("".join(rng.choices(faces, k=side)) for _ in range(side)))
        jobs[path] = partial(ours, data, "solve", "--grid", path, "-o", path.with_suffix(".tsv"))
    peer, *runs = in_turns(partial(baseline, data, rolls(100_000)), *jobs.values())
    for path, run in zip(jobs, runs, strict=True):
        row(path.stem, verified(data, path, path.with_suffix(".tsv")), run.cpu, round(run.megabytes), peer.cpu)


def verified(data, path, found):
    """How many words there are. Each path must be legal, and no word of one corner may be missing."""
    rows, answers = path.read_text().split(), [line.split("\t") for line in found.read_text().splitlines()]
    for word, x, y, steps in answers:
        assert oracle.spelt(rows, int(x), int(y), steps) == word, word
    corner = oracle.solve("/".join(line[:5] for line in rows[:5]), words_of(data))
    assert {word for word, *_ in corner} <= {word for word, *_ in answers}
    return f"{len(answers):,}"


def shortcuts(data):
    """Each method for unusual boards, on a board that it exists for, switched on and off. The words must agree."""
    heading("Method", "Board", "On, CPU s", "Off, CPU s", "Ratio")
    rng, faces, usual = random.Random(1), [tile[0] for die in DICE for tile in die], word_list(data)
    rolled = {
        side: saved(f"rolled{side}.txt", ("".join(rng.choices(faces, k=side)) for _ in range(side)))
        for side in (1000, 2000)
    }
    tiled = saved("tiled.txt", [line * 250 for line in ("pers", "latg", "sine", "ters")] * 250)
    uniform, long_word = saved("uniform.txt", ["aaaaa"] * 4 + ["aaaab"]), saved("long.txt", ["a" * 23 + "bb"])
    for method, constant, board, path, words in (
        ("Single-word search", "kernels.all_words_search REPETITIVE_VISITS", "5x5, all a but one", uniform, long_word),
        ("Prefilter", "solver PREFILTER_CELLS", "1000x1000, random", rolled[1000], usual),
        ("Prefilter", "solver PREFILTER_CELLS", "2000x2000, random", rolled[2000], usual),
        ("Periodic corner", "solver PERIODIC_CELLS", "1000x1000, a 4x4 repeated", tiled, usual),
    ):
        command = (sys.executable, "-c", WITH_CONSTANT, *constant.split())
        solve = ("boggle", "--grid", path, "--dict", words, "--timeout", ENDLESS_SECONDS if path == uniform else 500)
        on, off = in_turns(*(partial(timed, *command, value, *solve) for value in ("usual", 1 << 29)), rounds=2)
        assert on.code == 0 and (off.code == 3 or (off.code, off.out) == (0, on.out)), (on.err, off.err)
        over = "over " * (off.code == 3)
        row(method, board, on.cpu, f"{over}{off.cpu:.3g}", f"{over}{off.cpu / on.cpu:.3g}")


def score(data):
    heading("Boards", "C trie, CPU s", "Ours, CPU s", "Boards a second", "Ratio")
    count = 200_000
    mine = partial(ours, data, "score", rolls(count), "--rules", "classic", "--jobs", 1)
    peer, run = in_turns(partial(baseline, data, rolls(count)), mine)
    assert [line.partition("\t")[2] for line in run.out.splitlines()] == peer.out.splitlines()
    row(f"{count:,}", peer.cpu, run.cpu, f"{count / run.cpu:,.0f}", peer.cpu / run.cpu)


def one_board(data):
    heading("Board", "pyggle, CPU s", "Ours, CPU s", "Ratio")
    for board in (SAMPLE, "pers/latg/sine/ters"):
        pyggle = partial(timed, sys.executable, "-c", PYGGLE, word_list(data), board)
        peer, run = in_turns(pyggle, partial(ours, data, "solve", "--board", board))
        assert peer.code == 0, peer.err
        assert run.out.split()[::4] == sorted(word for word in peer.out.split() if len(word) > 1)
        row(board, peer.cpu, run.cpu, peer.cpu / run.cpu)


def two_cores(data):
    heading("Job", "One core, s", "Two cores, s", "Ratio", "Range", "Cores busy")
    jobs = {
        "score, 1,000,000 boards": ("score", rolls(1_000_000)),
        "solve, 40,000 boards": ("solve", "--grid", rolls(40_000, "/")),
        "generate, 10,000,000 rolls": ("generate", "--count", 10_000_000, "--seed", 1),
        "generate, 5,000 boards of 500 words": ("generate", "--count", 5000, "--min-words", 500, "--seed", 1),
    }
    for name, job in jobs.items():
        compare_cores(name, partial(ours, data, *job, "--jobs"))


def optimized(data, size, goal, seeds, seconds):
    scores, times, boards = [], [], []
    for seed in seeds:
        options = ("--rules", "classic", "--size", size, "--seed", seed, "--timeout", seconds, "--jobs", 1)
        run = ours(data, "optimize", *options, "--stats", *(["--stop-at", goal] if data else []))
        board, words, points = run.out.split()
        assert oracle.totals(board, words_of(data), "classic") == (int(words), int(points))
        scores.append(int(points))
        times.append(run.cpu)
        boards.append(int(run.err.partition("nodes\t")[2].split()[0]))
    reached = f"{scores.count(goal)} of {len(scores)}" if data else "unknown"
    costs = (statistics.median(times), max(times), f"{statistics.median(boards):,.0f}")
    row(size, goal if data else "unknown", reached, min(scores), max(scores), *costs)


def wildcards(data):
    heading("Board", "Words", "CPU s")
    for board in ("s?r?t/?e?a?/l?n?i/?o?d?/c?m?e", "?sboi/t?it?/ii??i/a?sr?/f??ed", "rwkb/t?sl/yt?k/eaan"):
        run = timed(PUZZLE, "boggle", "--dict", word_list(data), "--board", board, "--jobs", 1, runs=3)
        assert run.code == 0
        row(board, run.out.count("\n"), run.cpu)


def optimize(data):
    heading("Size", "Proved maximum", *OPTIMIZED_COLUMNS)
    for size, best in PROVED_MAXIMA.items():
        optimized(data, size, best, range(1, 11), 120 if data else 1)


def optimize_5x5(data):
    heading("Size", "Record", *OPTIMIZED_COLUMNS)
    optimized(data, "5x5", RECORD_5X5, range(1, 11), 45 if data else 5)


if __name__ == "__main__":
    jobs = (memory, large, shortcuts, score, one_board, wildcards, two_cores, optimize, optimize_5x5)
    choose(__doc__, {job.__name__: job for job in jobs}, slow=["optimize_5x5"])
