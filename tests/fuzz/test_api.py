"""Any calls on the public API, in any order, on objects that share dictionaries and leave iterators half used."""

import copy
import inspect
import io
import pickle
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import note

import puzzlecli
from puzzlecli import DLB, Boggle, Crossword, Kakuro, MyDictionary, PuzzleError, SortedDictionary, Trie, load_words
from puzzlecli.errors import VerificationError
from tests.fuzz.damage import NUMBERS, TOKENS, damaged
from tests.fuzz.samples import Samples

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")

DICTIONARIES = [MyDictionary, SortedDictionary, DLB, Trie]
PUBLIC = [getattr(puzzlecli, name) for name in puzzlecli.__all__ if not hasattr(getattr(puzzlecli, name), "save")]
WRONG_TYPES = [None, 0.5, float("nan"), 7, "x", b"ab", [None], [b"a"], {"a": None}, {5: 5}, (), object(), len]
MISUSE = (TypeError, AttributeError, ValueError, LookupError)  # How Python answers an argument of the wrong type.
CHOICES = {
    "objective": ["words", "letters"],
    "impl": ["list", "sorted", "dlb", "trie"],
    "search": ["auto", "prefix", "propagate"],
    "region": ["1A", "2D"],
    "slot": ["1A", "2D"],
}


class Fickle:
    """A user's dictionary that now and then lies, raises, or calls back into whatever is asking."""

    def __init__(self, calls):
        self.calls, self.words, self.moods = calls, Trie(calls.samples.scores()), 3

    def add(self, word):
        return self.words.add(word)

    def search_prefix(self, text, start=0, end=None):
        rng = self.calls.samples.rng
        if not self.moods or rng.randrange(20):
            return self.words.search_prefix(text, start, end)
        self.moods -= 1
        self.calls.is_fair = False
        if rng.randrange(4) == 0:
            raise KeyError(text)
        if rng.randrange(4) == 0:
            self.calls.step()
        return rng.choice([0, 1, 2, 3, 3, 4, -1, 2**70, 3.0, True, None])


