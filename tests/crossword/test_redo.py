"""`redo` and `keep`, against the oracle, and what they and `clear` leave alone."""

import random
from dataclasses import replace

import pytest

from puzzlecli import InputError, Status, crossword
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.revision import Redo
from puzzlecli.crossword.rules import RuleSet
from puzzlecli.search.budget import Budget
from puzzlecli.words import roots
from puzzlecli.words.wordlist import WordList
from tests.crossword.cases import SEEDS, case, toy_roots
from tests.oracles import crossword as oracle

RING = "CAT\nO#I\nWEE"
WORDS = dict.fromkeys(["cat", "cow", "tie", "wee", "bat", "bow"], 50) | {"cot": 51}


@pytest.mark.parametrize("dupes", ["allowed", "avoided", "forbidden"])
def test_the_change_is_the_smallest_and_then_scores_best(monkeypatch, dupes):
    monkeypatch.setattr(roots, "roots_of", toy_roots)
    outcomes = set()
    for seed in SEEDS:
        given, rng = case(seed, dupes == "forbidden"), random.Random(seed)
        slots = given.grid.slots
        if not (given.fills and slots) or any(map(given.grid.is_complete, slots)) or given.model().free_cells:
            continue
        if any(text not in ("", "#") for text in given.grid.cells):
            continue  # The oracle's fills keep given letters.
        clean = [cells for cells in given.fills if not oracle.has_dupes(given.grid, cells, toy_roots)]
        if not (starts := clean if dupes == "avoided" else list(given.fills)):
            continue
        grid = given.grid.with_cells(rng.choice(starts))
        redone = rng.sample(slots, min(len(slots), rng.choice([1, 1, 2])))
        kept = [slot for slot in slots if slot not in redone and rng.random() < 0.15]
        gone, ranks = {grid.pattern(slot) for slot in redone}, {}
        for cells, score in given.fills.items():
            new = grid.with_cells(cells)
            moved = [slot for slot in slots if slot in redone or new.pattern(slot) != grid.pattern(slot)]
            if not any(slot in kept or new.pattern(slot) in gone for slot in moved):
                ranks[cells] = (sum(map(str.__ne__, cells, grid.cells)), -score)
        if dupes == "avoided":
            ranks = {cells: ranks[cells] for cells in clean if cells in ranks} or ranks
        rules = given.rules._replace(name=RuleSet.COURSE if dupes == "allowed" else RuleSet.STANDARD)
        lexicon = Lexicon(WordList.of(given.scores)).with_floor(-100)
        search = Redo(grid, lexicon, rules, redone, kept)
        search.run(Budget(), seed)
        found = search.outcome()
        outcomes.add(found is None)
        assert (found is None) == (not ranks), seed
        if found:
            rank, best = ranks[found[1]._grid.cells], min(ranks.values())
            assert rank[0] == best[0] and (rank == best or given.rules.repeats), seed
    assert outcomes == {False, True}


def test_it_says_what_changed():
    revision = crossword.solve(RING, redo="1A", dictionary=WORDS)
    assert revision.fill.rows == ["COT", "O#I", "WEE"]
    assert revision.to_dict()["changes"] == [{"slot": "1A", "old": "CAT", "new": "COT"}]
    assert revision.notes == ["changed 1 cell: 1A CAT to COT"]


def test_kept_and_unlisted_entries_stay():
    assert crossword.solve(RING, redo="1A", exclude="cot", dictionary=WORDS).fill.rows[0] == "BAT"
    kept = crossword.solve(RING, redo="1A", keep="1D", exclude="cot", dictionary=WORDS)
    unlisted = crossword.solve(RING, redo="1A", dictionary={"cat", "bat", "bow", "tie", "wee"})
    for revision in (kept, unlisted):
        assert revision.status is Status.NO_SOLUTION
        assert revision.notes == ["no fill: nothing can replace 1A while keeping 1D"]


def test_an_entry_below_the_floor_may_stay_but_not_spread():
    assert crossword.solve(
        "CAT#COT", redo="1A", min_score=50, dictionary={"cot": 10, "dog": 50}, repeats=True
    ).changes == [("1A", "CAT", "DOG")]


def test_a_weak_word_comes_in_only_if_it_must_or_the_floor_says_so():
    def new(scores, **options):
        return crossword.solve("CAT", redo="1A", dictionary=scores, **options).fill.rows[0]

    assert new({"cot": 10, "dog": 50}) == "DOG"
    assert new({"cot": 10, "dog": 50}, min_score=0) == new({"cot": 10, "door": 50}) == "COT"


def test_a_repeat_elsewhere_does_not_stop_it():
    assert crossword.solve("CAT#BOW#BOW", redo="1A", dictionary=WORDS).fill.rows[0].endswith("T#BOW#BOW")


@pytest.mark.parametrize(
    ("grid", "options", "cause"),
    [
        ("CA.", {"redo": "1A"}, "open cells in 1A"),
        (RING, {"redo": "9A"}, "no slot 9A"),
        (RING, {"redo": "1A", "keep": ["1a"]}, "both redone and kept"),
        (RING, {"keep": "1A"}, "goes with --redo"),
        *((RING, {"redo": "1A", name: True}, f"--{name}") for name in ("best", "count", "clear")),
    ],
)
def test_what_makes_no_sense_is_refused(grid, options, cause):
    with pytest.raises(InputError, match=cause):
        crossword.solve(grid, dictionary=WORDS, **options)


def test_clearing_with_a_region_is_refused():
    with pytest.raises(InputError, match="--redo"):
        crossword.solve("CAT#ZZZ", clear=True, region="1A", dictionary=WORDS)


def test_clearing_and_redoing_leave_a_marked_theme():
    themed = replace(crossword.read(RING), theme=("cow",))
    assert crossword.solve(themed, clear=True, exclude="cat", dictionary=WORDS).fill.rows == ["COT", "O#I", "WEE"]
    stuck = crossword.solve(themed, redo="1A", exclude="cot", dictionary=WORDS)
    assert not stuck and "keep 1D COW (in the theme)" in stuck.notes[0] and "--redo 1D" in stuck.notes[0]
    assert crossword.solve(themed, redo=["1A", "1D"], exclude="cot", dictionary=WORDS).fill.rows[0] == "BAT"


def test_a_long_entry_may_be_a_theme_that_the_file_does_not_mark():
    grid, words = "BACKPACK\nA#######\nT#######", {"backpack", "jackpack", "bat", "jat", "bot"}
    assert crossword.solve(grid, redo="1D", dictionary=words).fill.rows[0] == "BACKPACK"
    stuck = crossword.solve(grid, redo="1D", exclude="bot", dictionary=words)
    assert not stuck and "1A BACKPACK (long, so perhaps in the theme)" in stuck.notes[0]
