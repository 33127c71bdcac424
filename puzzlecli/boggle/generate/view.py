"""A new board on a terminal, with the one-line form that the other verbs read."""

from __future__ import annotations

from rich.text import Text

from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.generate.results import GeneratedBoard, words_of_new_board
from puzzlecli.boggle.view import BoardView, Captioned, rarity_line, totals
from puzzlecli.render.console import view_of


@view_of.register
def generated_view(generated: GeneratedBoard) -> Captioned:
    board = BoardParser("", keep_accents=True).line(generated.board)
    caption = [Text(str(board))]
    if generated.words is not None and generated.score is not None:
        caption.append(totals(generated.words, generated.score))
        caption += rarity_line(words_of_new_board(generated)) if generated._printing else []
    if generated._caveat:
        caption.append(Text(generated._caveat, "dim"))
    return Captioned(BoardView(board), caption)
