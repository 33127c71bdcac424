"""`clue`, on each kind of source. Every clue and definition here was made up for these tests."""

import gzip
import tracemalloc
from pathlib import Path

import pytest

from puzzlecli import InputError, crossword, limits
from puzzlecli.crossword.clue.inflection import Inflection, bases_of, regular
from puzzlecli.crossword.giveaways import gives_away

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")

MINI = "CAT\nORE\nWED\n"
CLUES = {"cat": "Lap warmer", "ore": "Mine yield", "wed": "Marry", "cow": "Dairy animal", "are": "Exist"}
XD_HEADER = "pubid\tyear\tanswer\tclue\n"
# Each synset's words, the number of a broader one, and its gloss.
SYNSETS = {
    "noun": [
        ("animal", None, "a thing that lives and moves"),
        ("mouse", 0, 'a small squeaker with a long tail; "a mouse ran by"'),
        ("hot_dog frank", None, "a sausage in a bun"),
        ("owl", None, "any bird that hoots"),
        ("squeaker sausage", None, "a noun that a definition needs"),
        ("Ate", None, "a goddess"),
        ("cur", None, "an offensive term for a person"),
        ("mutt cur", None, "a dog of no one breed"),
        ("disparagement", None, "a usage"),
        ("hack", ";u", "a poor writer"),
    ],
    "verb": [
        ("run", None, "move fast (on foot)"),
        ("move", None, "go somewhere"),
        ("eat", None, "take in food"),
        ("see", None, "use the eyes"),
        ("hop", None, "run or move on one leg"),
    ],
    "adj": [("tall", None, "great in height")],
}


def clue_for(answer, *sources):
    return crossword.clue(answer, sources=sources).entries[0].clue


@pytest.fixture
def wordnet(tmp_path):
    (folder := tmp_path / "dict").mkdir()
    for part, synsets in SYNSETS.items():
        data, index, offsets = "  1 A licence\n", "  1 A licence\n", []
        for words, broader, gloss in synsets:
            offsets.append(f"{len(data):08}")
            names = " ".join(f"{word} 0" for word in words.split())
            symbol, target = (broader, -2) if broader == ";u" else ("@", broader)  # A usage is the line before.
            pointers = "000" if target is None else f"001 {symbol} {offsets[target]} n 0000"
            data += f"{offsets[-1]} 05 {part[0]} {len(words.split()):02x} {names} {pointers} | {gloss}\n"
            index += "".join(f"{word.lower()} {part[0]} 1 0 1 0 {offsets[-1]}\n" for word in words.split())
        (folder / f"data.{part}").write_bytes(data.encode())
        (folder / f"index.{part}").write_bytes(index.encode())
    (folder / "cntlist.rev").write_text("eat%2:34:00:: 1 9\n")
    return folder


@pytest.mark.parametrize(
    ("answer", "clue"),
    [
        ("MOUSE", "A small squeaker with a long tail"),
        ("HOTDOG", "A sausage in a bun"),
        ("RUN", "Move fast"),
        ("TALL", "Great in height"),
        ("ATE", "A goddess"),
        *[(form, None) for form in ["MICE", "OWLS", "RUNS", "RAN", "HOPPED", "TALLER"]],
        ("HACK", None),
    ],
)
def test_wordnet_clues_only_the_forms_that_it_has(wordnet, answer, clue):
    assert clue_for(answer, wordnet) == clue


def test_a_word_with_an_offensive_sense_is_no_clue(wordnet):
    index = wordnet / "index.noun"
    first, second = (line for line in index.read_text().splitlines() if line.startswith("cur "))
    index.write_text(index.read_text().replace(second, f"cur n 2 0 2 0 {first[-8:]} {second[-8:]}"))
    assert [choice.clue for choice in crossword.clue("CUR", sources=wordnet, suggest="1A")] == [
        "A dog of no one breed",
        "Mutt",
    ]
    assert [choice.clue for choice in crossword.clue("MUTT", sources=wordnet, suggest="1A")] == [
        "A dog of no one breed"
    ]


