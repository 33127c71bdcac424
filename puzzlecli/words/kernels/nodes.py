"""The nodes of the two tries, in one flat array of four integers a node. Node 0 is the root."""

from __future__ import annotations

import cython

from puzzlecli.native.arena import Arena
from puzzlecli.words.kernels.stepper import Stepper
from puzzlecli.words.kernels.table import WordTable

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, clear_items, copy_items, highest_bit, ints_from, popcount
    from puzzlecli.words.interface import IS_PREFIX, IS_WORD

    FIELDS = 4
    LETTER = 0  # Its code point.
    CHILD = 1  # The first child, or 0.
    SIBLING = 2  # In a DLB: the parent's next child, or 0.
    MASK = 2  # In a Trie: a bit for each child's letter, modulo 31.
    TALLY = 3  # Twice the number of children, plus one if a word ends here.

MOST_NODES = 1 << 28


class Nodes(Stepper):
    """The operations of a trie. A subclass says how a node finds, gains and loses a child."""

    def __init__(self) -> None:
        Stepper.__init__(self, 1)
        self.words = 0
        self.live = 0  # Nodes in use, not counting the root.
        self._memory = Arena()
        self._capacity = 64
        self._cells = self._memory.ints(FIELDS * self._capacity)
        self.allocated = 1  # Nodes ever handed out, freed ones too.

    def _fresh(self, count: int) -> int:
        """The first of `count` nodes that were never used."""
        if self.allocated + count > self._capacity:
            self._reserve(2 * (self.allocated + count))
        self.allocated += count
        return self.allocated - count

    def _reserve(self, capacity: int) -> int:
        if capacity > MOST_NODES:
            raise MemoryError("too many nodes for a trie")
        if capacity > self._capacity:
            cells = self._memory.ints(FIELDS * capacity)  # The old array stays, since a search may be reading it.
            copy_items(cells, self._cells, FIELDS * self.allocated)
            self._cells, self._capacity = cells, capacity
        return 0

    def _cursor(self, node: int) -> int:
        tally = self._cells[FIELDS * node + TALLY]
        return node << 2 | (IS_WORD if tally & 1 else 0) | (IS_PREFIX if tally > 1 else 0)

    def _link(self, parent: int, letter: int) -> int:
        """Give `parent` a new child, and return it."""
        raise NotImplementedError

    def _unlink(self, parent: int, child: int) -> int:
        """Free a child that has no children."""
        raise NotImplementedError

    def _children(self, node: int) -> list[int]:
        raise NotImplementedError

    def _descend(self, node: int, letter: int) -> int:
        child = self.step(node << 2, letter) >> 2
        if not child:
            child = self._link(node, letter)
            self._cells[FIELDS * node + TALLY] += 2
            self.live += 1
        return child

    def _mark(self, node: int) -> bool:
        is_new = not self._cells[FIELDS * node + TALLY] & 1
        self._cells[FIELDS * node + TALLY] |= 1
        self.words += is_new
        return is_new

    def search(self, text: str) -> int:
        cursor = self._cursor(0)
        for letter in text:
            cursor = self.step(cursor, ord(letter))
            if not cursor:
                break
        return cursor & 3

    def add(self, word: str) -> bool:
        node = 0
        for letter in word:
            node = self._descend(node, ord(letter))
        return self._mark(node)

    def add_table(self, table: WordTable) -> None:
        """Add sorted words, each starting from the nodes that it shares with the one before."""
        scratch = Arena()
        path, letters = scratch.ints(table.longest + 1), scratch.ints(table.longest + 1)
        self._reserve(min(MOST_NODES, self.allocated + table.starts[table.count]))
        known = 0
        for index in range(table.count):
            length = table.spell(index, letters)
            for depth in range(length):
                if depth >= known or self._cells[FIELDS * path[depth + 1] + LETTER] != letters[depth]:
                    path[depth + 1] = self._descend(path[depth], letters[depth])
                    known = depth + 1
            self._mark(path[length])

    def delete(self, word: str) -> bool:
        if not self.search(word) & IS_WORD:
            return False
        path = [0]
        for letter in word:
            path.append(self.step(path[len(path) - 1] << 2, ord(letter)) >> 2)
        node = path.pop()
        self._cells[FIELDS * node + TALLY] -= 1
        self.words -= 1
        while path and not self._cells[FIELDS * node + TALLY]:
            self._unlink(path[len(path) - 1], node)
            node = path.pop()
            self._cells[FIELDS * node + TALLY] -= 2
            self.live -= 1
        return True

    def matching(self, pattern: str | None) -> list[str]:
        """The words that fit a pattern with `?` for any letter, or all words for None, in no set order."""
        found, pending = [], [(0, "")]
        while pending:
            node, text = pending.pop()
            depth = len(text)
            if self._cursor(node) & IS_WORD and (pattern is None or depth == len(pattern)):
                found.append(text)
            for child in self._branches(node, pattern, depth):
                pending.append((child, text + chr(self._cells[FIELDS * child + LETTER])))
        return found

    def _branches(self, node: int, pattern: str | None, depth: int) -> list[int]:
        if pattern is not None and depth == len(pattern):
            return []
        if pattern is None or pattern[depth] == "?":
            return self._children(node)
        child = self.step(node << 2, ord(pattern[depth])) >> 2
        return [child] if child else []


