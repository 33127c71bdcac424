"""The time that a game has been played."""

from time import monotonic


class Clock:
    """Counts from `seconds`, and only while it runs."""

    def __init__(self, seconds: float = 0.0) -> None:
        self._counted = seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._counted + (0.0 if self._since is None else monotonic() - self._since)

    def start(self) -> None:
        self._counted, self._since = self.seconds, monotonic()

    def stop(self) -> None:
        self._counted, self._since = self.seconds, None


def clock_text(seconds: float) -> str:
    """`3:07`, or `1:03:07`."""
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