def test_wordnet_is_found_from_its_parent_and_damage_is_named(wordnet):
    assert [choice.clue for choice in crossword.clue("MOUSE", sources=wordnet.parent, suggest="1A")][
        1
    ] == "Kind of animal"
    (wordnet / "data.verb").write_text("")
    with pytest.raises(InputError, match="damaged WordNet files"):
        clue_for("RUN", wordnet)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", "Word,Clue\r\nDog,Barker\r\nC.A.T.,Lap warmer\r\n".encode("utf-16")),
        ("t.txt", "DOG;50;Barker\nCAT;60;Lap warmer\nCOW;40\n"),
        ("t.txt", "CAT Lap warmer [n -S]\nCATS <cat=n> [n]\nDOG a {barker=n} [n -S]\n"),
        ("t.txt", "dog: a barker\ncat: Lap warmer\n"),
        ("t.tsv", XD_HEADER + "p\t2001\tCAT\tPurrer\n" + "p\t2002\tCAT\tLap warmer\n" * 2),
        (
            "t.tsv.gz",
            gzip.compress(f"{XD_HEADER}p\t2001\tCAT\tSee 5-Down\np\t2001\tCAT\tLap warmer\n".encode(), mtime=0),
        ),
        ("t.xd", "## Grid\n\nCAT\n\n## Clues\n\nA1. Lap warmer ~ CAT\n"),
    ],
    ids=range(7),
)
def test_each_kind_of_file(write, name, content):
    assert clue_for("CAT", write(name, content)) == "Lap warmer"


def test_a_folder_of_puzzles_is_read_at_any_depth_and_a_bad_file_is_noted(tmp_path, write):
    (tmp_path / "old/2020").mkdir(parents=True)
    crossword.clue("CAT", sources={"cat": "Lap warmer"}).save(tmp_path / "old/2020/a.puz")
    crossword.clue("ORE\n", sources={"ore": "Mine yield"}).save(tmp_path / "old/b.ipuz")
    crossword.clue("WED\n", sources={"wed": "With 3-Down, a date"}).save(tmp_path / "old/c.xd")
    write("old/bad.ipuz", "{")
    with pytest.warns(UserWarning, match="skipped 1 file that could not be read, such as .*bad.ipuz"):
        assert crossword.clue(MINI, sources=tmp_path / "old").document.clues == {"1A": "Lap warmer", "4A": "Mine yield"}


@pytest.mark.parametrize(
    ("answer", "clue", "gives"),
    [
        *[("cat", clue, True) for clue in ["Fat CAT", "Cats' kin", "Cat's cradle", "Catnap taker", "Wildcat, say"]],
        ("running", "On the run", True),
        ("ate", "Eating, earlier", True),
        ("run", "What a runner does", True),
        ("mice", "More than one mouse", True),
        ("cafe", "Café, say", True),
        ("sunshine", "What the sun gives", True),
        ("notebook", "A note-book", True),
        ("кот", "Кот учёный", True),
        ("猫咪", "小猫咪", True),
        *[("ore", "Rock before smelting", False), ("are", "Take care", False), ("cat", "Category of pet", False)],
    ],
)
def test_giveaways(answer, clue, gives):
    assert gives_away(clue, answer) is gives


def test_a_giveaway_is_passed_over_or_else_named(puzzle, write):
    table = write("t.csv", "cat,Tomcat\ncat,Lap warmer\nore,Iron ore\n")
    ran = puzzle("crossword", "clue", "--from", table, "--format", "json", stdin=MINI)
    assert ran.code == 0 and ran.record["entries"][0]["clue"] == "Lap warmer"
    assert ran.record["unclued"] == ["4A", "5A", "1D", "2D", "3D"]
    assert "gives the answer away: 4A ORE" in ran.err and "unclued: 5A WED, 1D COW" in ran.err


@pytest.mark.parametrize(
    ("answer", "rows", "clue"),
    [
        ("CATS", "cat,Lap warmer\ncats,Feline\ncats,Felines\n", "Felines"),
        ("CAT", "cat,Felines\ncat,Feline\n", "Feline"),
        ("RAN", "ran,Sprint\nran,Sprinted\n", "Sprinted"),
        ("CATS", "cat,Lap warmer\ndog,Barker\n", "Lap warmer (-s form)"),
        ("NEWS", "new,Fresh\nold,Stale\n", None),
    ],
)
def test_the_clue_suits_the_answers_inflection(write, answer, rows, clue):
    assert clue_for(answer, write("t.csv", rows)) == clue


@pytest.mark.parametrize("base", ["hop", "hope", "try", "play", "box", "tie", "free", "visit"])
@pytest.mark.parametrize("form", [Inflection.ENDS_IN_S, Inflection.PAST, Inflection.ING])
def test_a_base_is_found_from_each_of_its_forms(base, form):
    assert (base, form) in bases_of(regular(base, form))


