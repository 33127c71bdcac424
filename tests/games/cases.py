"""Small puzzles to play."""

import json

import puz

from puzzlecli.crossword.play import play

ROWS = ["CAT#", "AREA", "BEAR", "#ALE"]
ACROSS = {1: "Pet that purrs", 4: "Length times width", 6: "Honey thief", 7: "Pub order"}
NUMBERS = {(0, 0): 1, (0, 1): 2, (0, 2): 3, (1, 0): 4, (1, 3): 5, (2, 0): 6, (3, 1): 7}
DOWN = {1: "Taxi", 2: "Region", 3: "Blue-green", 5: "Exist"}
SOLUTION = "catareabearale"
KAKURO_DIGITS = "942739182751"


def ipuz(rows=ROWS, across=ACROSS, down=DOWN, squares=None, **fields):
    """A row is a string or a list. `squares` replace those of the blank puzzle, by (row, column)."""
    squares = (NUMBERS if across else {}) | (squares or {})
    blank = [
        [squares.get((y, x), "#" if text == "#" else 0) for x, text in enumerate(row)] for y, row in enumerate(rows)
    ]
    data = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Mini",
        "dimensions": {"width": len(rows[0]), "height": len(rows)},
        "puzzle": blank,
        "solution": [list(row) for row in rows],
        "clues": {"Across": [*across.items()], "Down": [*down.items()]},
    }
    return json.dumps(data | fields)


def mini(**changes):
    return play(ipuz(**changes))


def puz_file():
    made = puz.Puzzle()
    made.width = made.height = 4
    made.solution = "".join(ROWS).replace("#", ".")
    made.fill = "".join("." if text == "." else "-" for text in made.solution)
    made.clues = [f"Clue {number}" for number in range(8)]
    return made


def typed(game, letters):
    for letter in letters:
        game.enter(letter)
    return game


def filled(game, digits):
    """A Kakuro's cells in reading order, with 0 for one that is skipped."""
    for cell, digit in zip(game.cells, digits, strict=False):
        if digit != "0":
            game.place_cursor(cell)
            game.enter(int(digit))
    return game


def rows_of(game):
    return "/".join(game.entered.rows())
