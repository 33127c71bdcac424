"""English spelling rules that the other steps share."""

import re
import unicodedata

_ROMAN_NUMERAL = re.compile(r"m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_WORDS_THAT_LOOK_ROMAN = frozenset({"mi", "mix", "xi"})


def entry_of(spelling: str) -> str:
    """The letters that go into a grid: `Côte d'Azur` gives `cotedazur`."""
    decomposed = unicodedata.normalize("NFKD", spelling.lower())
    return re.sub(r"[^a-z0-9]", "", decomposed)


def tokens_of(text: str) -> list[str]:
    """The lower-case words of a phrase or a sentence."""
    return re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower())


def words_of(spelling: str) -> list[str]:
    """An entry's letters, broken at spaces and hyphens: `Côte d'Azur` gives `cote`, `dazur`."""
    return [word for part in re.split(r"[ -]", spelling) if (word := entry_of(part))]


def with_s(word: str) -> str:
    """The regular plural, which is also a verb's third person."""
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def stems_before(word: str, suffix: str) -> list[str]:
    """What `word` could be made from by adding `suffix`: bake, bak for `baked`."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return []
    if suffix == "s":
        return [s for s in (stem, stem[:-1], stem[:-2] + "y") if with_s(s) == word]
    stems = [stem + "e", stem] if suffix[0] in "ei" else [stem]
    if stem[-1] == stem[-2]:
        stems.append(stem[:-1])
    if stem[-1] == "i":
        stems.append(stem[:-1] + "y")
    return stems


def is_roman_numeral(entry: str) -> bool:
    return entry not in _WORDS_THAT_LOOK_ROMAN and _ROMAN_NUMERAL.fullmatch(entry) is not None
