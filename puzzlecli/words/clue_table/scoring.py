"""Scores each layout against a table's lines, and takes the best or refuses.

One line cannot show its layout: `flood plain` may be a phrase, or a word and its clue. A line's score is how much
its word looks like an answer, times how surely the layout sets that word apart. With `phrases`, the caller expects
long answers that often have no clue, so neither length nor a phrase's own punctuation counts against an answer.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import TypeVar

from puzzlecli.errors import InputError
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import Line
from puzzlecli.words.clue_table import layouts
from puzzlecli.words.clue_table.layouts import BARE, SMALL_WORDS, Columns, Layout, Matched, Reading, Separated, Spaced
from puzzlecli.words.entries import is_number

ADVICE = "write each line as word,clue"
LEAST_FIT = 0.2
TIE = 0.96  # A rival with this share of the best score, on the lines that they read differently, fits as well.
_BY_LENGTH = (0, 1, 0.9, 0.75, 0.6, 0.45, 0.35, 0.1)  # An answer's score, by its number of words.
_UNMARKED = (0, 0.5, 0.3, 0.32, 0.38, 0.42)  # That of a first word before a clue, by the line's number of words.
_BOUNDARIES: dict[Callable[[Sequence[str]], int], float] = {
    layouts.capitals_end: 0.8,
    layouts.script_changes: 0.8,
    layouts.capital_begins: 0.7,
}
NEVER_PROSE = re.compile(r"[\t|]|[,;](?=[^\s\d\"'”’])|\"[,;]\"")

T = TypeVar("T")


def mostly(items: Sequence[T], test: Callable[[T], object], share: float = 0.65) -> bool:
    return sum(1 for item in items if test(item)) > share * len(items)


def best_layout(lines: Sequence[Line], name: str, phrases: bool) -> Layout:
    texts, scored = [line.text for line in lines], []
    for layout in _candidates(texts, phrases):
        readings = list(map(layout.read, texts))
        scores = [_score(layout, *pair, phrases) for pair in zip(texts, readings, strict=True)]
        scored.append((scores, readings, layout))
    (scores, readings, best), *rivals = sorted(scored, key=lambda each: -sum(each[0]))
    if sum(scores) < LEAST_FIT * len(lines):
        worst = lines[scores.index(min(scores))]
        raise InputError(f"cannot tell the word from its clue in {quoted(worst.text)}; {ADVICE}", name, worst.number)
    for other_scores, others, _ in rivals:
        differing = [n for n, other in enumerate(others) if other.word != readings[n].word]
        if differing and sum(other_scores[n] - TIE * scores[n] for n in differing) >= 0:
            either = " or ".join(quoted(each[differing[0]].word) for each in (readings, others))
            cause = f"the word may be {either}; {ADVICE}, below a header that says so"
            raise InputError(cause, name, lines[differing[0]].number)
    return best


def has_clue(text: str) -> bool:
    """Whether a line of a word list shows plainly that text follows its word."""
    clue = Separated("\t").read(text).clue
    if clue and is_number(re.split("[\t;,]", clue)[0].strip('" ')):
        return False
    return any(map(str.isalpha, clue)) or any(_is_shown(each, text, True) for each in _BOUNDARIES)


def _candidates(texts: list[str], phrases: bool) -> Iterator[Layout]:
    yield BARE
    for separator in dict.fromkeys(filter(None, map(layouts.separator_of, texts))):
        having = [text for text in texts if layouts.find(text, separator)]
        if (
            not phrases
            or len(having) > (0.8 if separator == "," else 0.5) * len(texts)
            or any(map(NEVER_PROSE.search, having))
        ):
            yield Separated(separator)
    for separator in layouts.SEPARATORS:
        having = [text for text in texts if layouts.find(text, separator)]
        if len(having) > (0.8 if phrases and separator == "," else 0.5) * len(texts):
            yield from (Separated(separator), Separated(separator, is_clue_first=True))
        if separator in layouts.DELIMITERS and 2 * len(having) > len(texts):
            yield from _columns([layouts.cells_of(text, separator) for text in having], separator)
    for layout in (layouts.FIXED_WIDTH, *(() if phrases else layouts.ANSWER_LAST)):
        if mostly(texts, re.compile(layout.pattern).match):
            yield layout
    if not phrases and mostly(texts, re.compile(r"\w{3,}(?:[-/]| / )\S+ \S").match):
        yield layouts.HYPHENATED
    if 2 * len(spaced := [text for text in texts if " " in text]) > len(texts):
        shown = [each for each in _BOUNDARIES if mostly([_is_shown(each, text, phrases) for text in spaced], bool)]
        if shown or not phrases:
            yield Spaced(shown[0] if shown else layouts.article_follows)


def _columns(rows: list[list[str]], delimiter: str) -> Iterator[Columns]:
    """Of three or more columns, the words are the first text and the clues the longest, or else the clues are first."""
    width = Counter(map(len, rows)).most_common(1)[0][0]
    if width == 4 and mostly(rows, lambda row: re.fullmatch(r"[a-z]+\t\d{0,4}\t[^a-z]*", "\t".join(row[:3]))):
        yield Columns(delimiter, 2, 3, 4, is_xd=delimiter == "\t")
        return
    columns = [[cell.strip() for cell in column] for column in zip_longest(*rows, fillvalue="")][:width]
    texts = [n for n, column in enumerate(columns) if not mostly(column, lambda cell: not re.search(r"[^\W\d]", cell))]
    is_prose = delimiter != "\t" and any(cell.startswith(" ") for row in rows for cell in row[1:])
    if width < 3 or not texts or not any(map(any, columns[2:])) or (is_prose and texts[:2] == [0, 1]):
        return
    if is_prose and len(texts) > 1:
        yield Columns(delimiter, texts[0], texts[1], texts[1] + 1)
        return
    clue = max(texts[1:], key=lambda n: sum(map(len, columns[n])), default=None)
    if len(texts) > 2 and clue != texts[1] and 2 * len(set(columns[texts[0]])) <= len(set(columns[texts[1]])):
        del texts[0]  # It repeats, as a topic or a part of speech does.
    yield Columns(delimiter, texts[0], clue, width)
    if clue is not None:
        yield Columns(delimiter, texts[1], texts[0], width)


def _is_shown(boundary: Callable[[Sequence[str]], int], text: str, phrases: bool) -> bool:
    """Among phrases, `TV show` and `the White House` show nothing."""
    length = boundary(words := text.split())
    if not length or not phrases or boundary is layouts.script_changes:
        return bool(length)
    if boundary is layouts.capitals_end:
        return any(map(str.isalpha, "".join(words[length:]))) and (len(words[0]) > 2 or len(words) > length + 1)
    return len(words) > length + 2 and not " ".join(words[length:]).istitle()


def _score(layout: Layout, text: str, reading: Reading, phrases: bool) -> float:
    score = _as_answer(reading, phrases)
    # A word usually comes first, the more so if it may be a long phrase and nothing in its case marks it.
    backwards = 0.8 if not phrases else 0.7 if reading.word.islower() or reading.word.isupper() else 0.55
    if isinstance(layout, Columns):
        return score * 1.1 * (backwards if layout.clue is not None and layout.clue < layout.word else 1)
    if not reading.clue:
        return score * 0.5
    if isinstance(layout, Matched):
        return score * (1.2 if layout is layouts.FIXED_WIDTH else 0.65 if layout is layouts.HYPHENATED else 0.5)
    if isinstance(layout, Separated):
        if reading.separator in ",;" and f"{reading.word}{reading.separator} " in text:  # It may be a sentence's own.
            score *= 0.5 if NEVER_PROSE.search(reading.clue) else 0.85
            score *= 0.75 if any(boundary(reading.word.split()) for boundary in _BOUNDARIES) else 1
        if reading.separator != layout.usual:
            score *= 0.4 if layouts.find(text, layout.usual) else 0.7
        return score * (backwards if layout.is_clue_first else 1)
    words = text.split()
    if reading.separator:
        return score * 0.6
    if NEVER_PROSE.search(text) or reading.word.lower() in SMALL_WORDS:
        return 0.05
    if layout.boundary(words):
        return _BOUNDARIES.get(layout.boundary, 0.62)
    return _UNMARKED[min(len(words), 5)] * (0.68 if words[0].istitle() and words[-1].istitle() else 1)


def _as_answer(reading: Reading, phrases: bool) -> float:
    word, clue, _ = reading
    words = re.sub(r"\([^()]*\)", "", word).split() or word.split()
    if not any(map(str.isalpha, word)) or NEVER_PROSE.search(word):
        return 0.1 if word else 0.4  # An empty cell is a slip, in any layout.
    score = _BY_LENGTH[min(len(words), 7)]
    score = score if not phrases else (1 + score) / 2 if clue else 1
    if layouts.separator_of(" ".join(words)) and (clue or not phrases):
        score *= 0.7
    if clue.isupper() and len(clue) > 2 and not word.isupper():
        score *= 0.6  # Capitals mark an answer.
    if len(words) > 1:  # The signs of a sentence.
        if word[0].isupper() and not word.isupper() and any(map(str.islower, words)) and clue[:1].islower():
            score *= 0.88 if len(words) == 2 else 0.7
        if not phrases and (word.endswith((".", "?")) or (len(words) > 2 and words[0].lower() in SMALL_WORDS and clue)):
            score *= 0.8
    return score
