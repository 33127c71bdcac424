"""Makes boards: rolled from an edition's dice, and if there is an order to meet, tuned until they meet it.

Board `n` depends only on the seed and on `n`. Its first tries keep to the dice; later ones take any letters.
"""

from __future__ import annotations

import random
import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import count
from string import ascii_lowercase
from typing import NamedTuple

from puzzlecli.boggle.annealer import Annealer
from puzzlecli.boggle.dice import dice_of, left_after, whole_sets
from puzzlecli.boggle.lexicon import MOST_FACES, Lexicon, choose_faces
from puzzlecli.boggle.orders import Goal, Lot, Made, Schedule, Setting, chance, letter_die
from puzzlecli.boggle.planter import Planter
from puzzlecli.boggle.repeats import Repeats
from puzzlecli.boggle.rules import Rules
from puzzlecli.errors import InputError, PuzzleError
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import CUT_OFF, FOUND
from puzzlecli.search.status import Status
from puzzlecli.search.walker import Walker
from puzzlecli.text.printable import counted, quoted
from puzzlecli.words.wordlist import WordList

EFFORT = 2_000_000_000  # Work on one board before giving up, unless there is a clock: some seconds.
TRY_WORK = 100_000  # What setting up a try counts as.
PLANTING_WORK = 8  # What a node of the planter counts as.
DICE_TRIES = 2
DICE_WORK, LETTERS_WORK = 100_000_000, 500_000_000  # The most for one try. The dice may never meet the order.
STEPS_A_CELL, MOST_DOUBLINGS = 200, 3  # Tries with free letters grow longer.
HOT, COLD = 0.8, 0.1  # Over the number of cells, since one cell's share of the score falls with that.
TUNED_JOB_CELLS, ROLLED_JOB_CELLS = 16_000, 160_000  # Of all the boards in one job: some milliseconds.
_ADVICE = "That is no proof that there is none: --timeout searches for longer"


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
        self._cells, self._q_is_qu = order.width * order.height, rules.q_is_qu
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

    def boards(self, wanted: int, jobs: int, budget: Budget) -> Generator[Lot, None, None]:
        """Different boards, a few at a time, until there are enough. Raises `Unmet` after those that it could make."""
        repeats, start, wasted = Repeats(wanted), 0, 0
        while repeats.kept < wanted:
            numbers = range(start, start + wanted - repeats.kept)
            start = numbers.stop
            threads = jobs if len(numbers) > 1 else 1
            with closing(ordered_map(self._make, self._shares(numbers), threads, budget)) as results:
                for lot, failure in results:
                    fresh = repeats.removed_from(lot.text)
                    yield Lot(fresh, lot.scored)
                    wasted = 0 if fresh else wasted + TRY_WORK * len(lot) + sum(made.work for made in lot.scored)
                    if failure is not None:
                        raise failure
                    if wasted > self._effort:
                        made = counted(repeats.kept, "board")
                        raise Unmet(Status.TIMEOUT, f"gave up after {made}: the rest were repeats")

    def _shares(self, numbers: range) -> Iterator[range]:
        """Jobs start small, so that a few hard boards use every core, and grow, so that many easy ones are cheap."""
        most = (
            1 if self._planted else max(1, (TUNED_JOB_CELLS if self._order.goal else ROLLED_JOB_CELLS) // self._cells)
        )
        start = numbers.start
        while start < numbers.stop:
            size = min(most, 1 + start // 16, 1 + (numbers.stop - start) // 4)
            yield range(start, start + size)
            start += size

    def _make(self, numbers: range, budget: Budget) -> tuple[Lot, Unmet | None]:
        try:
            annealer = self._idle.pop()
        except IndexError:
            annealer = Annealer(self._lexicon, self._order.width, self._order.height, self._order.goal)
        made: list[Made] = []
        try:
            self._try(annealer, numbers, 0, budget)
            if self._order.goal is None:
                return Lot(annealer.take_text()), None
            for number, first in zip(numbers, annealer.take_results(), strict=True):
                made.append(first if first.meets_goal else self._persist(annealer, number, first, budget))
            return Lot.of(made), None
        except Unmet as failure:
            return Lot.of(made), failure
        finally:
            self._idle.append(annealer)

    def _persist(self, annealer: Annealer, number: int, made: Made, budget: Budget) -> Made:
        work = 0
        for attempt in count(1):
            budget.facts["nearest"] = near = f"{counted(made.words, 'word')}, {counted(made.points, 'point')}"
            self._try(annealer, range(number, number + 1), attempt, budget)
            (made,) = annealer.take_results()
            work += made.work + TRY_WORK
            if made.meets_goal:
                break
            if work > self._effort:
                raise Unmet(Status.TIMEOUT, f"found no board that meets the order; a near try had {near}. {_ADVICE}")
        return made

    def _try(self, annealer: Annealer, numbers: range, attempt: int, budget: Budget) -> None:
        """One try for each board. The annealer holds the results."""
        fixed: dict[int, str] = {}
        pool = whole_sets(self._dice, self._cells) if self._dice and attempt < DICE_TRIES else None
        if self._planted:
            rng = chance(self._seed, numbers.start, attempt)
            fixed = self._plant(rng, budget)
            pool = pool and left_after(list(fixed.values()), self._dice, pool, rng)
        if pool is None:
            setting, most_work = Setting([self._letters], [0] * (self._cells - len(fixed)), fixed), LETTERS_WORK
        else:
            setting, most_work = Setting(self._dice, pool, fixed), DICE_WORK
        steps = STEPS_A_CELL * self._cells << min(max(0, attempt - DICE_TRIES), MOST_DOUBLINGS)
        schedule = Schedule(steps, most_work, HOT / self._cells, COLD / self._cells)
        first = chance(self._seed, attempt).getrandbits(60) + numbers.start
        annealer.set_up(setting, schedule, range(first, first + len(numbers)))
        budget.run(annealer)

    def _plant(self, rng: random.Random, budget: Budget) -> dict[int, str]:
        """Where `q` is a plain letter, words that do not fit with a Qu tile may yet fit without."""
        size, spellings = f"{self._order.width}x{self._order.height}", [self._planted]
        if not self._q_is_qu and any("qu" in tiles for tiles in self._planted):
            spellings.append([list("".join(tiles)) for tiles in self._planted])
        for words in spellings:
            planter = Planter(words, self._order.width, self._order.height, rng.getrandbits(63))
            if (code := self._restart_until_settled(Walker(planter), budget)) == FOUND:
                return planter.planted()
        if code == CUT_OFF:
            raise Unmet(Status.TIMEOUT, f"found no way to fit the included words on a {size} board. {_ADVICE}")
        raise Unmet(Status.NO_SOLUTION, f"a {size} board has no room for the included words, at a letter a cell")

    def _restart_until_settled(self, walker: Walker, budget: Budget) -> int:
        """Restarts give a bad first word little time to do harm, and grow long enough to end in a proof."""
        while walker.nodes * PLANTING_WORK < self._effort:
            walker.failure_limit = walker.failures * 5 // 4 + 1000 + 2 * self._cells * len(self._planted)
            if (code := budget.run(walker)) != CUT_OFF:
                return code
            walker.restart()
        return CUT_OFF


def _longest_first(tiles: list[str]) -> tuple[int, list[str]]:
    return -len(tiles), tiles


def _suit_dice(words: WordList) -> bool:
    """Whether a list is written in the dice's alphabet."""
    return not words or words.table.is_ascii or len(words.select(letters=ascii_lowercase)) > len(words) // 4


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
