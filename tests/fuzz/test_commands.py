"""Every verb, on damaged files and with odd options. Flags, choices and numbers are read from the command itself."""

import json
import os
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import note
from typer import Context

from tests import signatures
from tests.fuzz.damage import NUMBERS, TOKENS, damaged
from tests.fuzz.samples import Samples

VERBS = {path: verb for path, verb in signatures.VERBS.items() if path != ("mark",)}  # It would run what it is given.
SUFFIXES = {"crossword": [".puz", ".ipuz", ".xd", ".txt"], "kakuro": [".kak", ".kakuro", ".json"]}
SIZES = ["1", "2", "3", "4", "5x4", "1x9", "9x1", "2x33", "8x8", "9", "0", "3x0", "999999999", "4x", "-4"]
FEW = [1, 2, 3, 3, 0, -1]  # For options with which a large number rightly means a long wait.
LEFT_OUT = ("--scheduler", "--checkpoint", "--trace", "--keep", "--redo", "files")  # The first is an address.
ARGUMENTS = [token for token in TOKENS if "\0" not in token] + ["\udcff"]  # All that a shell can pass.


class CommandLine:
    """Damages the files or the options, but seldom both: the first refusal would hide the rest."""

    def __init__(self, rng, path, puzzle):
        self.rng, self.path, self.puzzle, self.samples = rng, path, puzzle, Samples(rng)
        self.kind = rng.choice(["crossword", "boggle", "kakuro"]) if path == ("bench",) else path[0]
        self.spoilt = rng.choice(["", "", "puzzle", "puzzle", "puzzle", "words", "options"])
        self.texts = {
            "--grid": self.puzzle_file,
            "--constraints": self.puzzle_file,
            "file": self.word_file,
            "--from": lambda: self.saved("clues.csv", self.samples.clue_table(), "words"),
            "--dict": self.word_file,
            "players": lambda: self.saved(f"p{rng.randrange(9)}.txt", self.samples.word_list(), "puzzle"),
            "answer": lambda: self.saved("answer.txt", self.answer(), "puzzle"),
            "--exclude-from": self.word_file,
            "--letter-points": lambda: self.saved("points.txt", self.samples.points_file(), "words"),
            "--theme-from": self.word_file,
            "theme": lambda: self.odd(self.samples.word()),
            "--board": lambda: self.odd(self.samples.boggle_line()),
            "--size": lambda: rng.choice(SIZES),
            "--filled": lambda: self.saved("digits.txt", self.samples.kakuro_digits(), "puzzle"),
            "--plot": lambda: "out.svg",
            "--impl": lambda: self.odd("trie,dlb"),
            "-o": lambda: "out" + rng.choice(["", ".json", ".svg", ".pdf", *SUFFIXES.get(self.kind, [])]),
            "pattern": lambda: self.odd("".join(rng.choice(["?", "*", "a", "[a-c]", "[^a]"]) for _ in range(3))),
            **dict.fromkeys(["--slot", "--region"], lambda: self.odd(rng.choice(["1A", "1A", "1d", "2D", "4-across"]))),
            **dict.fromkeys(
                [
                    "--show",
                    "--include",
                    "--exclude",
                    "--delete",
                    "--title",
                    "--author",
                    "words",
                    "texts",
                    "word",
                    "prefix",
                    "--anagram",
                    "--keep-letters",
                ],
                lambda: self.odd(self.samples.word()),
            ),
        }
        self.texts |= {"--suggest": self.texts["--slot"], "--contact": self.texts["--title"]}
        self.texts |= dict.fromkeys(["more", "--hidden", "--with"], self.texts["word"])
        self.texts |= {
            "--regex": lambda: self.odd(rng.choice(["^a", r"(.)\1", "[b-d]{2,}$"])),
            "--length": lambda: self.odd(rng.choice(["3", "2-5", "4-", "-3"])),
            "--change": lambda: self.odd(rng.choice([":a", "b:", "a:b"])),
        }
        if path == ("crossword", "freeform"):
            self.texts["words"] = lambda: self.saved("class.csv", self.samples.clue_table(), "puzzle")
        if path == ("boggle", "score"):
            self.texts["--grid"] = lambda: self.saved("boards.txt", self.samples.boggle_batch(), "puzzle")

    def arguments(self):
        arguments = list(self.path)
        for parameter in VERBS[self.path].params:
            name = parameter.opts[0]
            if self.is_wanted(parameter):
                for _ in range(self.rng.choice([1, 1, 2]) if parameter.multiple or parameter.nargs < 0 else 1):
                    if getattr(parameter, "is_flag", False):
                        arguments.append(self.rng.choice([name, *parameter.secondary_opts]))
                    elif (value := self.value(name, parameter)) is not None:
                        arguments += [name, value] if name.startswith("-") else [value]
        return [str(argument) for argument in arguments]

    def is_wanted(self, parameter):
        name = parameter.opts[0]
        if name == "--dict":
            return self.kind != "kakuro"
        if name in ("--board", "--grid") and self.path[0] == "boggle":
            return (name == "--board") == (self.spoilt == "options")
        usual = name in ("--from", "--grid", "--constraints", "file", "--timeout", "--puzzle", "--runs", "--seed")
        return usual or parameter.required or self.rng.randrange(2 if name == "--format" else 8) == 1

    def value(self, name, parameter):
        rng, is_odd = self.rng, self.spoilt == "options"
        if name == "--puzzle":
            return self.kind
        if name == "--timeout":
            return rng.choice([0.03, 0.03, "1e-300", "nan", 0] if is_odd else [0.03])
        if choices := parameter.shell_complete(Context(VERBS[self.path]), ""):
            return rng.choice(choices).value
        if parameter.type.name == "int":
            return rng.choice(NUMBERS if is_odd and name not in ("--count", "--runs") else FEW[: 6 if is_odd else 4])
        return None if name in LEFT_OUT or parameter.type.name == "float" else self.texts[name]()

    def odd(self, text):
        if self.spoilt != "options":
            return text
        at = self.rng.randint(0, len(text))
        return text[:at] + self.rng.choice(ARGUMENTS) + self.rng.choice(["", text[at:]])

    def answer(self):
        samples = self.samples
        return {"boggle": samples.boggle_answer, "kakuro": samples.kakuro_digits}.get(self.kind, samples.grid)()

    def word_file(self):
        return self.saved(self.rng.choice(["words.txt", "more.dic"]), self.samples.word_list(), "words")

    def puzzle_file(self):
        content = getattr(self.samples, self.kind)()
        if self.kind in SUFFIXES and self.rng.randrange(2):
            content = self.converted(self.saved("plain", content, None)) or content
        odd_name = "[red]\x1b.puz" if os.name == "posix" else "[red].puz"
        return self.saved(self.rng.choice(["given", "given.xd", odd_name]), content, "puzzle")

    def converted(self, name):
        if self.kind == "kakuro":
            form = self.rng.choice(["backslash", "kak", "puzzlekit", "url"])
            return self.puzzle("kakuro", "convert", "--constraints", name, "--to", form).out
        target = Path("converted" + self.rng.choice(SUFFIXES["crossword"]))
        return self.puzzle("crossword", "convert", "--grid", name, "-o", target).code == 0 and target.read_bytes()

    def saved(self, name, content, part):
        data = damaged(self.rng, content) if part == self.spoilt else content
        Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
        note(f"{name!r}: {data!r}")
        return name


