"""`puzzle crossword` and its verbs."""

from puzzlecli.cli.groups import group

commands = group(
    "crossword",
    "Fill crossword grids, and prove their best fill or their count.",
    {verb: f"crossword.{verb}:{verb}" for verb in ("solve", "candidates", "why", "check", "convert")},
)
