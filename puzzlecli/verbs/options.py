"""The options that the verbs of more than one puzzle take."""

from os import PathLike
from typing import TYPE_CHECKING, Annotated, TypedDict

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.render.page_style import Language, PageStyle
from puzzlecli.render.paper import Paper
from puzzlecli.text.letters import OWN_LETTERS, Accents, fold_case, is_word
from puzzlecli.text.printable import quoted, squeezed
from puzzlecli.verbs.declaring import Option, Panel
from puzzlecli.verbs.monitor import Monitor

if TYPE_CHECKING:
    from puzzlecli.verbs.trace import Watcher

FileName = str | PathLike[str]
Timeout = Annotated[
    float | None, Option("The time allowed for each puzzle's search.", "SECONDS", Panel.SEARCH, above=0)
]
Seed = Annotated[int | None, Option("The same seed gives the same result.", "N", Panel.SEARCH)]
Jobs = Annotated[int | None, Option("How many cores to use.", "N", Panel.SEARCH, least=1, most=limits.JOBS)]


class CallOptions(TypedDict, total=False):
    monitor: Monitor | None


class TimedOptions(CallOptions, total=False):
    timeout: Timeout


class SearchOptions(TypedDict, total=False):
    timeout: Timeout
    seed: Seed
    jobs: Jobs


class LongSearchOptions(TypedDict, total=False):
    scheduler: Annotated[str | None, Option("Search on a Dask cluster.", "ADDRESS", Panel.LONG)]
    checkpoint: Annotated[
        FileName | None, Option("Keep the search's progress here, and go on from it.", "FILE", Panel.LONG)
    ]


class TraceOptions(TypedDict, total=False):
    trace: Annotated[FileName | None, Option("Write the search's steps here, as JSON Lines.", "FILE", Panel.EXERCISES)]
    watch: Annotated["Watcher | None", Option("Draw the search live, a step at a time.", panel=Panel.EXERCISES)]


class AccentOptions(TypedDict, total=False):
    keep_accents: Annotated[bool | None, Option("Keep every accented letter, or fold them all.", panel=Panel.WORDS)]
    keep_letters: Annotated[str | None, Option("Keep just these, such as ñ or éç.", "TEXT", Panel.WORDS)]


class SpellingOptions(CallOptions, AccentOptions, total=False):
    """What every verb takes that reads letters."""


class PageOptions(TypedDict, total=False):
    """What every verb takes that prints a sheet or a book."""

    title: Annotated[str | None, Option("The title of the sheet, book or puzzle.", "TEXT", Panel.PRINT)]
    author: Annotated[str | None, Option("Its author.", "TEXT", Panel.PRINT)]
    answers: Annotated[bool | None, Option("Print the answers after the puzzles.", panel=Panel.PRINT)]
    name_line: Annotated[bool | None, Option("Print lines for a name and a date.", panel=Panel.PRINT)]
    language: Annotated[
        str, Option("Of headings and rules: {choices}.", "NAME", Panel.PRINT, default=Language.EN, choices=Language)
    ]
    paper: Annotated[str, Option("For a PDF: {choices}.", "NAME", Panel.PRINT, default=Paper.LETTER, choices=Paper)]


def page_style(options: PageOptions) -> PageStyle:
    title, author = (typed_line(text or "") for text in (options["title"], options["author"]))
    paper, language = Paper(options["paper"]), Language(options["language"])
    return PageStyle(paper, language, title, author, options["answers"], options["name_line"])


def typed_line(text: str) -> str:
    """An option's text on one line, with `?` for any bytes that were not text."""
    return squeezed(text.encode(errors="replace").decode())


def require_pages(style: PageStyle, suffix: str | None) -> None:
    """Refuses what only a page can show, if the file has none."""
    if (style.answers or style.name_line) and suffix not in (".svg", ".pdf"):
        raise InputError(f"{'--answers' if style.answers else '--name-line'} goes with -o FILE.svg or -o FILE.pdf")


def accents_of(options: AccentOptions, usual: Accents = OWN_LETTERS) -> Accents:
    """The two options as one value for `fold`. Spaces and commas may set the letters apart."""
    keeps_all, typed = options.get("keep_accents"), options.get("keep_letters")
    if keeps_all is None and typed is None:
        return usual
    letters = fold_case("".join((typed or "").replace(",", " ").split()))
    if letters and not is_word(letters):
        raise InputError(f"{quoted(typed or '')} is not a run of letters, such as ñ or äöü", "--keep-letters")
    return True if keeps_all else letters or False


def accent_options(accents: Accents) -> AccentOptions:
    """The inverse of `accents_of`, for code that has the value and calls a verb."""
    return {"keep_accents": accents is True, "keep_letters": accents if isinstance(accents, str) else None}
