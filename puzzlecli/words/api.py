"""The verbs of `puzzle dict`. They read lists by the crossword's rules."""

import os
from collections import Counter
from collections.abc import Generator, Iterable, Mapping
from enum import StrEnum
from typing import Annotated, Unpack

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.verbs.arguments import repeated
from puzzlecli.verbs.declaring import Option, checks_options, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import AccentOptions, SpellingOptions, accents_of
from puzzlecli.verbs.output import CSV, Output
from puzzlecli.verbs.results import Results
from puzzlecli.words.dictionaries import DLB, build_dictionary
from puzzlecli.words.dlb_nodes import depth_within, descendant, subtree
from puzzlecli.words.implementations import implementation
from puzzlecli.words.interface import Impl, Match
from puzzlecli.words.options import ImplChoice, ListOptions, Lists, WordOptions, crossword_words
from puzzlecli.words.patterns import anagrams, as_entry, matching
from puzzlecli.words.results import ListSummary, Lookup, Matches, Tree
from puzzlecli.words.sources import Words, sources_of

SHORT_TREE_NODES = 60


class WordOrder(StrEnum):
    SCORE = "score"
    WORD = "word"
    LENGTH = "length"


@checks_options
def read(dictionary: Words = None, **options: Unpack[AccentOptions]) -> Mapping[str, int]:
    """The words and scores of a list, or of several, to pass as the `dictionary` of many calls."""
    return crossword_words({"dictionary": dictionary, "monitor": None, **options}, Call())


@verb()
def lookup(
    texts: Annotated[str | Iterable[str], Option("What to look up.", "TEXT...", many=True)],
    *,
    delete: Annotated[
        str | Iterable[str] | None, Option("Delete a word first, in memory only.", "WORD", many=True)
    ] = None,
    impl: ImplChoice = None,
    **options: Unpack[ListOptions],
) -> Results[Lookup]:
    """Test each text: 0 neither, 1 a prefix of a longer word, 2 a word, 3 both.

    Examples:
    puzzle dict lookup puzz puzzle
    puzzle dict lookup zyzzyva --impl dlb --delete zyzzyvas
    """
    call, texts, accents = Call.of(options["monitor"]), repeated(texts), accents_of(options)
    chosen_impl = implementation(impl or Impl.TRIE)
    words = crossword_words(options, call)
    with call.timed("build"):
        built = build_dictionary(chosen_impl, words)
    for word in repeated(delete):
        if not built.delete(as_entry(word, accents)):
            call.note(f"{word} was not there to delete")
    call.stats.update(
        {"dictionary": str(chosen_impl), "look-ups": len(texts), "nodes": getattr(built, "node_count", None)}
    )

    def produce(out: Output | None) -> Generator[Lookup, None, None]:
        width = max(map(len, texts), default=0)
        for text in texts:
            yield Lookup(text, Match(built.search_prefix(as_entry(text, accents))), width)

    return Results(produce)


@verb(writes=[CSV])
def search(
    pattern: Annotated[str | None, Option("Quote it, or the shell may expand it.", "[PATTERN]")] = None,
    *,
    anagram: Annotated[str | None, Option("Only words made of exactly these letters; ? is any.", "LETTERS")] = None,
    sort: Annotated[
        str, Option("score (best first), word or length (longest first).", "ORDER", choices=WordOrder)
    ] = WordOrder.SCORE,
    limit: Annotated[int | None, Option("Show only the first N.", "N", least=1)] = None,
    **options: Unpack[WordOptions],
) -> Matches:
    """List the words that fit a pattern, with their scores.

    ? is one letter, * is any run of letters, [abc] or [a-c] is one of these, and [^abc] is any other.
    No match gives exit 1.

    Examples:
    puzzle dict search 'c[ao]?'
    puzzle dict search --anagram 'listen?'
    puzzle dict search '*puzzle*' --min-score 50
    puzzle dict search 'q[^u]*' --dict words --sort length --limit 10
    """
    if pattern is None and anagram is None:
        raise InputError("give a pattern, or --anagram LETTERS")
    call, order, accents = Call.of(options["monitor"]), WordOrder(sort), accents_of(options)
    words = crossword_words(options, call).select(min_score=options["min_score"])
    with call.timed("search"):
        scores = dict(words.items())
        fitting = scores if anagram is None else anagrams(scores, anagram, accents)
        found = [(word, scores[word]) for word in (fitting if pattern is None else matching(fitting, pattern, accents))]
        if order is not WordOrder.WORD:  # The sort is stable, so ties stay in alphabetical order.
            found.sort(key=lambda item: -(item[1] if order is WordOrder.SCORE else len(item[0])))
    return Matches(Status.SOLVED if found else Status.NO_SOLUTION, pattern, len(found), dict(found[:limit]), anagram)


@verb()
def tree(
    prefix: Annotated[str, Option("Start at its node.", "[PREFIX]")] = "",
    *,
    depth: Annotated[int | None, Option("Draw N levels. The default keeps the drawing short.", "N", least=1)] = None,
    **options: Unpack[ListOptions],
) -> Tree:
    """Draw the nodes of a DLB of the list.

    A child is to the right, a sibling below, and * ends a word.

    Examples:
    puzzle dict tree puzz
    puzzle dict tree --dict mine.txt --depth 3
    """
    call, accents = Call.of(options["monitor"]), accents_of(options)
    words, prefix = crossword_words(options, call), as_entry(prefix, accents)
    with call.timed("build"):
        built = DLB(words)
    call.stats["nodes"] = built.node_count
    if (top := descendant(built.root, prefix)) is None:
        return Tree(Status.NO_SOLUTION, prefix, [])
    deepest = depth_within(top, SHORT_TREE_NODES if depth is None else limits.TREE_NODES)
    nodes = subtree(top, prefix, min(depth or deepest, deepest))
    result = Tree(Status.SOLVED, prefix, nodes)
    if depth is not None and depth > deepest and not result.is_whole:
        raise InputError(f"more than {deepest} levels pass the limit of {limits.TREE_NODES:,} nodes", "--depth")
    return result


@verb()
def info(dictionary: Lists = None, **options: Unpack[SpellingOptions]) -> ListSummary:
    """Count a list's words by length and by score.

    It also counts the lines that were skipped, and names the bundled lists.

    Examples:
    puzzle dict info
    puzzle dict info --dict crossword --dict mine.txt
    """
    words = crossword_words({"dictionary": dictionary, **options}, Call.of(options["monitor"]))
    names = [
        os.fsdecode(source) if isinstance(source, str | os.PathLike) else type(source).__name__
        for source in sources_of(dictionary, "crossword")
    ]
    lengths, scores = (dict(sorted(Counter(each).items())) for each in (map(len, words), words.table.all_scores()))
    return ListSummary(names, len(words), words.alphabet, lengths, scores, dict(words.skipped.most_common()))
