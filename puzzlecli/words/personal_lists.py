"""`dict set` and `dict ban`: change one entry of a personal list, and leave every other line as it is."""

import os
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any, NamedTuple, Unpack

from puzzlecli import bundled, limits
from puzzlecli.errors import InputError, InputWarning
from puzzlecli.search.status import Status
from puzzlecli.text.files import files_read
from puzzlecli.text.letters import Accents, fold, is_letter
from puzzlecli.text.printable import quoted
from puzzlecli.text.writing import file_id, write_whole
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.options import FileName, SpellingOptions, accents_of
from puzzlecli.verbs.results import Result, result_class
from puzzlecli.words.entries import BAN, is_number, split_fields
from puzzlecli.words.layouts import in_usual_layout
from puzzlecli.words.list_file import ListFile

_BAN_LINE = re.compile(rf"([^;#]+);{BAN}(([;,\t]).*| *)")
OwnList = Annotated[FileName, Option("A list of your own. It is made if it is not there.", "FILE")]
Word = Annotated[str, Option("A word or a phrase.", "WORD")]


@result_class
class ListEdit(Result):
    """A change to a personal list. `score` is None for a ban, and `before` if the list did not have the word."""

    file: str
    word: str
    score: int | None
    before: int | None

    status = Status.SOLVED

    def to_dict(self) -> dict[str, Any]:
        change = {"score": self.score, "banned": self.score is None, "before": self.before}
        return {"status": self.status, "file": self.file, "word": self.word, **change}

    def __str__(self) -> str:
        return f"{self.word}\t{'banned' if self.score is None else self.score}\n"


@verb()
def set(
    file: OwnList,
    word: Word,
    score: Annotated[int, Option("50 is ordinary good fill.", "SCORE")],
    **options: Unpack[SpellingOptions],
) -> ListEdit:
    """Score a word in a list of your own.

    This lifts any ban. The list's other lines stay as they are.

    Examples:
    puzzle dict set mine.txt 'ice cream' 70
    puzzle crossword themed15 --dict crossword --dict mine.txt
    """
    if not isinstance(score, int) or abs(score) > limits.SCORE:
        raise InputError(f"a score is a whole number within {limits.SCORE:,}, not {score!r}")
    return rescore(os.fsdecode(file), word, score, accents_of(options)).edit


@verb()
def ban(file: OwnList, word: Word, **options: Unpack[SpellingOptions]) -> ListEdit:
    """Ban a word in a list of your own.

    That list then takes the word out of the lists that are named before it.

    Examples:
    puzzle dict ban mine.txt anoa
    puzzle crossword themed15 --dict crossword --dict mine.txt
    """
    return rescore(os.fsdecode(file), word, None, accents_of(options)).edit


class ListChange(NamedTuple):
    """An edit, and what `take_back` needs to know of it."""

    edit: ListEdit
    lines: list[tuple[str | None, str]]  # Each as it was, or None if it was added, and as it became.
    was_new: bool
    was_unended: bool
    packed: bytes  # The file as it was, if it was gzipped: no other program packs to the same bytes.


def rescore(path: str, typed: str, score: int | None, accents: Accents) -> ListChange:
    """None bans the word. The list is read back first, and is left alone if any other word would change."""
    word = _letters(typed, accents)
    if not word or any(map(str.isdigit, typed)) or len(word) > limits.WORD_LETTERS:
        raise InputError(f"{quoted(typed)} is not a word: an entry has letters, and no digits")
    if path == "-" or (path in bundled.WORD_LISTS and not os.path.lexists(path)):
        raise InputError("is not a file of your own; name one, such as mine.txt, and give it last with --dict", path)
    changes = []

    def changed() -> bytes:
        file = ListFile.read(path)
        before = file.words(accents)
        others = before.without([word]).items()
        entries = _entries(file, word, accents) if word in before or word in before.banned else {}
        for new, lines in _attempts(file, entries, typed, BAN if score is None else str(score)):
            after = new.words(accents)
            if after.get(word) == score and after.without([word]).items() == others:
                edit = ListEdit(path, word, score, before.get(word))
                changes.append(ListChange(edit, lines, not os.path.lexists(path), file.is_unended, file.packed))
                return new.content()
        if twins := [entry for entry in entries.values() if _letters(entry, True) != _letters(typed, True)]:
            cause = f"also has {quoted(twins[0])}, the same word but for its accents; --keep-accents tells them apart"
        else:
            cause = "is not laid out as word;score lines, so it was left as it is; name a new file"
        raise InputError(cause, path)

    with warnings.catch_warnings(action="ignore", category=InputWarning):
        write_whole(path, changed)
    files_read().add(file_id(os.stat(path)))  # It is a new file now, and its record must not replace it.
    return changes[0]


