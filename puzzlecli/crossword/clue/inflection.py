"""English endings: which form a word is in, what its base may be, and how to put a word into a form."""

from __future__ import annotations

import re
from enum import StrEnum


class Inflection(StrEnum):
    """A word's form. Its value is the tag that a clue gets if the clue cannot be put in that form."""

    BASE = ""
    PLURAL = "plural"
    THIRD_PERSON = "third person"
    ENDS_IN_S = "-s form"  # One of the two above, where the part of speech is unknown.
    PAST = "past"
    ING = "-ing form"
    COMPARATIVE = "comparative"
    SUPERLATIVE = "superlative"


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in text.split())


# The irregular verbs that definitions most often start with, and that most often are answers.
PASTS = _pairs(
    "be:was bear:bore beat:beat become:became begin:began bend:bent bind:bound bite:bit blow:blew break:broke "
    "bring:brought build:built burst:burst buy:bought cast:cast catch:caught choose:chose come:came cost:cost cut:cut "
    "deal:dealt dig:dug do:did draw:drew drink:drank drive:drove eat:ate fall:fell feed:fed feel:felt fight:fought "
    "find:found flee:fled fly:flew forget:forgot get:got give:gave go:went grow:grew hang:hung have:had hear:heard "
    "hide:hid hit:hit hold:held hurt:hurt keep:kept know:knew lay:laid lead:led leave:left lend:lent let:let lie:lay "
    "lose:lost make:made mean:meant meet:met pay:paid put:put quit:quit read:read ride:rode rise:rose run:ran say:said "
    "see:saw seek:sought sell:sold send:sent set:set shake:shook shed:shed shoot:shot shut:shut sing:sang sink:sank "
    "sit:sat sleep:slept speak:spoke spend:spent split:split spread:spread stand:stood steal:stole stick:stuck "
    "strike:struck swim:swam take:took teach:taught tear:tore tell:told think:thought throw:threw undergo:underwent "
    "understand:understood wear:wore win:won write:wrote"
)
PLURALS = _pairs(
    "child:children epoch:epochs foot:feet goose:geese knife:knives leaf:leaves life:lives louse:lice man:men "
    "monarch:monarchs mouse:mice ox:oxen person:people tooth:teeth wife:wives woman:women"
)
_IRREGULAR_FORMS = {
    **{past: Inflection.PAST for base, past in PASTS.items() if past != base},
    **dict.fromkeys(PLURALS.values(), Inflection.ENDS_IN_S),
}
_ENDINGS = {Inflection.PAST: "ed", Inflection.ING: "ing", Inflection.COMPARATIVE: "er", Inflection.SUPERLATIVE: "est"}
_DOUBLES = re.compile(r"(?:qu|[^aeiouy])*[aeiou][^aeiouwxy]")  # One syllable, with a short vowel.
_LOOKS_INFLECTED = {
    Inflection.ENDS_IN_S: re.compile(r".{2,}[^isu]s"),
    Inflection.PAST: re.compile(r".*[aeiouy].*(?<!e)ed"),
    Inflection.ING: re.compile(r".*[aeiouy].*(?<!th)ing"),
}


def regular(word: str, form: Inflection) -> str:
    """The word with the form's ending, by the rules of spelling."""
    if form is Inflection.BASE:
        return word
    if re.search(r"[^aeiou]y$", word) and form is not Inflection.ING:
        return f"{word[:-1]}i{_ENDINGS.get(form, 'es')}"
    if form not in _ENDINGS:
        is_hissing = re.search(r"([sxz]|[cs]h)$", word) or (
            form is Inflection.THIRD_PERSON and word.endswith(("go", "do"))
        )
        return word + ("es" if is_hissing else "s")
    if form is Inflection.ING and word.endswith("ie"):
        return f"{word[:-2]}ying"
    if word.endswith("e") and not (form is Inflection.ING and (word == "be" or word.endswith(("ee", "oe", "ye")))):
        return word[:-1] + _ENDINGS[form]
    return word + word[-1:] * bool(_DOUBLES.fullmatch(word)) + _ENDINGS[form]


def bases_of(word: str, form: Inflection) -> list[str]:
    """Lists every string of three or more letters whose regular `form` is this word. Some will not be words."""
    stems = [word[:-cut] for cut in range(1, 5)]
    bases = dict.fromkeys(stem + tail for stem in stems for tail in ("", "e", "y", "ie"))
    return [base for base in bases if len(base) > 2 and base != word and regular(base, form) == word]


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
