"""`play`: opens a crossword for a person to solve."""

from __future__ import annotations

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.original import original_of
from puzzlecli.crossword.play.answer_key import Opening
from puzzlecli.crossword.play.game import CrosswordGame
from puzzlecli.crossword.play.ipuz_progress import ipuz_opening
from puzzlecli.crossword.play.puz_progress import puz_opening
from puzzlecli.crossword.reading import OnePuzzle, read
from puzzlecli.crossword.styled import value_of
from puzzlecli.verbs.arguments import kept_accents


def open_game(puzzle: OnePuzzle, *, keep_accents: bool | None = None, keep_letters: str | None = None) -> CrosswordGame:
    """The game as it was left, or else with any letters that its file holds for a solver."""
    document = read(puzzle, keep_accents=keep_accents, keep_letters=keep_letters)
    game = CrosswordGame(
        document, kept_accents(keep_accents, keep_letters), _opening(document)._replace(given=document.given_letters)
    )
    if not document.clues:
        game.notes.append("The file has no clues.")
    if game.key.why_no_answers:
        game.notes.append(game.key.why_no_answers)
    return game


def _opening(document: Document) -> Opening:
    if original := original_of(document, ".puz"):
        return puz_opening(original.layout)
    if original := original_of(document, ".ipuz"):
        return ipuz_opening(original.layout.data, document.grid.width)
    return Opening(value_of(document.extras, "", "entered", {}))
