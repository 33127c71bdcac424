"""`candidates --rank fill`."""

from itertools import product
from random import Random

import pytest

from puzzlecli import Monitor, crossword
from puzzlecli.crossword.fill.polishing import polish_value


def ranked(grid, slot="1A", **options):
    return list(crossword.candidates(grid, slot=slot, rank="fill", **options))


@pytest.mark.parametrize("search", ["auto", "prefix"])
@pytest.mark.parametrize("seed", range(8))
def test_every_word_that_has_a_fill_comes_once_with_a_real_one(seed, search):
    random = Random(seed)
    scores = {"".join(random.choices("qxz", k=3)): random.randrange(10, 90) for _ in range(30)}
    best = {}
    for rows in product(scores, repeat=3):
        entries = {*rows, *map("".join, zip(*rows, strict=True))}
        if len(entries) == 6 and entries <= scores.keys():
            best[rows[0].upper()] = max(best.get(rows[0].upper(), -9999), sum(polish_value(scores[e]) for e in entries))
    found = [each for each in ranked("...\n...\n...\n", dictionary=scores, search=search) if each]
    assert sorted(each.word for each in found) == sorted(best)
    assert [each.fill_score for each in found] == sorted((each.fill_score for each in found), reverse=True)
    for each in found:
        own = [entry.score for entry in each.fill.entries]
        assert each.fill.rows[0] == each.word and each.weakest.score == min(own)
        assert each.fill_score == sum(map(polish_value, own)) <= best[each.word]


def test_a_top_word_that_forces_junk_comes_last_even_under_a_limit(puzzle, write):
    command = ("crossword", "candidates", write("g.txt", "C..\n##.\n##.\n"), "--slot", "1A", "--rank", "fill")
    ran = puzzle(*command, "--dict", words := write("w.txt", "cat;99\ntie;20\ncow;50\nwee;50\n"))
    assert ran.fields == [["COW", "50", "40", "WEE", "50"], ["CAT", "99", "-71", "TIE", "20"]]
    assert "may not be the best there is" in ran.err
    record = puzzle(*command, "--dict", words, "--limit", 1, "--format", "json").record
    assert crossword.read(record).grid.rows() == ["COW", "##E", "##E"]


@pytest.mark.compiled
def test_a_seed_gives_one_ranking_and_far_corners_stay():
    found = ranked("themed15", limit=8, jobs=1)
    assert found == ranked("themed15", limit=8, jobs=2) and len({each.word for each in found}) == 8
    assert len({each.fill.rows[-1][-9:] for each in found}) == 1
    assert not any(each.dupes for each in found) and found[-1].weakest.score >= 50


@pytest.mark.compiled
def test_a_stop_gives_the_words_so_far_and_names_the_rest():
    monitor = Monitor(on_progress=lambda progress: progress.facts.get("undecided") and monitor.cancel())
    *found, last = ranked("themed15", monitor=monitor)
    assert found and last.status == "interrupted"
    assert not {each.word for each in found} & set(last.to_dict()["undecided"])


def test_a_whole_entry_is_its_only_candidate():
    (only,) = ranked("CAT\n##.\n##.\n", dictionary={"tie": 20})
    assert (only.word, only.weakest.word, only.weakest_near) == ("CAT", "TIE", None)
