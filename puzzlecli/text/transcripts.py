"""Finds the answer in all that someone's program printed. A line that may be part of the answer is never dropped."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from puzzlecli.errors import InputError, warn
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import Line, filled_lines, unquoted, unwrapped
from puzzlecli.text.titles import MOST_TITLES, Fit, note_title

SOLUTIONS = "solutions?|fills?"
SEVERAL = "holds several answers; give one at a time"
_LIST_START = r"(?:[^\W\d][\w ]{0,40}[:=] *)?(\[.*)"  # After any label, as in `Words: [`.
_GROUP = r"[\[(]([^][()]*)[\])]"
_UNIT = r"(?:[mnuµμ]?s|(?:milli|micro|nano)?sec(?:ond)?s?|millis|min(?:ute)?s?)\b"
_DURATION = rf"[0-9][0-9.,]{{0,20}}(?:e-?[0-9]+)? ?{_UNIT}"
_ROUTINE = (
    rf"(?:(?i:time|elapsed|took|runtime|real|user|sys)\W*)?(?:[0-9]+m)?{_DURATION}|[-=*#_~+|: ]{{3,}}|\w+ing\.\.\."
    r"|(?i:solution|solved|answer|result|output|words|done|finished|success|true)[.!]*"
)
_CRASH = (
    r"(?i:traceback \(most|exception in thread|segmentation fault|(?:killed|terminated|aborted|timeout)\W*$"
    r"|(?:\S+: )?(?:usage|(?:fatal )?error|panic)(?::|$)|.*: (?:command not found|can't open file)"
    r"|.*\b(?:timed out|time ran out|time limit exceeded)\b)"
    r"|at [\w$./<>]+\(.*\)|(?:\w+\.)*[A-Z]\w*(?:Error|Exception|Interrupt)(?::|$)"
)
_HEDGE = r"\b(?:yet|still|so far|if|maybe|try|trying|backtrack\w*|time ?out|timed|limit|within|g[ai]v\w+ up)\b"
# Words that a denial may have without changing its meaning. Any other word, as in "no solution file", may change it.
_FILLER = (
    r"\b(?:there|s|is|are|was|were|be|been|has|have|does|do|can|could|a|an|any|the|this|that|these|it|i|we|for|to|of|on"
    r"|in|at|all|with|after|found|find|exists?|possible|available|valid|legal|feasible|complete|given|total|number"
    r"|puzzle|board|grid|crossword|kakuro|boggle|problem|input|constraints|dictionary|sorry|unfortunately)\b"
)
_DENIAL = (
    r"(?:no|not|0|zero|unable|failed) (?:{nouns})|(?:{nouns}) (?:not|none|0|false|no)|(?:solved|solvable) (?:false|no)"
    r"|(?:not|unable|impossible) (?:solved?|solvable|fill(?:ed|able)?|satisfiable)"
    r"|un(?:solvable|fillable|sat|satisfiable)|insoluble|infeasible|impossible"
)
_LONGEST = 1000  # No remark is longer, and the patterns are slow on a huge line.

Fits = Callable[[list[Line]], list[Fit]]  # How well each line fits the answer, judged beside the others.


class Transcript(NamedTuple):
    """What a program printed, without its remarks. The answer is in `lines` or in `record`, if there is one."""

    lines: list[Line]
    record: dict[str, Any] | None = None  # JSON, as `solve` prints it.
    denies: bool = False  # It says that there is no solution.
    failure: str | None = None  # How it shows that the program did not finish.


def read_transcript(
    text: str, name: str, fits: Fits, echoes: Sequence[Sequence[str]] = (), nouns: str = SOLUTIONS
) -> Transcript:
    """Each of the `echoes` is a way to print the puzzle's own rows, which a program may do before it answers."""
    text, record = _split_record(unwrapped(text), name)
    lines = list(unpacked(filled_lines(text)))
    for echo in echoes:
        rest = _without(lines, echo)
        if len(rest) < len(lines) and (Fit.DATA in fits(rest) or any(_denies(line.text, nouns) for line in rest)):
            lines = rest
            break
    is_denied, left = False, list[tuple[Line, bool]]()
    for line, fit in zip(lines, fits(lines), strict=True):
        if fit is Fit.DATA:
            left.append((line, True))
        elif _denies(line.text, nouns):
            is_denied = True
        elif _reports_crash(line.text):
            return Transcript([], failure=f"line {line.number} reports a failure: {quoted(line.text.strip(), 80)}")
        else:
            left.append((line, fit is not Fit.NOT_DATA and not _is_routine(line.text)))
    lines = [line for line, is_kept in left if is_kept]
    if lines and record is not None:
        raise InputError(f"{quoted(lines[0].text)} stands beside a JSON record", name, lines[0].number)
    for line in [line for line, is_kept in left if not is_kept and any(map(str.isalnum, line.text))][:MOST_TITLES]:
        if lines and line.number < lines[0].number:
            note_title(line, name)
        else:
            warn(f"skipped {quoted(line.text.strip())} as a remark", name, line.number)
    return Transcript(lines, denies=is_denied) if record is None else _of_record(record, is_denied)


