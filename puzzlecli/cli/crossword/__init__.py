"""`puzzle crossword` and its verbs."""

from puzzlecli.cli.groups import group

commands = group(
    "crossword",
    "Solve Crossword puzzles.",
    {"solve": "crossword.solve:solve", "check": "crossword.check:check", "convert": "crossword.convert:convert"},
)
