"""The verbs of `puzzle dict`. They read lists by the crossword's rules."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Generator, Iterable, Mapping
from enum import StrEnum

from puzzlecli.arguments import chosen, repeated, require_positive
from puzzlecli.monitor import Call, Monitor
from puzzlecli.output import Output
from puzzlecli.results import Results
from puzzlecli.search.status import Status
from puzzlecli.words.dictionaries import build_dictionary
from puzzlecli.words.interface import Impl
from puzzlecli.words.patterns import as_entry, matching
from puzzlecli.words.results import ListSummary, Lookup, Matches
from puzzlecli.words.sources import Words, read_words, sources_of

DEFAULT_LIST = "crossword"


class WordOrder(StrEnum):
    SCORE = "score"
    WORD = "word"
    LENGTH = "length"


def read(dictionary: Words = None, *, keep_accents: bool = False) -> Mapping[str, int]:
    """The words and scores of a list, or of several, to pass as the `dictionary` of many calls."""
    return read_words(dictionary, DEFAULT_LIST, Call(), keep_accents=keep_accents)


def lookup(
    texts: str | Iterable[str],
    *,
    delete: str | Iterable[str] | None = None,
    dictionary: Words = None,
    impl: str | None = None,
    keep_accents: bool = False,
    monitor: Monitor | None = None,
) -> Results[Lookup]:
    """Test whether each text is a word, a prefix of a longer word, or both. `delete` changes only a copy."""
    call, texts = Call.of(monitor), repeated(texts)
    words = read_words(dictionary, DEFAULT_LIST, call, keep_accents=keep_accents)
    with call.timed("build"):
        built = build_dictionary(chosen(Impl, impl or Impl.TRIE), words)
    for word in repeated(delete):
        if not built.delete(as_entry(word, keep_accents)):
            call.note(f"{word} was not there to delete")

    def produce(out: Output | None) -> Generator[Lookup, None, None]:
        width = max(map(len, texts), default=0)
        for text in texts:
            yield Lookup(text, built.search_prefix(as_entry(text, keep_accents)), width)

    return Results(produce)


def search(
    pattern: str,
    *,
    sort: str = WordOrder.SCORE,
    limit: int | None = None,
    dictionary: Words = None,
    min_score: int | None = None,
    keep_accents: bool = False,
    monitor: Monitor | None = None,
) -> Matches:
    """The words that fit a pattern: `?` is one letter, `*` any run, `[abc]` one of these and `[^abc]` any other."""
    call, order = Call.of(monitor), chosen(WordOrder, sort)
    require_positive(limit=limit)
    words = read_words(dictionary, DEFAULT_LIST, call, keep_accents=keep_accents).select(min_score=min_score)
    with call.timed("search"):
        scores = dict(words.items())
        found = [(word, scores[word]) for word in matching(scores, pattern, keep_accents)]
        if order is not WordOrder.WORD:  # The sort is stable, so ties stay in alphabetical order.
            found.sort(key=lambda item: -(item[1] if order is WordOrder.SCORE else len(item[0])))
    return Matches(Status.SOLVED if found else Status.NO_SOLUTION, pattern, len(found), dict(found[:limit]))


def info(dictionary: Words = None, *, keep_accents: bool = False, monitor: Monitor | None = None) -> ListSummary:
    """Count a list's words by length and by score, and the lines that were skipped."""
    words = read_words(dictionary, DEFAULT_LIST, Call.of(monitor), keep_accents=keep_accents)
    names = [
        os.fsdecode(source) if isinstance(source, str | os.PathLike) else type(source).__name__
        for source in sources_of(dictionary, DEFAULT_LIST)
    ]
    lengths, scores = (dict(sorted(Counter(each).items())) for each in (map(len, words), words.table.all_scores()))
    return ListSummary(names, len(words), words.alphabet, lengths, scores, dict(words.skipped.most_common()))
