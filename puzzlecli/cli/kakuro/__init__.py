"""`puzzle kakuro` and its verbs."""

from puzzlecli.cli.groups import group

commands = group("kakuro", "Solve Kakuro puzzles.", {"solve": "kakuro.solve:solve"})
