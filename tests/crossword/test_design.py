"""`design`: its kernels against naive counts, its grids against the rules, and its refusals."""

import random
import re
from itertools import product

import pytest

from puzzlecli import InputError, InputWarning, Monitor, crossword, load_words
from puzzlecli.crossword.design import designer
from puzzlecli.crossword.design.block_annealer import BlockAnnealer
from puzzlecli.crossword.design.block_layout import BlockLayout
from puzzlecli.crossword.design.filling import dupes
from puzzlecli.crossword.design.layout_cost import LayoutCost
from puzzlecli.crossword.design.slot_matches import SlotMatches
from puzzlecli.crossword.design.specification import Specification, Style, Symmetry, usual_max_words
from puzzlecli.crossword.design.theme import parse_entry, read_theme
from puzzlecli.crossword.design.verifier import theme_slots
from puzzlecli.crossword.design.weights import Weights
from puzzlecli.crossword.fill.words_by_length import WordsByLength
from puzzlecli.crossword.grid import Grid
from puzzlecli.errors import VerificationError
from puzzlecli.native.arena import COMPILED
from puzzlecli.search.budget import Budget
from puzzlecli.text.files import Source
from puzzlecli.words.roots import roots_of
from puzzlecli.words.wordlist import WordList

SQUARE = dict.fromkeys(["ore", "wed", "cow", "are", "ted"], 50)


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(designer, "AFTER_FIRST", 10_000)
    monkeypatch.setattr(designer, "BEFORE_MORE_WORDS", 50_000)
    monkeypatch.setattr(designer, "IMPROVING_FILL", 1000)


@pytest.fixture(scope="module")
def bundled():
    return load_words("crossword")


def runs(rows):
    """Every run of white cells, across and then down."""
    return [run for line in (*rows, *map("".join, zip(*rows, strict=True))) for run in line.split("#") if run]


def groups(cells, diagonal=False):
    steps = [step for step in product((-1, 0, 1), repeat=2) if diagonal or 0 in step]
    left, found = set(cells), []
    while left:
        found.append([left.pop()])
        for y, x in found[-1]:
            near = {(y + dy, x + dx) for dy, dx in steps} & left
            left -= near
            found[-1] += near
    return found


def cells_of(rows, is_white=True):
    return {(y, x) for y, row in enumerate(rows) for x, text in enumerate(row) if (text != "#") == is_white}


def grid_of(*rows):
    return Grid(len(rows[0]), len(rows), tuple(text.strip(".") for row in rows for text in row))


