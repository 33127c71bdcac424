"""English endings: which form a word is in, and what its base may be."""

from __future__ import annotations

import re
from enum import StrEnum


class Inflection(StrEnum):
    """A word's form. Its value is the tag of a clue that was written for the word's base."""

    BASE = ""
    ENDS_IN_S = "-s form"
    PAST = "past"
    ING = "-ing form"


# The irregular forms that clues most often start with, and that most often are answers.
_PASTS = (  # noqa: SIM905
    "was bore became began bent bound bit blew broke brought built bought caught chose came dealt dug did drew drank "
    "drove ate fell fed felt fought found fled flew forgot got gave went grew hung had heard hid held kept knew laid "
    "led left lent lay lost made meant met paid rode rose ran said saw sought sold sent shook shot sang sank sat slept "
    "spoke spent stood stole stuck struck swam took taught tore told thought threw underwent understood wore won wrote"
).split()
_PLURALS = "children feet geese lice men mice oxen people teeth women".split()  # noqa: SIM905
_IRREGULAR_FORMS = dict.fromkeys(_PASTS, Inflection.PAST) | dict.fromkeys(_PLURALS, Inflection.ENDS_IN_S)
_ENDINGS = {Inflection.PAST: "ed", Inflection.ING: "ing"}
_DOUBLES = re.compile(r"(?:qu|[^aeiouy])*[aeiou][^aeiouwxy]")  # One syllable, with a short vowel.
_LOOKS_INFLECTED = {
    Inflection.ENDS_IN_S: re.compile(r".{2,}[^isu]s"),
    Inflection.PAST: re.compile(r".*[aeiouy].*(?<!e)ed"),
    Inflection.ING: re.compile(r".*[aeiouy].*(?<!th)ing"),
}


def regular(word: str, form: Inflection) -> str:
    """The word with the form's ending, by the rules of spelling."""
    if re.search(r"[^aeiou]y$", word) and form is not Inflection.ING:
        return f"{word[:-1]}i{_ENDINGS.get(form, 'es')}"
    if form is Inflection.ENDS_IN_S:
        return word + ("es" if re.search(r"([sxz]|[cs]h)$", word) else "s")
    if form is Inflection.ING and word.endswith("ie"):
        return f"{word[:-2]}ying"
    if word.endswith("e") and not (form is Inflection.ING and word.endswith(("ee", "oe", "ye"))):
        return word[:-1] + _ENDINGS[form]
    return word + word[-1:] * bool(_DOUBLES.fullmatch(word)) + _ENDINGS[form]


def bases_of(word: str) -> list[tuple[str, Inflection]]:
    """Lists every string of three or more letters of which this word is a regular form. Some will not be words."""
    stems = [word[:-cut] for cut in range(1, 5)]
    bases = dict.fromkeys(stem + tail for stem in stems for tail in ("", "e", "y", "ie"))
    return [
        (base, form) for form in _LOOKS_INFLECTED for base in bases if len(base) > 2 and regular(base, form) == word
    ]


def apparent_form(word: str) -> Inflection:
    """Guesses the form of a lower-case word from its look alone."""
    found = (form for form, pattern in _LOOKS_INFLECTED.items() if pattern.fullmatch(word))
    return _IRREGULAR_FORMS.get(word) or next(found, Inflection.BASE)


def suits(clue: str, answer: str) -> bool:
    """Whether a clue looks to be in its answer's form: `Pets` suits CATS, and `Sprinted` does not suit RUN."""
    forms = [apparent_form(word) for word in re.findall(r"[a-z']+", clue.lower())]
    if (wanted := apparent_form(answer)) is not Inflection.BASE:
        return wanted in forms
    return not 0 < len(forms) < 3 or (
        forms[-1] is Inflection.BASE or (len(forms) == 2 and forms[-1] is not Inflection.ENDS_IN_S)
    )
