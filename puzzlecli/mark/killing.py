"""Ends the processes that a program has started."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from contextlib import suppress


def kill_group(leader: int) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):  # macOS gives the second if all have exited.
            os.killpg(leader, signal.SIGKILL)


def kill_tree(root: int) -> None:
    """On Linux and Windows, also reaches those that have left the group, as a program under `timeout` has."""
    if sys.platform == "win32":
        with suppress(OSError):
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(root)], stdin=subprocess.DEVNULL, capture_output=True)
    elif sys.platform == "linux":
        for member in _family(root):
            with suppress(ProcessLookupError, PermissionError):
                os.kill(member, signal.SIGKILL)


def _family(root: int) -> list[int]:
    """The members of the session that `root` leads, and all that descend from them or from it."""
    family, children = [root], dict[int, list[int]]()
    for name in filter(str.isdigit, os.listdir("/proc") if os.path.isdir("/proc") else ()):
        with suppress(OSError, ValueError), open(f"/proc/{name}/stat", "rb") as file:  # It may have just ended.
            parent, _, session = map(int, file.read().rpartition(b")")[2].split()[1:4])
            if int(name) != root:
                children.setdefault(root if session == root else parent, []).append(int(name))
    for member in family:
        family += children.pop(member, ())
    return family
