"""`puzzle boggle` and its verbs."""

from puzzlecli.cli.groups import group

commands = group("boggle", "Solve Boggle puzzles.", {"solve": "boggle.solve:solve"})