class DlbNodes(Nodes):
    """De la Briandais: a node's children are a linked list of siblings."""

    def __init__(self) -> None:
        Nodes.__init__(self)
        self._free = 0  # Freed nodes, chained by their sibling links.

    def fields(self, node: int) -> tuple[int, int, int, int]:
        """A node's letter, child and sibling, and 1 if a word ends there."""
        if not 0 <= node < self.allocated:
            raise IndexError("no such node")
        cells = ints_from(self._cells, FIELDS * cython.cast(cython.int, node))
        return cells[LETTER], cells[CHILD], cells[SIBLING], cells[TALLY] & 1

    def step(self, cursor: int, letter: int) -> int:
        node = self._cells[FIELDS * (cursor >> 2) + CHILD]
        while node and self._cells[FIELDS * node + LETTER] != letter:
            node = self._cells[FIELDS * node + SIBLING]
        return self._cursor(node) if node else 0

    def _link(self, parent: int, letter: int) -> int:
        child = self._free
        if child:
            self._free = self._cells[FIELDS * child + SIBLING]
        else:
            child = self._fresh(1)
        self._cells[FIELDS * child + LETTER] = letter
        self._cells[FIELDS * child + SIBLING] = self._cells[FIELDS * parent + CHILD]
        self._cells[FIELDS * parent + CHILD] = child
        return child

    def _unlink(self, parent: int, child: int) -> int:
        link = FIELDS * parent + CHILD
        while self._cells[link] != child:
            link = FIELDS * self._cells[link] + SIBLING
        self._cells[link] = self._cells[FIELDS * child + SIBLING]
        self._cells[FIELDS * child + SIBLING] = self._free
        self._free = child
        return 0

    def _children(self, node: int) -> list[int]:
        children = []
        child = self._cells[FIELDS * node + CHILD]
        while child:
            children.append(child)
            child = self._cells[FIELDS * child + SIBLING]
        return children


class TrieNodes(Nodes):
    """A node's children lie together, in a block whose size is a power of two, in the order of their mask bits.

    Counting the lower bits of the mask finds a child at once. Letters that share a bit, as they must
    in a large alphabet, only push a child further along its block.
    """

    def __init__(self) -> None:
        Nodes.__init__(self)
        self._free = self._memory.ints(32)  # For each size, freed blocks chained by their first node's letter.

    def possible(self, cursor: int) -> int:
        return self._cells[FIELDS * (cursor >> 2) + MASK]

    def _rank(self, parent: int, letter: int) -> int:
        return popcount(self._cells[FIELDS * parent + MASK] & (bit(letter % 31) - 1))

    def step(self, cursor: int, letter: int) -> int:
        parent = cursor >> 2
        fields = ints_from(self._cells, FIELDS * parent)
        if fields[MASK] >> letter % 31 & 1:
            for node in range(fields[CHILD] + self._rank(parent, letter), fields[CHILD] + (fields[TALLY] >> 1)):
                if self._cells[FIELDS * node + LETTER] == letter:
                    return self._cursor(node)
        return 0

    def _link(self, parent: int, letter: int) -> int:
        block, count = self._cells[FIELDS * parent + CHILD], self._cells[FIELDS * parent + TALLY] >> 1
        if popcount(count) <= 1:
            full, block = block, self._allocate(max(1, 2 * count))
            self._move(block, full, count)
            self._release(full, count)
        child = block + self._rank(parent, letter)
        while child < block + count and self._cells[FIELDS * child + LETTER] % 31 < letter % 31:
            child += 1
        self._move(child + 1, child, block + count - child)
        clear_items(ints_from(self._cells, FIELDS * child), FIELDS)
        self._cells[FIELDS * child + LETTER] = letter
        self._cells[FIELDS * parent + CHILD] = block
        self._cells[FIELDS * parent + MASK] |= 1 << letter % 31
        return child

    def _unlink(self, parent: int, child: int) -> int:
        block, count = self._cells[FIELDS * parent + CHILD], (self._cells[FIELDS * parent + TALLY] >> 1) - 1
        self._move(child, child + 1, block + count - child)
        clear_items(ints_from(self._cells, FIELDS * (block + count)), FIELDS)
        if popcount(count) <= 1:
            # Moved, not cut in two: halves would never join again, so adding and deleting would grow without end.
            roomy, block = block, self._allocate(count) if count else 0
            self._move(block, roomy, count)
            self._release(roomy, max(1, 2 * count))
            self._cells[FIELDS * parent + CHILD] = block
        self._cells[FIELDS * parent + MASK] = 0
        for node in range(block, block + count):
            self._cells[FIELDS * parent + MASK] |= 1 << self._cells[FIELDS * node + LETTER] % 31
        return 0

    def _children(self, node: int) -> list[int]:
        block = self._cells[FIELDS * node + CHILD]
        return list(range(block, block + (self._cells[FIELDS * node + TALLY] >> 1)))

    def _allocate(self, size: int) -> int:
        block = self._free[highest_bit(size)]
        if not block:
            return self._fresh(size)
        self._free[highest_bit(size)] = self._cells[FIELDS * block + LETTER]
        return block

    def _release(self, block: int, size: int) -> None:
        if size:
            clear_items(ints_from(self._cells, FIELDS * block), FIELDS * size)
            self._cells[FIELDS * block + LETTER] = self._free[highest_bit(size)]
            self._free[highest_bit(size)] = block

    def _move(self, target: int, source: int, count: int) -> None:
        copy_items(ints_from(self._cells, FIELDS * target), ints_from(self._cells, FIELDS * source), FIELDS * count)
