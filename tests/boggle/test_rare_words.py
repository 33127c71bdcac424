"""Terminals, sheets and games put familiar words first, and ask for none that scores nothing."""

import io
import re
from itertools import product

import pytest
from rich.console import Console

from puzzlecli import boggle
from puzzlecli.boggle.play import play
from tests.boggle.test_views import SAMPLE, svg_texts

WORDS = {"at": 60, "rain": 60, "satin": 50, "ksar": 5, "rattails": 19}


def shown(result, height=24):
    console = Console(
        file=io.StringIO(), force_terminal=True, width=80, height=height, color_system=None, legacy_windows=False
    )
    console.print(result)
    return console.file.getvalue()


@pytest.mark.compiled
def test_the_sample_fits_the_screen_with_every_familiar_word():
    solution, familiar = boggle.solve(SAMPLE), {word.word for word in boggle.solve(SAMPLE, min_score=50).words}
    text, every = shown(solution), {word.word for word in solution.words}
    assert len(text.splitlines()) <= 22 and familiar <= set(text.split()) and "ksar" not in text
    assert f"{len(every - set(text.split()))} not shown" in text
    assert re.search(r"Best familiar: (\w+)", text)[1].lower() in familiar
    assert every <= set(shown(solution, 60).split()) and "ksar\t" in str(solution)


def test_rare_words_follow_the_familiar_in_a_batch_too():
    for solution in (boggle.solve(SAMPLE, dictionary=WORDS), next(boggle.solve([SAMPLE], dictionary=WORDS))):
        text = shown(solution)
        assert re.search(r"satin\s+rare  rattails ksar", text) and "SATIN" in text and "not shown" not in text
    assert "RATTAILS" in shown(boggle.solve(SAMPLE, dictionary=WORDS, show="rattails"))
    assert "1 familiar and 1 rare" in shown(next(boggle.generate(include=["rain", "ksar"], dictionary=WORDS, seed=1)))


@pytest.mark.parametrize("words", [set(WORDS), dict.fromkeys(WORDS, 7)])
def test_a_list_without_our_scores_has_no_rare_words(words):
    text = shown(boggle.solve(SAMPLE, dictionary=words), height=10)
    assert "rare" not in text and set(WORDS) <= set(text.split())


@pytest.mark.parametrize(("min_length", "shortest"), [(None, 3), (2, 2)])
def test_a_sheet(tmp_path, min_length, shortest):
    boggle.solve(SAMPLE, dictionary=WORDS, min_length=min_length).save(tmp_path / "sheet.svg")
    texts = svg_texts(tmp_path / "sheet.svg")
    assert texts[1].startswith(f"Find words of {shortest} or more") and ("at" in texts) == (shortest == 2)
    assert texts.count(f"Board 1 · {5 - shortest} familiar words, 3 points") == 2
    assert texts.index("satin") < texts.index("2 rare words") < texts.index("rattails, ksar")


def test_a_sheet_counts_the_rare_words_that_do_not_fit_its_page(tmp_path):
    rare = dict.fromkeys(map("".join, product("bcdfghj", repeat=4)), 5)
    boggle.solve("??/??", dictionary=rare | {"rain": 50}).save(tmp_path / "sheet.svg")
    texts = svg_texts(tmp_path / "sheet.svg")
    listed = rare.keys() & set(" ".join(texts).replace(",", "").split())
    assert texts.count("Boggle: answers") == 1 and "rain" in texts and f"and {len(rare) - len(listed):,} more" in texts


def test_a_rounds_missed_words():
    played = boggle.round(SAMPLE, {"red": ["rain"]}, dictionary=WORDS)
    assert "3 of 3  satin(2), rattails(11, rare), ksar(1, rare)" in shown(played)
    assert "Best missed: SATIN" in shown(played)
    assert [word["word"] for word in played.to_dict()["missed"]] == ["rattails", "satin", "ksar", "at"]


def test_a_game_asks_for_familiar_words_that_score():
    game = play(SAMPLE, seconds=60, dictionary=WORDS).first
    assert (game.rules.shortest, game.goal, game.best_score) == (3, {"rain", "satin"}, 3)
    assert [found.word for found in game.missed()] == ["satin", "rain", "rattails", "ksar"]
    game.retype("ksar")
    assert (game.submit().points, game.best_score) == (1, 4)


@pytest.mark.compiled
def test_a_fresh_board_is_chosen_by_its_familiar_words():
    for seed in range(12):
        game = play(seconds=60, seed=seed).first
        assert len(game.goal) >= 32 and min(map(len, game.words)) == 3