class Calls:
    """While every argument has had its declared type, only a `PuzzleError` may come back."""

    def __init__(self, rng, kind):
        self.rng, self.samples, self.is_fair = rng, Samples(rng), True
        self.samples.long = min(self.samples.long, 9)  # `Boggle.solve` has no time limit.
        self.width, self.height, self.runs = self.samples.runs()
        self.words = rng.choice(DICTIONARIES)(self.samples.scores())
        self.kind, self.things = kind, [self.words]

    def step(self):
        rng = self.rng
        thing = self.things[-1 - min(rng.randrange(len(self.things)), rng.randrange(len(self.things)))]
        try:
            if len(self.things) == 1 or rng.randrange(10) == 9:
                made = self.call(self.kind or rng.choice([kind for kind in PUBLIC if callable(kind)]))
            else:
                made = self.use(thing)
        except VerificationError:
            assert not self.is_fair
        except PuzzleError as error:
            assert str(error) == str(pickle.loads(pickle.dumps(error)))
        except MISUSE:
            if self.is_fair:
                raise
        else:
            if isinstance(made, Iterator | Mapping) or type(made) in PUBLIC:
                self.things.append(made)

    def use(self, thing):
        if isinstance(thing, Iterator):
            return [None, *islice(thing, 3)][-1]
        if isinstance(thing, Kakuro) and self.runs and self.rng.randrange(2):
            return [thing.add_constraint(*run) for run in self.runs]
        own = [kind for kind in type(thing).__mro__ if kind.__module__.startswith(("puzzlecli", "collections"))]
        names = sorted({name for kind in own for name in vars(kind) if not name.startswith("_")})
        protocols = [repr, str, bool, copy.copy, *([iter] if hasattr(thing, "__iter__") else [])]
        action = self.rng.choice(names * 3 + protocols)
        note(f"{type(thing).__name__}: {action}")
        if not isinstance(action, str):
            return action(thing)
        return self.call(member) if inspect.ismethod(member := getattr(thing, action)) else member

    def call(self, function):
        arguments = {}
        with suppress(ValueError):  # An exception's class has no signature.
            for name, parameter in inspect.signature(function).parameters.items():
                is_usual = parameter.default is parameter.empty or name in ("timeout", "dictionary", "search")
                if parameter.kind < parameter.VAR_KEYWORD and (is_usual or self.rng.randrange(6) == 5):
                    arguments[name] = self.argument(name, str(parameter.annotation), function)
        note(f"{function.__name__}({arguments})")
        if function not in (*DICTIONARIES, Boggle, Crossword, Kakuro, load_words) and not inspect.ismethod(function):
            self.is_fair = False  # Results and errors are not for users to make.
        return function(**arguments)

    def argument(self, name, annotation, function):
        rng, samples = self.rng, self.samples
        if name == "timeout":
            return rng.choice([0.03] * 9 + [1e-300, -1])
        if rng.randrange(40) == 39:
            self.is_fair = False
            return rng.choice(WRONG_TYPES)
        makers = {
            "dictionary": lambda: self.dictionary(function),
            "board_text": lambda: self.text(samples.grid()),
            "stream": lambda: self.stream(function),
            "path_or_name": self.word_file,
            "scores": samples.scores,
            "letter_points": samples.points,
            "rules": lambda: rng.choice(["big", "super", ""] if function is Boggle else ["course", "standard", ""]),
            "width": lambda: rng.choice([self.width] * 60 + NUMBERS),
            "height": lambda: self.height,
            **dict.fromkeys(["words", "exclude"], lambda: [self.text(samples.word()) for _ in range(3)]),
        }
        if name in makers or name in CHOICES:
            return makers[name]() if name in makers else self.text(rng.choice(CHOICES[name]))
        if annotation.startswith(("int", "bool")):
            return bool(rng.randrange(2)) if "bool" in annotation else rng.choice(rng.choice([[1, 2, 3], NUMBERS]))
        self.is_fair &= annotation == "str"
        return self.text(samples.word())

    def text(self, text):
        if self.rng.randrange(5) < 4:
            return text
        return self.rng.choice([damaged(self.rng, text).decode(errors="surrogateescape"), self.rng.choice(TOKENS)])

    def dictionary(self, function):
        others = [] if function is Boggle else [self.samples.scores(), list(self.words)]
        return self.rng.choice([self.words, self.words, Fickle(self), *others])

    def stream(self, function):
        is_board = function.__name__ == "get_puzzle"
        text = self.samples.boggle_line(3).replace("/", "\n") if is_board else "\n".join(self.samples.scores())
        before, wildcard, after = text.partition("?")  # Several could take minutes in a large alphabet.
        text = before + wildcard + after.replace("?", "#")
        return self.rng.choice([io.StringIO, str, str.splitlines])(self.text(text))

    def word_file(self):
        Path("words.txt").write_bytes(damaged(self.rng, self.samples.word_list()))
        return self.rng.choice(["words.txt", "words.txt", Path("words.txt"), "", ".", "a\0b", "\ud800", "a" * 5000])


def attempt(rng, kind):
    calls = Calls(rng, kind)
    for _ in range(20):
        calls.step()
        if rng.randrange(4) == 3:
            rng.choice([calls.words.add, calls.words.delete])(calls.samples.word())


@pytest.mark.parametrize("kind", [*DICTIONARIES, Boggle, Kakuro, Crossword, load_words, None])
def test_calls_in_any_order_answer_or_raise_our_own_errors(fuzz, tmp_path, monkeypatch, kind):
    monkeypatch.chdir(tmp_path)
    fuzz(lambda rng: attempt(rng, kind))


@pytest.mark.compiled
@pytest.mark.parametrize("kind", [DLB, Trie])
def test_another_thread_may_change_a_dictionary_during_a_search(fuzz, kind):
    """What that search finds is left open. The dictionary and the next search must be sound."""

    def attempt(rng):
        samples = Samples(rng)
        samples.long = 6
        game = Boggle(words := kind(samples.scores()))
        assert game.get_puzzle([samples.word(40) for _ in range(40)])
        before = game.solve()
        with ThreadPoolExecutor(1) as pool:
            searches = pool.submit(lambda: [game.solve() for _ in range(5)])
            while not searches.done():
                passing = [samples.word(3) + "z" for _ in range(50)]
                assert sum(map(words.add, passing)) == sum(map(words.delete, passing))
                time.sleep(0)
        assert searches.result()
        assert game.solve() == before

    fuzz(attempt)
