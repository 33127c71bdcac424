"""Any table, in any layout and for any command, reads back the same or is refused."""

import csv
import io
import json
import zipfile
from random import Random
from xml.sax.saxutils import escape

import pytest

from puzzlecli import InputError, crossword, limits, load_words
from puzzlecli.crossword.design.theme import read_theme
from puzzlecli.text.files import Source
from puzzlecli.words.clue_table.exports import as_lines, table_text
from puzzlecli.words.clue_table.reader import Table
from puzzlecli.words.parsing import parse_list

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")

WORDS = [
    "planet",
    "comet",
    "meteor",
    "crater",
    "orbit",
    "rocket",
    "down",
    "front",
    "total",
    "word",
    "t-shirt",
    "año",
    "mix",
]
WORDS += ["ice cream", "milky way", "black hole", "man in the moon"]
CLUES = [
    *("It orbits a star", "Icy visitor from afar", "Streak in the sky, at night", "Hole left by an impact."),
    *("Mars or Venus", 'It says "hello" to all', "Ratio of 3:1 or so", "One thing; or another one", "A ___ of light"),
    *("What goes up?", "Well-known path in space", "Costs $1,000 or more", "Big - and far away", "Note: it is hot"),
]
MARKS = ["", "", "{n}. ", "{n}) ", "({n}) ", "{n}.\t", "{a}) ", "{a}. ", "• ", "- ", "* ", "\uf0b7\t", "o\t", "➢ "]
TITLES = ["", "", "Space\n\n", "Unit 4: Space\n", "# Space\n", "Our solar system\n\n", "Space words\n"]
HEADERS = ["Word Clue", "Term Definition", "Palabra Definición", "Mot Définition", "Begriff Erklärung", "answer hint"]
PAIRS = [("planet", "It orbits a star"), ("ice cream", 'Cold, "sweet" treat'), ("comet", "Icy visitor")]


def typed(rng, pairs):
    mark, gap = rng.choice(MARKS), rng.choice([" - ", " – ", " — ", ": ", " = ", "\t", ", ", "   "])
    form = rng.choice(["{word}{gap}{clue}"] * 3 + ["{clue}{gap}{word}"])
    lines = [
        (mark + form).format(n=n, a=chr(96 + n), word=word, gap=gap, clue=clue)
        for n, (word, clue) in enumerate(pairs, 1)
    ]
    if rng.random() < 0.3:
        colon = rng.choice(["", ":"])
        lines.insert(0, f"Across{colon}")
        lines.insert(3, f"\nDown{colon}")
    return rng.choice(TITLES) + rng.choice(["\n", "\n\n"]).join(lines)


def exported(rng, pairs):
    header = rng.choice([None, "Front Back", *HEADERS])
    rows = [header.split()] if header else []
    rows += [[word, clue.replace(" ", "\n", rng.random() < 0.1)] for word, clue in pairs]
    step, before, after = rng.choice([1, 1, -1]), rng.choice([0, 0, 1, 2]), rng.choice([[], [], ["2024"], ["", ""]])
    rows = [[[], [""], [n or "No."]][before] + row[::step] + after for n, row in enumerate(rows, not header)]
    if header and after == ["2024"]:
        rows[0][-1] = "Year"
    if rng.random() < 0.3:
        rows[:0] = [["Space unit", ""], ["", ""]]
    out, quoting = io.StringIO(), rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(out, delimiter=rng.choice(",;\t"), quoting=quoting, lineterminator="\n").writerows(rows)
    return out.getvalue()


def generated(rng, pairs):
    records = [{"clue": clue, "answer": word, "position": n} for n, (word, clue) in enumerate(pairs)]
    forms = [records, {"title": "Space", "words": records}, {"across": records[:2], "down": records[2:]}, dict(pairs)]
    return json.dumps(rng.choice([*forms, pairs]), indent=rng.choice([None, 1]))


def pairs_in(text):
    return [row[1:] for row in Table([as_lines(text, "f")], "f").rows()]


