"""What holds for every verb that writes: inputs and finished work survive, and exit 1 is kept for proofs."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest

import puzzlecli
from puzzlecli import InputError, kakuro
from puzzlecli.cli import main
from puzzlecli.verbs.results import Results
from tests.calls import CALLS, FILES, command_line

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and descriptors")
REWRITERS = ("kakuro convert", "crossword convert", "crossword solve", "crossword clue")
LIST_EDITORS = ("dict set", "dict ban")
GOOD_KAKURO = FILES["many.jsonl"].splitlines(keepends=True)[0]


@pytest.fixture(autouse=True)
def files(puzzle, write):
    for name, text in FILES.items():
        write(name, text)


READS = [
    (line, name)
    for call in CALLS
    if call[0] not in LIST_EDITORS
    for name in FILES
    if name in (line := [str(part) for part in command_line(*call)]) and (call[0] not in REWRITERS or "words" in name)
]


@pytest.mark.parametrize(
    ("line", "name"), READS, ids=lambda value: " ".join(value[:2]) if isinstance(value, list) else value
)
def test_a_result_never_replaces_a_file_that_it_was_made_from(puzzle, line, name):
    elsewhere = puzzle(*line, "-o", f"other{Path(name).suffix}")
    ran = puzzle(*line, "-o", os.path.join(".", name))
    assert Path(name).read_text() == FILES[name]
    assert not list(Path().glob(".puzzle-*"))
    assert (ran.code == 2 and "also an input" in ran.err) or ran.code == elsewhere.code != 0


@pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")
@pytest.mark.parametrize(("verb", "arguments", "options"), CALLS, ids=[call[0] for call in CALLS])
def test_nor_does_a_function_s_result_or_trace(verb, arguments, options):
    package, name = verb.replace("dict", "words").split()
    function, line = getattr(getattr(puzzlecli, package), name), list(map(str, command_line(verb, arguments, options)))
    for read in (read for each, read in READS if each == line):
        with suppress(InputError):
            function(*arguments, **options).save(read)
        if name == "solve":
            with pytest.raises(InputError, match=r"also an input|follow one search"):
                function(*arguments, **options, trace=read).save("other.json")
        assert Path(read).read_text() == FILES[read]


def test_the_record_of_a_change_does_not_replace_the_list(puzzle):
    assert puzzle("dict", "set", "words.txt", "emu", 70, "-o", "words.txt").code == 2
    with pytest.raises(InputError, match="also an input"):
        puzzlecli.words.ban("words.txt", "emu").save("words.txt")
    assert Path("words.txt").read_text().startswith(FILES["words.txt"])


def test_a_batch_is_converted_in_place_only_if_all_of_it_comes_through(puzzle, write):
    assert puzzle("kakuro", "convert", "--constraints", "many.jsonl", "-o", "many.jsonl").code == 2
    with pytest.raises(InputError, match="also an input"), pytest.warns(UserWarning, match="line 2"):
        kakuro.convert(Path("many.jsonl")).save("many.jsonl")
    assert Path("many.jsonl").read_text() == FILES["many.jsonl"]
    good = write("good.jsonl", GOOD_KAKURO * 2)
    assert puzzle("kakuro", "convert", "--constraints", good, "-o", good).code == 0
    assert [json.loads(line)["constraints"][0]["sum"] for line in good.read_text().splitlines()] == [4, 4]


def test_a_file_on_stdin_is_an_input_too(puzzle):
    assert puzzle("boggle", "-o", ".stdin", stdin="ca/tx\n").code == 2
    assert Path(".stdin").read_text() == "ca/tx\n"


BATCHES = {
    "boggle solve": ("boggle", "--dict", "words.txt", "--grid", "boards.txt"),
    "boggle score": ("boggle", "score", "boards.txt", "--dict", "words.txt"),
    "kakuro solve": ("kakuro", "--constraints", "many.jsonl"),
    "kakuro grade": ("kakuro", "grade", "--constraints", "many.jsonl"),
    "kakuro explain": ("kakuro", "explain", "--constraints", "many.jsonl"),
    "kakuro convert": ("kakuro", "convert", "--constraints", "many.jsonl"),
}


@pytest.mark.parametrize("verb", BATCHES)
def test_ctrl_c_keeps_the_finished_part_of_a_batch(puzzle, monkeypatch, verb):
    whole, items = puzzle(*BATCHES[verb]).out, Results._items

    def first_only(results, out):
        yield next(items(results, out))
        raise KeyboardInterrupt

    monkeypatch.setattr(Results, "_items", first_only)
    assert puzzle(*BATCHES[verb], "-o", "part.out").code == 130
    assert whole.startswith(part := Path("part.out").read_text()) and part


@posix
@pytest.mark.compiled
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_to_stop_keeps_the_best_fill_and_leaves_nothing_behind(spawn, tmp_path, name):
    child = spawn("crossword", "--grid", "daily15", "--best", "-o", "best.txt", bufsize=0)
    child.stderr.readline()
    child.send_signal(getattr(signal, name))
    assert child.wait(20) == 130
    assert "Score: " in (tmp_path / "best.txt").read_text()
    assert not list(tmp_path.glob(".puzzle-*"))


@posix
@pytest.mark.parametrize("path", ["/dev/stdout", "/dev/fd/1"])
def test_a_path_for_stdout_appends_as_the_shell_asked(spawn, write, path):
    with open(log := write("log", "earlier\n"), "a") as stdout:
        assert spawn("dict", "lookup", "cat", "--dict", "words.txt", "-o", path, stdout=stdout).wait(20) == 0
    assert log.read_text() == "earlier\ncat\t2\n"


@pytest.mark.compiled
def test_without_threads_a_count_still_ends_and_a_batch_says_why_not(puzzle, write, monkeypatch, tiny_steps):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    count = ("crossword", "--grid", "given3", "--count")
    alone = puzzle(*count, "--jobs", 1)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert puzzle(*count, "--jobs", 4) == alone
    ran = puzzle("boggle", "score", write("many.txt", "ca/tx\n" * 200), "--dict", "words.txt", "--jobs", 4)
    assert ran.code == 2 and "cannot start 4 threads" in ran.err


def test_a_fault_of_our_own_is_exit_2_and_not_a_proof(monkeypatch, capsys):
    monkeypatch.setattr(main, "run", lambda arguments: [][0])
    monkeypatch.setattr(main.gc, "freeze", lambda: None)
    assert main.main() == 2 and "internal fault, please report it: IndexError" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [["--help"], ["dict", "search", "*", "--format", "rich", "--dict", "words.txt"]])
def test_a_closed_pipe_is_no_proof_either(spawn, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    child = spawn(*arguments, stdout=writer, stderr=subprocess.DEVNULL)
    os.close(writer)
    assert child.wait(20) == 0


@pytest.mark.skipif(sys.platform != "linux" or "LD_PRELOAD" in os.environ, reason="needs a small address space")
def test_a_small_job_reserves_little_memory(spawn):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (250_000 * 1024,) * 2)

    assert spawn("dict", "search", "cat", "--dict", "words.txt", preexec_fn=cap).wait(20) == 0
