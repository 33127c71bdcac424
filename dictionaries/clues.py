"""Sorts the bank of clues, and checks it by rule. From the project's root: `python -m dictionaries.clues`."""

import re
import sys
from collections.abc import Iterator, Mapping
from itertools import product

from puzzlecli import bundled, load_words
from puzzlecli.crossword.clue_bank import Bank
from puzzlecli.crossword.giveaways import gives_away
from puzzlecli.crossword.references import references_in
from puzzlecli.crossword.rules import GOOD_SCORE
from puzzlecli.crossword.spelling import stated_length
from puzzlecli.words.roots import roots_of

LONGEST_CLUE = 70
ALL_CLUED, BOTH_LEVELS = 6, 5  # Letters. Every good entry so short has a clue; and an easy and a hard one.
_LINE = re.compile(r"[a-z]+\t[^\t]*\t[^\t]*")
_PLAIN = re.compile(r"(?:(?![~*{}<>\\])[ -~\xa1-\xff])+")  # What every file format holds without markup.


def faults(lines: list[str], scores: Mapping[str, int]) -> Iterator[str]:
    """`lines` are the bank's, in order."""
    answers = [line.partition("\t")[0] for line in lines]
    if malformed := [line for line in lines if not _LINE.fullmatch(line)]:
        yield from (f"{line}: is not an answer and two fields" for line in malformed)
        return
    if answers != sorted(set(answers)):
        yield "the answers are out of order, or one has two lines"
        return
    good = {entry for entry, score in scores.items() if score >= GOOD_SCORE}
    yield from (f"{answer}: has no clue" for answer in sorted(good.difference(answers)) if len(answer) <= ALL_CLUED)
    yield from (f"{answer}: is not a good entry" for answer in answers if answer not in good)
    bank, owners = Bank("".join(f"{line}\n" for line in lines).encode()), dict[object, str]()
    for answer in answers:
        levels = bank.clues(answer).values()
        if not (all(levels) if len(answer) <= BOTH_LEVELS else any(levels)):
            yield f"{answer}: lacks an easy or a hard clue"
        for clue in (clue for level in levels for clue in level):
            if fault := _own_fault(clue, answer) or _likeness(clue, answer, owners):
                yield f"{answer}: {clue}: {fault}"


def _own_fault(clue: str, answer: str) -> str:
    checks = {
        f"is longer than {LONGEST_CLUE} characters": len(clue) > LONGEST_CLUE,
        "has markup or stray spaces": not _PLAIN.fullmatch(clue) or clue != " ".join(clue.split()),
        "has an unclosed quote or bracket": clue.count('"') % 2 or clue.count("(") != clue.count(")"),
        "has a reference or lengths": references_in(clue, ()) or stated_length(clue),
        "gives its answer away": gives_away(clue, answer),
    }
    return next((fault for fault, is_there in checks.items() if is_there), "")


def _likeness(clue: str, answer: str, owners: dict[object, str]) -> str:
    """No clue comes twice, and none is that of another form of its answer with only its endings changed."""
    words = re.findall(r"[\w_]+", clue.lower())
    main = [word for word in words if word not in ("a", "an", "the", "s")]
    bases = tuple(map(roots_of, main)), tuple(word.removesuffix("s") for word in main)  # A plural may have other roots.
    keys = [tuple(words), *product(roots_of(answer), bases)]
    earlier = next((owners[key] for key in keys if key in owners), "")
    owners.update(dict.fromkeys(keys, answer))
    return earlier and f"repeats a clue of {earlier}"


def main() -> None:
    path = bundled.clue_bank()
    lines = sorted(filter(None, path.read_text(encoding="utf-8").splitlines()))
    if found := list(faults(lines, load_words("crossword"))):
        sys.exit("\n".join(found))
    path.write_bytes("".join(f"{line}\n" for line in lines).encode())
    print(f"{path.name}: {len(lines):,} answers")


if __name__ == "__main__":
    main()
