"""`puzzle dict` and its verbs."""

from typing import Annotated

import typer

from puzzlecli import words
from puzzlecli.cli.groups import group
from puzzlecli.cli.options import AccentOptions, ImplOption, ListOptions, OutputOptions, StatsOption, WordOptions
from puzzlecli.cli.session import Session
from puzzlecli.verbs.output import CSV

SUMMARY = """Look into word lists, and keep one of your own.

Examples:
puzzle dict lookup puzz puzzle
puzzle dict search 'c[ao]?'
puzzle dict info --dict words
"""


def lookup(
    *,
    texts: Annotated[list[str], typer.Argument(metavar="TEXT...", help="What to look up.")],
    delete: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Delete a word first, in memory only. May repeat.")
    ] = None,
    lists: ListOptions,
    impl: ImplOption = None,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Test each text: 0 neither, 1 a prefix of a longer word, 2 a word, 3 both.

    Examples:
    puzzle dict lookup puzz puzzle
    puzzle dict lookup zyzzyva --impl dlb --delete zyzzyvas
    """
    with Session(output, stats=stats) as session:
        session.show(words.lookup(texts, delete=delete, impl=impl, **lists, monitor=session.monitor))


def search(
    *,
    pattern: Annotated[
        str | None,
        typer.Argument(metavar="[PATTERN]", help="Quote it, or the shell may expand it.", show_default=False),
    ] = None,
    anagram: Annotated[
        str | None, typer.Option(metavar="LETTERS", help="Only words made of exactly these letters; ? is any.")
    ] = None,
    sort: Annotated[
        words.WordOrder, typer.Option(metavar="ORDER", help="score (best first), word or length (longest first).")
    ] = words.WordOrder.SCORE,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Show only the first N.")] = None,
    lists: WordOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """List the words that fit a pattern, with their scores.

    ? is one letter, * is any run of letters, [abc] or [a-c] is one of these, and [^abc] is any other.
    No match gives exit 1.

    Examples:
    puzzle dict search 'c[ao]?'
    puzzle dict search --anagram 'listen?'
    puzzle dict search '*puzzle*' --min-score 50
    puzzle dict search 'q[^u]*' --dict words --sort length --limit 10
    """
    with Session(output, [CSV], stats=stats) as session:
        session.show(words.search(pattern, anagram=anagram, sort=sort, limit=limit, **lists, monitor=session.monitor))


def tree(
    *,
    prefix: Annotated[str, typer.Argument(metavar="[PREFIX]", help="Start at its node.", show_default=False)] = "",
    depth: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Draw N levels. The default keeps the drawing short.")
    ] = None,
    lists: ListOptions,
    output: OutputOptions,
    stats: StatsOption = False,
) -> None:
    """Draw the nodes of a DLB of the list. A child is to the right, a sibling below, and * ends a word.

    Examples:
    puzzle dict tree puzz
    puzzle dict tree --dict mine.txt --depth 3
    """
    with Session(output, stats=stats) as session:
        session.show(words.tree(prefix, depth=depth, **lists, monitor=session.monitor))


def info(*, lists: ListOptions, output: OutputOptions, stats: StatsOption = False) -> None:
    """Count a list's words by length and score, and the lines that were skipped, and name the bundled lists.

    Examples:
    puzzle dict info
    puzzle dict info --dict crossword --dict mine.txt
    """
    with Session(output, stats=stats) as session:
        session.show(words.info(**lists, monitor=session.monitor))


FileArgument = Annotated[str, typer.Argument(metavar="FILE", help="A list of your own. It is made if it is not there.")]
WordArgument = Annotated[str, typer.Argument(metavar="WORD", help="A word or a phrase.")]


def set(
    *,
    file: FileArgument,
    word: WordArgument,
    score: Annotated[int, typer.Argument(metavar="SCORE", help="50 is ordinary good fill.")],
    accents: AccentOptions,
    output: OutputOptions,
) -> None:
    """Score a word in a list of your own. Its other lines stay as they are.

    Examples:
    puzzle dict set mine.txt 'ice cream' 70
    puzzle crossword --grid themed15 --dict crossword --dict mine.txt
    """
    with Session(output) as session:
        session.show(words.set(file, word, score, **accents, monitor=session.monitor))


def ban(*, file: FileArgument, word: WordArgument, accents: AccentOptions, output: OutputOptions) -> None:
    """Ban a word in a list of your own, which then takes it out of the lists named before it.

    Examples:
    puzzle dict ban mine.txt anoa
    puzzle crossword --grid themed15 --dict crossword --dict mine.txt
    """
    with Session(output) as session:
        session.show(words.ban(file, word, **accents, monitor=session.monitor))


commands = group("dict", SUMMARY, [lookup, search, tree, info, set, ban])
