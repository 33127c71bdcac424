"""Makes boards: rolled from dice, and if there is a goal, annealed until they meet it.

Board `n` depends only on the seed and on `n`. Its first tries keep to the dice; later ones take any letters.
"""

from __future__ import annotations

import random
import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import count
from typing import NamedTuple

from puzzlecli.boggle.generate.annealer import BoardAnnealer
from puzzlecli.boggle.generate.decency import DecencyFilter
from puzzlecli.boggle.generate.dice import dice_of, left_after, whole_sets
from puzzlecli.boggle.generate.goals import Attempt, BoardBatch, DiceSetup, Goal, Schedule, random_for
from puzzlecli.boggle.generate.list_dice import dice_from, has_own_alphabet, letter_die
from puzzlecli.boggle.generate.seen_boards import SeenBoards
from puzzlecli.boggle.generate.word_placement import WordPlacement
from puzzlecli.boggle.kernels.packed_trie import MOST_FACES, PackedTrie, choose_faces
from puzzlecli.boggle.model import Dice, Rules
from puzzlecli.errors import InputError, PuzzleError
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import CUT_OFF, FOUND
from puzzlecli.search.status import Status
from puzzlecli.search.walker import Walker
from puzzlecli.text.printable import counted, quoted
from puzzlecli.words.wordlist import WordList

MOST_WORK = 2_000_000_000  # Work on one board before giving up, unless there is a time limit: some seconds.
TRY_WORK = 100_000  # What setup up a try counts as.
PLACEMENT_WORK = 8  # What a node of word placement counts as.
DICE_TRIES = 2
DICE_WORK, LETTERS_WORK = 100_000_000, 500_000_000  # The most for one try. The dice may never meet the goal.
STEPS_A_CELL, MOST_DOUBLINGS = 200, 3  # Tries with free letters grow longer.
HOT, COLD = 0.8, 0.1  # Temperatures, divided by the number of cells, as one cell's share of the score is.
ANNEALED_JOB_CELLS, ROLLED_JOB_CELLS = 16_000, 160_000  # Of all the boards in one job: some milliseconds.
_ADVICE = "That is no proof that there is none: --timeout searches for longer"


