"""The `puzzle` command: one thin module a verb. Only this package prints or exits."""
