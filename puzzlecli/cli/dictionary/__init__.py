"""`puzzle dict` and its verbs."""

from puzzlecli.cli.groups import group

_SUMMARY = """Look into word lists.

Examples:
puzzle dict lookup puzz puzzle
puzzle dict search 'c[ao]?'
puzzle dict info --dict words
"""

commands = group("dict", _SUMMARY, {verb: f"dictionary.{verb}:{verb}" for verb in ("lookup", "search", "info")})
