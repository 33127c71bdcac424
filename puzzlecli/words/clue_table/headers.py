"""Tells what in a table is no entry: its header, its titles, and the marks of a list's items."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from puzzlecli.text.letters import fold
from puzzlecli.text.rows import Line, unquoted
from puzzlecli.text.titles import Fit, differs_in_case
from puzzlecli.words.clue_table import layouts
from puzzlecli.words.clue_table.layouts import DELIMITERS, Columns, Layout, Reading, Separated, Spaced

WORD_NAMES = (
    "(?:word|answer|term|keyword|phrase|solution|headword|themer|palabra|respuesta|termino|mot|reponse|terme)s?|entry"
    "|entries|vocab|vocabulary|vocabulario|vocabulaire|wort|worter|begriff|antwort|losung|losungswort|vokabel|parola"
    "|palavra|woord|слово"
)
CLUE_NAMES = (
    "(?:clue|definition|meaning|hint|question|description|translation|pista|pregunta|significado|indice|traduction)s?"
    "|what it (?:is|does|means)|gloss|definicion|definiciones"
    "|traduccion|descripcion|signification|hinweise?|frage|bedeutung|erklarung"
    "|beschreibung|ubersetzung|definizione|dica|определение|вопрос|подсказка"
)
# These head a column, but do not say whether it has the words or the clues.
_SIDE_NAMES = (
    r"front|back|anverso|reverso|recto|verso|vorderseite|ruckseite|(?:side|column|field) ?\w|english|spanish|french"
    "|german|latin|italian|ingles|espanol|frances|aleman|anglais|francais|espagnol|allemand|deutsch|englisch"
)
_OTHER_NAMES = r"|#|id|no\.?|nr\.?|number|length|letters|level|score|tags?|category|topic|unit|year|date|part of speech"
SECTION = re.compile(r"(?i)\W*(?:across|down|horizontal(?:es|ement)?|vertical(?:es|ement)?|waa?gerecht|senkrecht)\W*")
# A word processor's bullets may be private-use characters, or the letters that stand for them in its symbol fonts.
BULLET = re.compile(
    r"\s*(?:\(?(?:\d{1,4}(?:\.\d{1,2})*[a-zA-Z]?[.)]+(?!\d)|(?:[a-zA-Z]|[ivx]{2,5})\))|\d+(?:\.\d+)+\t|[-*+>–—](?=\s)"
    r"|[•·‣⁃\u2190-\u21ff\u2460-\u24ff\u25a0-\u27bf\ue000-\uf8ff]|[o§Øüv](?=\t[^\t]*[^\t\d]))[ \t]*"
)
# These may begin a word too, so they are marks only if most lines have one.
NUMBER = re.compile(
    r'\s*(?:"?\d{1,7}(?i:[ -]?(?:across|down)|[ad])?\.?"?(?: *[-:,;\t|] *| +)'
    r"|(?:[a-zA-Z]|([a-z])\1|[ivxl]{2,7}|[IVXL]{2,7})\.\s+|[a-zA-Z](?:[\t,;]| - )\s*|o +)(?=\S)"
)
TITLE_SIGNS = re.compile(
    r"(?i)\b(?:unit|week|chapter|lesson|list|grade|year|module|topic|class|set) #?\d|"
    r"^(?:title|name|date|topic|theme) *:"
    r"|\w \b(?:vocabulary|vocab|words|crossword|list|terms)$|^(?:vocabulary|spelling|crossword)[ :].*\d"
)


def column_named(cells: Sequence[str], names: str) -> int | None:
    """`Spelling word` and `clueText` name a column as `word` and `clue` do, but an exact name wins."""
    cut = [re.findall(r"[^\W_]+", fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", cell))) for cell in cells]
    found = [(len(words), n) for n, words in enumerate(cut) if len(words) < 3 and any(_is(w, names) for w in words)]
    return min(found)[1] if found else None


def header_layout(text: str) -> Layout | bool:
    """The layout that a header such as `Word,Clue` names; or else whether it is a header at all, as `Front,Back` is."""
    separator = next((delimiter for delimiter in DELIMITERS if delimiter in text), None) or layouts.separator_of(text)
    if separator is None:
        return False
    is_typed = separator not in DELIMITERS
    cells = layouts.SEPARATORS[separator].split(text) if is_typed else layouts.cells_of(text, separator)
    filled = [n for n, cell in enumerate(cells) if cell.strip()]
    word, clue = column_named(cells, WORD_NAMES), column_named(cells, CLUE_NAMES)
    if word is not None and clue is not None and word != clue:
        if filled[-1] == 1 or is_typed:
            return len(filled) == 2 and Separated(separator, clue < word)
        return Columns(separator, word, clue, filled[-1] + 1, "pubid" in cells)
    named = [cell for cell in cells if not _is(cell, _OTHER_NAMES)]
    if len(filled) > 1 and word is not None and named == [cells[word]] and _is(named[0], WORD_NAMES) and not is_typed:
        return Columns(separator, word, None, len(cells))
    return len(named) > 1 and all(_is(cell, _SIDE_NAMES) for cell in named[:2]) and named[0].lower() != named[1].lower()


def is_loose_header(entries: Sequence[Reading], phrases: bool) -> bool:
    """Whether the first line names one column, as `Words` or `Animal,Meaning` do, or its capitals set it apart."""
    (word, clue, _), *rest = entries
    words, clues = "".join(each.word for each in rest), "".join(each.clue for each in rest)
    if not clue and _is(word, f"(?:theme |spelling )?(?:{WORD_NAMES})|themes?"):
        return phrases or (len(rest) > 1 and (differs_in_case(word, words) or word.lower() in ("word", "words")))
    if _is(clue, rf"(?:its|their|su) \w+|(?:\w+ ){{1,2}}(?:{CLUE_NAMES})"):  # As in `Animal,Its sound`.
        return len(rest) > 1 and differs_in_case(word, words)
    if _is(clue, CLUE_NAMES) or (_is(word, WORD_NAMES) and differs_in_case(word, words) and len(clue.split()) < 4):
        return len(rest) > 1 and (differs_in_case(word, words) or word.istitle())
    return len(rest) > 2 and " " not in clue and word.istitle() and clue.istitle() and (words + clues).islower()


def title_in(titles: Sequence[Line]) -> str:
    """The first title without its marks, for the top of a worksheet."""
    text = unquoted(titles[0].text.strip(DELIMITERS + " ")) if titles else ""
    return "" if SECTION.fullmatch(text) else " ".join(re.sub(r"(?i)^(#+|title *:)|:$", "", text).split())


def title_fit(line: Line, below: Sequence[str], layout: Layout, read: Callable[[str], Reading], phrases: bool) -> Fit:
    """How well one of the table's first lines fits those below it."""
    text, entries = line.text.strip(DELIMITERS + " "), list(map(read, below))
    word, clue, separator = read(line.text)
    is_like_others = bool(separator) and separator == entries[-1].separator
    is_marked = TITLE_SIGNS.search(word if clue and is_like_others else text)
    if text.startswith("#") or not word or is_marked or (":" in text and TITLE_SIGNS.match(text)):
        return Fit.NOT_DATA
    if is_item(text):
        return Fit.DATA
    if all(is_item(other) or SECTION.fullmatch(other) for other in below) or (phrases and re.search(r"\d.* ", word)):
        return Fit.NOT_DATA
    others = "".join(other.word for other in entries[1:] or entries)
    stands_out = differs_in_case(word, others)
    if isinstance(layout, Spaced):
        if stands_out and (text.istitle() or not clue):
            return Fit.NOT_DATA
        return Fit.DOUBTFUL if stands_out and layout.boundary(below[-1].split()) else Fit.PLAUSIBLE
    if clue:
        is_odd = not is_like_others or (clue.istitle() and not any(other.clue.istitle() for other in entries))
        if stands_out and is_odd and len(entries) > 2 and not is_loose_header([read(line.text), *entries], phrases):
            return Fit.DOUBTFUL
        return Fit.DATA if is_like_others and not stands_out else Fit.PLAUSIBLE
    if text.endswith(":") or (all(other.clue for other in entries[2:] or entries) and not word.islower()):
        return Fit.NOT_DATA
    if stands_out and " " in word and len(entries) > 2 and " " not in others and not phrases:
        return Fit.NOT_DATA
    is_alone = differs_in_case(word, entries[0].word + others) and (phrases or " " in word)
    if is_alone and not is_loose_header([Reading(word), *entries], phrases):
        return Fit.DOUBTFUL
    return Fit.DATA if word.islower() and " " not in word else Fit.PLAUSIBLE


def is_item(text: str) -> bool:
    return bool(BULLET.match(text) or NUMBER.match(text))


def _is(cell: str, names: str) -> bool:
    return re.fullmatch(names, fold(cell.strip())) is not None
