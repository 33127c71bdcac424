"""Matches a checkpoint to its search, so that the same command goes on from it and no other does."""

from __future__ import annotations

from xxhash import xxh3_64_hexdigest

from puzzlecli import bundled, limits
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.options import ScoredFillOptions, Setup
from puzzlecli.crossword.rules import DEFAULT_LIST, Rules
from puzzlecli.errors import InputError
from puzzlecli.parallel.checkpoint import Checkpoint, OtherSearchError
from puzzlecli.verbs.monitor import Call
from puzzlecli.words.sources import WordSource, bundled_name, sources_of


def resumed(
    path: str, goal: str, model: Model, document: Document, region: str | None, options: ScoredFillOptions
) -> tuple[Model, Checkpoint]:
    """The same command goes on from its checkpoint, even if it had other words by default when that was made."""
    remark = ""
    try:
        checkpoint = checkpoint_of(path, model, goal)
    except OtherSearchError as error:
        try:
            setup = _SetupOfVersion1(options)
            model = setup.model(setup.read(document), region, by_prefix=True)
            checkpoint, remark = checkpoint_of(path, model, goal), ", with the words that it began with"
        except InputError:
            raise error from None
    if checkpoint.earlier_runs:
        Call.of(options.get("monitor")).note(checkpoint.resuming_note + remark)
    return model, checkpoint


class _SetupOfVersion1(Setup):
    """Version 1.0 had no default floor, folded every accent, and had other lists and roots."""

    def __init__(self, options: ScoredFillOptions) -> None:
        sources, floor = sources_of(options.get("dictionary"), DEFAULT_LIST), options.get("min_score")
        then = {
            "dictionary": [each for source in sources for each in _lists_of_version_1(source)],
            "min_score": -limits.SCORE if floor is None else floor,
            "keep_accents": bool(options.get("keep_accents")),
        }
        super().__init__({**options, **then})

    def rules(self, document: Document) -> Rules:
        return super().rules(document)._replace(of_version_1=True)


def _lists_of_version_1(source: WordSource) -> list[WordSource]:
    """What to read in place of a source, to get the words that it had then."""
    match bundled_name(source):
        case "crossword":
            return [bundled.of_version_1("crossword.txt.gz")]
        case "words":
            return [source, bundled.of_version_1("words-withdrawn.txt")]
    return [source]


def checkpoint_of(path: str, model: Model, goal: str) -> Checkpoint:
    """Opens the checkpoint of this search. The seed, the jobs, the time limit and a count's limit may differ."""
    task, rules, lexicon = model.task, model.rules, model.lexicon
    if not lexicon.is_complete:
        raise InputError("it needs a word list, to tell whether the words have changed", "--checkpoint")
    words = lexicon.usable()
    dupes = rules.no_dupes and (rules.of_version_1 or xxh3_64_hexdigest(bundled.roots_table().read_bytes()))
    identity = {
        "goal (a fill, --best or --count)": goal,
        "grid": [model.grid.cells, [slot.cells for slot in model.slots]],
        "word list": ["\n".join(words), words.table.all_scores()],
        "set of rules": [rules.name, rules.repeats, rules.objective, rules.points, rules.max_shared, dupes],
        "--search or --impl": [task.search, lexicon.impl is not None],
    }
    return Checkpoint(path, identity)
