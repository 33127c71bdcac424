"""The bundled lists' tables give what the text gives, and are passed over whenever they might not."""

import subprocess
import sys
from array import array
from itertools import product

import pytest

from puzzlecli import InputError, bundled, load_words
from puzzlecli.text.files import recording_reads
from puzzlecli.text.writing import file_id
from puzzlecli.words import tables
from puzzlecli.words.reading import read_lists

WORDS = {"cat": 60, "catalogue": 7, "dog": 50}


@pytest.fixture
def text(write, monkeypatch):
    """The path of a small list that stands for the bundled `words`, and has its table."""
    path = write("words.txt", "".join(f"{word};{score}\n" for word, score in WORDS.items()))
    monkeypatch.setattr(bundled, "word_lists", lambda: {"words": path})
    tables.write_tables()
    return path


def mapped(name="words"):
    return tables.mapped_table(bundled.locate(name, bundled.word_lists()))


@pytest.mark.compiled
@pytest.mark.parametrize("name", ["words", "crossword"])
def test_the_build_gives_each_large_list_the_table_of_its_text(name):
    table, parsed = mapped(name), load_words(bundled.word_lists()[name]).table
    assert (table.all_text(), table.all_scores()) == (parsed.all_text(), parsed.all_scores())
    assert (table.count, table.longest, table.is_ascii) == (parsed.count, parsed.longest, parsed.is_ascii)
    assert all(table.spelling(index) == parsed.spelling(index) for index in range(table.count))


@pytest.mark.compiled
@pytest.mark.parametrize("arguments", [["boggle", "--grid", "sample"], ["crossword", "--impl", "dlb", "--best"]])
def test_bundled_files_are_neither_decoded_by_guess_nor_parsed(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "puzzlecli", *arguments]
    imports = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True).stderr
    assert "puzzlecli.words.tables" in imports
    assert "puzzlecli.words.parsing" not in imports
    assert "charset_normalizer" not in imports


def test_a_table_serves_every_way_of_reading(text):
    assert mapped().count == len(WORDS)
    for join_phrases, keep_accents, skip_names in product((False, True), repeat=3):
        options = {"join_phrases": join_phrases, "keep_accents": keep_accents, "skip_names": skip_names}
        assert dict(read_lists(["words"], **options)) == dict(read_lists([str(text)], **options)) == WORDS


def test_a_mapped_table_is_never_written_to(text):
    with pytest.raises(OverflowError):
        mapped().append(b"eel", 50)


def test_a_list_counts_as_read_so_that_no_output_replaces_it(text):
    with recording_reads(files := set()):
        load_words("words")
    assert files == {file_id(text.stat()), file_id(text.with_suffix(".table").stat())}


def test_an_edit_of_the_same_size_never_gives_the_old_words(text):
    text.write_bytes(text.read_bytes().replace(b"dog", b"dug"))
    assert list(load_words("words")) == ["cat", "catalogue", "dug"]
    tables.write_tables()
    assert mapped().all_text() == b"cat\ncatalogue\ndug\n"


@pytest.mark.parametrize("line", ["it's;50", "Paris;50", "é;50", "total;117"])
@pytest.mark.filterwarnings("ignore:.*as the total")
def test_a_list_that_options_or_warnings_bear_on_gets_no_table(text, line):
    text.write_bytes(text.read_bytes() + f"{line}\n".encode())
    tables.write_tables()
    assert mapped() is None


def test_a_table_that_is_cut_or_changed_anywhere_is_passed_over(text):
    path = text.with_suffix(".table")
    good = path.read_bytes()
    cut = [good[:size] for size in range(len(good))]
    changed = [good[:at] + bytes([good[at] ^ 0x40]) + good[at + 1 :] for at in range(len(good))]
    for damaged in (*cut, *changed, good + b"\0"):
        path.write_bytes(damaged)
        assert mapped() is None
        assert dict(load_words("words")) == WORDS


def test_a_table_of_another_version_or_byte_order_is_passed_over(text, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(tables, "VERSION", tables.VERSION + 1)
        assert mapped() is None
    data = text.with_suffix(".table").read_bytes()
    (stamp := array("I", data[:8])).byteswap()
    text.with_suffix(".table").write_bytes(stamp.tobytes() + data[8:])
    assert mapped() is None


def test_a_list_needs_no_table_but_a_table_needs_its_list(text):
    saved = text.read_bytes()
    text.unlink()
    with pytest.raises(InputError, match="cannot be read"):
        load_words("words")
    text.write_bytes(saved)
    text.with_suffix(".table").unlink()
    assert dict(load_words("words")) == WORDS
