"""Where the apps keep unsaved work and the progress of games."""

import os
from pathlib import Path

STATE_VARIABLE = "PUZZLECLI_STATE_DIR"


def state_folder(kind: str) -> Path:
    """The user's folder for one kind of file, such as `recovery`. Whoever writes there makes it first."""
    from platformdirs import user_state_path

    return Path(os.environ.get(STATE_VARIABLE) or user_state_path("puzzlecli", appauthor=False)) / kind
