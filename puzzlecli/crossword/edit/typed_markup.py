"""Italics and the like in a clue or a title, as they are typed: `<i>Jaws</i>` or `{/Jaws/}`."""

from __future__ import annotations

from collections.abc import Sequence

from puzzlecli.crossword.formats import markup
from puzzlecli.crossword.styled import Extra, Span, runs_of, styled

_BREAK = "\ufdd0"  # A noncharacter, which carries a line break through a parser that has none.


def from_typed(typed: str, key: str = "clues") -> str:
    """`key` is the document's field that the text is for. A backslash and a tag with no partner stay as they are."""
    runs = runs_of(markup.from_typed(typed.replace("\n", _BREAK)))
    return text_of([run._replace(text=run.text.replace(_BREAK, "\n")) for run in runs], key)


def as_typed(text: str) -> str:
    """Spells the text so that `from_typed` reads it back."""
    runs = styled(runs_of(text), lines=True).runs
    if runs_of(from_typed(spelt := _tagged(runs), "notes")) == runs:
        return spelt
    return markup.to_html(text).replace("{", "&#123;").replace("<br>", "\n")


def text_of(runs: Sequence[Span], key: str) -> str:
    """Joins the runs into a text. A format whose text is plain gets the styles as tags, which its readers accept."""
    text = styled(runs, lines=key == "notes")
    if not any(run.styles for run in text.runs):
        return text
    tags = markup.to_html(text).replace("<br>", "\n") if key == "notes" else markup.to_html(text)
    formats = [".puz"] if key == "clues" else [".puz", ".xd"]
    return styled(runs, [Extra(format, "", "spelling", tags) for format in formats], lines=key == "notes")


def _tagged(runs: Sequence[Span]) -> str:
    parts = []
    for text, styles in runs:
        for style in sorted(styles):
            text = f"<{style}>{text}</{style}>"
        parts.append(text)
    return "".join(parts)
