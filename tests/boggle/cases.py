"""Seeded boards, each with a word list that is mostly read off it, so that there is much to find and to miss."""

import random
from typing import NamedTuple

from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.model import rules_for
from puzzlecli.native.arena import COMPILED
from puzzlecli.words.wordlist import WordList
from tests.oracles import boggle as oracle

SEEDS = range(40 if COMPILED else 4)
PLAIN = [*"aabceeinqrstu"]
MIXED = [*"aaeehiqttu", "[qu]", "[th]", "[the]", "#"]
WILD = [*MIXED, "?"]
CYRILLIC = [*"абвгдеёжзийклмнопрстуфхцчшщъыьэюя"]
VAST = [chr(0x4E00 + number) for number in range(70)]  # More letters than a mask has bits.


class Case(NamedTuple):
    text: str
    words: WordList
    edition: str = "basic"
    shortest: int | None = None

    @property
    def rules(self):
        return rules_for(self.edition, self.shortest)

    @property
    def board(self):
        return BoardParser("", self.rules.q_is_qu).line(self.text)

    @property
    def expected(self):
        return oracle.solve(self.text, self.words, self.edition, self.shortest)


def board_text(rng, tiles, width, height):
    return "".join("".join(rng.choices(tiles, k=width)) + "/" for _ in range(height))


def words_near(rng, text, count, longest):
    """Walks over a board. Some use a cell twice, stop inside a tile or have a letter changed."""
    grid = oracle.grid_of(text)
    letters, cells, words = sorted(set("".join(grid.values())) - {"?"} | {"a"}), list(grid), ["aa"]
    for _ in range(count if grid else 0):
        path, may_return = [rng.choice(cells)], rng.random() < 0.2
        for _ in range(rng.randrange(longest)):
            around = [(path[-1][0] + dx, path[-1][1] + dy) for dx, dy in oracle.STEPS.values()]
            if free := [cell for cell in around if cell in grid and (may_return or cell not in path)]:
                path.append(rng.choice(free))
        word = "".join(rng.choice(letters) if grid[cell] == "?" or rng.random() < 0.03 else grid[cell] for cell in path)
        words.append(word[: rng.randint(1, len(word))] if rng.random() < 0.3 else word)
    return words


def case(seed, tiles, sides=range(1, 6), count=60, longest=10):
    rng = random.Random(seed)
    text = board_text(rng, tiles, rng.choice(sides), rng.choice(sides))
    words = WordList.of(words_near(rng, text, count, longest))
    return Case(text, words, rng.choice(list(oracle.SHORTEST)), rng.choice([None, None, 1, 5]))