def attempt(rng, path, puzzle):
    for old in Path().iterdir():
        old.unlink()
    arguments = CommandLine(rng, path, puzzle).arguments()
    note(f"puzzle {arguments}")
    ran = puzzle(*arguments)
    assert ran.code in (0, 1, 2, 3)
    assert ran.code != 2 or ran.err
    assert "internal fault" not in ran.out + ran.err
    assert "out of memory" not in ran.err
    assert (ran.out + ran.err).replace("\n", "").replace("\t", "").replace("\u00a0", "").isprintable()
    assert not list(Path().glob(".puzzle-*"))
    if "--format json" in " ".join(arguments) and not {"-o", "--to"} & set(arguments):
        assert ran.out
        assert all(isinstance(json.loads(line), dict) for line in ran.out.split("\n")[:-1])
    if Path("out.svg").exists():
        ElementTree.parse("out.svg")


@pytest.mark.parametrize("path", VERBS, ids="-".join)
def test_a_verb_ends_with_an_answer_or_a_message(fuzz, puzzle, path):
    fuzz(lambda rng: attempt(rng, path, puzzle))


@pytest.mark.compiled
@pytest.mark.parametrize("path", VERBS, ids="-".join)
def test_a_number_past_any_machine_word_is_obeyed_or_refused(puzzle, write, path):
    """Chance seldom joins such a number with input that is sound enough to reach its use."""
    words = write("words.txt", "aa\nab\nba\nbb\nrain\n")
    grid = write("grid.txt", "ab\nba\n" if path[0] == "boggle" else "..\n..\n")
    if path in (("crossword", "design"), ("crossword", "generate")):
        grid = write("grid.txt", "....\n" * 4)
    sound = {"--dict": words, "--grid": grid, "--constraints": "sample", "--slot": "1A", "--timeout": 0.03}
    sound["--hidden"] = "ab"
    positional = {
        "words": write("class.txt", "ab\nba\n") if path[1:] == ("freeform",) else "ab",
        "texts": "ab",
        "pattern": "a?",
        "word": "ab",
        "score": 5,
        "file": write("own.txt", "ab\n"),
    }
    positional |= {"players": words, "sum": 10, "length": 3}
    positional["answer"] = write("answer.txt", {"boggle": "", "kakuro": "1"}.get(path[0], "AA\nAA"))
    names = {parameter.opts[0]: parameter.type.name for parameter in VERBS[path].params}
    usual = [part for name in names if name in sound for part in (name, sound[name])]
    usual += [positional[name] for name in names if name in positional]
    assert puzzle(*path, *usual).code != 2
    for name in (
        name for name, kind in names.items() if kind.startswith("int") and name not in ("--count", "--runs", "score")
    ):
        needs = ["--count"] if name == "--limit" and "--count" in names else []
        for number in (2**31, 10**30, -(10**30)):
            ran = puzzle(*path, *usual, *needs, name, number)
            assert ran.code in (0, 1, 3) or "error: " in ran.err
