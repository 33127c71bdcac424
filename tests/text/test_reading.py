"""From bytes on a disk to text."""

import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli import InputError, InputWarning, limits
from puzzlecli.text import files
from puzzlecli.text.decoding import decode
from puzzlecli.text.files import Source

TEXT = "café \u2013 naïve\nplain\n\nlast"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
ENCODINGS = [*UNICODE, "cp1252"]

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*read as (UTF|Windows)")


def read_text(path):
    return Source.file(path).read_text()


def stream_text(path):
    return Source.file(path).stream_text()


def stream_lines(path):
    return enumerate((line for piece in stream_text(path) for line in piece.removesuffix("\n").split("\n")), 1)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "f") == TEXT


@given(st.text("a \n\x01\x1f\xff\u0100\u2020я字\ufffe\U0001f600"), st.sampled_from(UNICODE))
def test_any_text_comes_back(text, encoding):
    assert decode(text.encode(encoding), "f") == text


@pytest.mark.parametrize("text", ["½", "Ã©", "cat\nÃ©", "é"])
def test_short_utf_8_is_never_taken_for_windows_1252(text):
    assert decode(text.encode(), "f") == text


def test_files_that_were_joined_lose_each_byte_order_mark():
    assert decode("é\n".encode("utf-8-sig") * 2, "f") == "é\né\n"


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", "Windows-1252"), ("utf-16", "UTF-16"), ("utf-32", "UTF-32")])
@pytest.mark.parametrize("read", [read_text, lambda path: "".join(stream_text(path))])
def test_any_encoding_but_utf_8_is_noted(write, read, encoding, name):
    with pytest.warns(InputWarning, match=f"f: read as {name}$"):
        assert read(str(write("f", TEXT.encode(encoding)))) == TEXT


def test_a_stream_may_meet_its_first_accent_late(write, monkeypatch):
    monkeypatch.setattr(files, "CHUNK_BYTES", 16)
    text = "plain\n" * 40 + "café\n"
    assert "".join(stream_text(str(write("f", text.encode("cp1252"))))) == text


@pytest.mark.parametrize(
    ("data", "place"),
    [(b"one\ntwo\nth\0ree", "f, line 3"), (b"one\n\x81\n", "f"), ("one".encode("utf-16-le"), "f, line 1")],
)
def test_what_is_not_text_is_refused(data, place):
    with pytest.raises(InputError) as raised:
        decode(data, "f")
    assert str(raised.value) == f"{place}: is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark"


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_stream_gives_the_same_lines_wherever_its_chunks_end(write, monkeypatch, encoding, pack):
    path = str(write("f", pack(TEXT.replace("\n", "\r\n").encode(encoding))))
    assert read_text(path) == TEXT
    for size in range(1, 12):
        monkeypatch.setattr(files, "CHUNK_BYTES", size)
        assert list(stream_lines(path)) == list(enumerate(TEXT.split("\n"), 1))


def test_a_stream_names_the_line_of_a_late_fault(write, monkeypatch):
    monkeypatch.setattr(files, "CHUNK_BYTES", 16)
    with pytest.raises(InputError, match="line 41: is not text"):
        list(stream_text(str(write("f", b"row\n" * 40 + b"x\0y\n"))))


def test_the_size_limit_is_exact_and_counts_unpacked_bytes(write):
    path = str(write("f.gz", gzip.compress(bytes(limits.MEGABYTE + 1))))
    assert len(Source.file(path).read_bytes(limits.MEGABYTE + 1)) == limits.MEGABYTE + 1
    with pytest.raises(InputError, match="larger than the limit of 1 MB"):
        Source.file(path).read_bytes(limits.MEGABYTE)


def test_a_stream_limits_a_line_but_not_the_file(write, monkeypatch):
    monkeypatch.setattr(limits, "PUZZLE_BYTES", 100)
    monkeypatch.setattr(files, "CHUNK_BYTES", 16)
    assert len(list(stream_lines(str(write("many", "row\n" * 500))))) == 500
    with pytest.raises(InputError, match="a line is longer than the limit"):
        list(stream_lines(str(write("long", "x" * 200))))


@pytest.mark.parametrize("read", [read_text, lambda path: list(stream_text(path))])
def test_a_file_that_cannot_be_read_is_named(write, tmp_path, read):
    packed = gzip.compress(TEXT.encode())
    damaged = [write("cut", packed[:-9]), write("changed", packed[:12] + b"\xff\xff" + packed[14:])]
    for path in (tmp_path, tmp_path / "missing", *damaged):
        with pytest.raises(InputError, match="damaged gzip" if path in damaged else "cannot be read") as raised:
            read(str(path))
        assert raised.value.source == str(path)
