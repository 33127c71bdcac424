"""`play`: opens a crossword for a person to solve, or makes a fresh one."""

from typing import Annotated, Unpack

from puzzlecli.crossword.clue_bank import Difficulty
from puzzlecli.crossword.play.fresh import fresh_game, last_fresh_game, remember
from puzzlecli.crossword.play.game import CrosswordGame
from puzzlecli.crossword.play.opening import opening_of
from puzzlecli.crossword.reading import OnePuzzle, document_of
from puzzlecli.errors import InputError
from puzzlecli.verbs.arguments import Size
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.options import Seed, SpellingOptions, accents_of


@verb()
def play(
    puzzle: OnePuzzle | None = None,
    *,
    size: Annotated[Size | None, Option("For a fresh puzzle: up to 21x21; 5x5 by default.", "WxH")] = None,
    difficulty: Annotated[
        str | None, Option("For a fresh puzzle: {choices}; easy by default.", "NAME", choices=Difficulty)
    ] = None,
    seed: Seed = None,
    **options: Unpack[SpellingOptions],
) -> CrosswordGame:
    """Solve a crossword yourself, on the full screen.

    Without a puzzle it goes on with the last fresh one, or makes another. Progress is saved as you go, and never in a
    puzzle's file. Press ? for the keys.

    Examples:
    puzzle crossword play
    puzzle crossword play --size 15x15 --difficulty hard
    puzzle crossword play monday.puz
    puzzle crossword play dimanche.ipuz --keep-accents
    """
    is_ordered = (size, difficulty, seed) != (None, None, None)
    if puzzle is None:
        if not is_ordered and (game := last_fresh_game()) and not game.is_solved:
            return game
        remember(game := fresh_game(size, difficulty, seed, options["monitor"]))
        return game
    if is_ordered:
        raise InputError("--size, --difficulty and --seed make a fresh puzzle, so name none")
    document = document_of(puzzle, accents := accents_of(options))
    game = CrosswordGame(document, accents, opening_of(document)._replace(given=document.given_letters))
    if not document.clues:
        game.notes.append("The file has no clues.")
    if game.key.why_no_answers:
        game.notes.append(game.key.why_no_answers)
    return game
