"""What `--impl` names: one of our four dictionaries, or a class of the user's own, which is loaded and checked here."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias

from puzzlecli.errors import InputError
from puzzlecli.words.interface import DictInterface, Impl, Match

_CLASS_NAMES = {"mydictionary": Impl.LIST, "sorteddictionary": Impl.SORTED}
_MEANINGS = {
    Match.NEITHER: "is not a word, and no word starts with it",
    Match.PREFIX: "is not a word, but starts a longer one",
    Match.WORD: "is a word, and starts no longer one",
    Match.BOTH: "is a word, and starts a longer one",
}


class UsersClass(NamedTuple):
    kind: type

    def __str__(self) -> str:
        return self.kind.__name__


Implementation: TypeAlias = Impl | UsersClass
ImplName: TypeAlias = str | type | UsersClass


def implementation(name: ImplName) -> Implementation:
    """From `dlb`, a class's name such as `MyDictionary`, `mine.py:Class`, `module:Class`, or the class itself."""
    if isinstance(name, UsersClass):
        return name
    if isinstance(name, type):
        is_ours = name.__module__ == "puzzlecli.words.dictionaries"
        return implementation(name.__name__) if is_ours else _with_methods(name)
    if ":" in str(name):
        return implementation(_loaded_class(*str(name).rsplit(":", 1)))
    with suppress(ValueError):
        return _CLASS_NAMES.get(str(name).lower()) or Impl(str(name).lower())
    raise InputError(f"{name!r} is not one of {', '.join(Impl)}, or a class of your own as mine.py:Class", "--impl")


def _loaded_class(where: str, name: str) -> type:
    is_file = where.endswith(".py") or os.sep in where or "/" in where
    if is_file and not os.path.isfile(where):
        raise InputError("no such file", where)
    folder = os.path.dirname(os.path.abspath(where)) if is_file else os.getcwd()
    sys.path.insert(0, folder)  # So that it can import its neighbours, as it could if it were run.
    try:
        module = _run_file(where) if is_file else import_module(where)
    except (Exception, SystemExit) as error:
        raise InputError(f"importing it raised {_described(error)}", where or "--impl") from error
    finally:
        sys.path.remove(folder)
    if not isinstance(kind := getattr(module, name, None), type):
        own = [key for key, value in vars(module).items() if isinstance(value, type) and hasattr(value, "add")]
        raise InputError(f"has no class {name!r}" + (f"; it has {', '.join(own)}" if own else ""), where)
    return kind


def _run_file(path: str) -> object:
    from importlib.machinery import SourceFileLoader
    from types import ModuleType

    module = ModuleType(f"users_{os.path.splitext(os.path.basename(path))[0]}")
    module.__file__ = path
    sys.modules[module.__name__] = module  # Dataclasses look their module up there.
    loader = SourceFileLoader(module.__name__, path)
    exec(loader.source_to_code(loader.get_data(path), path), vars(module))  # No stale or stray bytecode.
    return module


def _with_methods(kind: type) -> UsersClass:
    for method in ("add(word)", "search_prefix(text, start=0, end=None)"):
        if not callable(getattr(kind, method.partition("(")[0], None)):
            raise InputError(f"has no method {method}, which DictInterface needs", kind.__name__)
    return UsersClass(kind)


def _described(error: BaseException) -> str:
    """The error, with the last line of the user's code that it passed through."""
    from traceback import extract_tb

    frames = [frame for frame in extract_tb(error.__traceback__)[1:] if not frame.filename.startswith("<")]
    frames = [frame for frame in frames if frame.filename != __file__ and "importlib" not in frame.filename]
    place = f" ({os.path.basename(frames[-1].filename)}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}{f': {error}' if str(error) else ''}{place}"


class CheckedDictionary:
    """A user's class, filled with words. Each answer is compared with that of an empty `reference`, filled alike."""

    def __init__(self, users: UsersClass, words: Iterable[str], reference: DictInterface) -> None:
        self._name, self._reference = str(users), reference
        try:
            self.unchecked: Any = users.kind()
        except (Exception, SystemExit) as error:
            cause = f"{users}() raised {_described(error)}; expected an empty dictionary, made with no arguments"
            raise InputError(cause, "--impl") from error
        for word in words:
            self.add(word)

    def add(self, word: str) -> bool:
        is_new = self._reference.add(word)
        self._require("add", word, is_new, "the word is new" if is_new else "the word is there already")
        return is_new

    def search_prefix(self, text: str, start: int = 0, end: int | None = None) -> int:
        text = text[start : None if end is None else end + 1]
        expected = self._reference.search_prefix(text)
        self._require("search_prefix", text, int(expected), None)
        return expected

    def delete(self, word: str) -> bool:
        was_there: bool = self._reference.delete(word)  # type: ignore[attr-defined]
        self._require("delete", word, was_there, "the word was there" if was_there else "the word was not there")
        return was_there

    def _require(self, method: str, text: str, expected: int, reason: str | None) -> None:
        try:
            if (answer := getattr(self.unchecked, method)(text)) == expected:
                return
            outcome = f"returned {answer!r:.60}"
        except (Exception, SystemExit) as error:
            outcome = f"raised {_described(error)}"
        reason = reason or f"{text!r} {_MEANINGS[Match(expected)]}"
        raise InputError(f"{self._name}.{method}({text!r}) {outcome}; expected {expected}, since {reason}", "--impl")
