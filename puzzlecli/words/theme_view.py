"""Theme entries on a terminal: the best few of each length, with what makes each one fit."""

from __future__ import annotations

from itertools import groupby

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.render.console import literal, view_of
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted
from puzzlecli.words.theme import ThemeEntries, ThemeKind
from puzzlecli.words.theme_finders import ThemeCandidate, hiding_place

USUAL_LIMIT = 6  # Of each length.


@view_of.register
def theme_view(found: ThemeEntries) -> RenderableType | None:
    parts: list[RenderableType] = []
    for length, group in groupby(found.entries, lambda entry: len(entry.word)):
        shown = list(group)
        shown = shown if found._is_limited else sorted(shown, key=_is_mere_ending)[:USUAL_LIMIT]
        total = found.matches[length]
        count = f"{len(shown):,} of {total:,}" if len(shown) < total else f"{total:,}"
        parts.append(Text.assemble((counted(length, "letter"), "bold"), (f"  {count}", "dim")))
        parts.append(Columns([_line(entry, found.kind) for entry in shown], padding=(0, 2), equal=True))
    if not found._is_limited and max(found.matches.values(), default=0) > USUAL_LIMIT:
        parts.append(Text("--limit N shows more of each length, and --length 9-15 only those.", "dim"))
    return Group(*parts) if found else None


def _is_mere_ending(entry: ThemeCandidate) -> bool:
    """A change such as that from COAL MINE to COAL MINER makes a dull theme."""
    return entry.text.startswith(entry.link) or entry.link.startswith(entry.text)


def _line(entry: ThemeCandidate, kind: ThemeKind) -> Text:
    line = Text.assemble((f"{entry.score:>4} ", "green"))
    if kind is not ThemeKind.HIDDEN:
        link = f" ({entry.link})" if kind is ThemeKind.WITH else f" (from {entry.link})"
        return line + literal(entry.text) + literal(link, "dim")
    letters = [place for place, letter in enumerate(entry.text) if letter != " "]
    hidden = letters[hiding_place(entry.link, entry.text) or 0 :][: len(entry.link)]
    before, within, after = (
        entry.text[: hidden[0]],
        entry.text[hidden[0] : hidden[-1] + 1],
        entry.text[hidden[-1] + 1 :],
    )
    return line + literal(before) + literal(upper(within), "bold") + literal(after)
