"""Reads and writes styled text: HTML, which turns up in every format, and the braces of `.xd`."""

from __future__ import annotations

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from html.entities import html5
from typing import NamedTuple

from puzzlecli.crossword.styled import Extra, Span, StyledText, extras_of, runs_of, styled, value_of

JOINER = "\u2060"  # Stands in for the escapes that `.xd` lacks: it has no width, and breaks up markup.
_STYLE_OF_TAG = {"em": "i", "strong": "b", "strike": "s", "del": "s"} | {
    tag: tag for tag in ("i", "b", "u", "s", "sup", "sub")
}
_MARKS = {"i": "/", "b": "*", "u": "_", "s": "-", "sup": "^", "sub": "~"}
_STYLE_OF_MARK = {mark: style for style, mark in _MARKS.items()}
_TAG = rf"<(?P<end>/?)(?P<tag>{'|'.join(_STYLE_OF_TAG)}|a|big|br|div|font|img|p|small|span)(?P<more>\s[^<>]*)?/?>"
_BRACES = r"\{[/*_~^=-]|[/*_~^=-]\}"
_XD = rf"\{{(?P<kind>[@#!])(?P<arguments>[^{{}}]*)(?P=kind)\}}|{_BRACES}|\\(?!{JOINER})"
_UNSTYLED = "links, pictures, colours or fonts in the text"


class _Token(NamedTuple):
    raw: str
    name: str = ""  # Shared by the two that make a pair.
    step: int = 0  # 1 opens, and -1 closes.
    shown: str = ""
    is_unstyled: bool = False  # It means more than a `Span` can hold.


def from_html(raw: str, format: str = "", *, lines: bool = False) -> StyledText:
    """Reads text that is HTML. Its spelling is kept for the writer of `format`."""
    return _parsed(raw, _TAG, format, lines, is_html=True)


def from_plain(raw: str, format: str = "", *, lines: bool = False) -> StyledText:
    """Reads text that should be plain, but often has HTML in it. A tag without its partner stays as text."""
    return _parsed(raw, _TAG, format, lines, is_html=False)


def from_xd(raw: str) -> StyledText:
    return _parsed(raw, f"{_TAG}|{_XD}", ".xd", lines=False, is_html=False)


def from_typed(raw: str) -> str:
    """Reads a typed clue, which may have pairs of tags or of `.xd`'s braces. A backslash stays as text."""
    return _parsed(raw, f"{_TAG}|{_BRACES}", "", lines=False, is_html=False) if re.search("[<{&]", raw) else raw


def to_html(text: str, format: str = "") -> str:
    spelt = "".join(
        _wrapped(html.escape(run.text, quote=False).replace("\n", "<br>"), run, "<{0}>", "</{0}>")
        for run in runs_of(text)
    )
    return str(value_of(extras_of(text), format, "spelling", spelt))


def to_plain(text: str, format: str) -> str:
    """Returns the plain text, escaped only if `from_plain` would take some of it for markup."""
    if (spelling := value_of(extras_of(text), format, "spelling")) is not None:
        return str(spelling)
    if from_plain(text, lines=True) == text.strip():
        return str(text)
    return re.sub("[&<]", rf"\g<0>{JOINER}", text) if format == ".xd" else html.escape(text, quote=False)


def to_xd(text: str) -> str:
    if (spelling := value_of(extras_of(text), ".xd", "spelling")) is not None:
        return str(spelling)
    runs = styled(runs_of(text)).runs
    if from_xd(spelt := _in_braces(runs)).runs == runs:
        return spelt
    escaped = (re.sub(r"(?<=[{<&\\])|(?=\})", JOINER, run.text) for run in runs)
    return _in_braces(tuple(Span(text, run.styles) for text, run in zip(escaped, runs, strict=True)))


def _in_braces(runs: tuple[Span, ...]) -> str:
    return "".join(_wrapped(run.text.replace("\n", "\\"), run, "{{{1}", "{1}}}") for run in runs)


def _wrapped(text: str, run: Span, opening: str, closing: str) -> str:
    for style in sorted(run.styles):
        text = opening.format(style, _MARKS[style]) + text + closing.format(style, _MARKS[style])
    return text


def _parsed(raw: str, syntax: str, format: str, lines: bool, is_html: bool) -> StyledText:
    tokens = list(_tokens(raw if lines else raw.replace("\n", " "), syntax, is_html))
    paired = _paired(tokens)
    depths: Counter[str] = Counter()
    runs, is_unstyled = [], False
    for index, token in enumerate(tokens):
        if token.step and index not in paired and not is_html:
            token = _Token(token.raw, shown=token.raw)
        if style := _STYLE_OF_TAG.get(token.name) or _STYLE_OF_MARK.get(token.name):
            depths[style] = max(0, depths[style] + token.step)
        is_unstyled = is_unstyled or token.is_unstyled
        if token.shown:
            runs.append(Span(token.shown.replace(JOINER, ""), frozenset(+depths)))
    return styled(
        runs, [Extra(format, _UNSTYLED * is_unstyled, "spelling", raw)] * bool(format or is_unstyled), lines=lines
    )


def _tokens(text: str, syntax: str, is_html: bool) -> Iterator[_Token]:
    start = 0
    for found in re.finditer(syntax, text, re.IGNORECASE):
        yield _text(text[start : found.start()])
        yield _tag(found, is_html) if found["tag"] else _xd_token(found)
        start = found.end()
    yield _text(text[start:])


def _text(raw: str) -> _Token:
    def meant(entity: re.Match[str]) -> str:
        # Not `unescape` alone, which would find `&not` in `&notes;`.
        return html.unescape(entity[0]) if entity[1][0] == "#" else html5.get(entity[1], entity[0])

    return _Token(raw, shown=re.sub(r"&(#?\w{1,12};)", meant, raw))


def _tag(found: re.Match[str], is_html: bool) -> _Token:
    name, has_attributes = found["tag"].lower(), bool((found["more"] or "").strip(" /"))
    if name == "br":
        around = found.string[found.start() - 1 : found.start()], found.string[found.end() : found.end() + 1]
        is_a_word = not is_html and (not all(around) or around == (" ", " "))
        return _Token(found[0], shown=found[0] if is_a_word else "\n")
    is_unstyled = has_attributes or name in ("big", "small", "img")
    shown = "\n" if found["end"] and name in ("p", "div") else ""
    step = 0 if name == "img" and has_attributes else -1 if found["end"] else 1
    return _Token(found[0], name, step, shown, is_unstyled)


def _xd_token(found: re.Match[str]) -> _Token:
    raw = found[0]
    if found.groupdict().get("kind"):  # A link or a colour starts with its text. A picture has its address first.
        parts = [*found["arguments"].split("|"), ""]
        shown = parts[1].removesuffix("]") if found["kind"] == "!" else parts[0]
        return _Token(raw, shown=shown.strip(), is_unstyled=True)
    if raw == "\\":
        return _Token(raw, shown="\n")
    return _Token(raw, raw.strip("{}"), 1 if raw[0] == "{" else -1, is_unstyled="=" in raw)


def _paired(tokens: list[_Token]) -> set[int]:
    paired, unclosed = set[int](), defaultdict[str, list[int]](list)
    for index, token in enumerate(tokens):
        if token.step > 0:
            unclosed[token.name].append(index)
        elif token.step < 0 and unclosed[token.name]:
            paired.update((unclosed[token.name].pop(), index))
    return paired
