"""Matches a checkpoint to its search, so that the same command goes on from it and no other does."""

from __future__ import annotations

from puzzlecli import bundled, limits
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.options import ScoredFillOptions, Setup
from puzzlecli.crossword.rules import DEFAULT_LIST
from puzzlecli.errors import InputError
from puzzlecli.parallel.checkpoint import Checkpoint, OtherSearchError
from puzzlecli.text.printable import counted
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
            setup = Setup(_with_words_of_version_1(options))
            model = setup.model(setup.read(document), region, by_prefix=True)
            checkpoint, remark = checkpoint_of(path, model, goal), ", with the words that it began with"
        except InputError:
            raise error from None
    if runs := checkpoint.earlier_runs:
        Call.of(options.get("monitor")).note(f"going on from {path}, after {counted(runs, 'earlier run')}{remark}")
    return model, checkpoint


def _with_words_of_version_1(options: ScoredFillOptions) -> ScoredFillOptions:
    """Version 1.0 had no default floor, folded every accent, and had more words in its lists."""
    lists: list[WordSource] = []
    for source in sources_of(options.get("dictionary"), DEFAULT_LIST):
        lists += [source, *([bundled.withdrawn_words(name)] if (name := bundled_name(source)) else [])]
    floor = options.get("min_score")
    return {
        **options,
        "dictionary": lists,
        "min_score": -limits.SCORE if floor is None else floor,
        "keep_accents": bool(options.get("keep_accents")),
    }


def checkpoint_of(path: str, model: Model, goal: str) -> Checkpoint:
    """Opens the checkpoint of this search. The seed, the jobs, the time limit and a count's limit may differ."""
    task, rules, lexicon = model.task, model.rules, model.lexicon
    if not lexicon.is_complete:
        raise InputError("it needs a word list, to tell whether the words have changed", "--checkpoint")
    words = lexicon.usable()
    identity = {
        "goal (a fill, --best or --count)": goal,
        "grid": [model.grid.cells, [slot.cells for slot in model.slots]],
        "word list": ["\n".join(words), words.table.all_scores()],
        "set of rules": [rules.name, rules.repeats, rules.objective, rules.points, rules.max_shared, rules.no_dupes],
        "--search or --impl": [task.search, lexicon.impl is not None],
    }
    return Checkpoint(path, identity)
