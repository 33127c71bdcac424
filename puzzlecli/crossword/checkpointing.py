"""What makes two crossword searches the same one, so that the second may take up the first's checkpoint."""

from __future__ import annotations

from puzzlecli.crossword.model import Model
from puzzlecli.errors import InputError
from puzzlecli.parallel.checkpoint import Checkpoint


def checkpoint_of(path: str, model: Model, goal: str) -> Checkpoint:
    """The seed, the jobs, the time limit and a count's limit may all differ."""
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