def take_back(change: ListChange) -> None:
    """Put its lines back as they were. What others have written since then stays, even to those lines."""
    path = change.edit.file

    def restored() -> bytes | None:
        if not os.path.lexists(path):
            return None
        file = ListFile.read(path)
        lines, start = [*file.lines], 0
        for old, new in change.lines:
            if places := [index for index in range(start, len(lines)) if lines[index].rstrip("\r\n") == new]:
                index = places[-1 if old is None else 0]
                lines[index], start = "" if old is None else old + lines[index][len(new) :], index + 1
                if old is None and change.was_unended and 0 < index == len(lines) - 1:
                    lines[index - 1] = lines[index - 1].rstrip("\r\n")
        if change.was_new and not any(lines):
            os.unlink(path)
            return None
        return replace(file, lines=lines, packed=file.packed and (change.packed or file.packed)).content()

    write_whole(path, restored)


def _letters(text: str, accents: Accents) -> str:
    return "".join(filter(is_letter, fold(text, accents)))


def _body(line: str) -> str:
    return line.rstrip("\r\n").partition(" #")[0]


def _entries(file: ListFile, word: str, accents: Accents) -> dict[int, str]:
    """By line: the word as it is spelt wherever it is followed by its score, a ban or nothing.

    A line that the reader has to rearrange is left out, since what looks like its score may be something else.
    """
    bodies = [_body(line) for line in file.lines]
    unbanned = "\n".join("" if _BAN_LINE.fullmatch(body) else body for body in bodies)
    as_read, entries = in_usual_layout(unbanned.encode(), file.path).decode().split("\n"), {}
    for index, (body, read) in enumerate(zip(bodies, as_read, strict=False)):
        banned = _BAN_LINE.fullmatch(body)
        entry, old = (banned[1], "") if banned else split_fields(body.strip())
        if _letters(entry, accents) != word or any(map(str.isdigit, entry)) or body.lstrip().startswith("#"):
            continue
        if banned or (read.strip() == body.strip() and entry in body and (not old or is_number(old))):
            entries[index] = entry
    return entries


def _attempts(
    file: ListFile, entries: dict[int, str], typed: str, value: str
) -> Iterator[tuple[ListFile, list[tuple[str | None, str]]]]:
    """The list with the word's lines changed; then with a line added too; then with only that. Each has its changes."""
    spellings = {index: _letters(entry, True) for index, entry in entries.items()}
    own = [index for index in entries if spellings[index] == _letters(typed, True)]
    if len({*spellings.values()}) == 1 and fold(typed) == fold(typed, True):
        own = [*entries]  # `cafe` is how a plain keyboard types the list's only `café`.
    lines, changes = [*file.lines], list[tuple[str | None, str]]()
    for index in own:
        body = _body(lines[index])
        lines[index] = _with_value(body, entries[index], value) + lines[index][len(body) :]
        changes.append((file.lines[index].rstrip("\r\n"), lines[index].rstrip("\r\n")))
    added = " ".join("".join(c for c in typed if is_letter(c) or c == " ").split()) + f";{value}"
    if own:
        yield replace(file, lines=lines), changes
        yield replace(file, lines=lines).with_line(added), [*changes, (None, added)]
    yield file.with_line(added), [(None, added)]


def _with_value(body: str, entry: str, value: str) -> str:
    """The line's other fields stay."""
    if banned := _BAN_LINE.fullmatch(body):
        indent, separator, rest = "", banned[3] or ";", banned[2]
    else:
        indent, _, tail = body.partition(entry)
        indent, tail, old = indent.rstrip("\"'"), tail.lstrip("\"'"), split_fields(body.strip())[1]
        separator = tail.lstrip(" ")[:1] or ";"
        rest = tail.partition(old)[2].lstrip("\"'") if old else tail.lstrip(" ")[1:] if tail.strip(" ") else tail
    separator = ";" if value == BAN else separator
    quote = '"' * ("," in entry and separator == ",")
    return f"{indent}{quote}{entry}{quote}{separator}{value}{rest}"
