"""The result of `round`: several players' words on one board."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import field
from typing import Any, NamedTuple

from puzzlecli.boggle.check.results import Ruling, ruling_record
from puzzlecli.boggle.model import Board, FoundWord
from puzzlecli.search.status import Status
from puzzlecli.text.printable import printable, quoted
from puzzlecli.verbs.results import SearchResult, result_class


class Player(NamedTuple):
    """The words are in lower case, so that those of two players can be compared."""

    name: str
    words: list[Ruling]

    @property
    def score(self) -> int:
        return sum(ruling.points for ruling in self.words)


@result_class
class Round(SearchResult):
    """The players in the order given. `missed` holds all the words that nobody had, the best first."""

    board: Board
    players: list[Player]
    missed: list[FoundWord]
    _most_missed: int = field(compare=False)
    _show: str | None = field(default=None, compare=False)
    _rare: frozenset[str] = field(default=frozenset(), compare=False)

    status = Status.SOLVED
    _views = "puzzlecli.boggle.round.view"
    _columns = ("kind", "player", "word", "verdict", "points")

    @property
    def standings(self) -> list[Player]:
        return sorted(self.players, key=lambda player: -player.score)

    @property
    def winners(self) -> list[str]:
        """Several if they tie."""
        best = max(player.score for player in self.players)
        return [player.name for player in self.players if player.score == best]

    def to_dict(self) -> dict[str, Any]:
        players = [
            {"name": player.name, "score": player.score, "words": list(map(ruling_record, player.words))}
            for player in self.players
        ]
        missed = [word._asdict() for word in self._best_missed()]
        head = {"status": self.status, "board": str(self.board)}
        return {**head, "players": players, "winners": self.winners, "missed": missed}

    @property
    def notes(self) -> list[str]:
        is_absent = self._show is not None and self._shown() is None
        return [f"{quoted(self._show or '')} is not among the board's words, so it is not drawn"] if is_absent else []

    def __str__(self) -> str:
        return "".join("\t".join(printable(str(value)) for value in row.values()) + "\n" for row in self._rows())

    def _rows(self) -> Iterator[dict[str, object]]:
        for name, rulings in self.players:
            for each in rulings:
                yield {
                    "kind": "word",
                    "player": name,
                    "word": each.typed,
                    "verdict": each.verdict,
                    "points": each.points,
                }
        for word in self._best_missed():
            yield {"kind": "missed", "word": word.word, "points": word.points}
        for player in self.standings:
            yield {"kind": "score", "player": player.name, "points": player.score}

    def _best_missed(self) -> list[FoundWord]:
        return self.missed[: self._most_missed]

    def _shown(self) -> FoundWord | None:
        played = [ruling.found for player in self.players for ruling in player.words if ruling.found]
        return next((word for word in (*self.missed, *played) if word.word == self._show), None)
