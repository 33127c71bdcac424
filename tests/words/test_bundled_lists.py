import re
from collections import Counter

import pytest

from dictionaries.recipe.verdicts import Verdict, read_reviewed
from puzzlecli import bundled

TEXTS = {name: bundled.word_lists()[name].read_text(encoding="ascii") for name in ("words", "crossword")}
LISTS = {name: dict(line.split(";") for line in text.splitlines()) for name, text in TEXTS.items()}
SCORES = {entry: int(score) for entry, score in LISTS["crossword"].items()}
FOLDER = bundled.word_lists()["crossword"].parent
ROOTS_TEXT = (FOLDER / "crossword-roots.txt").read_text("ascii")
ROWS = [line.split("\t") for line in ROOTS_TEXT.splitlines()]
BREAKS = {entry: words for entry, words, _ in ROWS}
ROOTS = {entry: roots for entry, _, roots in ROWS}
BRITISH = dict(line.split(";") for line in (FOLDER / "british.txt").read_text("ascii").splitlines())
REVIEWED = read_reviewed()


def editorial(name):
    return re.sub(r"#.*|\[\d+\]|[*-]", "", (FOLDER / "editorial" / name).read_text()).split()


@pytest.mark.parametrize(("name", "size"), [("words", 150_000), ("crossword", 250_000)])
def test_a_list_is_large_and_in_the_form_that_loads_fastest(name, size):
    assert re.fullmatch(r"(?:[a-z]{2,21};[0-9]{1,2}\n)++", TEXTS[name])
    assert list(LISTS[name]) == sorted(LISTS[name])
    assert TEXTS[name].count("\n") == len(LISTS[name]) >= size


@pytest.mark.parametrize("name", LISTS)
def test_exclusions_spare_innocent_words(name):
    assert LISTS[name].keys().isdisjoint([*editorial("excluded.txt"), "ii", "xiv", "xxx", "mmm"])
    assert LISTS[name].keys() >= {"mix", "civil", "spade", "spices", "raccoon", "swanky", "squawk", "taco", "queen"}


def test_only_the_crossword_list_has_names_abbreviations_and_phrases():
    assert LISTS["words"].keys() >= {"rain", "yeti", "nail", "satin", "silk", "tail"}
    assert LISTS["words"].keys().isdisjoint({"ohio", "fbi", "eatsup", "icecream"})
    assert LISTS["crossword"].keys() >= {"ohio", "fbi", "eatsup", "icecream"}


def test_good_fill_scores_50_and_glue_less():
    assert all(int(LISTS["crossword"][word]) >= 50 for word in ("apple", "oreo", "icecream", "noway", "arena", "alas"))
    assert all(SCORES.get(word, 0) < 45 for word in ("sse", "uredo", "mfr", "soarup", "unpleasantwoman"))


def test_the_list_has_constructors_names_and_phrases():
    assert all(SCORES[entry] >= 50 for entry in ("idriselba", "notsofast", "tacosalad", "jetblue"))


def test_an_entry_has_one_line_of_readings():
    rows = re.sub(r"#.*\n", "", (FOLDER / "editorial/verdicts.txt").read_text("ascii"))
    assert re.fullmatch(r"(?:(?:[a-z]+ )+[LGFSOX]+[1-9]?\n)++", rows)
    assert rows.count("\n") == len(REVIEWED)


def test_every_entry_scores_as_its_verdict_says():
    bands = {"lively": (50, 99), "good": (50, 99), "fair": (40, 49), "strained": (30, 39), "obscure": (1, 29)}
    found = {(REVIEWED[entry].verdict, score) for entry, score in SCORES.items()}
    assert all(bands[verdict][0] <= score <= bands[verdict][1] for verdict, score in found)
    assert sum(reviewed.verdict is Verdict.REFUSED for reviewed in REVIEWED.values()) > 3000


def test_a_lively_entry_outranks_a_familiar_one():
    assert min(SCORES[entry] for entry in ("snowday", "foodtruck", "hottake")) > SCORES["location"] >= 50
    assert min(SCORES[entry] for entry in ("boba", "wordle", "oliviarodrigo", "sidehustle", "rizz")) >= 50


@pytest.mark.parametrize("entry", ["gaschamber", "noose", "weinstein", "oldmaid", "madhouse", "lunaticasylum"])
def test_what_fails_the_breakfast_test_is_left_out(entry):
    assert entry not in SCORES


