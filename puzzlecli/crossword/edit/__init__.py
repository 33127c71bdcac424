"""`edit`: the editor's state and logic. A letter is *typed*, by the user, or *filled*, by the filler."""

from typing import Annotated, Unpack

from puzzlecli.crossword.clue.options import SourceOptions
from puzzlecli.crossword.edit.workspace import Workspace
from puzzlecli.verbs.arguments import Size
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.options import Jobs, Seed
from puzzlecli.words.options import WordOptions


class EditOptions(SourceOptions, WordOptions, total=False):
    """The editor suggests clues and words as `clue` and `solve` would."""


@verb()
def edit(
    file: Annotated[str, Option("Any crossword file, or a new .ipuz, .xd, .puz or .txt.", "FILE")],
    *,
    size: Annotated[Size | None, Option("Of a new grid. The default is 15x15.", "WxH")] = None,
    own_list: Annotated[
        str | None,
        Option(
            "The list that takes your scores and bans. The default is one in your state folder.", "FILE", Panel.WORDS
        ),
    ] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    **options: Unpack[EditOptions],
) -> Workspace:
    """Build a crossword on the full screen.

    The editor has live candidates, autofill and clues. Press ? there for the keys.

    Examples:
    puzzle crossword edit monday.ipuz
    puzzle crossword edit mini.puz --size 5x5 --min-score 50
    puzzle crossword edit monday.xd --dict crossword --dict theme.txt --from clues.tsv
    """
    return Workspace(file, size, options, own_list, options, seed, jobs)
