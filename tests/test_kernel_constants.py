"""A kernel's C constants are in its `.pxd`, and again in Python for when it runs uncompiled. The two must agree."""

import ast
import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest

import puzzlecli

PACKAGE = Path(puzzlecli.__file__).parent
ENUM = re.compile(r"^cdef enum:.*\n((?:    .*\n)+)", re.MULTILINE)
HEADERS = [path for path in sorted(PACKAGE.rglob("*.pxd")) if ENUM.search(path.read_text())]


def c_constants(header):
    values = {}
    for body in ENUM.findall(header):
        value = -1
        for member in filter(str.strip, re.split("[,\n]", re.sub("#.*", "", body))):
            name, _, expression = map(str.strip, member.partition("="))
            values[name] = value = eval(expression, dict(values)) if expression else value + 1
    return values


def python_constants(source):
    """What the module's `if not cython.compiled` block defines or imports."""
    tests = [node for node in ast.parse(source).body if isinstance(node, ast.If)]
    values = {}
    for block in (node for node in tests if ast.unparse(node.test) == "not cython.compiled"):
        for statement in block.body:
            with suppress(ImportError):  # Another kernel's constants, which are compared in their own turn.
                exec(ast.unparse(statement), values)
    return values


# Kernels whose constants are shared with Python code keep them in another module.
TWINS = {
    "walker": "puzzlecli.search.codes",
    "stepper": "puzzlecli.words.interface",
    "filters": "puzzlecli.kakuro.rules",
}


@pytest.mark.parametrize("header", HEADERS, ids=lambda path: str(path.relative_to(PACKAGE)))
def test_a_kernel_has_the_same_constants_compiled_or_not(header):
    in_c, in_python = c_constants(header.read_text()), python_constants(header.with_suffix(".py").read_text())
    if header.stem in TWINS:
        in_python |= vars(import_module(TWINS[header.stem]))
    assert in_c == {name: in_python.get(name) for name in in_c}


def test_an_enum_is_read_as_c_reads_it():
    header = "cdef enum:\n    A, B  # note\n    C = 0x10\n    D\n\ncdef enum:\n    E, F = C * 2\n"
    assert c_constants(header) == {"A": 0, "B": 1, "C": 16, "D": 17, "E": 0, "F": 32}
    assert len(HEADERS) > 10
