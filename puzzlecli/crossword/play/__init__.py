"""`play`: opens a crossword for a person to solve."""

from typing import Unpack

from puzzlecli.crossword.play.game import CrosswordGame
from puzzlecli.crossword.play.opening import opening_of
from puzzlecli.crossword.reading import OnePuzzle, document_of
from puzzlecli.verbs.declaring import verb
from puzzlecli.verbs.options import SpellingOptions, accents_of


@verb()
def play(puzzle: OnePuzzle, **options: Unpack[SpellingOptions]) -> CrosswordGame:
    """Solve a crossword yourself, on the full screen.

    Progress is saved as you go, and never in the puzzle's file. Press ? for the keys.

    Examples:
    puzzle crossword play monday.puz
    puzzle crossword play dimanche.ipuz --keep-accents
    """
    document = document_of(puzzle, accents := accents_of(options))
    game = CrosswordGame(document, accents, opening_of(document)._replace(given=document.given_letters))
    if not document.clues:
        game.notes.append("The file has no clues.")
    if game.key.why_no_answers:
        game.notes.append(game.key.why_no_answers)
    return game
