"""What a user asks of the pages of any puzzle. Every command loads this, so it is kept apart from the shapes."""

from enum import StrEnum
from typing import NamedTuple

from puzzlecli.render.paper import Paper


class Language(StrEnum):
    EN = "en"
    ES = "es"
    FR = "fr"
    DE = "de"


class PageStyle(NamedTuple):
    """Where `answers` or `name_line` is None, each kind of page does what suits it."""

    paper: Paper = Paper.LETTER
    language: Language = Language.EN
    title: str = ""
    author: str = ""
    answers: bool | None = None
    name_line: bool | None = None

    def is_book(self, puzzles: int) -> bool:
        """Whether there is a title page. Sheets with a line for a name are handed out one by one, so have none."""
        return puzzles > 1 and bool(self.title or self.author) and not self.name_line
