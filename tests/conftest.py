"""Fixtures for the whole suite."""

import gc
import json
import os
import signal
import subprocess
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from puzzlecli.cli.main import COLLECTION_THRESHOLD, run
from puzzlecli.crossword.fill import bounds, propagate, questions, workers
from puzzlecli.native.arena import COMPILED
from puzzlecli.parallel import portfolio_threads, tree_workers
from puzzlecli.text.state import STATE_VARIABLE

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60 if COMPILED else 10,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if not COMPILED and item.get_closest_marker("compiled"):
            item.add_marker(pytest.mark.skip(reason="too slow on uncompiled kernels"))


def pytest_collection_finish():
    gc.set_threshold(COLLECTION_THRESHOLD)


@pytest.fixture(autouse=True, scope="session")
def _no_state_of_the_users(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(STATE_VARIABLE, str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture
def state(tmp_path, monkeypatch):
    """A fresh folder for recovery and progress files."""
    monkeypatch.setenv(STATE_VARIABLE, str(tmp_path / "state"))
    return tmp_path / "state"


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def record(self):
        (only,) = self.records
        return only

    @property
    def fields(self):
        return [line.split("\t") for line in self.out.splitlines()]


@pytest.fixture
def write(tmp_path):
    """Save text or bytes under a name in the test's folder."""

    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def puzzle(tmp_path, write, monkeypatch, capsys):
    """Run the command in this process, in the test's folder. Without `stdin` it reads the null device."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, stdin=None):
        with open(os.devnull if stdin is None else write(".stdin", stdin)) as given:
            monkeypatch.setattr(sys, "stdin", given)
            code = run([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        notes = [line for line in err.splitlines(keepends=True) if "kernels are not compiled" not in line]
        return Ran(code, out, "".join(notes))

    return command


def heed_ctrl_c():
    """A shell's background jobs ignore it, and so would their children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.fixture
def spawn(tmp_path):
    """Start the command as a process of its own, for signals and pipes. It is ended with the test."""
    children = []

    def start(*arguments, **options):
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
        command = [sys.executable, "-m", "puzzlecli", *map(str, arguments)]
        setup = {"preexec_fn": heed_ctrl_c} if os.name == "posix" else {}
        children.append(
            subprocess.Popen(command, **{"cwd": tmp_path, "env": environment, **setup, **streams, **options})
        )
        return children[-1]

    yield start
    for child in children:
        with child:
            child.kill()


@pytest.fixture
def tiny_steps(monkeypatch):
    """Make small crosswords behave as large ones do: paused, restarted, raced and split at every turn."""
    for module in (workers, tree_workers, propagate, bounds):
        monkeypatch.setattr(module, "QUANTUM", 30)
    monkeypatch.setattr(propagate, "FIRST_FAILURES", 1)
    monkeypatch.setattr(portfolio_threads, "SOLO_WORK", 0)
    monkeypatch.setattr(questions, "JOIN_DELAY", 0)
    monkeypatch.setattr(questions, "PROOF_DELAY", 0)
