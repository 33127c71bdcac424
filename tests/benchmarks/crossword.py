"""The crossword filler beside Qxw, blacksquare and CP-SAT. Every fill is checked here, outside the timing.

A data folder has `grids/*.txt`, `words/stwl50.txt`, `words/stwl.dict`, and `course/` with `dict8.txt`, its boards
and `expected.tsv`. docs/performance.md names their sources.
"""

import json
import statistics
import zlib
from pathlib import Path

from puzzlecli import load_words
from tests.benchmarks import crossword_peers as peers
from tests.benchmarks.harness import PUZZLE, SCRATCH, choose, row, saved, timed

BOARDS = Path(__file__).parents[2] / "boards/crossword"
PEER_CAP = 20  # Seconds. A capped run counts as this, which favours the peer.


def newspaper(data):
    """A word file, and the grids."""
    if data:
        return data / "words/stwl50.txt", sorted((data / "grids").glob("*.txt"))
    return saved("words.txt", load_words("crossword")), [BOARDS / f"{name}.txt" for name in ("daily15", "sunday21")]


def course(data):
    """A word file, and the boards with their known counts and best scores."""
    if data:
        known = [line.split("\t") for line in (data / "course/expected.tsv").read_text().splitlines()[1:]]
        return data / "course/dict8.txt", {data / f"course/{name}.txt": answers for name, *answers in known}
    common = saved("common.txt", (word for word, score in load_words("words").items() if score >= 55))
    return common, dict.fromkeys(BOARDS / f"{name}.txt" for name in ("open4", "sample", "given4", "unfillable5"))


def ours(words, grid, *options, jobs=1, **limits):
    return timed(
        PUZZLE, "crossword", *options, "--dict", words, "--grid", grid, "--jobs", jobs, "--format", "json", **limits
    )


def rows_of(grid):
    return json.loads(timed(PUZZLE, "crossword", "convert", "--grid", grid, "--format", "json").out)["grid"]


def verified(fill, given, listed, repeats=False):
    """The fill's entries, once it is known to be legal."""
    assert all(old in (".", new) for old, new in zip("".join(given), "".join(fill), strict=True)), "a cell changed"
    words = peers.entries(fill)
    assert len(words) == len(peers.entries(given)), "a block was added"
    assert all(word in listed for word in set(words) - set(peers.entries(given))), "an entry is no word"
    assert repeats or len(set(words)) == len(words), "an entry is repeated"
    return words


def first_fill(data):
    """CPU seconds of the whole process. A peer may repeat an entry."""
    words, grids = newspaper(data)
    listed, ratios = load_words(str(words)), []
    row("Grid", "puzzle", "Qxw", "blacksquare")
    for grid in grids:
        given, mine = rows_of(grid), ours(words, grid, runs=3)
        verified(json.loads(mine.out)["grid"], given, listed)
        qxw = timed(*peers.qxw_command(words, given, SCRATCH / "deck.qxd"), cap=PEER_CAP)
        other = timed(*peers.script_command("blacksquare", words, given), cap=PEER_CAP)
        if not qxw.capped:
            verified(peers.qxw_rows(qxw.out, given), given, listed, repeats=True)
        if not other.capped:
            verified(other.out.split(), given, listed, repeats=True)
        row(grid.stem, mine.cpu, *(f"over {run.cpu:.0f}" if run.capped else run.cpu for run in (qxw, other)))
        ratios.append((qxw.cpu / mine.cpu, other.cpu / mine.cpu))
    row("Ratio, geometric mean", 1, *map(statistics.geometric_mean, zip(*ratios, strict=True)))
    row("Ratio, least", 1, *map(min, zip(*ratios, strict=True)))


def seeds(data):
    """CPU seconds of the whole process, over 20 seeds."""
    words, grids = newspaper(data)
    listed = load_words(str(words))
    row("Grid", "Median", "Slowest", "Ratio")
    for grid in grids:
        given, runs = rows_of(grid), [ours(words, grid, "--seed", seed) for seed in range(20)]
        for run in runs:
            verified(json.loads(run.out)["grid"], given, listed)
        median, slowest = statistics.median(run.cpu for run in runs), max(run.cpu for run in runs)
        row(grid.stem, median, slowest, slowest / median)


