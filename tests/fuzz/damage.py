"""Spoils a sound file: by its bytes, its tokens, its lines, its JSON values or its encoding."""

import gzip
import json
import re

NUMBERS = [
    0,
    1,
    -1,
    2,
    3,
    9,
    10,
    45,
    46,
    64,
    101,
    201,
    255,
    256,
    10**6 + 1,
    2**31 - 1,
    2**31,
    2**63,
    -(2**63) - 1,
    10**30,
]
TOKENS = [
    *"\n\r\t ,;:/\\#?.+-_*[]{}<>&\"'=~^|\0\x1a\x7f",
    *"\u00b2\u0663\u00df\u0130\u0149\u01c5\u0301\u093f\u2013\u2026\u2028\u202e\ufb01\ufeff\ufffe\uff11\U0001f600\U00020000",
    *["", "\n\n", "\x1b[2J", "[/]", "[red]", ":cat:", "1e999", "NaN", "0.5", "-0", "null", "true", "qu", "1A", "&#0;"],
    *[
        "\\ud800",
        "\\u0000",
        "9" * 5000,
        "a" * 300,
        "[" * 2000,
        "<a>" * 500,
        "sep=,\n",
        "```\n",
        "## Grid\n",
        "<!DOCTYPE a>",
    ],
    *map(str, NUMBERS),
]
VALUES = [None, True, 1.0, 0.5, float("inf"), float("nan"), "\ud800", [], {}, [[]], [None] * 5, {"": {}}, *NUMBERS]


def damaged(rng, content):
    data = content if isinstance(content, bytes) else content.encode()
    for _ in range(rng.choice([1, 1, 1, 2, 3, 6])):
        data = rng.choice([_by_token, _by_token, _by_token, _by_value, _by_value, _by_line, _by_byte])(rng, data)
    return _saved(rng, data) if rng.randrange(8) == 7 else data


def _by_byte(rng, data):
    at = rng.randint(0, len(data))
    return data[:at] + rng.choice([b"", bytes([rng.randrange(256)]) + data[at + 1 :], data[at + 1 :], data[at // 2 :]])


def _by_token(rng, data):
    tokens = re.findall(rb"(?s)[0-9]+|[A-Za-z]{2,}|[\xc0-\xff][\x80-\xbf]*|.", data) or [b""]
    at, new = rng.randrange(len(tokens)), rng.choice(TOKENS).encode()
    if tokens[at].isdigit() and rng.randrange(2):
        new = b"%d" % rng.choice(NUMBERS)
    new = rng.choice([new, new, new + tokens[at], rng.choice(tokens)])
    if rng.randrange(8) == 7:
        return b"".join(new[:9] if token == tokens[at] else token for token in tokens)
    return b"".join([*tokens[:at], new, *tokens[at + 1 :]])


def _by_line(rng, data):
    lines = data.split(b"\n")
    at = rng.randrange(len(lines))
    lines[at : at + 1] = rng.choice([[], [lines[at]] * 2, [b"", lines[at]], [rng.choice(lines)], [lines[at] * 2]])
    return b"\n".join(lines)


def _by_value(rng, data):
    try:
        parent, key = (whole := [json.loads(data)]), 0
    except (ValueError, RecursionError):
        return _by_token(rng, data)
    while isinstance(child := parent[key], list | dict) and child and rng.randrange(6):
        parent, key = child, rng.choice(list(child) if isinstance(child, dict) else range(len(child)))
    if parent is not whole and rng.randrange(5) == 4:
        del parent[key]
    else:
        parent[key] = rng.choice(rng.choice([VALUES, VALUES, TOKENS, [[child], [child, child], str(child)]]))
    return json.dumps(whole[0]).encode()


def _saved(rng, data):
    encoded = data.decode(errors="replace").encode(rng.choice(["utf-16", "utf-16-be", "utf-32", "cp1252"]), "replace")
    saved = rng.choice([encoded, gzip.compress(data, mtime=0)])
    return _by_byte(rng, saved) if rng.randrange(3) == 2 else saved
