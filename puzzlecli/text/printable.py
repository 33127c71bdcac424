"""Makes users' text safe to show."""

from collections.abc import Iterable


def printable(text: str) -> str:
    """The text with each control character spelt out, so that it cannot move the cursor or break a line."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\u00a0" else c.encode("unicode_escape").decode() for c in text)


def quoted(text: str, most: int = 40) -> str:
    """A piece of input, for a message."""
    return f'"{printable(text if len(text) <= most else text[: most - 3] + "...")}"'


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `2,500 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(names: list[str], most: int = 12) -> str:
    """`A, B, C and 20 more`."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def joined(items: Iterable[object], joiner: str = "and", most: int = 12) -> str:
    """`1, 2 and 4`. A list that is longer than `most` ends with how many more there are."""
    names = [str(item) for item in items]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1:,} more"]
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def duration(seconds: float) -> str:
    """Three significant figures, in the unit that suits."""
    if seconds >= 100:
        return f"{seconds:,.0f} s"
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{max(seconds * 1000, 0.001):.3g} ms"
