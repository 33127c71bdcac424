"""The views of `puzzle dict` on a terminal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.style import Style
from rich.table import Table
from rich.text import Text

from puzzlecli.render.console import literal
from puzzlecli.text.printable import counted
from puzzlecli.words.interface import Match
from puzzlecli.words.summary import Summary

_GUTTER = 3
_BAR_WIDTH = 18
_MOST_STYLED = 5000  # Styling more words than this takes longer than finding them.
_SCORE = Style(color="green")
_VERDICTS = {
    Match.NEITHER: ("neither a word nor a prefix", "red"),
    Match.PREFIX: ("a prefix of a longer word", "yellow"),
    Match.WORD: ("a word", "green"),
    Match.BOTH: ("a word, and a prefix of a longer one", "green"),
}


def lookup_view(text: str, match: Match, width: int) -> RenderableType:
    padding = " " * max(0, width - cell_len(text))
    return Text.assemble(literal(text, "bold"), padding, f"  {match.value}  ", _VERDICTS[match])


def matches_view(found: Sequence[tuple[str, int]], total: int) -> RenderableType:
    shown = f"{len(found):,} of " if len(found) < total else ""
    return Group(_Matches(found), Text(shown + counted(total, "word"), "dim"))


class _Matches:
    """Words and scores in columns, read downwards."""

    def __init__(self, found: Sequence[tuple[str, int]]) -> None:
        self._found = found

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        word_width = max(cell_len(word) for word, _ in self._found) + 1
        score_width = max(len(str(score)) for _, score in self._found)
        columns = max(1, (options.max_width + _GUTTER) // (word_width + score_width + _GUTTER))
        height = -(-len(self._found) // columns)
        for top in range(height):
            cells = [
                (" " * _GUTTER * (index > 0) + word + " " * (word_width - cell_len(word)), f"{score:>{score_width}}")
                for index, (word, score) in enumerate(self._found[top::height])
            ]
            if columns == 1 and word_width + score_width > options.max_width:
                yield Text(" ".join(map(str, self._found[top])), overflow="fold")
            elif len(self._found) > _MOST_STYLED:
                yield Segment("".join(word + score for word, score in cells) + "\n")
            else:
                yield from (part for word, score in cells for part in (Segment(word), Segment(score, _SCORE)))
                yield Segment.line()


def summary_view(names: list[str], summary: Summary, bundled: Mapping[str, str]) -> RenderableType:
    heading = Text.assemble(literal(" + ".join(names), "bold"), f": {counted(summary.words, 'word')}")
    charts = Table.grid(padding=(0, _GUTTER))
    charts.add_row(
        _Chart("Length", {str(length): words for length, words in summary.lengths.items()}),
        _Chart("Score", {band.label: band.words for band in summary.score_bands()}),
    )
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="dim", no_wrap=True)
    facts.add_column(overflow="fold")
    facts.add_row("Letters", literal(summary.alphabet))
    skipped = [f"{counted(lines, 'line')}: {reason}" for reason, lines in summary.skipped.items()]
    facts.add_row("Skipped", "\n".join(skipped) or "no lines")
    facts.add_row(
        "Bundled", Text("\n").join(Text.assemble((name, "bold"), f", {use}") for name, use in bundled.items())
    )
    return Group(heading, Text(), charts, Text(), facts)


class _Chart:
    def __init__(self, heading: str, counts: Mapping[str, int]) -> None:
        self._heading, self._counts = heading, counts

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        table = Table(box=None, padding=(0, 1), pad_edge=False, collapse_padding=True)
        table.add_column(self._heading, justify="right", overflow="fold")
        table.add_column("Words", justify="right", overflow="fold")
        table.add_column(style="cyan", overflow="crop", no_wrap=True)
        most = max(self._counts.values())
        for label, count in self._counts.items():
            table.add_row(label, f"{count:,}", ("#" if options.ascii_only else "■") * round(_BAR_WIDTH * count / most))
        yield table