def test_the_earlier_source_wins_and_no_clue_is_used_twice():
    first, second = {"cat": "Animal", "cow": "Animal"}, {"cat": "Pet", "cow": "Milker"}
    assert crossword.clue(MINI, sources=[first, second]).document.clues == {"1A": "Animal", "1D": "Milker"}


@pytest.mark.parametrize("name", ["mini.xd", "mini.ipuz", "mini.puz"])
def test_in_place_keeps_the_clues_that_are_there(puzzle, write, name):
    crossword.clue(MINI, sources={"cat": "My own clue"}, title="Mini").save(name)
    table = write("t.csv", "".join(f"{word},{clue}\n" for word, clue in CLUES.items()))
    ran = puzzle("crossword", "clue", "--grid", name, "--from", table, "-o", name)
    saved = crossword.read(Path(name))
    assert (ran.code, saved.title, saved.clues["1A"], saved.clues["4A"]) == (0, "Mini", "My own clue", "Mine yield")
    assert "added 4 clues, and kept 1" in ran.err


def test_enumerations_are_added_once():
    sources = {"ice lolly": "Cold treat", "well-to-do": "Rich", "cat": "Pet (1984)", "dog": "Barker (3)"}
    once = crossword.clue("ICELOLLY#WELLTODO#CAT#DOG\n", sources=sources, enumerate=True).document
    assert list(once.clues.values()) == ["Cold treat (3,5)", "Rich (4-2-2)", "Pet (1984) (3)", "Barker (3)"]
    assert crossword.clue(once, enumerate=True).document == once


def test_suggestions_are_best_first(puzzle, write):
    write("t.tsv", XD_HEADER + "p\t1\tCAT\tPurrer\np\t1\tCAT\tTop Cat\n" + "p\t2\tCAT\tLap warmer\n" * 2)
    command = ("crossword", "clue", "--grid", write("mini.txt", MINI), "--from", "t.tsv", "--suggest")
    assert puzzle(*command, "1A").fields == [["Lap warmer", "t.tsv"], ["Purrer", "t.tsv"]]
    assert puzzle(*command, "1A", "--limit", 1, "--format", "json").record["uses"] == 2
    assert "2 times" in puzzle(*command, "1A", "--format", "rich").out
    assert (ran := puzzle(*command, "1D")).code == 1 and "no clue for 1D COW" in ran.err


def test_plain_output_and_the_view_show_the_clues(puzzle, write):
    command = ("crossword", "clue", "--grid", write("g.txt", "CAT\n"), "--from", write("t.csv", "cat,[red]Pet\n"))
    assert "A1. [red]Pet ~ CAT" in puzzle(*command).out
    assert "+ [red]Pet" in puzzle(*command, "--format", "rich").out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--from", "words.txt"], "words.txt: has no clues"),
        (["--from", "none.csv"], "none.csv: cannot be read"),
        (["--from", "empty"], "empty: holds no puzzle"),
        (["--from", "clues.zip"], "unpack it"),
        (["--suggest", "1A", "--blank"], "writes no puzzle"),
        (["--from", "words.txt", "--suggest", "1D"], "1D has no whole answer"),
        (["--limit", 3], "is for --suggest"),
    ],
)
def test_refusals(puzzle, write, tmp_path, options, cause):
    write("words.txt", "cat;50\ncow;60\n")
    (tmp_path / "empty").mkdir()
    ran = puzzle("crossword", "clue", *options, stdin="CAT\n...\n")
    assert ran.code == 2 and cause in ran.err


def test_memory_does_not_grow_with_the_table(write, monkeypatch):
    monkeypatch.setattr(limits, "CLUES_PER_ANSWER", 20)

    def peak(rows):
        table = write(
            "t.tsv", XD_HEADER + "".join(f"p\t1\t{'CAT' if n % 9 else 'DOG'}\tHint {n}\n" for n in range(rows))
        )
        tracemalloc.start()
        try:
            assert clue_for("DOG", table) == "Hint 0"
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(300)  # Loads the word lists.
    assert peak(40_000) < 1.5 * peak(10_000)


def test_enumerating_in_place_keeps_italics_and_uses_the_files_word_breaks(puzzle, write):
    path = write("p.xd", "## Metadata\n\nSplitCharacter: |\n\n## Grid\n\nOHMY\n\n## Clues\n\nA1. {/Gosh/} ~ OH|MY\n")
    assert puzzle("crossword", "clue", "--grid", path, "--enumerate", "-o", path).code == 0
    assert "A1. {/Gosh/} (2,2) ~ OH|MY" in path.read_text("utf-8")
