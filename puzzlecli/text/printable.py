"""Makes users' text safe to show on a terminal or in a spreadsheet, and words the counts and lists of messages."""

import io
import re
from collections.abc import Iterable, Mapping

NO_BREAK_SPACES = "\u00a0\u2007\u202f"
# These three are the insides of a pattern's brackets.
CONTROLS = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff"  # All but the tab and the line end.
OVERRIDES = "\u202d\u202e"  # These reverse the order of letters.
# Hints on where to break a line and which way it runs. They have no shape, but a terminal may draw or obey them.
HINTS = "\u00ad\u061c\u200b\u200e\u200f\u202a-\u202c\u2060-\u206f\ufeff\ufff9-\ufffb"
RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")  # For clue numbers and pencil marks.
_FORMULA = r"""[\s"]*(?:[=@]|[+-](?![0-9.]*$))"""  # A signed number is none, nor is a lone dash.


def printable(text: str) -> str:
    """Drops hints and spells out control characters, so that the text cannot disturb other text.

    Joiners and wide or narrow spaces stay, since emoji and many scripts need them.
    """
    return text if text.isprintable() else printable_lines(text).replace("\t", r"\t").replace("\n", r"\n")


def printable_lines(text: str) -> str:
    """As `printable`, but tabs and line ends stay."""
    return re.sub(f"[{CONTROLS}{OVERRIDES}]", _spelt_out, re.sub(f"[{HINTS}]", "", text))


def quoted(text: str, most: int = 40) -> str:
    """Quotes input for a message. Invisible characters may be the fault, so they are spelt out, except real joiners."""
    text = text if len(text) <= most else text[: most - 3] + "..."
    if not text.isprintable():
        text = re.sub(f"[{HINTS}]|(?<![^ -~])[\u200c\u200d]|[\u200c\u200d](?![^ -~])", _spelt_out, text)
    return f'"{printable(text)}"'


def _spelt_out(found: re.Match[str]) -> str:
    return found[0].encode("unicode_escape").decode()


def squeezed(text: str) -> str:
    """Makes one line, with one plain space in each gap. A no-break space inside it stays."""
    return " ".join(text.split() if text.isascii() else re.split(f"[^\\S{NO_BREAK_SPACES}]+", text.strip()))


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
    """Gives a time to three significant figures, in seconds or milliseconds."""
    if seconds >= 100:
        return f"{seconds:,.0f} s"
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{max(seconds * 1000, 0.001):.3g} ms"


def labelled(lines: Iterable[tuple[str, str]]) -> str:
    return "".join(f"{label}\t{text}\n" for label, text in lines)


def json_line(record: Mapping[str, object]) -> str:
    import json  # Most runs write none.

    return json.dumps(record) + "\n"


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Writes a table in which a spreadsheet takes no cell for a formula."""
    import csv  # Most runs write none.

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def without_formulas(tsv: str) -> str:
    """Quotes each cell that a spreadsheet would take for a formula. A line with no tab may be a grid's, and stays."""
    lines = (line.split("\t") for line in tsv.split("\n"))
    return "\n".join("\t".join(map(_as_text, cells)) if len(cells) > 1 else cells[0] for cells in lines)


def _as_text(value: object) -> str:
    text = "" if value is None else str(value)
    return "'" + text if re.match(_FORMULA, text) else text
