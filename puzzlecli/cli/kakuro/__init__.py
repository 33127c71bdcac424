"""`puzzle kakuro` and its verbs."""

from puzzlecli.cli.groups import group

commands = group(
    "kakuro",
    "Solve, generate, grade and explain Kakuro puzzles.",
    {
        "solve": "kakuro.solve:solve",
        "generate": "kakuro.generate:generate",
        "grade": "kakuro.grade:grade",
        "explain": "kakuro.explain:explain",
        "convert": "kakuro.convert:convert",
    },
)
