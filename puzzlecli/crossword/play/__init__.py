"""`play`: opens a crossword for a person to solve."""

from typing import Unpack

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.original import original_of
from puzzlecli.crossword.play.answer_key import Opening
from puzzlecli.crossword.play.game import CrosswordGame
from puzzlecli.crossword.play.ipuz_progress import ipuz_opening
from puzzlecli.crossword.play.puz_progress import puz_opening
from puzzlecli.crossword.reading import OnePuzzle, document_of
from puzzlecli.crossword.styled import value_of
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
    game = CrosswordGame(document, accents, _opening(document)._replace(given=document.given_letters))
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
