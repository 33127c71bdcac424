"""The `puzzle` command: a module of thin verbs for each puzzle. Only this package prints or exits."""
