"""The reasons for there being no fill that one look at each slot reveals."""

from __future__ import annotations

from puzzlecli.crossword.model import Fault, Model
from puzzlecli.text.letters import upper
from puzzlecli.words.kernels.linear import fitting


def obvious_fault(model: Model) -> Fault | None:
    """A bad given entry, or the first slot that no word fits."""
    task = model.task
    if model.fault is not None or not task.lexicon.is_complete:
        return model.fault
    usable = task.lexicon.usable(task.lengths)
    by_length = {length: list(usable.select(lengths=[length])) for length in task.lengths}
    empty = {pattern for pattern in set(task.patterns) if not fitting(by_length[len(pattern)], pattern)}
    for slot, pattern in zip(task.network.slots, task.patterns, strict=True):
        if pattern in empty:
            is_blank = not pattern.strip("?")
            wanted = f"has {len(pattern)} letters, for" if is_blank else f"fits {upper(pattern)} at"
            listed = fitting(list(task.lexicon.listed.select(lengths=[len(pattern)])), pattern)
            return Fault((slot,), f"no {'allowed ' if listed else ''}word {wanted} {slot.name}")
    return None