def proofs(data):
    """CPU seconds of the whole process."""
    words, boards = course(data)
    listed, spent = load_words(str(words)), []
    row("Board", "Best", "Seconds", "Fills", "Seconds")
    for board, expected in boards.items():
        best, count = ours(words, board, "--best"), ours(words, board, "--count")
        record, counted = json.loads(best.out), json.loads(count.out)
        assert counted["exact"] and (record["status"] == "no_solution" or record["optimal"])
        assert expected in (None, [str(counted["count"]), str(record.get("score", ""))])
        if counted["count"]:
            verified(record["grid"], rows_of(board), listed, repeats=True)
        row(board.stem, record.get("score", "none"), best.cpu, counted["count"], count.cpu)
        spent.append((best.cpu, count.cpu))
    row("All", "", sum(best for best, _ in spent), "", sum(count for _, count in spent))
    peer = timed(*peers.script_command("cp_sat", words, ["...."] * 4))
    row("CP-SAT, open 4x4", peer.out.strip() or peer.err[-80:], peer.cpu, "", "")


def dlb_alone(data):
    """The exercise's own command, which no other method joins."""
    words, boards = course(data)
    runs = [ours(words, board, "--impl", "dlb", "--best", "--search", "prefix") for board in boards]
    for run, expected in zip(runs, boards.values(), strict=True):
        assert expected is None or expected[1] == str(json.loads(run.out).get("score", ""))
    row("Boards", "Seconds in all", "Most")
    row(len(runs), sum(run.cpu for run in runs), max(run.cpu for run in runs))


def auto(data):
    """CPU seconds of `auto` over those of the better of `prefix` and `propagate`: the worst board for each question."""
    (short_words, boards), (words, grids) = course(data), newspaper(data)
    questions = [(goal, short_words, boards) for goal in ([], ["--best"], ["--count"])] + [([], words, grids)]
    row("Question", "Boards", "Worst", "Ratio")
    for goal, word_file, files in questions:
        ratios = {}
        for file in files:
            mine = ours(word_file, file, *goal, runs=2)
            singles = [
                ours(word_file, file, *goal, "--search", name, cap=2 * mine.wall) for name in ("prefix", "propagate")
            ]
            ratios[file.stem] = mine.cpu / min(run.cpu for run in singles)
        row(" ".join(goal) or "first fill", len(files), max(ratios, key=ratios.get), max(ratios.values()))


def quality(data):
    """The mean word score, when scores are spread evenly and arbitrarily over 50 to 100."""
    words, grids = newspaper(data)
    graded = saved(
        "graded.txt", (f"{word};{50 + zlib.crc32(word.encode()) % 51}" for word in words.read_text().split())
    )
    listed = load_words(str(graded))
    grids = [grid for grid in grids if len(peers.slots(rows_of(grid))) in range(76, 79) and "seed" not in grid.stem]
    for label, options, jobs in [
        ("First fill", [], 1),
        *(("--best for 8 s", ["--best", "--timeout", 8], n) for n in (1, 2)),
    ]:
        fills = {grid: json.loads(ours(graded, grid, *options, jobs=jobs).out)["grid"] for grid in grids}
        means = [
            statistics.mean(map(listed.get, verified(fill, rows_of(grid), listed))) for grid, fill in fills.items()
        ]
        row(label, f"--jobs {jobs}", f"{len(grids)} grids", f"{statistics.mean(means):.1f}")


def memory(data):
    """The peak for a 21x21."""
    words, grid = (
        (data / "words/stwl.dict", data / "grids/sunday142_20160508.txt") if data else ("crossword", "sunday21")
    )
    for options, jobs in [([], 1), (["--best", "--timeout", 5], 2), (["--count", "--timeout", 5], 2)]:
        row(
            " ".join(map(str, options)) or "first fill",
            f"--jobs {jobs}",
            f"{ours(words, grid, *options, jobs=jobs).megabytes:.0f} MB",
        )


def workbench(data):
    """CPU of the whole process, in first fills: five varied fills, and 20 candidates for the dearest of six slots."""
    words, grids = newspaper(data)
    row("Grid", "First fill, seconds", "Five fills", "Candidates, median", "Candidates, most")
    for grid in [grid for grid in grids if "seed" in grid.stem] or [BOARDS / "themed15.txt"]:
        first, varied = ours(words, grid, runs=3), ours(words, grid, "--variety", 5, runs=2)
        names = [entry["slot"] for entry in json.loads(first.out)["entries"]]
        asked = [
            ours(words, grid, "candidates", "--slot", name, "--limit", 20, cap=60)
            for name in names[:: len(names) // 6][:6]
        ]
        costs = [run.cpu / first.cpu for run in asked]
        row(grid.stem, first.cpu, varied.cpu / first.cpu, statistics.median(costs), max(costs))


if __name__ == "__main__":
    choose(
        __doc__, {run.__name__: run for run in (first_fill, seeds, proofs, dlb_alone, auto, quality, memory, workbench)}
    )
