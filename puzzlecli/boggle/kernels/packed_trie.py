"""A read-only trie for bulk scoring, with eight bytes a node and one step for any face.

A node has a bit for each face that can follow it, a bit if it is a word, and the index of its first
child. Children lie together, so counting the lower bits finds one. The child for a face such as `qu`
is a copy of the node that its letters lead to.
"""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.kernels.padded_grid import Faces
from puzzlecli.errors import InputError
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, lowest_bit, popcount

    WORD_BIT = 40
    CHILD_SHIFT = 41
if TYPE_CHECKING:
    from collections.abc import Iterable

    from puzzlecli.boggle.model import Rules
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.words.kernels.table import WordTable
    from puzzlecli.words.wordlist import WordList

MOST_FACES = 39  # One more bit is the hole's, and is never set.
MOST_NODES = 1 << 23


class TooManyWords(InputError):
    def __init__(self) -> None:
        super().__init__(f"the words have more than the limit of {MOST_NODES:,} prefixes for making boards")


def letter_counts(words: WordList) -> Counter[str]:
    """How common each letter is, roughly, from a sample of the text."""
    text = words.table.all_text().decode()
    counts = Counter(text[:: len(text) // 20_000 + 1]) + Counter(words.alphabet)
    del counts["\n"]
    return counts


def choose_faces(words: WordList, tiles: Iterable[str]) -> Faces:
    """These tiles and the list's letters; if they are too many, the first tiles and the commonest letters."""
    wanted = [part for tile in tiles for part in (*tile, tile)]
    if len({*wanted, *words.alphabet}) <= MOST_FACES:
        return Faces([*wanted, *words.alphabet])
    commonest = [letter for letter, _ in letter_counts(words).most_common(MOST_FACES)]
    return Faces(list(dict.fromkeys([*wanted, *commonest]))[:MOST_FACES])


class PackedTrie:
    """Holds the words that the faces can spell. A word node's value is the word's number << 32 | its points."""

    def __init__(self, words: WordList, faces: Faces, rules: Rules) -> None:
        if faces.count > MOST_FACES:
            raise ValueError("too many faces for a packed trie")
        alphabet = "".join(faces.tiles[: faces.singles])
        table = words.coded(alphabet, lengths=range(rules.shortest, words.table.longest + 1))
        self.faces, self.word_count, self.total_points = faces, table.count, 0
        self._memory, scratch = Arena(), Arena()
        self._tile_letters = scratch.ints_of(map(alphabet.index, "".join(faces.tiles)))
        self._grow_letters(table, scratch)
        self._pack(table, scratch.ints_of(map(rules.points, range(table.longest + 1))), scratch)

    def _grow_letters(self, table: WordTable, scratch: Arena) -> int:
        """The trie of single letters, breadth first. A node starts as the range of sorted words with its prefix."""
        most = table.starts[table.count] + 1
        self._masks, self._firsts, self._words = scratch.masks(most), scratch.ints(most), scratch.ints(most)
        ends = scratch.ints(most)
        ends[0], self._size = table.count, 1
        node, depth, level_end = 0, 0, 1
        while node < self._size:
            if node == level_end:
                depth, level_end = depth + 1, self._size
            first, previous = self._firsts[node], -1
            if first < ends[node] and table.starts[first + 1] - table.starts[first] - 1 == depth:
                self._words[node] = first = first + 1
            self._firsts[node] = self._size
            for index in range(first, ends[node]):
                letter = table.text[table.starts[index] + depth]
                if letter != previous:
                    self._masks[node] |= bit(letter)
                    self._firsts[self._size], previous = index, letter
                    self._size += 1
                ends[self._size - 1] = index + 1
            node += 1
        return 0

    def _follow(self, node: int, face: int) -> int:
        """Where a face leads in the trie of letters, or 0."""
        for index in range(self.faces.starts[face], self.faces.starts[face + 1]):
            letter = bit(self._tile_letters[index])
            if not self._masks[node] & letter:
                return 0
            node = self._firsts[node] + popcount(self._masks[node] & (letter - 1))
        return node

    def _pack(self, table: WordTable, points: Ints, scratch: Arena) -> int:
        packed, total = scratch.masks(self._size), 1
        for node in range(self._size):
            mask = self._masks[node]
            for face in range(self.faces.singles, self.faces.count):
                mask |= bit(face) if self._follow(node, face) else 0
            if total >= 1 << (64 - CHILD_SHIFT):
                raise TooManyWords
            packed[node] = mask | (bit(WORD_BIT) if self._words[node] else 0) | bit(CHILD_SHIFT) * total
            total += popcount(mask)
        self.size = total
        self.nodes, self.values = self._memory.masks(total), self._memory.masks(total)
        self.nodes[0], slot = packed[0], 1
        for node in range(self._size):
            mask = packed[node] & (bit(WORD_BIT) - 1)
            while mask:
                face, mask = lowest_bit(mask), mask & (mask - 1)
                target = self._follow(node, face)
                self.nodes[slot] = packed[target]
                if word := self._words[target]:
                    self.values[slot] = bit(32) * (word - 1) + points[table.size(word - 1)]
                    self.total_points += points[table.size(word - 1)] if face < self.faces.singles else 0
                slot += 1
        return 0
