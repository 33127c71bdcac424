"""`puzzle crossword design` beside the published grids of the same themes. Every grid is checked, outside the timing.

A data folder has `words/stwl50.txt`, and `design/` with `themes.jsonl`, `sundays.jsonl` and `themeless.jsonl`, whose
lines have a `theme` and the published `words`, `blocks` and `threes`. docs/performance.md names their sources.
"""

import json
from statistics import mean, median

from puzzlecli import load_words
from tests.benchmarks.harness import PUZZLE, choose, row, saved, timed

OWN_THEMES = {
    "themes": [
        ["SNOWANGELS", "HOTCHOCOLATE", "SLEIGHRIDE"],
        ["REDHERRING", "GREENLIGHT", "BLUEPRINT", "GOLDMEDAL"],
        ["ONCEINABLUEMOON", "UNDERTHEWEATHER", "RAINCHECK"],
        ["BANANASPLIT", "APPLESTRUDELS", "CHERRYTARTS"],
    ],
    "sundays": [["THELASTSTRAW", "APIECEOFCAKE", "ONCEINABLUEMOON", "UNDERTHEWEATHER", "SPILLTHEBEANS"]],
    "themeless": [["SECONDNATURE", "RAINORSHINE"], ["TIMECAPSULE", "DRESSEDDOWN"]],
}
COUNTS = ("words", "blocks", "threes")


def cases(data, name):
    if data:
        return [json.loads(line) for line in (data / f"design/{name}.jsonl").read_text().splitlines()]
    return [{"theme": theme} for theme in OWN_THEMES[name]]


def word_list(data):
    return data / "words/stwl50.txt" if data else "crossword"


def designed(theme, words, listed, side, most_words):
    """A design's counts and the CPU seconds of its whole process; None if the search ran out."""
    options = ["--dict", words, "--size", side, "--max-words", most_words, "--seed", 1, "--jobs", 1]
    run = timed(PUZZLE, "crossword", "design", *theme, *options, "--format", "json")
    if run.code == 3:
        return None
    rows = json.loads(run.out)["grid"]
    across = [word for line in rows for word in line.split("#") if word]
    entries = across + [word for line in zip(*rows, strict=True) for word in "".join(line).split("#") if word]
    assert set(theme) <= set(across) and len(entries) <= most_words, "the theme or the limit was not kept"
    assert all(word in listed for word in set(entries) - set(theme)), "an entry is no word"
    assert timed(PUZZLE, "crossword", "check", "--grid", saved("design.txt", rows)).code == 0, "the grid has a fault"
    counts = len(entries), "".join(rows).count("#"), sum(len(word) == 3 for word in entries)
    return {**dict(zip(COUNTS, counts, strict=True)), "cpu": run.cpu}


def compare(data, name, side, most_words):
    """Prints the means, and returns the median CPU seconds."""
    words, given = word_list(data), cases(data, name)
    listed = load_words(str(words))
    made = list(filter(None, (designed(case["theme"], words, listed, side, most_words) for case in given)))
    row(f"{side}x{side}, at most {most_words} words", "Made", "Median s", "Longest s", *map(str.capitalize, COUNTS))
    if data:
        row("As published", "", "", "", *(f"{mean(case[count] for case in given):.1f}" for count in COUNTS))
    if not made:
        row("Designed", f"0 of {len(given)}")
        return float("nan")
    seconds, means = [each["cpu"] for each in made], [f"{mean(each[count] for each in made):.1f}" for count in COUNTS]
    row("Designed", f"{len(made)} of {len(given)}", median(seconds), max(seconds), *means)
    return median(seconds)


def dailies(data):
    seconds = compare(data, "themes", 15, 78)
    plain = timed(PUZZLE, "crossword", "--grid", "themed15", "--dict", word_list(data), "--jobs", 1, runs=5)
    assert plain.code == 0
    print(
        f"\nA plain fill of themed15 takes {plain.cpu:.3g} s; the median design, {seconds / plain.cpu:.1f} times that"
    )


def crowded(data):
    """The three themes with the most letters, and then the largest grid, from the bundled list."""
    themes = sorted((case["theme"] for case in cases(data, "themes")), key=lambda theme: -len("".join(theme)))[:3]
    row("Letters", "Seconds")
    for theme in themes:
        row(len("".join(theme)), designed(theme, "crossword", load_words("crossword"), 15, 78)["cpu"])
    run = timed(PUZZLE, "crossword", "design", "--size", 30, "--seed", 1, "--jobs", 1)
    assert run.code == 0
    row("30x30", run.cpu)


def sundays(data):
    compare(data, "sundays", 21, 140)


def themelesses(data):
    for most_words in (70, 66):
        compare(data, "themeless", 15, most_words)


if __name__ == "__main__":
    choose(__doc__, {"dailies": dailies, "crowded": crowded, "sundays": sundays, "themelesses": themelesses})
