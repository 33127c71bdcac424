"""Makes boards: rolled from an edition's dice, and if there is an order to meet, tuned until they meet it.

Board `n` depends only on the seed and on `n`. Its first tries keep to the dice; later ones take any letters.
"""

from __future__ import annotations

import random
import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import count
from typing import NamedTuple

from puzzlecli.boggle.annealer import Annealer
from puzzlecli.boggle.dice import Die, dice_of
from puzzlecli.boggle.lexicon import MOST_FACES, Lexicon, choose_faces
from puzzlecli.boggle.orders import Goal, Made, Schedule, Setting, chance, letter_die
from puzzlecli.boggle.planter import Planter
from puzzlecli.boggle.rules import Rules
from puzzlecli.errors import InputError, PuzzleError
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import CUT_OFF, FOUND
from puzzlecli.search.status import Status
from puzzlecli.search.threads import ordered_map
from puzzlecli.search.walker import Walker
from puzzlecli.text.printable import counted, quoted
from puzzlecli.words.wordlist import WordList

EFFORT = 2_000_000_000  # Work on one board before giving up, unless there is a clock: some seconds.
TRY_WORK = 100_000  # What setting up a try counts as.
PLANTING_WORK = 8  # What a node of the planter counts as.
DICE_TRIES = 2
MOST_MATCHED_CELLS = 200


class Unmet(PuzzleError):
    """An order was not met. NO_SOLUTION says that it cannot be, and TIMEOUT only that the search gave up."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status


class Order(NamedTuple):
    width: int
    height: int
    goal: Goal | None = None  # Without one, boards are not scored.
    include: Sequence[str] = ()


class Maker:
    """`words` may be empty if the order asks nothing of them. A `patient` maker never gives up."""

    def __init__(self, order: Order, words: WordList, rules: Rules, seed: int, patient: bool = False) -> None:
        self._order, self._seed, self._effort = order, seed, float("inf") if patient else EFFORT
        self._cells = order.width * order.height
        self._planted = sorted((_tiles_of(word, words, rules) for word in set(order.include)), key=_longest_first)
        self._dice = dice_of(rules.edition) if _suit_dice(words) else []
        tiles = [tile for group in (*self._planted, *self._dice) for tile in group if tile != "#"]
        faces = choose_faces(words, [*tiles, "qu"] if "q" in words.alphabet else tiles)
        if not set(tiles) <= set(faces.tiles):
            raise InputError(f"the words and the dice have more than the limit of {MOST_FACES} tiles", "--include")
        self._lexicon = Lexicon(words if order.goal else WordList.of(()), faces, rules)
        self._letters = letter_die(words, faces.tiles, rules.q_is_qu and "qu" in faces.tiles) if words else ()
        self._idle: list[Annealer] = []
        if order.goal:
            _require_reachable(order.goal, words, rules, order.include)

    def boards(self, wanted: int, jobs: int, budget: Budget) -> Generator[list[Made], None, None]:
        """Different boards, a few at a time, until there are enough. Raises `Unmet` after those that it could make."""
        seen: set[str] = set()
        start = wasted = 0
        while len(seen) < wanted:
            numbers = range(start, start + wanted - len(seen))
            start = numbers.stop
            threads = jobs if len(numbers) > 1 else 1
            with closing(ordered_map(self._make, self._shares(numbers), threads, budget)) as results:
                for made, failure in results:
                    fresh = _unseen(made, seen)
                    yield fresh
                    wasted = 0 if fresh else wasted + sum(board.work + TRY_WORK for board in made)
                    if failure is not None:
                        raise failure
                    if wasted > self._effort:
                        raise Unmet(
                            Status.TIMEOUT, f"gave up after {counted(len(seen), 'board')}: the rest were repeats"
                        )

    def _shares(self, numbers: range) -> Iterator[range]:
        """Jobs start small, so that a few hard boards use every core, and grow, so that many easy ones are cheap."""
        most = 1 if self._planted else max(1, (16_000 if self._order.goal else 160_000) // self._cells)
        start = numbers.start
        while start < numbers.stop:
            size = min(most, 1 + start // 16, 1 + (numbers.stop - start) // 4)
            yield range(start, start + size)
            start += size

    def _make(self, numbers: range, budget: Budget) -> tuple[list[Made], Unmet | None]:
        try:
            annealer = self._idle.pop()
        except IndexError:
            annealer = Annealer(self._lexicon, self._order.width, self._order.height, self._order.goal)
        made: list[Made] = []
        try:
            for number, first in zip(numbers, self._try(annealer, numbers, 0, budget), strict=True):
                made.append(first if first.meets_goal else self._persist(annealer, number, first, budget))
        except Unmet as failure:
            return made, failure
        self._idle.append(annealer)
        return made, None

    def _persist(self, annealer: Annealer, number: int, made: Made, budget: Budget) -> Made:
        work = 0
        for attempt in count(1):
            budget.facts["nearest"] = near = f"{counted(made.words, 'word')}, {counted(made.points, 'point')}"
            (made,) = self._try(annealer, range(number, number + 1), attempt, budget)
            work += made.work + TRY_WORK
            if made.meets_goal:
                break
            if work > self._effort:
                raise Unmet(Status.TIMEOUT, f"found no board that meets the order; a near try had {near}. {_ADVICE}")
        return made

    def _try(self, annealer: Annealer, numbers: range, attempt: int, budget: Budget) -> list[Made]:
        fixed: dict[int, str] = {}
        setting = self._on_dice(fixed, None) if attempt < DICE_TRIES and self._dice else None
        if self._planted:
            rng = chance(self._seed, numbers.start, attempt)
            fixed = self._plant(rng, budget)
            setting = setting and self._on_dice(fixed, rng)
        steps = 200 * self._cells << min(max(0, attempt - DICE_TRIES), 3)
        schedule = Schedule(steps, EFFORT // (20 if setting else 4), 0.8 / self._cells, 0.1 / self._cells)
        first = chance(self._seed, attempt).getrandbits(60) + numbers.start
        setting = setting or Setting([self._letters], [0] * (self._cells - len(fixed)), fixed)
        annealer.set_up(setting, schedule, range(first, first + len(numbers)))
        budget.run(annealer)
        return annealer.take_results()

    def _on_dice(self, fixed: dict[int, str], rng: random.Random | None) -> Setting | None:
        """Whole sets of dice, less those that show the fixed tiles; None if they cannot show them."""
        pool = list(range(len(self._dice))) * -(-self._cells // len(self._dice))
        if rng is None:
            return Setting(self._dice, pool, fixed)
        if len(fixed) > MOST_MATCHED_CELLS:
            return None
        enough = min(len(pool), len(self._dice) * len(fixed))
        candidates = rng.sample(range(enough), enough)
        taken = _match(list(fixed.values()), {index: self._dice[pool[index]] for index in candidates})
        return (
            None if taken is None else Setting(self._dice, [die for n, die in enumerate(pool) if n not in taken], fixed)
        )

    def _plant(self, rng: random.Random, budget: Budget) -> dict[int, str]:
        """Restarts give a bad first word little time to do harm, and grow long enough to end in a proof."""
        planter = Planter(self._planted, self._order.width, self._order.height, rng.getrandbits(63))
        walker, size = Walker(planter), f"{self._order.width}x{self._order.height}"
        while walker.nodes * PLANTING_WORK < self._effort:
            walker.failure_limit = walker.failures * 5 // 4 + 1000 + 2 * self._cells * len(self._planted)
            if (code := budget.run(walker)) == FOUND:
                return planter.planted()
            if code != CUT_OFF:
                raise Unmet(Status.NO_SOLUTION, f"what is to be included cannot fit on a {size} board, a letter a cell")
            walker.restart()
        raise Unmet(Status.TIMEOUT, f"found no way to fit the included words on a {size} board. {_ADVICE}")


_ADVICE = "That is no proof that there is none: --timeout searches for longer"


def _unseen(made: list[Made], seen: set[str]) -> list[Made]:
    fresh = []
    for board in made:
        if board.board not in seen:
            seen.add(board.board)
            fresh.append(board)
    return fresh


def _longest_first(tiles: list[str]) -> tuple[int, list[str]]:
    return -len(tiles), tiles


def _suit_dice(words: WordList) -> bool:
    """Whether a list is written in the dice's alphabet."""
    return (
        not words or words.table.is_ascii or len(words.select(letters="abcdefghijklmnopqrstuvwxyz")) > len(words) // 4
    )


