"""The time that a game has been played."""

from abc import ABC, abstractmethod
from time import monotonic


class Clock:
    """Counts from `seconds`, and only while it runs."""

    def __init__(self, seconds: float = 0.0) -> None:
        self._counted = seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._counted + (0.0 if self._since is None else monotonic() - self._since)

    def run(self, is_running: bool) -> None:
        self._counted, self._since = self.seconds, monotonic() if is_running else None


class TimedGame(ABC):
    """Its clock runs while the screen wants it to, until the game is over."""

    def __init__(self) -> None:
        self.clock, self._is_clock_wanted = Clock(), False

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether there is nothing left to time."""

    def run_clock(self, is_wanted: bool) -> None:
        self._is_clock_wanted = is_wanted
        self.clock.run(is_wanted and not self.is_over)


def clock_text(seconds: float) -> str:
    """Writes a time as `3:07` or `1:03:07`."""
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
