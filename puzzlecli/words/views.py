"""The views of `puzzle dict` on a terminal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.style import Style
from rich.table import Table
from rich.text import Text

from puzzlecli.bundled import WORD_LISTS
from puzzlecli.render.console import literal, view_of
from puzzlecli.text.printable import counted
from puzzlecli.words.info import ListSummary
from puzzlecli.words.interface import Match
from puzzlecli.words.lookup import Lookup
from puzzlecli.words.search import Matches
from puzzlecli.words.tree import Tree, drawing

_GUTTER = 3
_BAR_WIDTH = 18
_MOST_STYLED = 5000  # Styling more words than this takes longer than finding them.
_SCORE = Style(color="green")
_VERDICTS = {
    Match.NEITHER: ("neither a word nor a prefix", "red"),
    Match.PREFIX: ("a prefix of a longer word", "magenta"),
    Match.WORD: ("a word", "green"),
    Match.BOTH: ("a word, and a prefix of a longer one", "green"),
}


@view_of.register
def lookup_view(lookup: Lookup) -> RenderableType:
    padding = " " * max(0, lookup._width - cell_len(lookup.text))
    return Text.assemble(literal(lookup.text, "bold"), padding, f"  {lookup.match.value}  ", _VERDICTS[lookup.match])


@view_of.register
def matches_view(found: Matches) -> RenderableType | None:
    shown = f"{len(found.words):,} of " if len(found.words) < found.matches else ""
    total = Text(shown + counted(found.matches, "word"), "dim")
    return Group(_Matches(list(found.words.items())), total) if found else None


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


@view_of.register
def tree_view(tree: Tree) -> RenderableType | None:
    return _Tree(tree) if tree else None


class _Tree:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in drawing(self._tree.nodes, options.ascii_only):
            text = Text(line, no_wrap=True, overflow="crop" if options.ascii_only else "ellipsis")
            text.highlight_regex(r"[-|─│….]+", "dim")
            text.highlight_regex(r"\S\*", "bold green")
            yield text
        yield Text("\nA child is to the right, a sibling below, and * ends a word.", "dim")


@view_of.register
def summary_view(summary: ListSummary) -> RenderableType:
    heading = Text.assemble(literal(" + ".join(summary.lists), "bold"), f": {counted(summary.words, 'word')}")
    charts = Table.grid(padding=(0, _GUTTER))
    charts.add_row(
        _Chart("Length", {str(length): words for length, words in summary.lengths.items()}),
        _Chart("Score", summary._score_bands()),
    )
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="dim", no_wrap=True)
    facts.add_column(overflow="fold")
    facts.add_row("Letters", literal(summary.alphabet))
    skipped = [f"{counted(lines, 'line')}: {reason}" for reason, lines in summary.skipped.items()]
    facts.add_row("Skipped", "\n".join(skipped) or "no lines")
    facts.add_row(
        "Bundled", Text("\n").join(Text.assemble((name, "bold"), f", {use}") for name, use in WORD_LISTS.items())
    )
    return Group(charts, Text(), heading, facts)  # The charts may scroll off a short screen, so they come first.


class _Chart:
    def __init__(self, heading: str, counts: Mapping[str, int]) -> None:
        self._heading, self._counts = heading, counts

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        table = Table(box=None, padding=(0, 1), pad_edge=False, collapse_padding=True)
        table.add_column(self._heading, justify="right", overflow="fold")
        table.add_column("Words", justify="right", overflow="fold")
        table.add_column(style="cyan", overflow="crop", no_wrap=True)
        most = max(self._counts.values(), default=1)
        for label, count in self._counts.items():
            table.add_row(label, f"{count:,}", ("#" if options.ascii_only else "■") * round(_BAR_WIDTH * count / most))
        yield table
