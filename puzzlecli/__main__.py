"""The `puzzle` command, which is also `python -m puzzlecli`."""

import gc


def main() -> None:
    gc.disable()  # Importing makes no garbage, so looking for it would only slow the start.
    from puzzlecli.cli import main as command

    command.main()


if __name__ == "__main__":
    main()