class GenerationFailed(PuzzleError):
    """No board was made. NO_SOLUTION says that none can be, and TIMEOUT only that the search gave up."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(message)
        self.status = status


class BoardSpec(NamedTuple):
    width: int
    height: int
    goal: Goal | None = None  # Without one, boards are not scored.
    include: Sequence[str] = ()
    dice: Dice | None = None  # By default the edition's, if the list is in their alphabet.


class BoardGenerator:
    """`words` may be empty if the spec asks nothing of them. The spec must have passed `require_valid`."""

    def __init__(self, spec: BoardSpec, words: WordList, rules: Rules, seed: int, never_give_up: bool = False) -> None:
        self._spec, self._seed, self._most_work = spec, seed, float("inf") if never_give_up else MOST_WORK
        self._cells, self._q_is_qu = spec.width * spec.height, rules.q_is_qu
        self._included = sorted((_tiles_of(word, rules) for word in set(spec.include)), key=_longest_first)
        kind = spec.dice or (Dice.LIST if has_own_alphabet(words) else Dice.EDITION)
        self._dice = dice_of(rules.edition) if kind is Dice.EDITION else []
        tiles = [tile for group in (*self._included, *self._dice) for tile in group if tile != "#"]
        faces = choose_faces(words, [*tiles, "qu"] if "q" in words.alphabet else tiles)
        if not set(tiles) <= set(faces.tiles):
            raise InputError(f"the words and the dice have more than the limit of {MOST_FACES} tiles", "--include")
        self._dice = self._dice or dice_from(words, faces.tiles, rules)
        self._trie = PackedTrie(words if spec.goal else WordList.of(()), faces, rules)
        self._letters = letter_die(words, faces.tiles, rules.q_is_qu and "qu" in faces.tiles) if words else ()
        self._idle: list[BoardAnnealer] = []
        if spec.goal:
            _require_reachable(spec.goal, words, rules, spec.include)

    def boards(self, wanted: int, jobs: int, budget: Budget) -> Generator[BoardBatch, None, None]:
        """Different boards, a few at a time. If there are too few, `GenerationFailed` follows the last."""
        seen, start, wasted = SeenBoards(wanted), 0, 0
        decent = DecencyFilter(self._spec.width, self._spec.height, self._spec.include)
        while seen.kept < wanted:
            numbers = range(start, start + wanted - seen.kept)
            start = numbers.stop
            threads = jobs if len(numbers) > 1 else 1
            with closing(ordered_map(self._make, self._jobs(numbers), threads, budget)) as results:
                for batch, failure in results:
                    fresh = seen.new_lines(decent.kept(batch.text))
                    yield BoardBatch(fresh, batch.scored)
                    wasted = 0 if fresh else wasted + TRY_WORK * len(batch) + sum(made.work for made in batch.scored)
                    if failure is not None:
                        raise failure
                    if wasted > self._most_work:
                        made = counted(seen.kept, "board")
                        raise GenerationFailed(Status.TIMEOUT, f"gave up after {made}: the rest were repeats")

    def _jobs(self, numbers: range) -> Iterator[range]:
        """Jobs start small, so that a few hard boards use every core, and grow, so that many easy ones are cheap."""
        most = (
            1
            if self._included
            else max(1, (ANNEALED_JOB_CELLS if self._spec.goal else ROLLED_JOB_CELLS) // self._cells)
        )
        start = numbers.start
        while start < numbers.stop:
            size = min(most, 1 + start // 16, 1 + (numbers.stop - start) // 4)
            yield range(start, start + size)
            start += size

    def _make(self, numbers: range, budget: Budget) -> tuple[BoardBatch, GenerationFailed | None]:
        try:
            annealer = self._idle.pop()
        except IndexError:
            annealer = BoardAnnealer(self._trie, self._spec.width, self._spec.height, self._spec.goal)
        made: list[Attempt] = []
        try:
            self._try(annealer, numbers, 0, budget)
            if self._spec.goal is None:
                return BoardBatch(annealer.take_text()), None
            for number, first in zip(numbers, annealer.take_results(), strict=True):
                made.append(first if first.meets_goal else self._retry(annealer, number, first, budget))
            return BoardBatch.of(made), None
        except GenerationFailed as failure:
            return BoardBatch.of(made), failure
        finally:
            self._idle.append(annealer)

    def _retry(self, annealer: BoardAnnealer, number: int, made: Attempt, budget: Budget) -> Attempt:
        work = 0
        for attempt in count(1):
            budget.facts["nearest"] = near = f"{counted(made.words, 'word')}, {counted(made.points, 'point')}"
            self._try(annealer, range(number, number + 1), attempt, budget)
            (made,) = annealer.take_results()
            work += made.work + TRY_WORK
            if made.meets_goal:
                break
            if work > self._most_work:
                raise GenerationFailed(
                    Status.TIMEOUT, f"found no board that meets the order; a near try had {near}. {_ADVICE}"
                )
        return made

    def _try(self, annealer: BoardAnnealer, numbers: range, attempt: int, budget: Budget) -> None:
        """One try for each board. The annealer holds the results."""
        fixed: dict[int, str] = {}
        pool = whole_sets(self._dice, self._cells) if attempt < DICE_TRIES else None
        if self._included:
            rng = random_for(self._seed, numbers.start, attempt)
            fixed = self._place_words(rng, budget)
            pool = pool and left_after(list(fixed.values()), self._dice, pool, rng)
        if pool is None:
            setup, most_work = DiceSetup([self._letters], [0] * (self._cells - len(fixed)), fixed), LETTERS_WORK
        else:
            setup, most_work = DiceSetup(self._dice, pool, fixed), DICE_WORK
        steps = STEPS_A_CELL * self._cells << min(max(0, attempt - DICE_TRIES), MOST_DOUBLINGS)
        schedule = Schedule(steps, most_work, HOT / self._cells, COLD / self._cells)
        first = random_for(self._seed, attempt).getrandbits(60) + numbers.start
        annealer.set_up(setup, schedule, range(first, first + len(numbers)))
        budget.run(annealer)

    def _place_words(self, rng: random.Random, budget: Budget) -> dict[int, str]:
        """Where `q` is a plain letter, words that do not fit with a Qu tile may yet fit without."""
        size, spellings = f"{self._spec.width}x{self._spec.height}", [self._included]
        if not self._q_is_qu and any("qu" in tiles for tiles in self._included):
            spellings.append([list("".join(tiles)) for tiles in self._included])
        for words in spellings:
            placement = WordPlacement(words, self._spec.width, self._spec.height, rng.getrandbits(63))
            if (code := self._search_with_restarts(Walker(placement), budget)) == FOUND:
                return placement.placed()
        if code == CUT_OFF:
            raise GenerationFailed(
                Status.TIMEOUT, f"found no way to fit the included words on a {size} board. {_ADVICE}"
            )
        raise GenerationFailed(
            Status.NO_SOLUTION, f"a {size} board has no room for the included words, at a letter a cell"
        )

    def _search_with_restarts(self, walker: Walker, budget: Budget) -> int:
        """Restarts give a bad first word little time to do harm, and grow long enough to end in a proof."""
        while walker.nodes * PLACEMENT_WORK < self._most_work:
            walker.failure_limit = walker.failures * 5 // 4 + 1000 + 2 * self._cells * len(self._included)
            if (code := budget.run(walker)) != CUT_OFF:
                return code
            walker.restart()
        return CUT_OFF


def _longest_first(tiles: list[str]) -> tuple[int, list[str]]:
    return -len(tiles), tiles


def require_valid(spec: BoardSpec, words: WordList, rules: Rules) -> None:
    if spec.dice is Dice.LIST and not words:
        raise InputError("has no words to make dice from", "dictionary")
    for word in spec.include:
        if word not in words:
            raise InputError(f"{quoted(word)} is not in the word list; a second --dict can add it", "--include")
        if len(word) < rules.shortest:
            raise InputError(f"{quoted(word)} is too short: words have at least {rules.shortest} letters", "--include")
    goal = spec.goal or Goal()
    for noun, least, most in (("words", goal.min_words, goal.max_words), ("points", goal.min_points, goal.max_points)):
        if least > most:
            raise InputError(f"--min-{noun} {least} is more than --max-{noun} {most}")


def _tiles_of(word: str, rules: Rules) -> list[str]:
    tiles = re.findall("qu|.", word)
    if rules.q_is_qu and "q" in tiles:
        raise GenerationFailed(
            Status.NO_SOLUTION, f"no board has {quoted(word)}: by the {rules.edition} rules q is always qu"
        )
    return tiles


def _require_reachable(goal: Goal, words: WordList, rules: Rules, include: Sequence[str]) -> None:
    if goal.min_words > len(words):
        raise GenerationFailed(
            Status.NO_SOLUTION, f"no board has {goal.min_words:,} words: the list has {len(words):,}"
        )
    if len(set(include)) > goal.max_words or sum(rules.points(len(word)) for word in set(include)) > goal.max_points:
        raise GenerationFailed(Status.NO_SOLUTION, "the included words alone are more than the order allows")
    if goal.use_all and not goal.max_words:
        raise GenerationFailed(Status.NO_SOLUTION, "a board with no words cannot use every cell")
