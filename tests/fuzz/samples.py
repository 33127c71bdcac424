"""Sound input for each reader, with sizes on either side of the kernels' word and vector widths."""

import json
import random
from itertools import groupby

import puz

from tests.crossword.formats.test_own_formats import FULL_IPUZ, FULL_XD
from tests.crossword.formats.test_readers import TEXTS, zipped

HANZI = "".join(map(chr, range(0x4E00, 0x4E00 + 300)))
ALPHABETS = [
    "ab",
    "aqu",
    "a",
    "aest",
    "aéß",
    "aя\U00020000",
    *(HANZI[:size] for size in (31, 32, 33, 64, 65, 256, 257)),
]
EDGES = [8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 100]


class Samples:
    """Puzzles and words in one alphabet, so that searches get somewhere. One choice of `rng` seeds them all."""

    def __init__(self, rng):
        self.rng = random.Random(rng.randrange(2**32))
        self.letters = self.rng.choice(ALPHABETS[:6] if self.rng.random() < 0.8 else ALPHABETS)
        self.long = self.rng.choice(EDGES)

    def word(self, length=None):
        length = length or self.rng.choice([1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, self.long])
        return "".join(self.rng.choices(self.letters[: self.rng.choice([2, 4, 300])], k=length))

    def scores(self):
        extreme = self.rng.random() < 0.2
        words = [self.word() for _ in range(self.rng.choice([1, 5, 30, 150]))]
        words += [letter * 2 for letter in self.letters] + [letter * 3 for letter in self.letters]
        return {word: self.rng.choice([-(10**6), 0, 10**6] if extreme else range(100)) for word in words}

    def word_list(self):
        head = self.rng.choice(["", "", "", "word,score\n", "My words:\n", "12\nab/S\n", "sep=;\n"])
        line = self.rng.choice(["{0}\n", "{0};{1}\n", "{0};{1}\n", '"{0}",{1},x\r\n', "{0}\t{1}\n"])
        if self.rng.random() < 0.1:
            head, line = "Score,Word\n", '{1},"{0}"\n'
        return head + "".join(line.format(*entry) for entry in self.scores().items())

    def points(self):
        return {letter: self.rng.choice([-(10**6), -3, 0, 1, 7, 10**6]) for letter in self.letters[:4]}

    def clue_table(self):
        forms = ["{},{}", '{};"{}"', "1. {} - {}", "{} Is a {} one", "{}", "p\t2001\t{}\t{}", "{}\n{} of a kind"]
        form = self.rng.choice(forms)
        heading = self.rng.choice(["", "", "Unit 1\n\n", "Word,Clue\n"])
        return heading + "".join(form.format(word, self.word()) + "\n" for word in list(self.scores())[:5])

    def points_file(self):
        return "".join(f"{letter} {points}\n" for letter, points in self.points().items())

    def _cells(self, usual, others, most):
        width, height = (self.rng.randint(1, most) for _ in range(2))
        if self.rng.random() < 0.15:
            width, height = self.rng.sample([self.long, self.rng.randint(1, 3)], 2)
        clutter = self.rng.choice([0, 0.1, 0.3])
        return [
            [self.rng.choice(others) if self.rng.random() < clutter else usual() for _ in range(width)]
            for _ in range(height)
        ]

    def boggle_line(self, most=9):
        return "/".join(map("".join, self._cells(lambda: self.word(1), ["#", "?", "q", f"[{self.word()}]"], most)))

    def boggle_batch(self):
        return "".join(self.boggle_line() + "\n" for _ in range(self.rng.randint(1, 9)))

    def boggle_answer(self):
        lines = [[self.word(), *self.rng.choices("01239", k=2), "".join(self.rng.choices("LRUDNESW", k=2))]] * 2
        return "".join(self.rng.choice(" \t,").join(line) + "\n" for line in lines)

    def boggle(self):
        if self.rng.random() < 0.2:
            return self.boggle_batch()
        if self.rng.random() < 0.03:  # Large enough to be sieved.
            return "\n".join(self.word(203) + self.rng.choice("#?q") for _ in range(200))
        rows = self._cells(lambda: self.word(1), ["#", "?", "Qu", self.word(2)], 9)
        head = self.rng.choice(["", "", f"{len(rows)} {len(rows[0])}\n"])
        return head + "\n".join(map(self.rng.choice(" ,\t").join, rows))

    def grid(self):
        rows = self._cells(lambda: ".", ["#", "#", "#", self.word(1), self.word(1), f"[{self.word(2)}]"], 6)
        text = "\n".join(map("".join, rows))
        is_course = len(rows) == len(rows[0]) and self.rng.random() < 0.7
        return f"{len(rows)}\n{text.replace('.', '+').replace('#', '-')}" if is_course else text

    def crossword(self):
        return self.rng.choice([self.grid] * 6 + [self._foreign_crossword] * 3 + [self._puz])()

    def _foreign_crossword(self):
        return self.rng.choice([*TEXTS.values(), zipped(TEXTS["jpz"]), FULL_XD, json.dumps(FULL_IPUZ)])

    def _puz(self):
        """Its checksums are right whatever its sections say, as damage to the bytes would never leave them."""
        puzzle, choice = puz.Puzzle(), self.rng.choice
        puzzle.width, puzzle.height = choice([(2, 2), (2, 2), (4, 1)])
        puzzle.solution, puzzle.fill = "".join(self.rng.choices("AAB.:-X1\xe9 ", k=4)), "----"
        puzzle.clues, puzzle.solution_state = ["clue"] * choice([0, 1, 2, 4, 4, 9]), choice([0, 0, 2, 4])
        for section in self.rng.sample([b"GRBS", b"RTBL", b"GEXT", b"LTIM", b"RUSR"], self.rng.randrange(5)):
            puzzle.extensions[section] = choice([b"", b"\2\0\0\0", b"\x80\0\xff", b" 1:AB;", b"1;:", b"x:\xff;" * 3])
        return puzzle.tobytes()

    def runs(self):
        """A Kakuro's width, height and runs. Its sums come from digits that seldom repeat, so most can be solved."""
        rng = self.rng
        width, height = (rng.choice([1, 2, 3, 4, 5, 6, 9, 12]) for _ in range(2))
        if rng.random() < 0.05:
            width = height = 32  # Large grids have a search of their own.
        digits, blocks = rng.sample(range(1, 10), 9), rng.choice([0, 0.2, 0.4])
        cells = [(x, y) for y in range(1, height + 1) for x in range(1, width + 1) if (x + y) % 10]
        grid = {(x, y): digits[(x + 2 * y) % 9] for x, y in cells if rng.random() >= blocks}
        lines = [(1, [(x, y) for x in range(1, width + 1)]) for y in range(1, height + 1)]
        lines += [(2, [(x, y) for y in range(height, 0, -1)]) for x in range(1, width + 1)]
        runs, slip = [], rng.choice([0, 0, 0.1])
        for direction, line in lines:
            for run in (list(group) for is_white, group in groupby(line, grid.__contains__) if is_white):
                total = sum(map(grid.get, run)) + (rng.random() < slip)
                runs.append([*run[0], len(run), direction, None if rng.random() < slip else total])
        return width, height, runs

    def kakuro_digits(self):
        rows = self._cells(lambda: self.rng.choice("123456789"), [".", "*", "#", "", "12"], 4)
        return "\n".join(map(self.rng.choice(["", " ", ",", "|"]).join, rows))

    def kakuro(self):
        puzzles = []
        for _ in range(self.rng.choice([1, 1, 1, 3])):
            width, height, runs = self.runs()
            if self.rng.random() < 0.3:
                runs = [dict(zip(["x", "y", "length", "direction", "sum"], run, strict=True)) for run in runs]
            givens = [{"x": 1, "y": 1, "digit": self.rng.randint(1, 9)}] * (self.rng.random() < 0.2)
            puzzles.append({"width": width, "height": height, "constraints": runs})
            puzzles[-1] |= {"givens": givens} if givens else self.rng.choice([{}, {"name": "[red]<&\x1b"}])
        return self.rng.choice([json.dumps(puzzles), "\n".join(map(json.dumps, puzzles))])
