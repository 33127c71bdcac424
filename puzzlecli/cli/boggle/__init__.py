"""`puzzle boggle` and its verbs."""

from puzzlecli.cli.groups import group

commands = group(
    "boggle",
    "Find, score and check the words on Boggle boards, and make new boards.",
    {verb: f"boggle.{verb}:{verb}" for verb in ("solve", "check", "score", "generate", "optimize")},
)
