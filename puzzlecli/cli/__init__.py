"""The `puzzle` command: made from the verbs of each puzzle. Only this package prints or exits."""
