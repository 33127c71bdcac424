"""`design`: a new pattern of blocks around theme entries, filled."""

from typing import Unpack

from puzzlecli.crossword.design.request import DesignOptions, Request, Theme
from puzzlecli.crossword.design.results import Design
from puzzlecli.crossword.design.word_tiers import fillers_for
from puzzlecli.crossword.document import DOCUMENTS
from puzzlecli.verbs.arguments import fresh_seed
from puzzlecli.verbs.declaring import verb


@verb(writes=DOCUMENTS)
def design(theme: Theme = None, **options: Unpack[DesignOptions]) -> Design:
    """Design a new grid around theme entries, and fill it.

    Entries of equal length face each other, and [star] in one is a rebus. The search stops a counted effort after its
    first design. If it finds none, the exit code is 3, and a note says which limit to loosen.

    In Python, one string is one entry, and a theme that cannot be placed raises `InputError`.

    Examples:
    puzzle crossword design "snow angels" "hot chocolate" "sleigh ride" -o winter.ipuz
    puzzle crossword design --theme-from sunday.txt --size 21x21 --best --timeout 60
    puzzle crossword design --max-words 70
    puzzle crossword design cryptogram --style british
    """
    request = Request(theme, options)
    with request.call.timed("build"):
        fillers = fillers_for(request.wanted, request.lexicon)
    return request.run(fillers, fresh_seed(options["seed"], request.call.note))
