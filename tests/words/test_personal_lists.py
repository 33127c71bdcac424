"""`dict set`, `dict ban` and `--anagram`."""

import gzip
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli import InputError, words

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")

OLD = '# mine\r\nCafé,20,a note\r\n\r\nIce cream # cold\r\nR2D2\r\n"yes, sir",30\r\ncot;70'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("word", "old", "new"),
    [
        ("cafe", "Café,20", "Café,99"),
        ("ICECREAM", "Ice cream #", "Ice cream;99 #"),
        ("yes sir", '",30', '",99'),
        ("new york", "cot;70", "cot;70\r\nnew york;99\r\n"),
    ],
)
def test_one_line_changes_and_every_other_byte_stays(write, encoding, word, old, new):
    path = write("mine.txt", OLD.encode(encoding))
    words.set(path, word, 99)
    assert path.read_bytes() == OLD.replace(old, new).encode(encoding)


@given(
    st.lists(
        st.tuples(st.sampled_from(["cat", "cot", "ice cream", "кот"]), st.none() | st.integers(-5, 100)), min_size=1
    )
)
def test_a_personal_list_layers_as_its_edits_say(tmp_path, edits):
    (path := tmp_path / "mine.txt").unlink(missing_ok=True)
    base = {"cat": 10, "dog": 20, "icecream": 30}
    for word, score in edits:
        words.ban(path, word) if score is None else words.set(path, word, score)
    expected = base | {word.replace(" ", ""): score for word, score in edits}
    assert dict(words.read([base, path])) == {word: score for word, score in expected.items() if score is not None}
    assert len(path.read_text("utf-8").splitlines()) == len(dict(edits))
    assert words.read([base, path, base])["cat"] == 10


def test_a_gzipped_list_stays_gzipped(write):
    words.ban(path := write("mine.txt.gz", gzip.compress(b"cat;1\ncot\n")), "cat")
    assert gzip.decompress(path.read_bytes()) == b"cat;ban\ncot\n"


@pytest.mark.parametrize(
    ("content", "word", "cause"),
    [
        (b"score,word\n10,cat\n", "cot", "not laid out as word;score"),
        ("café\n".encode("cp1252"), "кот", "save it as UTF-8"),
        (b"cat\n", "r2d2", "not a word"),
        (b"\0\1\2", "cat", "is not text"),
    ],
)
def test_an_edit_that_would_harm_the_list_is_refused(write, content, word, cause):
    with pytest.raises(InputError, match=cause):
        words.set(path := write("mine.txt", content), word, 60)
    assert path.read_bytes() == content


def test_a_bundled_lists_name_makes_no_file(puzzle, tmp_path):
    assert puzzle("dict", "ban", "crossword", "cat").code == 2
    assert not (tmp_path / "crossword").exists()


@pytest.mark.parametrize("letters", ["aab", "A?b", "???", "b a", "cc?"])
def test_anagrams_match_trying_every_blank(letters):
    known = {"".join(word) for length in (2, 3, 4) for word in product("abc", repeat=length)}
    tiles = letters.lower().replace(" ", "")
    wanted = [sorted(tiles.replace("?", "") + "".join(more)) for more in product("abc", repeat=tiles.count("?"))]
    assert set(words.search(anagram=letters, dictionary=known).words) == {
        word for word in known if sorted(word) in wanted
    }
    assert all(word[0] == "a" for word in words.search("a*", anagram=letters, dictionary=known).words)
