"""`edit`: the editor's state and logic. A letter is *typed*, by the user, or *filled*, by the filler."""

from collections.abc import Iterable
from typing import Annotated, Unpack

from puzzlecli.crossword.edit.workspace import Workspace
from puzzlecli.verbs.arguments import Size, repeated
from puzzlecli.verbs.declaring import Option, Panel, verb
from puzzlecli.verbs.options import Jobs, Seed
from puzzlecli.words.options import WordOptions


@verb()
def edit(
    file: Annotated[str, Option("Any crossword file, or a new .ipuz, .xd, .puz or .txt.", "FILE")],
    *,
    size: Annotated[Size | None, Option("Of a new grid. The default is 15x15.", "WxH")] = None,
    sources: Annotated[
        str | Iterable[str] | None, Option("Suggest clues from here, as clue does.", "SOURCE", flag="--from", many=True)
    ] = None,
    own_list: Annotated[
        str | None,
        Option(
            "The list that takes your scores and bans. The default is one in your state folder.", "FILE", Panel.WORDS
        ),
    ] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    **options: Unpack[WordOptions],
) -> Workspace:
    """Build a crossword on the full screen.

    The editor has live candidates, autofill and clues. Press ? there for the keys.

    Examples:
    puzzle crossword edit monday.ipuz
    puzzle crossword edit mini.puz --size 5x5 --min-score 50
    puzzle crossword edit monday.xd --dict crossword --dict theme.txt --from clues.tsv
    """
    return Workspace(file, size, options, own_list, repeated(sources), seed, jobs)
