"""`dict lookup`: tests whether texts are words or prefixes."""

from collections.abc import Generator, Iterable
from dataclasses import field
from typing import Annotated, Any, Unpack

from puzzlecli.search.status import Status
from puzzlecli.text.printable import printable
from puzzlecli.verbs.arguments import repeated
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import accents_of
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Result, Results, result_class
from puzzlecli.words.dictionaries import build_dictionary
from puzzlecli.words.implementations import implementation
from puzzlecli.words.interface import Impl, Match
from puzzlecli.words.options import ImplChoice, ListOptions, crossword_words
from puzzlecli.words.patterns import as_entry


@result_class
class Lookup(Result):
    """The answer of `search_prefix` for one text."""

    text: str
    match: Match
    _width: int = field(default=0, compare=False)  # Of the longest text, so that views line up.

    status = Status.SOLVED
    _views = "puzzlecli.words.views"

    def to_dict(self) -> dict[str, Any]:
        return {"status": self.status, "text": self.text, "match": self.match.value}

    def __str__(self) -> str:
        return f"{printable(self.text)}\t{self.match.value}\n"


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
