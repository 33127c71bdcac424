"""`puzzle dict` and its verbs."""

from puzzlecli.cli.groups import group

commands = group("dict", "Look into word lists.", {"lookup": "dictionary.lookup:lookup"})
