"""Guesses how much of a proof is done, from the jobs that are left."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import accumulate, product
from time import monotonic

from puzzlecli.boggle.optimize.proof.task import ProofTask
from puzzlecli.parallel.portfolio import Job

LEAST_WEIGHT = 0.01  # A tile's work goes with its share of the letters, plus this.
SETTLING_SECONDS, SETTLING_SHARE = 2.0, 0.002  # Before this much of a run, the time left would be a wild guess.


class ProofProgress:
    def __init__(self, task: ProofTask) -> None:
        weights = [LEAST_WEIGHT + count / max(1, sum(task.counts)) for count in task.counts]
        self._below = [0.0, *(total / sum(weights) for total in accumulate(weights))]  # The weight up to each digit.
        capped, self._tiles = [*task.order.capped(), []], len(weights)
        # The weight of each pair of digits in the first two cells, less for the later cells that they cap.
        self._pairs = {
            pair: math.prod(
                weights[d - 1] * self._below[d] ** len({*c} - {1}) for d, c in zip(pair, capped, strict=False)
            )
            for pair in product(range(1, self._tiles + 1), repeat=2)
            if pair[1] <= pair[0] or 1 not in capped[0]
        }
        self._began: tuple[float, float] | None = None

    def share_done(self, jobs: Iterable[Job]) -> float:
        return max(0.0, 1 - sum(map(self._weight, jobs)) / sum(self._pairs.values()))

    def _weight(self, job: Job) -> float:
        spans = dict.fromkeys((0, 1), range(1, self._tiles + 1))
        for depth, low, high, _ in job.decisions:
            span = spans.get(depth, range(1, self._tiles + 1))
            spans[depth] = range(max(low, span.start), min(high + 1, span.stop))
        first = sum(self._pairs.get(pair, 0.0) for pair in product(spans.pop(0), spans.pop(1)))
        return first * math.prod(self._below[s.stop - 1] - self._below[s.start - 1] for s in spans.values())

    def facts(self, jobs: Iterable[Job]) -> dict[str, object]:
        """For the progress line. The time left goes by this run's own pace."""
        share, now = self.share_done(jobs), monotonic()
        began, before = self._began = self._began or (now, share)
        facts: dict[str, object] = {"done": percentage(share)}
        if now - began >= SETTLING_SECONDS and share - before >= SETTLING_SHARE:
            facts["time left"] = _roughly((now - began) * (1 - share) / (share - before))
        return facts


def percentage(share: float) -> str:
    """Rounded down, so that only a finished search shows 100%."""
    return f"{math.floor(min(share, 0.999) * 1000) / 10}%"


def _roughly(seconds: float) -> str:
    amount, unit = (
        (seconds, "s") if seconds < 100 else (seconds / 60, "min") if seconds < 6000 else (seconds / 3600, "h")
    )
    return f"about {math.ceil(amount)} {unit}"
