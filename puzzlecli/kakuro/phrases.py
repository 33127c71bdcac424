"""Small pieces of English that the explanations share."""

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