@pytest.mark.parametrize("seed", range(60))
def test_the_costs_terms_are_the_naive_counts(seed):
    rng = random.Random(seed)
    width, height, is_mirror = rng.choice([8, 11, 14, 30]), rng.randint(7, 12), seed % 3 == 0
    words = {"".join(rng.choices("abc", k=rng.randint(3, 9))) for _ in range(150)}
    symbols = ["a", "b", "c", "ca"]
    entry = rng.choices(range(4), k=3)
    layout = BlockLayout(width, height, [entry], is_mirror, False, False)
    blocks = {(rng.randrange(height), rng.randrange(width)) for _ in range(width * height // rng.randint(10, 30))}
    blocks |= {(y if is_mirror else height - 1 - y, width - 1 - x) for y, x in blocks}
    assert layout.reset([(2, 0)], [-1], [y * width + x for y, x in blocks])
    by_length = WordsByLength(WordList.of(words).table, "abc", range(3, 10))
    matches = SlotMatches(by_length, [["abc".index(letter) for letter in text] for text in symbols])
    terms = Weights(*LayoutCost(layout, matches, Weights(), 20, 10, 8).terms())

    marks = dict.fromkeys(layout.blocks(), "#") | {2 * width + x: str(symbol) for x, symbol in enumerate(entry)}
    rows = ["".join(marks.get(y * width + x, ".") for x in range(width)) for y in range(height)]
    white, black, lengths = cells_of(rows), cells_of(rows, False), list(map(len, runs(rows)))
    parts = len(groups(white))
    assert (terms.word, terms.three) == (sum(length >= 3 for length in lengths), lengths.count(3))
    assert (terms.short_run, terms.block) == (sum(length < 3 for length in lengths), len(black))
    assert terms.clump == sum({(y, x + 1), (y + 1, x), (y + 1, x + 1)} <= black for y, x in black)
    assert terms.chained == sum(max(0, len(group) - 5) for group in groups(black, diagonal=True))
    assert terms.extra_part == parts - 1
    assert terms.cut_cell == sum(len(groups(white - {cell})) > parts for cell in white)
    slots = [run for run in runs(rows) if len(run) >= 3 and not run.isdigit()]
    patterns = [re.compile(re.sub(r"\d", lambda digit: symbols[int(digit[0])], run)) for run in slots]
    counts = [sum(map(bool, map(pattern.fullmatch, words))) for pattern in patterns]
    assert terms.scarcity == pytest.approx(sum(count**-0.5 for count in counts if count))
    assert terms.no_match == sum(4 + len(run) for run, count in zip(slots, counts, strict=True) if not count)


@pytest.mark.parametrize(("side", "is_lattice"), [(9, False), (9, True), (30, False)])
def test_a_cost_that_is_kept_up_to_date_equals_a_fresh_one(side, is_lattice):
    rng = random.Random(side)
    words = WordList.of({"".join(rng.choices("abc", k=rng.randint(3, 9))) for _ in range(300)})
    layout = BlockLayout(side, side, [[0, 1, 2]], False, is_lattice, False)
    assert layout.reset([(2, 0)], [-1])

    def new_cost():
        matches = SlotMatches(WordsByLength(words.table, "abc", range(3, 10)), [[0], [1], [2]])
        return LayoutCost(layout, matches, Weights(), 20, 10, 8)

    annealer = BlockAnnealer(cost := new_cost(), 1)
    for _ in range(20 if COMPILED else 2):
        annealer.begin(15, 5.0, 5.0)
        Budget().run(annealer)
        assert cost.terms() == pytest.approx(new_cost().terms())


WINTER = ["snow angels", "hot chocolate", "sleigh ride"]
DESIGNS = {
    "unpaired": (WINTER, {}),
    "themeless": ([], {"max_words": 74}),
    "mini": (["planet"], {"size": 7}),
    "oblong": (["garden gate"], {"size": "10x13", "max_blocks": 24}),
    "mirror": (["banana split", "tarts", "cakes", "apple strudels"], {"symmetry": "mirror", "in_order": True}),
    "ordered": (["early riser", "midday meal", "late dinner"], {"in_order": True}),
    "rebus": (["[star]ting line", "lone [star] state"], {}),
    "sunday": (["the last straw", "a piece of cake", "once in a blue moon", "under the weather"], {"size": "21x21"}),
}


@pytest.mark.compiled
@pytest.mark.parametrize("name", DESIGNS)
def test_an_american_design_keeps_the_rules(name, bundled):
    theme, options = DESIGNS[name]
    design = crossword.design(theme, seed=1, jobs=1, **options)
    rows, entries = design.fill.rows, {entry.slot: entry.word.lower() for entry in design.fill.entries}
    black = cells_of(rows, False)
    flipped = [row[::-1] for row in (rows if "symmetry" in options else rows[::-1])]
    assert design.status == "solved" and black == cells_of(flipped, False)
    assert len(groups(cells_of(rows))) == 1 and min(map(len, runs(rows))) >= 3
    assert not any({(y, x + 1), (y + 1, x), (y + 1, x + 1)} <= black for y, x in black)
    assert len(entries) <= options.get("max_words", 140 if name == "sunday" else 78)
    assert len(black) <= options.get("max_blocks", 99)
    assert [entries.pop(slot) for slot in design.theme] == [re.sub("[^a-z]", "", entry) for entry in theme]
    assert all(slot.endswith("A") for slot in design.theme)
    assert "in_order" not in options or design.theme == sorted(design.theme, key=lambda slot: int(slot[:-1]))
    assert min(bundled[word] for word in entries.values()) >= 40
    roots = [root for word in entries.values() for root in roots_of(word) - {"star"}]
    assert len(roots) == len(set(roots))
    assert crossword.check(design.document).status == "solved"


@pytest.mark.compiled
def test_equal_lengths_face_each_other_and_the_pattern_has_only_the_theme():
    design = crossword.design(["snow angels", "sleigh ride", "icicles"], seed=2)
    cells = "".join(design.pattern.rows())
    assert cells.index("SNOWANGELS") + cells.index("SLEIGHRIDE") + 10 == 225
    assert sum(map(str.isalpha, cells)) == 27
    assert all(given in (".", filled) for given, filled in zip(cells, "".join(design.fill.rows), strict=True))
    assert design.to_dict()["pattern"] == design.pattern.rows()


@pytest.mark.compiled
@pytest.mark.parametrize("symmetry", ["half-turn", "mirror"])
def test_a_british_design_is_a_lattice(symmetry):
    design = crossword.design("cryptograph", style="british", symmetry=symmetry, seed=1)
    rows, slots = design.fill.rows, design.pattern.slots
    used = [cell for slot in slots for cell in slot.cells]
    assert "CRYPTOGRAPH" in runs(rows) and len(slots) <= 36 and len(groups(cells_of(rows))) == 1
    for slot in slots:
        checked = "".join(str(used.count(cell)) for cell in slot.cells)
        assert "11" not in checked and 2 * checked.count("2") >= len(checked) >= 3
    assert crossword.check(design.document, allow_unchecked=True).status == "solved"


@pytest.mark.compiled
def test_a_seed_gives_one_design_on_any_number_of_cores():
    one, several, other = (crossword.design("tea kettle", size=11, seed=s, jobs=j) for s, j in ((5, 1), (5, 3), (6, 1)))
    assert one == several != other


@pytest.mark.compiled
def test_word_options_reach_the_fill(bundled):
    first = crossword.design(size=5, seed=1)
    banned = [entry.word for entry in first.fill.entries]
    second = crossword.design(size=5, seed=1, exclude=banned, min_score=50)
    assert all(entry.word not in banned and entry.score >= 50 for entry in second.fill.entries)


@pytest.mark.compiled
def test_cancelling_gives_the_best_so_far():
    monitor = Monitor(lambda progress: "threes" in progress.facts and monitor.cancel())
    design = crossword.design(WINTER, best=True, seed=1, monitor=monitor)
    assert design.status == "interrupted" and len(design.theme) == 3 and "best design so far" in design.notes[0]


def test_best_ends_at_its_timeout_with_exit_0(puzzle, write, monkeypatch):
    improve = designer.Designer._improve

    def out_of_time(self, *arguments):
        self._budget.deadline = 0
        improve(self, *arguments)

    monkeypatch.setattr(designer.Designer, "_improve", out_of_time)
    words = write("words.txt", "\n".join(SQUARE))
    ran = puzzle("crossword", "design", "cat", "--size", 3, "--dict", words, "--best", "--timeout", 999)
    assert (ran.code, ran.out) == (0, "CAT\nORE\nWED\nScore: 250\n") and "seed " in ran.err


def test_another_alphabet_and_a_clue_from_the_themes_file(puzzle, write):
    words = write("words.txt", "где\nжзи\nагж\nбдз\nвеи\n")
    theme = write("theme.csv", "entry,clue\nабв,Three letters\n")
    ran = puzzle("crossword", "design", "--theme-from", theme, "--size", 3, "--dict", words, "-o", "out.xd")
    document = crossword.read(theme.with_name("out.xd"))
    assert (ran.code, document.grid.rows(), document.clues) == (0, ["АБВ", "ГДЕ", "ЖЗИ"], {"1A": "Three letters"})


@pytest.mark.compiled
@pytest.mark.parametrize(("option", "value"), [("--max-words", 36), ("--max-blocks", 2)])
def test_a_search_that_runs_out_names_the_limit(puzzle, monkeypatch, option, value):
    monkeypatch.setattr(designer, "BEFORE_MORE_WORDS", 1)
    monkeypatch.setattr(designer, "BEFORE_GIVING_UP", 100_000)
    ran = puzzle("crossword", "design", *WINTER, option, value, "--seed", 1, "--format", "json")
    assert (ran.code, ran.record) == (3, {"status": "timeout"}) and f"{option} from {value}" in ran.err


@pytest.mark.parametrize(
    ("theme", "options", "cause"),
    [
        (["a" * 16], {}, "has 16 cells, and the grid is 15 wide"),
        (["ox"], {}, "has 2 cells"),
        (["area 51"], {}, "has a digit"),
        (["[cat"], {}, "bracket"),
        (["cat", "C.A.T."], {}, "in the theme 2 times"),
        (["a" * 10], {"symmetry": "mirror"}, "try --size 16x15"),
        (["a" * 9, "c" * 9, "e" * 10, "d" * 10], {"in_order": True}, "9, 9, 10, 10, entries of equal length cannot"),
        (["cat", "cow", "tar", "war"], {"size": 3}, "do not fit in 3x3"),
        (["a" * 10], {}, 'nothing can face "AAAAAAAAAA"'),
        (["c[star]t"], {}, 'no allowed word contains "STAR"'),
        ([], {"size": 31}, "from 3 to 30 cells"),
        ([], {"size": "14x15", "style": "british"}, "odd number"),
        ([], {"max_words": 29}, "at least 30 words"),
        ([], {"style": "british", "max_blocks": 40}, "at least 49 blocks"),
        ([], {"min_score": 51}, "no allowed word has"),
        ([], {"style": "swedish"}, "american, british"),
    ],
)
def test_what_cannot_be_designed_gets_its_cause(theme, options, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        crossword.design(theme, dictionary=SQUARE, **options)


@pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")
@pytest.mark.parametrize(
    "text",
    [
        "snow angels\nwin some, lose some\n",
        "Winter theme\n\nSnow Angels\r\nWin Some, Lose Some",
        "# ideas\n1. SNOW ANGELS (4,6)\n2. WIN SOME, LOSE SOME (3,4,4,4)\n",
        "Entry;Length\nSNOWANGELS;10\n;\nWINSOMELOSESOME;15\n",
        'answer,clue\nsnow angels,"Figures, in a way"\n"win some, lose some",Oh well\n',
        "SNOWANGELS 10\nWINSOMELOSESOME 15\n",
        "snow angels, win some lose some\n",
    ],
)
def test_a_themes_file_as_people_keep_it(text):
    assert [entry.text for entry in read_theme(Source.of_text(text, "f"), False)] == ["snowangels", "winsomelosesome"]


def test_a_title_is_noted_and_a_doubtful_one_refused():
    with pytest.warns(InputWarning, match="as a title"):
        read_theme(Source.of_text("Theme: winter\nSNOWANGELS\n", "f"), False)
    with pytest.raises(InputError, match=r"f, line 1: .* may be a title"):
        read_theme(Source.of_text("Winter fun\nSNOWANGELS\n", "f"), False)


def test_dupes_are_roots_shared_with_the_theme_or_another_entry():
    grid = grid_of("hotcats", "#######", "walked#", "#######", "walks##", "#######", "cat#art", "#######", "start##")
    assert dupes(grid, [parse_entry("hot cats", False)]) == ["walks", "cat"]


@pytest.mark.parametrize(
    ("rows", "changes", "fault"),
    [
        (["cat", "...", "..."], {"max_words": 5}, "too many"),
        (["c..", "a..", "t.."], {}, "not across"),
        (["#cat#", ".....", ".....", ".....", "....."], {}, "no half-turn"),
        (["cat#...", ".......", "...#..."], {}, "unchecked"),
        (["##cat", "##...", *["....."] * 3, "...##", "...##"], {}, "2x2"),
        (["cat#", ".#.#", "#.#.", "#..."], {"style": Style.BRITISH}, "connected|shorter"),
    ],
)
def test_the_verifier_refuses(rows, changes, fault):
    usual = {"style": Style.AMERICAN, "symmetry": Symmetry.HALF_TURN, "in_order": False, "max_words": 99}
    wanted = Specification(len(rows[0]), len(rows), [parse_entry("cat", False)], max_blocks=99, **usual | changes)
    with pytest.raises(VerificationError, match=fault):
        theme_slots(grid_of(*rows), wanted)


def test_the_usual_limits_are_the_editors():
    assert [usual_max_words(side, side, Style.AMERICAN) for side in (15, 21)] == [78, 140]
    assert usual_max_words(15, 15, Style.BRITISH) == 36


@pytest.mark.compiled
def test_long_slots_get_lively_entries_where_the_list_has_enough():
    entries = crossword.design(max_words=74, seed=1).fill.entries
    long = [entry.score for entry in entries if len(entry.word) >= 8]
    assert long and min(long) >= 70
