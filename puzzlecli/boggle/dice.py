"""The letters on each edition's dice. A die is six tiles; `#` is a blank face."""

from __future__ import annotations

import re

from puzzlecli.boggle.rules import Edition

Die = tuple[str, ...]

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
