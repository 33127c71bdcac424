"""Reads a line of JSON Lines into packed runs, without the GIL.

It takes only the forms that programs write: known keys, each once, plain strings and small whole
numbers. Anything else, right or wrong, is left to `formats.reading`, which gives error messages.
"""

from __future__ import annotations

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import as_bytes

    X, Y, LENGTH, DIRECTION, SUM, WIDTH, HEIGHT, CONSTRAINTS, NAME, DIFFICULTY, ACROSS, DOWN, NULL_WORD = range(13)
    WORD_BYTES = 16

_NAMES = "x y length direction sum width height constraints name difficulty across down"
_WORDS = b"".join(word.ljust(WORD_BYTES, b"\0") for word in [*(b'"%b"' % n for n in _NAMES.encode().split()), b"null"])


class JsonScanner:
    def __init__(self, most_runs: int) -> None:
        self._memory = Arena()
        self._words = as_bytes(_WORDS)
        self._most_runs = most_runs
        self.runs = self._memory.bytes(5 * most_runs)
        self.text = self._memory.bytes(1)  # The caller's. Each line must end in a line feed: nothing reads past one.
        self.at = self.width = self.height = self.run_count = self.name_start = self.name_end = 0

    def scan(self, start: int) -> bool:
        """Read the puzzle on the line that starts here. `name_end` is 0 if it has no name."""
        self.at = start
        self.width = self.height = self.run_count = self.name_start = self.name_end = seen = 0
        more = self._takes(ord("{"))
        while more:
            key = self._key(WIDTH, DIFFICULTY)
            if key < 0 or seen >> key & 1 or not self._member(key):
                return False
            seen |= 1 << key
            more = self._takes(ord(","))
        return self._takes(ord("}")) and self._peek() == ord("\n")

    def _member(self, key: int) -> bool:
        if key == WIDTH:
            self.width = self._number()
        elif key == HEIGHT:
            self.height = self._number()
        elif key == CONSTRAINTS:
            return self._constraints()
        else:
            return self._string(key == NAME)
        return True

    def _constraints(self) -> bool:
        more = self._takes(ord("["))
        while more:
            if self.run_count == self._most_runs or not (self._object() if self._peek() == ord("{") else self._list()):
                return False
            self.run_count += 1
            more = self._takes(ord(","))
        return self._takes(ord("]"))

    def _object(self) -> bool:
        seen = 0
        for place in range(5):
            if not self._takes(ord(",") if place else ord("{")):
                return False
            key = place if self._takes_word(place) else self._word(X, SUM)
            if key < 0 or not self._takes(ord(":")) or not self._value(key):
                return False
            seen |= 1 << key
        return seen == 0b11111 and self._takes(ord("}"))

    def _list(self) -> bool:
        for key in range(5):
            if not self._takes(ord(",") if key else ord("[")) or not self._value(key):
                return False
        return self._takes(ord("]"))

    def _value(self, key: int) -> bool:
        before = self._peek()
        value = self._number()
        if key == DIRECTION and before == ord('"'):
            value = max(self._word(ACROSS, DOWN) - ACROSS + 1, 0)
        self.runs[5 * self.run_count + key] = value
        return value > 0 or (key == SUM and before == ord("n") and self._takes_word(NULL_WORD))

    def _number(self) -> int:
        """From 1 to 255, else 0."""
        if not ord("1") <= self._peek() <= ord("9"):
            return 0
        value = 0
        while ord("0") <= self.text[self.at] <= ord("9") and value < 256:
            value = 10 * value + self.text[self.at] - ord("0")
            self.at += 1
        return value if value < 256 else 0

    def _string(self, is_name: bool) -> bool:
        """A name may have escapes, which are the caller's to decode and check."""
        if not self._takes(ord('"')):
            return False
        start = self.at
        while self.text[self.at] != ord('"'):
            if self.text[self.at] == ord("\\"):
                if not is_name:
                    return False
                self.at += 1
            if self.text[self.at] < ord(" "):
                return False
            self.at += 1
        if is_name:
            self.name_start, self.name_end = start, self.at
        self.at += 1
        return True

    def _key(self, first: int, last: int) -> int:
        key = self._word(first, last)
        return key if self._takes(ord(":")) else -1

    def _word(self, first: int, last: int) -> int:
        for word in range(first, last + 1):
            if self._takes_word(word):
                return word
        return -1

    def _takes_word(self, word: int) -> bool:
        self._peek()
        length = 0
        while letter := self._words[word * WORD_BYTES + length]:
            if self.text[self.at + length] != letter:
                return False
            length += 1
        self.at += length
        return True

    def _takes(self, mark: int) -> bool:
        if self._peek() != mark:
            return False
        self.at += 1
        return True

    def _peek(self) -> int:
        while self.text[self.at] == ord(" "):
            self.at += 1
        return self.text[self.at]
