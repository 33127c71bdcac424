"""A small call of every verb, as a function takes it and as a command line."""

from pathlib import Path

from tests.signatures import VERBS

PUZZLE_FLAGS = {"boggle": "--grid", "crossword": "--grid", "kakuro": "--constraints"}
FILES = {
    "words.txt": "cat;60\ncow;70\ntie\nwee;40\ncot\nrain\nsatin;20\nten\nnet\n",
    "mine.txt": "ice cream;70\ncat;ban\n",
    "board.txt": "rwkb\ntasl\nytik\neaan\n",
    "boards.txt": "ca/tx\nab/c\nte/nx\n",
    "answer.txt": "rain 1 4 SSS\ncat 1 1 RR\n",
    "one.txt": "rain\nsatin\n",
    "two.txt": "rain\nzoo\n",
    "grid.txt": ".A.\n.#.\n...\n",
    "fill.txt": "CAT\nScore: 60\n",
    "square.txt": "ore\nwed\ncow\nare\nted\n",
    "corner.txt": "S...\n....\n....\n....\n",
    "open.txt": "c..\n",
    "stuck.txt": "QA.\n.#.\n...\n",
    "digits.txt": ".64.\n****\n****\n.**.\n",
    "begun.txt": ".*4.\n****\n****\n.**.\n",
    "cow.txt": "COW\n",
    "class.csv": "cat,Lap warmer\ncow,Dairy animal\n",
    "words.csv": "cow,Dairy animal\ncow,Intimidate\n",
    "two.json": '{"width": 2, "height": 1, "constraints": [[1, 1, 2, 1, 4]]}\n',
    "many.jsonl": '{"width": 2, "height": 1, "constraints": [[1, 1, 2, 1, 4], [1, 1, 1, 2, 3]]}\n{oops\n'
    '{"width": 2, "height": 1, "constraints": [[1, 1, 2, 1, 4], [1, 1, 1, 2, 2]]}\n',
}
LIST = {"dictionary": "words.txt"}
# A verb, its positional arguments in Python, and its keywords.
CALLS = [
    ("boggle solve", [Path("board.txt")], {**LIST, "min_length": 4, "sort": "length"}),
    ("boggle solve", [Path("boards.txt")], {**LIST, "impl": "dlb"}),
    ("boggle check", [Path("board.txt"), ["rain", "cat", "zoo"]], LIST),
    ("boggle verify", [Path("board.txt"), Path("answer.txt")], LIST),
    ("boggle round", [Path("board.txt"), ["one.txt", "two.txt"]], {**LIST, "missed": 1}),
    ("boggle score", [Path("boards.txt")], {**LIST, "rules": "classic"}),
    ("boggle generate", [], {**LIST, "count": 2, "seed": 4, "include": ["cat"]}),
    ("boggle optimize", [], {**LIST, "size": "2x2", "stop_at": 1, "seed": 1, "jobs": 1}),
    ("kakuro solve", [Path("sample")], {"count": True}),
    ("kakuro solve", [Path("two.json")], {"unique": True}),
    ("kakuro solve", [Path("many.jsonl")], {}),
    ("kakuro generate", [], {"size": "4x4", "count": 2, "difficulty": "easy", "seed": 3}),
    ("kakuro grade", [Path("many.jsonl")], {}),
    ("kakuro explain", [Path("sample")], {"steps": 3}),
    ("kakuro verify", [Path("sample"), Path("digits.txt")], {}),
    ("kakuro hint", [Path("sample")], {"filled": Path("begun.txt")}),
    ("kakuro combos", [20, 4], {"with_": [9], "without": [1]}),
    ("kakuro convert", [Path("sample")], {"to": "kak"}),
    ("crossword solve", [Path("grid.txt")], {**LIST, "best": True, "jobs": 1}),
    ("crossword solve", [Path("open.txt")], {**LIST, "all": True, "exclude": ["c o w"]}),
    ("crossword solve", [Path("open.txt")], {**LIST, "count": True, "min_score": 60}),
    ("crossword solve", [Path("stuck.txt")], LIST),
    ("crossword verify", [Path("open.txt"), Path("fill.txt")], {**LIST, "best": True, "jobs": 1}),
    ("crossword candidates", [Path("open.txt")], {**LIST, "slot": "1A", "limit": 2}),
    ("crossword candidates", [Path("stuck.txt")], {**LIST, "slot": "1D"}),
    ("crossword candidates", [Path("open.txt")], {**LIST, "slot": "1A", "rank": "fill"}),
    ("crossword why", [Path("stuck.txt")], {**LIST, "jobs": 1}),
    ("crossword check", [Path("grid.txt")], {"allow_unchecked": True}),
    ("crossword convert", [Path("grid.txt")], {"clear": True}),
    ("crossword design", [["cat"]], {"dictionary": "square.txt", "size": "3x3", "seed": 1, "jobs": 1}),
    ("crossword design", [], {"grid": Path("corner.txt"), "count": 2, "seed": 1, "jobs": 1}),
    ("crossword generate", [], {"size": "4x4", "count": 2, "difficulty": "hard", "seed": 1, "jobs": 1}),
    ("crossword freeform", [Path("class.csv")], {"seed": 1, "size": "9x9"}),
    ("crossword clue", [Path("cow.txt")], {"sources": ["words.csv"], "enumerate": True}),
    ("crossword clue", [Path("cow.txt")], {"sources": ["words.csv"], "suggest": "1A"}),
    ("dict lookup", [["ca", "cat"]], {**LIST, "delete": ["cat"]}),
    ("dict search", ["c?t"], {**LIST, "sort": "word"}),
    ("dict search", ["zz"], LIST),
    ("dict search", [], {**LIST, "regex": "^c.*t$", "length": "3-4"}),
    ("dict theme", [], {"dictionary": "mine.txt", "hidden": ["cecr"]}),
    ("dict theme", [], {**LIST, "change": "a:o", "limit": 1}),
    ("dict tree", ["c"], {**LIST, "depth": 1}),
    ("dict search", [], {**LIST, "anagram": "t?c"}),
    ("dict set", ["mine.txt", "ice cream", 70], {}),
    ("dict ban", ["mine.txt", "cat"], {}),
    ("dict info", [], LIST),
]
RENAMED = {"--dict": "dictionary", "--with": "with_", "--from": "sources"}


def keyword_of(flag):
    return RENAMED.get(flag) or flag.removeprefix("--").replace("-", "_")


def flag_of(keyword):
    return next((flag for flag, name in RENAMED.items() if name == keyword), "--" + keyword.replace("_", "-"))


def command_line(verb, arguments, options):
    flags = {keyword_of(option.opts[-1]): option.opts[-1] for option in VERBS[tuple(verb.split())].params}
    line = verb.split()
    for argument in arguments:
        flag = PUZZLE_FLAGS.get(line[0])
        line += [flag] if argument is arguments[0] and isinstance(argument, Path) and flag in flags.values() else []
        line += argument if isinstance(argument, list) else [argument]
    for name, value in options.items():
        for each in value if isinstance(value, list) else [value]:
            line += [flags[name]] if each is True else [flags[name], each]
    return line
