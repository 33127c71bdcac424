"""The logarithmic scale of time that the table's bars and the graph share."""

from __future__ import annotations

import math
from collections.abc import Sequence

from puzzlecli.bench.timing import Row

_UNITS = {0: "s", -3: "ms", -6: "µs", -9: "ns"}


class TimeScale:
    """From a power of ten below the fastest run to one at or above the slowest, or above a cap that was reached."""

    def __init__(self, rows: Sequence[Row]) -> None:
        times = [max(row.cap if math.isinf(seconds) else seconds, 2e-9) for row in rows for seconds in row.times]
        self.powers = range(math.ceil(math.log10(min(times))) - 1, math.ceil(math.log10(max(times))) + 1)

    def share(self, seconds: float) -> float:
        """How far along the scale, from 0 to 1."""
        return max(0.0, math.log10(max(seconds, 1e-9)) - self.powers[0]) / (len(self.powers) - 1)


def power_label(power: int) -> str:
    """`100 ms` for -1."""
    unit = min(0, power // 3 * 3)
    return f"{10 ** (power - unit):,} {_UNITS[unit]}"