READERS = {
    "list": (pairs_in, list),
    "theme": (
        lambda text: [(entry.text, entry.clue) for entry in read_theme(Source.of_text(text, "f"), True)],
        lambda pairs: [("".join(filter(str.isalpha, word)), clue) for word, clue in pairs],
    ),
    "dict": (
        lambda text: set(parse_list(text.encode(), "f", keep_accents=True)),
        lambda pairs: {"".join(filter(str.isalpha, word)) for word, _ in pairs},
    ),
}


def cases(write, count):
    for seed in range(count):
        rng = Random(seed)
        size = rng.randint(3, 9)
        pairs = list(zip(rng.sample(WORDS, size), rng.sample(CLUES, size), strict=True))
        yield write(rng, pairs), pairs


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("write", [typed, exported, generated])
def test_a_table_reads_back_the_same_or_is_refused(write, reader):
    (read, expected), refused = READERS[reader], 0
    for text, pairs in cases(write, 150):
        try:
            assert read(text) == expected(pairs), text
        except InputError as error:
            assert error.line, text
            refused += 1
    assert refused < 15


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Icy visitor,comet\nRed planet,mars\n", 'line 1: the word may be "comet" or "Icy visitor"'),
        ("It was a dark and stormy night in town.\nThe rain fell on the roofs all night.\n", "line 1: cannot tell"),
        ("Q: It purrs\nA: cat\nQ: It barks\nA: dog\n", "line 2: its lines begin with labels"),
        ("1. cat - A pet that\nsleeps all day\n2. dog - Barks\n3. owl - Hoots\n", "line 2: .* does not fit"),
    ],
)
def test_a_refusal_names_the_line_and_shows_the_form(text, message):
    with pytest.raises(InputError, match=f"f, {message}.*word,clue"):
        pairs_in(text)


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("#separator:Pipe\n#html:true\n#deck column:1\nZoo|cat|A<br><b>small</b>&nbsp;pet|x", [("cat", "A small pet")]),
        ('{"word": "cat", "clue": "Pet"}\n{"word": "dog", "clue": "Barks"}', [("cat", "Pet"), ("dog", "Barks")]),
        ("кошка cat\nбелый медведь polar bear", [("кошка", "cat"), ("белый медведь", "polar bear")]),
        ("CAT      1 2004 abc Lap warmer\nDOG      3 2011 xyz Barker", [("CAT", "Lap warmer"), ("DOG", "Barker")]),
        ("Icy visitor - COMET\nRed one - MARS", [("COMET", "Icy visitor"), ("MARS", "Red one")]),
        ("Streak in the sky METEOR\nIt is red. MARS", [("METEOR", "Streak in the sky"), ("MARS", "It is red.")]),
        ("1. It purrs (cat)\n2. Pet that barks (dog)", [("cat", "It purrs"), ("dog", "Pet that barks")]),
        ('```json\n[{"word": "cat", "clue": "Pet"}]\n```', [("cat", "Pet")]),
        ("word,clue\nAlien: Earth,A series\ncat,Pet", [("Alien: Earth", "A series"), ("cat", "Pet")]),
        ("Animal,Its sound\ncat,It meows\ndog,It barks", [("cat", "It meows"), ("dog", "It barks")]),
        ("- **cat**: Pet\n- **dog**: Barks", [("cat", "Pet"), ("dog", "Barks")]),
        (
            "ACROSS\n1 cat A pet\n3 dog It barks\nDOWN\n2 owl It hoots",
            [("cat", "A pet"), ("dog", "It barks"), ("owl", "It hoots")],
        ),
        ("tea pot - Urn\nice box - Bin", [("tea pot", "Urn"), ("ice box", "Bin")]),
        ("Spanish,English\ngato,cat", [("gato", "cat")]),
        ("cat,Pet\n,Barks\nowl,Hoots", [("cat", "Pet"), ("", "Barks"), ("owl", "Hoots")]),
        ("cat,Pet\ndog,Barks\n\nBirds\nowl,Hoots", [("cat", "Pet"), ("dog", "Barks"), ("owl", "Hoots")]),
    ],
)
def test_particular_layouts(text, pairs):
    assert pairs_in(text) == pairs


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(rows, step=1):
    cell = '<c r="{}{}" t="inlineStr"><is><t>{}</t></is></c>'
    columns, body = ("B", "C" * min(step, 3)), ""
    for y, row in zip(range(1, 1 << 20, step), rows, strict=False):
        cells = "".join(cell.format(x, y, escape(text)) for x, text in zip(columns, row, strict=False))
        body += f'<row r="{y}">{cells}</row>'
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Id="s" Type="' + office + '/{}" Target="{}"/></Relationships>'
    sheets = '<sheets><sheet name="Week 1" sheetId="1" r:id="s"/></sheets>'
    return zipped(
        {
            "_rels/.rels": link.format("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{office}">{sheets}</workbook>',
            "xl/_rels/workbook.xml.rels": link.format("worksheet", "worksheets/sheet1.xml"),
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{body}</sheetData></worksheet>",
        }
    )


def ods(rows, step=1):
    cell = f'<table:table-cell office:value-type="string" table:number-columns-repeated="{min(step, 999)}">'
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'
    texts = ("".join(f"{cell}<text:p>{escape(text)}</text:p></table:table-cell>" for text in each) for each in rows)
    padding = row.format(1_000_000, '<table:table-cell table:number-columns-repeated="1024"/>')
    body = "".join(row.format(step, text) for text in texts) + padding
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<office:spreadsheet><table:table table:name="A">{body}</table:table></office:spreadsheet>',
        }
    )


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_every_command_takes_a_spreadsheet(write, saved):
    path = write(f"t.{saved.__name__}", saved([["Space"], [], ["Term", "Definition"], *PAIRS]))
    layout = crossword.freeform(path, seed=1)
    assert layout.document.title == "Space" and {entry[2:] for entry in layout.entries} == set(PAIRS)
    assert list(load_words(path)) == ["comet", "icecream", "planet"]
    assert [entry.clue for entry in read_theme(Source.file(str(path)), False)] == [clue for _, clue in PAIRS]
    assert crossword.clue("COMET\n", sources=path).document.clues == {"1A": "Icy visitor"}


