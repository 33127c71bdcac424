"""A round on a terminal: each player's words by verdict, and last the board beside the scores."""

from __future__ import annotations

from rich.console import Group
from rich.table import Table
from rich.text import Text

from puzzlecli.boggle.check.results import Ruling, Verdict
from puzzlecli.boggle.model import FoundWord
from puzzlecli.boggle.rarity import by_rarity
from puzzlecli.boggle.round.results import Round
from puzzlecli.boggle.view import BoardView, Captioned, about
from puzzlecli.render.console import literal, view_of
from puzzlecli.text.printable import counted, joined

MOST_STANDINGS = 8  # Beside the board. The table above has every player.
_VERDICTS = [Verdict.VALID, Verdict.SHARED, *(each for each in Verdict if each not in (Verdict.VALID, Verdict.SHARED))]
_STYLES = {Verdict.VALID: "green", Verdict.SHARED: ""}


@view_of.register
def round_view(played: Round) -> Group:
    shown = played._shown()
    familiar, rare = by_rarity((word for word in played.missed if word.points), played._rare)
    missed = [*familiar, *rare]
    word = shown or next(iter(missed[: played._most_missed]), None)
    caption = [*_standings(played), *about(word, "" if shown else "Best missed: ")]
    return Group(_words(played, missed), Captioned(BoardView(played.board, word), caption))


def _words(played: Round, missed: list[FoundWord]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", max_width=24, overflow="fold")
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for player in played.standings:
        name = literal(f"{player.name}: {player.score:,}")
        for verdict in _VERDICTS:
            if words := [_scored(ruling) for ruling in player.words if ruling.verdict is verdict]:
                table.add_row(name, Text(verdict, _STYLES.get(verdict, "red")), literal(", ".join(words)))
                name = Text()
    if best := missed[: played._most_missed]:
        words = [f"{word.word}({word.points}{', rare' * (word.word in played._rare)})" for word in best]
        table.add_row("Nobody had", f"{len(best):,} of {len(missed):,}", literal(", ".join(words)))
    return table


def _scored(ruling: Ruling) -> str:
    return f"{ruling.typed}({ruling.points})" if ruling.verdict is Verdict.VALID else ruling.typed


def _standings(played: Round) -> list[Text]:
    winners, standings = played.winners, played.standings
    lines = [literal(f"{joined(winners, most=4)} {'wins' if len(winners) == 1 else 'tie'}", "bold")]
    lines += [literal(f"{player.score:>4,}  {player.name}") for player in standings[:MOST_STANDINGS]]
    if len(standings) > MOST_STANDINGS:
        lines.append(Text(f"      and {counted(len(standings) - MOST_STANDINGS, 'other')}", "dim"))
    return lines
