"""What `puzzle mark` adds to the running of a class's programs: 40 trivial ones on 17 boards, against a shell loop.

A data folder has `course/dict8.txt` and the boards beside it. Each program prints a stored answer. In a varied class
no two print the same text, so that every run is judged afresh.
"""

import shlex
import sys
from statistics import median

from puzzlecli import bundled, crossword
from tests.benchmarks.harness import PUZZLE, SCRATCH, choose, row, saved, timed

STUDENTS, BOARDS, PAIRS = 40, 17, 3
LOOP = 'for program in {programs}; do for board in {boards}; do {runner} "$program" "$board"; done; done'
LANGUAGES = {
    "python": (
        [sys.executable, "-S"],
        "import sys",
        "print({banner!r} + open({folder!r} + sys.argv[1].split('/')[-1]).read())",
    ),
    "shell": (["sh"], "printf {banner!r}", 'cat {folder}"${{1##*/}}"'),
}


def course(data):
    """The word list and the boards. Their answers are left in a folder, under the boards' names."""
    if data:
        words, boards = data / "course/dict8.txt", [data / "course/sample.txt", *sorted(data.glob("course/test*.txt"))]
    else:
        slow = ("open6", "open7", "open8", "sunday21", "themeless15")
        words = bundled.word_lists()["crossword"]
        boards = [path for name, path in bundled.boards("crossword").items() if name not in slow][:BOARDS]
    (SCRATCH / "answers").mkdir(exist_ok=True)
    for board in boards:
        saved(f"answers/{board.name}", [str(crossword.solve(board, dictionary=words)).strip() or "No solution"])
    return words, boards


def compare(language, data):
    words, boards = course(data)
    runner, *lines = LANGUAGES[language]
    row("Class", "Loop", "puzzle mark", "Median ratio", "Range", "Added to a run, ms")
    for kind, banner in {"alike": "", "varied": "Took {} ms\n"}.items():
        fields = [{"banner": banner.format(number), "folder": f"{SCRATCH}/answers/"} for number in range(STUDENTS)]
        programs = [saved(f"s{at:02}", [line.format(**each) for line in lines]) for at, each in enumerate(fields)]
        loop = LOOP.format(programs=joined(programs), boards=joined(boards), runner=joined(runner))
        order = [PUZZLE, "mark", "crossword", *programs, *(f"--case={board}" for board in boards), "--dict", words]
        pairs = []
        for _ in range(PAIRS):
            plain = timed("bash", "-c", loop)
            marked = timed(*order, "--jobs", 1, "--run", joined(runner) + " {submission} {case}")
            assert marked.out.count("\tcorrect\t") == STUDENTS * len(boards), marked.err
            pairs.append((plain.wall, marked.wall))
        ratios, (alone, judged) = [b / a for a, b in pairs], map(median, zip(*pairs, strict=True))
        added = 1000 * (judged - alone) / (STUDENTS * len(boards))
        row(kind, alone, judged, median(ratios), f"{min(ratios):.2f}-{max(ratios):.2f}", added)


def joined(words):
    return shlex.join(map(str, words))


if __name__ == "__main__":
    choose(__doc__, {name: lambda data, name=name: compare(name, data) for name in LANGUAGES})