def test_unwelcome_entries_and_the_phrases_that_hold_them_are_left_out():
    unwelcome = set(editorial("unwelcome.txt"))
    cleared = {entry for entry, reviewed in REVIEWED.items() if reviewed.is_good}
    phrases = {entry for entry, words in BREAKS.items() if not unwelcome.isdisjoint(words.split())} - cleared
    assert SCORES.keys() & (unwelcome | phrases) == set()
    assert SCORES["mobydick"] >= 45


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("sex sexes sexier sexually orgies orgasmic masturbated fornicating lustful randiest", id="sex"),
        pytest.param("penises vaginal vulvae testes testicles scrota clitoral semen nipples", id="organs"),
        pytest.param("pornographers brothels pimped harlotry prostituting fetishist dildos", id="sex trade"),
        pytest.param("condoms contraceptives syphilitic gonorrhoea herpes", id="contraception and disease"),
        pytest.param("rape raped rapes raping raper rapists molested incestuous paedophiles", id="sexual violence"),
        pytest.param("anus anuses anally farted crappiest peed peeing pooped urinating faeces", id="excretion"),
        pytest.param("tit tits titties asses arsed cocks pricks boobies bitchiness buggered damned", id="swearing"),
        pytest.param("gypsies gipped chinked rednecks limeys blackface octaroons", id="race and nation"),
        pytest.param("queers dyked poofs sissiest transvestites", id="sexuality and gender"),
        pytest.param("cripples crippled morons moronically midgets cretinous imbeciles loonies", id="disability"),
        pytest.param("bimbos hussies wenches trollops slatternly floozies", id="insults for women"),
        pytest.param("niggardly sniggered coonskins pissants", id="misread"),
    ],
)
def test_the_game_list_has_no_form_of_a_word_unsuitable_for_children(words):
    assert LISTS["words"].keys() & words.split() == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param(
            "grape drape rapeseed therapist title class bass analysis cocktail peacock cockpit shuttlecock sextet "
            "sextant cumin button scrap spice raccoon snicker basement uranium pussycat woodpecker shaggy",
            id="look-alikes",
        ),
        pytest.param(
            "titter tittered assess assessing butter buttered butchers papers peered tested testers hoses holy "
            "luster prickly pimply twinkly dammed booties bonkers sclerotic",
            id="seeming inflections",
        ),
        pytest.param(
            "ball balls nut nuts screw screwed come hoe hoed hoes crack cracker knob pot weed kill die fat breast",
            id="plain sense",
        ),
        pytest.param("gay gays lesbian lesbians bisexual homosexual transgender deaf autistic", id="people"),
    ],
)
def test_the_game_list_keeps_innocent_words(words):
    assert set(words.split()) - LISTS["words"].keys() == set()


def test_the_game_list_is_built_from_the_present_verdicts():
    verdicts = re.sub(r"#.*", "", (FOLDER / "editorial" / "unsuitable.txt").read_text()).split()
    assert LISTS["words"].keys() & verdicts == set()


def test_the_crossword_list_keeps_what_suits_a_newspaper_but_not_a_class():
    adult = {"ass", "tit", "sex", "sexy", "damn", "idiot"}
    assert SCORES.keys() >= adult
    assert LISTS["words"].keys().isdisjoint(adult)


def test_every_length_has_good_entries_for_a_grid_to_choose_from():
    good = Counter(len(entry) for entry, score in SCORES.items() if score >= 50)
    assert min(good[length] for length in range(3, 16)) >= 400


def test_the_roots_file_is_sorted_and_spells_entries_of_the_list():
    assert re.fullmatch(r"(?:[a-z]+\t[a-z]+(?: [a-z]+)*\t[a-z]+(?: [a-z]+)*\n)++", ROOTS_TEXT)
    assert [entry for entry, *_ in ROWS] == sorted(BREAKS)
    assert BREAKS.keys() <= SCORES.keys() | BRITISH.keys()
    assert all(words.replace(" ", "") == entry for entry, words in BREAKS.items())


@pytest.mark.parametrize(
    ("words", "roots"),
    [
        ("ate", "eat"),
        ("geese", "goos"),
        ("firemen", "fireman fire man"),
        ("rose", "rose rise"),
        ("spas", "spa"),
        ("sued", "sue"),
        ("nicer", "nice"),
        ("eater", "eat"),
        ("untie", "tie"),
        ("ante", "ante"),
        ("animate", "animate"),
        ("i won", "win"),
        ("or else", "els"),
        ("use up", "use"),
        ("ice cream", "ice cream"),
        ("took a seat", "take seat"),
        ("as if", "asif"),
        ("sunsets", "sunset sun set"),
        ("priestess", "priestess priest"),
    ],
)
def test_a_phrase_or_irregular_form_has_its_words_and_roots(words, roots):
    entry = words.replace(" ", "")
    assert (BREAKS[entry], ROOTS[entry]) == (words, roots)


def test_a_regular_word_is_not_split_and_needs_no_line():
    regular = {"carpet", "start", "open", "eats", "walked", "feed", "dive", "ramen", "kudrow"}
    assert regular <= SCORES.keys() - BREAKS.keys()
