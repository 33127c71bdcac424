"""Small pieces of English that the explanations share."""

from collections.abc import Iterable

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def listed(items: Iterable[object], joiner: str = "and", most: int = 12) -> str:
    """`1, 2 and 4`. A list that is longer than `most` ends with how many more there are."""
    names = [str(item) for item in items]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1:,} more"]
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
