"""The verbs of `puzzle dict`. They read lists by the crossword's rules."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Generator, Iterable, Mapping
from enum import StrEnum

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.verbs.arguments import chosen, kept_accents, repeated, require_positive
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Results, guards_inputs
from puzzlecli.words.dictionaries import DLB, build_dictionary
from puzzlecli.words.dlb_nodes import depth_within, descendant, subtree
from puzzlecli.words.implementations import ImplName, implementation
from puzzlecli.words.interface import Impl, Match
from puzzlecli.words.patterns import anagrams, as_entry, matching
from puzzlecli.words.results import ListSummary, Lookup, Matches, Tree
from puzzlecli.words.sources import Words, read_words, sources_of

DEFAULT_LIST = "crossword"
SHORT_TREE_NODES = 60


class WordOrder(StrEnum):
    SCORE = "score"
    WORD = "word"
    LENGTH = "length"


def read(
    dictionary: Words = None, *, keep_accents: bool | None = None, keep_letters: str | None = None
) -> Mapping[str, int]:
    """The words and scores of a list, or of several, to pass as the `dictionary` of many calls."""
    return read_words(dictionary, DEFAULT_LIST, Call(), keep_accents=kept_accents(keep_accents, keep_letters))


@guards_inputs
def lookup(
    texts: str | Iterable[str],
    *,
    delete: str | Iterable[str] | None = None,
    dictionary: Words = None,
    impl: ImplName | None = None,
    keep_accents: bool | None = None,
    keep_letters: str | None = None,
    monitor: Monitor | None = None,
) -> Results[Lookup]:
    """Test whether each text is a word, a prefix of a longer word, or both. `delete` changes only a copy."""
    call, texts, accents = Call.of(monitor), repeated(texts), kept_accents(keep_accents, keep_letters)
    chosen_impl = implementation(impl or Impl.TRIE)
    words = read_words(dictionary, DEFAULT_LIST, call, keep_accents=accents)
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


@guards_inputs
def search(
    pattern: str | None = None,
    *,
    anagram: str | None = None,
    sort: str = WordOrder.SCORE,
    limit: int | None = None,
    dictionary: Words = None,
    min_score: int | None = None,
    keep_accents: bool | None = None,
    keep_letters: str | None = None,
    monitor: Monitor | None = None,
) -> Matches:
    """The words that fit a pattern: `?` is one letter, `*` any run, `[abc]` one of these and `[^abc]` any other.

    With `anagram`, those made of exactly its letters, in which `?` is any.
    """
    if pattern is None and anagram is None:
        raise InputError("give a pattern, or --anagram LETTERS")
    call, order = Call.of(monitor), chosen(WordOrder, sort)
    accents = kept_accents(keep_accents, keep_letters)
    require_positive(limit=limit)
    words = read_words(dictionary, DEFAULT_LIST, call, keep_accents=accents).select(min_score=min_score)
    with call.timed("search"):
        scores = dict(words.items())
        fitting = scores if anagram is None else anagrams(scores, anagram, accents)
        found = [(word, scores[word]) for word in (fitting if pattern is None else matching(fitting, pattern, accents))]
        if order is not WordOrder.WORD:  # The sort is stable, so ties stay in alphabetical order.
            found.sort(key=lambda item: -(item[1] if order is WordOrder.SCORE else len(item[0])))
    return Matches(Status.SOLVED if found else Status.NO_SOLUTION, pattern, len(found), dict(found[:limit]), anagram)


@guards_inputs
def tree(
    prefix: str = "",
    *,
    depth: int | None = None,
    dictionary: Words = None,
    keep_accents: bool | None = None,
    keep_letters: str | None = None,
    monitor: Monitor | None = None,
) -> Tree:
    """The nodes of a DLB of the list, from a prefix down. Without `depth`, as many levels as make a short drawing."""
    call, accents = Call.of(monitor), kept_accents(keep_accents, keep_letters)
    require_positive(depth=depth)
    words, prefix = read_words(dictionary, DEFAULT_LIST, call, keep_accents=accents), as_entry(prefix, accents)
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


@guards_inputs
def info(
    dictionary: Words = None,
    *,
    keep_accents: bool | None = None,
    keep_letters: str | None = None,
    monitor: Monitor | None = None,
) -> ListSummary:
    """Count a list's words by length and by score, and the lines that were skipped."""
    words = read_words(
        dictionary, DEFAULT_LIST, Call.of(monitor), keep_accents=kept_accents(keep_accents, keep_letters)
    )
    names = [
        os.fsdecode(source) if isinstance(source, str | os.PathLike) else type(source).__name__
        for source in sources_of(dictionary, DEFAULT_LIST)
    ]
    lengths, scores = (dict(sorted(Counter(each).items())) for each in (map(len, words), words.table.all_scores()))
    return ListSummary(names, len(words), words.alphabet, lengths, scores, dict(words.skipped.most_common()))
