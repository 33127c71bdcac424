"""Finds every word on a board by walking the board and a dictionary in step.

Starts and steps are tried in the order of the tie-break, so the first path to reach a word is the one to list.

For each prefix that it meets, the search keeps a mask of the faces that could still lead from it to a word not yet
found. A face is ruled out when the dictionary refuses it, or when the longer prefix has no faces left.
The masks come only from the dictionary's answers, so every dictionary gives the same nodes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.kernels.int_buffer import IntBuffer
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Problem

if not cython.compiled:
    from puzzlecli.native.intrinsics import (
        bit,
        bytes_from,
        copy_items,
        highest_bit,
        ints_from,
        lowest_bit,
        masks_from,
        popcount,
    )
    from puzzlecli.search.codes import DEAD, DEFERRED, OPEN
    from puzzlecli.words.interface import IS_PREFIX, IS_WORD, ROOT

    # A frame is what one choice did. A wildcard takes two: the step onto it, then its letter.
    PLACE, STEP, FACE, CURSOR, MOVES, FRAME = range(6)
    NO_STEP = 8
    SHARED_BIT = 63  # Stands for all faces from here on, so it is never ruled out.
    LOOK_AHEAD_VISIT = 3  # At this visit to a prefix, it pays to ask the dictionary about every face at once.
    MANY_WILDCARDS = 9  # With so many on a small board, most words are there, and it is quicker to seek each in turn.
    WAS_DEFERRED = 1 << 30  # In place of a count of visits.
if TYPE_CHECKING:
    from puzzlecli.boggle.kernels.padded_grid import PaddedGrid
    from puzzlecli.boggle.kernels.word_records import WordRecords
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.search.budget import Budget
    from puzzlecli.words.kernels.stepper import Stepper

REPETITIVE_VISITS = 50  # Visits to one prefix, beyond four for each start, that show the board to be repetitive.


class AllWordsSearch(Problem):
    """Words go to `found` as the walk goes on. After DEFERRED, call `deferred_words` before resuming."""

    def __init__(self, grid: PaddedGrid, stepper: Stepper, found: WordRecords) -> None:
        Problem.__init__(self, 2 * grid.capacity)
        self.grid, self.found, self._faces, self._stepper = grid, found, grid.faces, stepper
        self.lookups, self._repetitive_visits = 0, REPETITIVE_VISITS
        self._memory = Arena()
        self._frames = self._memory.ints(FRAME * (self.max_depth + 2))
        self._available = self._memory.masks(grid.capacity)  # The faces that a place can show; none while in use.
        self._letters_left = self._memory.masks(self.max_depth + 1)  # For a wildcard at each depth.
        bits = [bit(min(face, SHARED_BIT)) for face in range(grid.faces.count)]
        self._face_bits = self._memory.masks_of([*bits, 0, sum(set(bits[: grid.faces.singles]))])
        self._faces_by_letter = self._memory.masks(31)  # By their first letter, as in `Stepper.possible`.
        for face, tile in enumerate(grid.faces.tiles):
            self._faces_by_letter[ord(tile[0]) % 31] |= bits[face]
        self._states_memory, self._prefixes = Arena(), 1024
        self._states = self._states_memory.masks(2 * self._prefixes)  # For each prefix: its faces, then its visits.
        self._visit_base = 0  # Visits count from here, so that a new board need not clear the states.
        self._present = self._most_visits = self._last = 0

    def start(self) -> int:
        self._visit_base += bit(32)
        self._present = 0
        for place in range(self.grid.size):
            self._available[place] = self._face_bits[self.grid.cells[place]]
            self._present |= self._available[place]
        self._states[0] = self._present
        self._frames[CURSOR], self._frames[FACE] = ROOT, self._faces.hole
        self.found.clear()
        self._last = -1
        return DEFERRED if self.grid.size <= 64 and self.grid.wildcards >= MANY_WILDCARDS else OPEN

    def branch(self, depth: int) -> int:
        frame = ints_from(self._frames, FRAME * depth)
        if depth == 0:
            return self.grid.size
        if frame[FACE] != self._faces.wildcard:
            return popcount(frame[MOVES])
        if self._faces.singles > SHARED_BIT:
            return self._faces.singles
        self._letters_left[depth] = self._states[2 * (frame[CURSOR] >> 2)] & self._face_bits[self._faces.wildcard]
        return popcount(self._letters_left[depth])

    def take(self, depth: int, choice: int) -> int:
        above = ints_from(self._frames, FRAME * depth)
        frame = ints_from(above, FRAME)
        if above[FACE] == self._faces.wildcard:
            if self._faces.singles <= SHARED_BIT:
                choice = lowest_bit(self._letters_left[depth])
                self._letters_left[depth] &= self._letters_left[depth] - 1
            frame[PLACE], frame[STEP], frame[FACE] = above[PLACE], NO_STEP, choice
            return self._enter(frame, depth, above[CURSOR])
        if depth == 0:
            place, step = choice, NO_STEP
            self._most_visits = self._visit_base + self._repetitive_visits + 4 * choice
        else:
            step = lowest_bit(above[MOVES])  # The walker takes choices in order.
            above[MOVES] &= above[MOVES] - 1
            place = above[PLACE] + self.grid.offsets[step]
        frame[PLACE], frame[STEP], frame[FACE] = place, step, self.grid.cells[place]
        self._available[place] = 0
        return self._enter(frame, depth, above[CURSOR])

    def _enter(self, frame: Ints, depth: int, before: int) -> int:
        """Add the frame's face to the prefix `before`."""
        face, frame[CURSOR] = frame[FACE], 0
        if not self._states[2 * (before >> 2)] & self._face_bits[face]:
            return DEAD
        if face == self._faces.wildcard:
            frame[CURSOR] = before
            if self._states[2 * (before >> 2) + 1] < self._visit_base + LOOK_AHEAD_VISIT:
                self._states[2 * (before >> 2) + 1] = self._visit_base + LOOK_AHEAD_VISIT
                self._look_ahead(before)
            return OPEN
        cursor = self._spell(before, face)
        if not cursor:
            self._rule_out(before, face)
            return DEAD
        frame[CURSOR], state = cursor, self._state(cursor)
        if state[1] < self._visit_base:
            state[0], state[1] = self._present if cursor & IS_PREFIX else 0, self._visit_base
            if cursor & IS_WORD:
                self._trace(depth)
                self.found.keep(self._frames[FRAME] // self.grid.stride, self._frames[FRAME] % self.grid.stride)
        state[1] += 1
        if state[1] == self._visit_base + LOOK_AHEAD_VISIT:
            self._look_ahead(cursor)
        elif state[1] > self._most_visits and state[0]:
            self._last = depth
            return DEFERRED
        frame[MOVES] = self._moves(frame[PLACE], state[0])
        if self.grid.is_filtered and depth < 2:
            frame[MOVES] &= self._unfiltered(frame, depth)
        return OPEN if frame[MOVES] else DEAD

    def undo(self, depth: int) -> int:
        above = ints_from(self._frames, FRAME * depth)
        frame = ints_from(above, FRAME)
        if above[FACE] != self._faces.wildcard:
            self._available[frame[PLACE]] = self._face_bits[frame[FACE]]
        if frame[CURSOR] and frame[FACE] != self._faces.wildcard and not self._states[2 * (frame[CURSOR] >> 2)]:
            self._rule_out(above[CURSOR], frame[FACE])
        return 0

    def _moves(self, place: int, wanted: int) -> int:
        """A bit for each step that leads to a free cell with one of the wanted faces."""
        moves, available, offsets = 0, self._available, self.grid.offsets
        for step in range(8):
            moves |= (available[place + offsets[step]] & wanted != 0) << step
        return moves

    def _unfiltered(self, frame: Ints, depth: int) -> int:
        """The first or second steps that the prefilter has not ruled out."""
        skipped, moves = bytes_from(self.grid.skipped, 8 * self._frames[FRAME + PLACE]), 0
        if depth:
            return ~skipped[frame[STEP]]
        for step in range(8):
            moves |= (skipped[step] != 255) << step
        return moves

    def _spell(self, cursor: int, face: int) -> int:
        for index in range(self._faces.starts[face], self._faces.starts[face + 1]):
            if not cursor & IS_PREFIX:
                return 0
            cursor = self._stepper.step(cursor, self._faces.letters[index])
            self.lookups += 1
            self.work += self._stepper.cost
        return cursor

    def _state(self, cursor: int) -> Ints:
        if cursor >> 2 >= self._prefixes:
            with cython.gil:
                self._make_room(2 * (cursor >> 2))
        return masks_from(self._states, 2 * (cursor >> 2))

    def _make_room(self, prefixes: int) -> int:
        memory = Arena()
        notes = memory.masks(2 * prefixes)
        copy_items(notes, self._states, 2 * self._prefixes)
        self._states, self._states_memory, self._prefixes = notes, memory, prefixes
        return 0

    def _rule_out(self, cursor: int, face: int) -> None:
        if face < SHARED_BIT:
            self._states[2 * (cursor >> 2)] &= ~bit(face)

    def _look_ahead(self, cursor: int) -> int:
        wanted = self._states[2 * (cursor >> 2)] & (bit(SHARED_BIT) - 1)
        likely = wanted & self._possible_faces(cursor)
        self._states[2 * (cursor >> 2)] ^= wanted ^ likely
        self.lookups += popcount(wanted ^ likely)
        while likely:
            if not self._spell(cursor, lowest_bit(likely)):
                self._rule_out(cursor, lowest_bit(likely))
            likely &= likely - 1
        return 0

    def _possible_faces(self, cursor: int) -> int:
        """The dictionary refuses all others, and a trie does so at one stroke."""
        possible, faces = self._stepper.possible(cursor), 0
        while possible:
            faces |= self._faces_by_letter[lowest_bit(possible)]
            possible &= possible - 1
        return faces

    def _trace(self, depth: int) -> int:
        """Write out the letters and the steps that led to the choice at this depth."""
        for level in range(1, depth + 2):
            frame = ints_from(self._frames, FRAME * level)
            if frame[STEP] != NO_STEP:
                self.found.path.put(self.grid.step_names[frame[STEP]])
            if frame[FACE] != self._faces.wildcard:
                first, end = self._faces.starts[frame[FACE]], self._faces.starts[frame[FACE] + 1]
                self.found.word.put_all(ints_from(self._faces.letters, first), end - first)
        return 0

    def chosen(self, depth: int) -> tuple[int, int, str] | None:
        """For a trace: x, y and the tile of the choice in force. None for a hole, or a wildcard with no letter yet."""
        frame = ints_from(self._frames, FRAME * (depth + 1))
        if not 0 <= depth < self.max_depth or frame[FACE] >= self._faces.count:
            return None
        return frame[PLACE] // self.grid.stride, frame[PLACE] % self.grid.stride, self._faces.tiles[frame[FACE]]

    def deferred_words(self, budget: Budget) -> IntBuffer:
        """Drop the prefix that the walk keeps coming back to. Returns its unfound words, each ended by a line feed."""
        self._trace(self._last)
        text, words, pending = self.found.word, IntBuffer(), IntBuffer()  # Each pending prefix: cursor, size, letter.
        cursor, count = self._frames[FRAME * (self._last + 1) + CURSOR], 0
        while True:
            state = self._state(cursor)
            if state[1] < self._visit_base and cursor & IS_WORD and text.size >= self.found.shortest:
                words.put_buffer(text)
                words.put(ord("\n"))
            if state[1] < self._visit_base + WAS_DEFERRED and cursor & IS_PREFIX and text.size < self.grid.letter_count:
                self._put_longer(cursor, text.size, pending)
            state[0], state[1] = 0, self._visit_base + WAS_DEFERRED
            if not pending.size:
                text.size = self.found.path.size = 0
                return words
            pending.size -= 3
            cursor, text.size, count = pending.items[pending.size], pending.items[pending.size + 1], count + 1
            text.put(pending.items[pending.size + 2])
            if count % 256 == 0:
                budget.check()

    def _put_longer(self, cursor: int, size: int, pending: IntBuffer) -> int:
        """The last letter goes first, so that words come out in order. Every letter of a tile is a face too."""
        possible, face = self._possible_faces(cursor), self._faces.singles
        self.lookups += face
        while face:
            face = face - 1 if face > SHARED_BIT else highest_bit((possible & bit(face) - 1) * 2 + 1) - 1
            if face < 0:
                break
            following = self._stepper.step(cursor, self._faces.letters[face])
            if following:
                pending.put(following)
                pending.put(size)
                pending.put(self._faces.letters[face])
        return 0
