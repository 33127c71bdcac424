"""The `puzzle` command, which is also `python -m puzzlecli`."""

import atexit
import gc
import os
import sys

from puzzlecli.cli.typer_loading import import_typer_core


def main() -> None:
    gc.disable()  # Importing makes no garbage, so looking for it would only slow the start.
    import_typer_core()
    from puzzlecli.cli import main as command

    # Freeing every module is a twentieth of a small job, so the last exit handler ends the process before that.
    # A user's class, as in `--impl mine.py:Class`, may have left a file for Python to close.
    code = 2
    if not any(":" in argument for argument in sys.argv[1:]):
        atexit.register(lambda: os._exit(code))
    code = command.main()
    sys.exit(code)


if __name__ == "__main__":
    main()