def _tiles_of(word: str, words: WordList, rules: Rules) -> list[str]:
    if word not in words:
        raise InputError(f"{quoted(word)} is not in the word list; a second --dict can add it", "--include")
    if len(word) < rules.shortest:
        raise InputError(f"{quoted(word)} is too short: words have at least {rules.shortest} letters", "--include")
    tiles = re.findall("qu|.", word)
    if rules.q_is_qu and "q" in tiles:
        raise Unmet(Status.NO_SOLUTION, f"no board has {quoted(word)}: by the {rules.edition} rules q is always qu")
    return tiles


def _require_reachable(goal: Goal, words: WordList, rules: Rules, include: Sequence[str]) -> None:
    for noun, least, most in (("words", goal.min_words, goal.max_words), ("points", goal.min_points, goal.max_points)):
        if least > most:
            raise InputError(f"--min-{noun} {least} is more than --max-{noun} {most}")
    if goal.min_words > len(words):
        raise Unmet(Status.NO_SOLUTION, f"no board has {goal.min_words:,} words: the list has {len(words):,}")
    if len(set(include)) > goal.max_words or sum(rules.points(len(word)) for word in set(include)) > goal.max_points:
        raise Unmet(Status.NO_SOLUTION, "the included words alone are more than the order allows")
    if goal.use_all and not goal.max_words:
        raise Unmet(Status.NO_SOLUTION, "a board with no words cannot use every cell")


def _match(tiles: list[str], dice: dict[int, Die]) -> set[int] | None:
    """A different die for each tile, by augmenting paths."""
    shows: dict[int, str] = {}

    def place(tile: str, tried: set[int]) -> bool:
        for index, die in dice.items():
            if tile in die and index not in tried:
                tried.add(index)
                if index not in shows or place(shows[index], tried):
                    shows[index] = tile
                    return True
        return False

    return set(shows) if all(place(tile, set()) for tile in tiles) else None
