"""Text with italics and the like, and the parts of a file that only its own format can hold."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from puzzlecli.text.printable import NO_BREAK_SPACES

_SCRIPTS = {
    "sup": dict(zip("0123456789+-\u2212=() adehinrstx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ ᵃᵈᵉʰⁱⁿʳˢᵗˣ", strict=True)),
    "sub": dict(zip("0123456789+-\u2212=() aenox", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ₐₑₙₒₓ", strict=True)),
}


class Extra(NamedTuple):
    """Something that the writer of `format` puts back, and any other lists as lost."""

    format: str  # A suffix.
    what: str  # In words for a message; empty if it is only a matter of spelling.
    key: str = ""
    value: Any = None


class Span(NamedTuple):
    text: str  # A line break is "\n".
    styles: frozenset[str] = frozenset()  # By HTML's names: i, b, u, s, sup and sub.


class StyledText(str):
    """Plain text that also knows its styles and extras, so that they go wherever a clue goes."""

    runs: tuple[Span, ...] = ()
    extras: tuple[Extra, ...] = ()


def styled(runs: Iterable[Span], extras: Iterable[Extra] = (), *, lines: bool = False) -> StyledText:
    """Joins runs into a text, which is one line unless `lines`. Its plain form spells a superscript `10²` or `x^y`."""
    tidy = _tidied(runs, lines)
    plain = "".join(map(_plain, tidy))
    text = StyledText(plain if lines else " ".join(plain.split()))
    text.runs, text.extras = tidy, tuple(extras)
    return text


def runs_of(text: str) -> tuple[Span, ...]:
    return text.runs if isinstance(text, StyledText) else (Span(text),) if text else ()


def extras_of(text: str) -> tuple[Extra, ...]:
    return text.extras if isinstance(text, StyledText) else ()


def values_of(extras: Iterable[Extra], format: str, key: str) -> list[Any]:
    return [extra.value for extra in extras if (extra.format, extra.key) == (format, key)]


def value_of(extras: Iterable[Extra], format: str, key: str, default: Any = None) -> Any:
    return next(iter(values_of(extras, format, key)), default)


def with_extras(text: str, extras: Iterable[Extra]) -> StyledText:
    return styled(runs_of(text), (*extras_of(text), *extras))


def reworded(text: str, runs: Iterable[Span]) -> StyledText:
    """Other words, with the text's extras. Its file's own spelling of the old words no longer fits."""
    extras = (extra._replace(key="") if extra.key == "spelling" else extra for extra in extras_of(text))
    return styled(runs, extras, lines="\n" in text)


def joined(separator: str, texts: Iterable[str]) -> str:
    """Joins the texts that are not empty, with their styles. How a file spelt each of them is forgotten."""
    parts = [text for text in texts if text]
    if len(parts) == 1:
        return parts[0]
    runs = [run for text in parts for run in (Span(separator), *runs_of(text))][1:]
    extras = (extra._replace(key="") for text in parts for extra in extras_of(text))
    return styled(runs, extras, lines="\n" in separator)


def has_formatting(text: str) -> bool:
    """Whether it has a style or a line break that its plain text does not show."""
    return any(run.styles - _SCRIPTS.keys() or ("\n" in run.text and "\n" not in text) for run in runs_of(text))


def _tidied(runs: Iterable[Span], lines: bool) -> tuple[Span, ...]:
    """Gives each text one form: no padding, no empty runs, and no two neighbours in the same style."""
    tidy: list[Span] = []
    for styles, group in groupby((run for run in runs if run.text), lambda run: run.styles):
        # JSON can spell half of a surrogate pair, and no other format can.
        text = "".join(run.text for run in group).encode(errors="replace").decode()
        text = text.replace("\r\n", "\n")
        if not lines:
            text = re.sub(rf"[^\S{NO_BREAK_SPACES}]+", lambda gap: "\n" if "\n" in gap[0] else " ", text)
        if tidy or (text := text.lstrip()):
            tidy.append(Span(text, styles))
    while tidy and tidy[-1].text.isspace():
        tidy.pop()
    return (*tidy[:-1], tidy[-1]._replace(text=tidy[-1].text.rstrip())) if tidy else ()


def _plain(run: Span) -> str:
    for style, sign in (("sup", "^"), ("sub", "_")):
        if style in run.styles:
            if set(run.text) <= _SCRIPTS[style].keys():
                return "".join(_SCRIPTS[style][character] for character in run.text)
            if any(map(str.isalnum, run.text)):  # A sign such as ® needs no raising.
                return sign + (run.text if len(run.text) == 1 else f"({run.text})")
    return run.text
