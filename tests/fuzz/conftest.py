"""Runs a fuzzer: a few seeded inputs, or with PUZZLECLI_FUZZ_SECONDS, fresh ones for that long in all."""

import faulthandler
import os
import sys
import time

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from puzzlecli.native.arena import COMPILED

SECONDS = float(os.environ.get("PUZZLECLI_FUZZ_SECONDS", 0))
SHORT_FORM = int(os.environ.get("PUZZLECLI_FUZZ_INPUTS", 12 if COMPILED else 2))
ROUND = 50
HANG_SECONDS = 120  # A kernel that hangs sees no signal, so only the end of the process stops it.
TRIED = []


@pytest.fixture
def fuzz(request):
    """Call `attempt(rng)` many times. Hypothesis supplies the random choices, and shrinks those that fail."""

    def run(attempt):
        def one_input(rng):
            TRIED.append(request.node.name)
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=sys.__stderr__)
            try:
                attempt(rng)
            finally:
                faulthandler.cancel_dump_traceback_later()

        def one_round(number, inputs):
            seed(number)(settings(max_examples=inputs)(given(st.randoms())(lambda rng: one_input(rng))))()

        one_round(request.node.name, SHORT_FORM)
        fuzzers = sum("fuzz" in item.fixturenames for item in request.session.items)
        deadline = time.monotonic() + SECONDS / fuzzers
        while time.monotonic() < deadline:
            number = int.from_bytes(os.urandom(4))
            print(f"{request.node.name}: seed {number}", file=sys.__stderr__)  # A crash leaves no other record.
            one_round(number, ROUND)

    return run


def pytest_terminal_summary(terminalreporter):
    if TRIED:
        terminalreporter.write_line(f"fuzzed {len(TRIED):,} inputs with {len(set(TRIED))} fuzzers")
