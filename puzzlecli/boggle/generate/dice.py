"""The letters on each edition's dice. A die is six tiles; `#` is a blank face."""

from __future__ import annotations

import random
import re

from puzzlecli.boggle.model import Edition

Die = tuple[str, ...]

MOST_MATCHED_TILES = 200  # Matching more to dice would be slow, and would recurse too deeply.

_SETS = {
    # The 4x4 set that is sold today.
    Edition.BASIC: """
        aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy
        distty eeghnw eeinsu ehrtvw eiosst elrtty himn[qu]u hlnnrz""",
    # The earlier 4x4 set.
    Edition.CLASSIC: """
        aaciot abilty abjmo[qu] acdemp acelrs adenvz ahmors bfiorx
        denosw dknotu eefhiy egintv egkluy ehinps elpstu gilruw""",
    Edition.BIG: """
        aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjk[qu]xz ccnstw ceiilt ceilpt ceipst
        ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu""",
    Edition.SUPER: """
        ###eio aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou
        afirsy [an][er][he][in][qu][th] bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor dhhnow dhlnor
        ehilrs eiilst eilpst emottt ensssu gorrvw hirstv hoprst iprsyy jk[qu]wxz nootuw ooottu""",
}


def dice_of(edition: Edition) -> list[Die]:
    return [tuple(tile.strip("[]") for tile in re.findall(r"\[\w+\]|.", die)) for die in _SETS[edition].split()]


def whole_sets(dice: list[Die], cells: int) -> list[int]:
    """The dice of as many sets as it takes to cover a board, by their numbers."""
    return list(range(len(dice))) * -(-cells // len(dice))


def left_after(tiles: list[str], dice: list[Die], pool: list[int], rng: random.Random) -> list[int] | None:
    """The dice that are left once each tile has one (matched by augmenting paths), or None if some tile cannot."""
    if len(tiles) > MOST_MATCHED_TILES:
        return None
    enough = min(len(pool), len(dice) * len(tiles))
    candidates = rng.sample(range(enough), enough)
    shows: dict[int, str] = {}

    def place(tile: str, tried: set[int]) -> bool:
        for index in candidates:
            if tile in dice[pool[index]] and index not in tried:
                tried.add(index)
                if index not in shows or place(shows[index], tried):
                    shows[index] = tile
                    return True
        return False

    is_matched = all(place(tile, set()) for tile in tiles)
    return [die for index, die in enumerate(pool) if index not in shows] if is_matched else None
