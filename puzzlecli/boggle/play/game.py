"""A timed round for one player."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from typing import TypeAlias

from puzzlecli.boggle.check.results import Ruling, Verdict
from puzzlecli.boggle.model import HOLE, STEPS, WILDCARD, FoundWord, Rules
from puzzlecli.boggle.rarity import by_rarity
from puzzlecli.boggle.results import Solution
from puzzlecli.games.clock import TimedGame

Cell: TypeAlias = tuple[int, int]

PATH_TRIES = 6_000  # Tiles tried for one key: some milliseconds. A board of one letter has too many paths to try all.


class BoggleGame(TimedGame):
    """Holds a round's state. The `goal` is the familiar words, if the board has any, and rare ones are a bonus."""

    def __init__(
        self, solution: Solution, listed: Container[str], rules: Rules, seconds: float, folded: Callable[[str], str]
    ) -> None:
        super().__init__()
        self.board, self.rules, self.seconds, self.rare = solution.board, rules, seconds, solution._rare
        self.words = {found.word: found for found in solution.words}
        self.goal = self.words.keys() - self.rare or set(self.words)
        self.found: dict[str, FoundWord] = {}  # In the order played.
        self.typed = ""
        self.path: list[Cell] = []  # Spells as much of `typed` as the board can.
        self.is_traced: bool | None = True  # Whether that is all of it; None if there were too many paths to try.
        self._listed, self._folded, self._is_ended = listed, folded, False

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.seconds - self.clock.seconds)

    @property
    def is_over(self) -> bool:
        return self._is_ended or not self.seconds_left or len(self.found) == len(self.words)

    @property
    def score(self) -> int:
        return sum(word.points for word in self.found.values())

    @property
    def best_score(self) -> int:
        """The points of the goal, and of the other words that were found."""
        return sum(self.words[word].points for word in self.goal.union(self.found))

    def missed(self) -> list[FoundWord]:
        """The familiar words, then the rare, each best first."""
        familiar, rare = by_rarity((found for word, found in self.words.items() if word not in self.found), self.rare)
        return familiar + rare

    def end(self) -> None:
        self._is_ended = True
        self.run_clock(False)
        self.retype("")

    def retype(self, text: str) -> None:
        """Sets the word in hand, and finds its path."""
        self.typed = self._folded(text)
        self.path, self.is_traced = self._trace(self.typed)

    def pick(self, cell: Cell) -> None:
        """Adds a tile that touches the last. A tile on the path cuts it back to there. Any other starts a new word."""
        if self.board.tile(*cell) == HOLE or (self.board.tile(*cell) == WILDCARD and cell not in self.path):
            return  # A wildcard's letter must be typed.
        path = self.path if self.is_traced or cell in self.path else []
        if cell in path:
            path = path[: path.index(cell) + 1]
            self.typed = self.typed[: self._letters_on(path)]
        elif path and cell in self._neighbours(path[-1]):
            self.typed = self.typed[: self._letters_on(path[:-1])] + self._letters_at(path[-1]) + self.board.tile(*cell)
            path = [*path, cell]
        else:
            path, self.typed = [cell], self.board.tile(*cell)
        self.path, self.is_traced = path, True

    def submit(self) -> Ruling | None:
        """Plays the word in hand. A bad word costs nothing."""
        word = self.typed
        if not word or self.is_over:
            return None
        self.retype("")
        if word in self.found:
            return Ruling(word, Verdict.REPEATED)
        if word in self.words:
            self.found[word] = self.words[word]
            return Ruling(word, Verdict.VALID, self.words[word])
        if len(word) < self.rules.shortest:
            return Ruling(word, Verdict.TOO_SHORT)
        return Ruling(word, Verdict.NOT_ON_THE_BOARD if word in self._listed else Verdict.NOT_A_WORD)

    def _letters_on(self, path: list[Cell]) -> int:
        return sum(len(self.board.tile(*cell)) for cell in path)

    def _letters_at(self, last: Cell) -> str:
        """The last tile's letters in full: `qu` if only `q` was typed, and what was typed for a wildcard."""
        return self.typed[-1] if (tile := self.board.tile(*last)) == WILDCARD else tile

    def _neighbours(self, cell: Cell) -> list[Cell]:
        around = ((cell[0] + right, cell[1] + up) for right, up in STEPS.values())
        return [(x, y) for x, y in around if 1 <= x <= self.board.width and 1 <= y <= self.board.height]

    def _trace(self, text: str) -> tuple[list[Cell], bool | None]:
        """Searches depth-first from the present path, so that the lit tiles jump only when they must."""
        board, before = self.board, self.path
        path: list[Cell] = []
        longest: list[Cell] = []

        def ordered(cells: list[Cell]) -> Iterator[Cell]:
            kept = before[len(path) : len(path) + 1]
            return iter(sorted(cells, key=lambda cell: (cell not in kept, board.tile(*cell) == WILDCARD)))

        if not text:
            return [], True
        every = [(x, y) for y in range(board.height, 0, -1) for x in range(1, board.width + 1)]
        stack = [(ordered(every), 0)]
        for _ in range(PATH_TRIES):
            if (cell := next(stack[-1][0], None)) is None:
                if not path:
                    return longest, False
                del stack[-1], path[-1]
                continue
            tile, at = board.tile(*cell), stack[-1][1]
            # The text may end partway through a tile, as `q` does through `qu`.
            if (tile == WILDCARD or tile.startswith(text[at : at + len(tile)])) and cell not in path:
                path.append(cell)
                if at + len(tile) >= len(text):
                    return path, True
                longest = path.copy() if len(path) > len(longest) else longest
                stack.append((ordered(self._neighbours(cell)), at + len(tile)))
        return (self.words[text].cells, True) if text in self.words else (longest, None)
