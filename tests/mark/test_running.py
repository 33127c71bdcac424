"""A program that misbehaves costs its own run, and leaves nothing behind."""

import os
import signal
import sys
import time
from pathlib import Path

import pytest

from puzzlecli import limits
from puzzlecli.mark import running
from puzzlecli.mark.running import Ending, run_program
from puzzlecli.search.budget import Budget

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="looks in /proc")


@pytest.fixture(params=["as it is", "without pidfd", "spooled"])
def run(request, monkeypatch):
    """Each way to watch a program, as Linux, macOS and Windows do."""
    if request.param == "without pidfd":
        monkeypatch.delattr(os, "pidfd_open", raising=False)
    if request.param == "spooled":
        monkeypatch.setattr(running, "_Piped", running._Spooled)
    return lambda program, timeout=20: run_program([sys.executable, "-S", "-c", program], timeout, Budget())


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def has_ended(path):
    try:
        return Path(f"/proc/{int(path.read_text())}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


def test_all_of_the_output_is_read(run):
    ran = run("import sys; sys.stderr.write('first\\n' + 'e\\n' * 99_999 + 'last'); sys.stdout.write('o' * 300_000)")
    assert (ran.ending, ran.code, ran.out) == (Ending.EXITED, 0, b"o" * 300_000)
    assert ran.err.startswith(b"first") and ran.err.endswith(b"last") and len(ran.err) < 10_000


@pytest.mark.parametrize("stream", [1, 2])
def test_a_flood_is_ended(run, monkeypatch, stream):
    monkeypatch.setattr(limits, "RUN_OUTPUT_BYTES", limits.MEGABYTE)
    assert run(f"import os\nwhile True: os.write({stream}, b'x' * 999)").ending is Ending.FLOODED


@pytest.mark.parametrize("start", ["pass", "os.close(1); os.close(2)"])
def test_a_wait_is_ended(run, start):
    assert run(f"import os, time; {start}; time.sleep(60)", 0.15).ending is Ending.OUT_OF_TIME


@on_linux
@pytest.mark.parametrize(
    ("script", "ending"),
    [
        ("sleep 60 & echo $! > pid; echo done", Ending.EXITED),
        ("sleep 60 > /dev/null 2>&1 & echo $! > pid", Ending.EXITED),
        ("sleep 60 & echo $! > pid; wait", Ending.OUT_OF_TIME),
        ("setsid sleep 60 & echo $! > pid; wait", Ending.OUT_OF_TIME),
    ],
)
def test_no_child_is_left(tmp_path, monkeypatch, script, ending):
    monkeypatch.chdir(tmp_path)
    assert run_program(["sh", "-c", script], 20 if ending is Ending.EXITED else 0.4, Budget()).ending is ending
    assert soon(lambda: has_ended(tmp_path / "pid"))


@on_linux
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_the_programs_and_keeps_the_gradebook(spawn, write, tmp_path, jobs):
    names = [
        write("s01", "echo No solution").name,
        write("s02", "sleep 0.2; echo $$ > p; mv p pid; exec sleep 60").name,
    ]
    order = ["--case", "mistyped", "--run", "sh {submission}", "--timeout", 60, "--jobs", jobs, "-o", "g.csv"]
    child = spawn("mark", "kakuro", *names, *order)
    assert soon((tmp_path / "pid").exists)
    child.send_signal(signal.SIGINT)
    assert child.wait(20) == 130 and b"after 1 of 2 runs" in child.stderr.read() and has_ended(tmp_path / "pid")
    assert [line[:15] for line in (tmp_path / "g.csv").read_text().splitlines()[1:]] == ["s01,1,1,correct"]
