"""`play`: opens a crossword for a person to solve."""

from __future__ import annotations

from puzzlecli.arguments import kept_accents
from puzzlecli.crossword.api.reading import OnePuzzle, read
from puzzlecli.crossword.formats.original import original_of
from puzzlecli.crossword.formats.puz_progress import PuzProgress
from puzzlecli.crossword.game import CrosswordGame, Mark, Scope

__all__ = ["CrosswordGame", "Mark", "Scope", "open_game"]


def open_game(puzzle: OnePuzzle, *, keep_accents: bool = False, keep_letters: str | None = None) -> CrosswordGame:
    """The game as it was left, or else with any letters that a solver entered in the `.puz`."""
    document = read(puzzle, keep_accents=keep_accents, keep_letters=keep_letters)
    original = original_of(document, ".puz")
    game = CrosswordGame(document, kept_accents(keep_accents, keep_letters), original and PuzProgress(original.layout))
    if not document.clues:
        game.notes.append("The file has no clues.")
    if game.why_no_answers:
        game.notes.append(game.why_no_answers)
    return game
