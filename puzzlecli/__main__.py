"""`python -m puzzlecli` is the `puzzle` command."""

from puzzlecli.cli.main import main

if __name__ == "__main__":
    main()