def test_clues_may_come_from_a_list_in_json(write):
    path = write("t.json", json.dumps([{"answer": word, "clue": clue} for word, clue in PAIRS]))
    assert crossword.clue("COMET\n", sources=path).document.clues == {"1A": "Icy visitor"}


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_a_spreadsheet_past_a_limit_or_damaged_is_refused(write, saved, monkeypatch):
    def read(data):
        return table_text(Source.file(str(write(f"t.{saved.__name__}", data))), 0)

    with pytest.raises(InputError, match="limit of 5,000,000 cells"):
        read(saved(PAIRS, step=300_000))
    with pytest.raises(InputError, match="damaged"):
        read(saved(PAIRS)[:-30])
    monkeypatch.setattr(limits, "SPREADSHEET_BYTES", 10_000)
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        read(saved([["cat", "x" * 10_000]]))


def test_a_vowel_sign_shares_its_letters_cell():
    layout = crossword.freeform(["कमला", "लाठी"], seed=1)
    assert sorted(filter(str.isprintable, layout.document.grid.cells)) == sorted(["क", "म", "ला", "ठी"])
    assert layout.crossings == 1 and {"कमला", "लाठी"} & {row.strip("#") for row in layout.rows}


@pytest.mark.parametrize(
    "form",
    ["{word} - {clue}", "{n}) {word}: {clue}", ",{n},{word},{clue}", ",topic,{word},{clue}", "p\t2001\t{up}\t{clue}"],
)
def test_the_quick_paths_for_long_tables_agree_with_the_full_one(form):
    pairs = [(word, f"Clue for number {word}") for word in WORDS] * 70
    text = "".join(form.format(n=n, word=w, up=w.upper(), clue=c) + "\n" for n, (w, c) in enumerate(pairs))
    every = list(Table([text], "f").rows())
    assert [row.word.lower() for row in every] == [word for word, _ in pairs]
    assert set(Table([text], "f").rows({"comet"})) >= {row for row in every if row.word.lower() == "comet"}
    assert [word.strip('";') for _, word in Table([text], "f").words()] == [row.word for row in every]


def test_a_word_list_takes_the_column_that_its_header_names():
    assert list(parse_list(b"pubid\tyear\tanswer\tclue\np\t2001\tCAT\tPet\np\t2002\tDOG\tBarker\n", "f")) == [
        "cat",
        "dog",
    ]