def _split_record(text: str, name: str) -> tuple[str, dict[str, Any] | None]:
    """Returns the text with its JSON object blanked, and that object."""
    opening = re.compile(r'(?m)^[ \t]*(\{)\s*["}]')
    if (start := opening.search(text)) is None:
        return text, None
    try:
        record, end = json.JSONDecoder().raw_decode(text, start.start(1))
    except json.JSONDecodeError as error:
        raise InputError(f"broken JSON: {error.msg[0].lower()}{error.msg[1:]}", name, error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply, or has too long a number", name) from None
    if opening.search(text, end):
        raise InputError(SEVERAL, name)
    return text[: start.start()] + "\n" * text.count("\n", start.start(), end) + text[end:], record


def _of_record(record: dict[str, Any], is_denied: bool) -> Transcript:
    status = record.get("status", "solved")
    if status in ("solved", "multiple", "no_solution"):
        return Transcript([], record, is_denied or status == "no_solution")
    return Transcript([], failure=f"the record's status is {quoted(str(status))}")


def _without(lines: list[Line], echo: Sequence[str]) -> list[Line]:
    """Drops the first run of lines that is `echo`, whatever its case and spacing."""
    texts = ["".join(line.text.lower().split()) for line in lines]
    wanted = [row.lower() for row in echo]
    for start in range(min(len(lines), MOST_TITLES)):
        if texts[start : start + len(wanted)] == wanted:
            return lines[:start] + lines[start + len(wanted) :]
    return lines


def unpacked(lines: list[Line]) -> Iterator[Line]:
    """Gives each item of a list as Java or Python prints it, such as `[a, b]` or `[[1, 2], [3, 4]]`, a line of its own.

    An item has the number of the line on which its list starts. Other lines pass through.
    """
    held: list[Line] = []
    depth = 0
    for line in lines:
        if not held and not ("[" in line.text and re.match(_LIST_START, line.text)):
            yield line
            continue
        held.append(line)
        depth += line.text.count("[") - line.text.count("]")
        if depth <= 0:
            items = _items(" ".join(each.text for each in held))
            yield from held if items is None else (Line(held[0].number, item) for item in items)
            held, depth = [], 0
    yield from held


def _items(text: str) -> list[str] | None:
    """Returns None unless the text is a list: a crossword's `[star]` and a log's `[INFO]` are not."""
    found = re.match(_LIST_START, text)
    if not (found and found[1].endswith("]")):
        return None
    inner = found[1][1:-1].replace("\\t", "\t").replace("\\n", "").strip()
    if not inner:
        return ["[]"]
    if inner[0] in "[(" and not re.sub(_GROUP, "", inner).strip(", \t"):
        return [" ".join(_split(group)) for group in re.findall(_GROUP, inner)]
    if not re.search(r"[,\s'\"]", inner) or re.match(r"[^][,'\"]*]", inner):
        return None
    items = _split(inner)
    has_cells = any(len(item) == 1 for item in items)
    has_fields = any(map(str.isdigit, items)) and any(map(str.isalpha, items))
    return [" ".join(items)] if has_cells or has_fields else items


def _split(text: str) -> list[str]:
    return [item for item in map(unquoted, text.split(", " if ", " in text else ",")) if item]


def _is_routine(text: str) -> bool:
    """Whether the line is a timing, a rule, or a word of progress such as `Done`."""
    return bool(re.fullmatch(_ROUTINE, text[:_LONGEST].strip()))


def _reports_crash(text: str) -> bool:
    """Whether the line belongs to a stack trace, a usage message or a report of an error or a timeout."""
    return bool(re.match(_CRASH, text[:_LONGEST].strip()))


def _denies(text: str, nouns: str) -> bool:
    """Whether the line says outright that there is no solution. `nouns` is a pattern for what was sought."""
    text = re.sub(r"n't\b|(?<=\bcan)not\b", " not", text[:_LONGEST].lower().replace("_", " "))
    if re.search(_HEDGE, text) or re.search(r"exception|\?$", text):
        return False
    text = re.sub(rf"{_DURATION}|\S+\.(?:txt|json)\b", " ", text)
    label_and_value = re.sub(r"[:=](?=\s*(?:0|none|false|true|no)\W*$)", " ", text)
    for clause in re.split(r"[:.,;!()]| - ", label_and_value):
        words = " ".join(re.findall(r"\w+", re.sub(_FILLER, " ", clause)))
        if re.fullmatch(_DENIAL.format(nouns=nouns), words):
            return True
    return False
