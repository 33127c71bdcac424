"""Reads the ordinary lines of a batch without the GIL. All others are left to `BoardParser`, which explains them."""

from __future__ import annotations

import cython

from puzzlecli.boggle.kernels.int_buffer import buffer_of
from puzzlecli.boggle.kernels.padded_grid import Faces
from puzzlecli.boggle.model import HOLE
from puzzlecli.native.arena import Arena
from puzzlecli.text.letters import upper

if not cython.compiled:
    LINE_FEED = 10
    IRREGULAR = -1


class LineScanner:
    """A cursor over one-line boards. After `parse`, `cells` holds the line's faces in reading order."""

    def __init__(self, faces: Faces, q_is_qu: bool, squares: bool, most_cells: int) -> None:
        self.faces, self._squares, self._most_cells = faces, squares, most_cells
        numbers = {tile: face for face, tile in enumerate(faces.tiles[: faces.singles])} | {HOLE: faces.hole}
        if q_is_qu:
            numbers["q"] = faces.number("qu") if "qu" in faces.tiles else IRREGULAR
        numbers |= {upper(tile): face for tile, face in numbers.items() if upper(tile).lower() == tile}
        self._highest = ord(max(numbers))
        self._memory = Arena()
        self._face_of = self._memory.ints_of([numbers.get(chr(code), IRREGULAR) for code in range(self._highest + 1)])
        self.cells = self._memory.ints(most_cells)
        self.width = self.height = 0
        self.load("", 1)

    def load(self, text: str, first_line: int) -> None:
        self.text = buffer_of(text if text.endswith("\n") else text + "\n")  # So no loop needs to look for the end.
        self.number, self.start, self.end = first_line - 1, 0, -1

    def advance(self) -> bool:
        """Move to the next line that is not empty. False at the end."""
        while self.end + 1 < self.text.size:
            self.number += 1
            self.start = self.end = self.end + 1
            while self.text.items[self.end] != LINE_FEED:
                self.end += 1
            if self.end > self.start:
                return True
        return False

    def current(self) -> str:
        return self.text.text(self.start, max(self.start, self.end))

    def parse(self) -> bool:
        """False unless the line is a small board of known faces, plainly written."""
        text, place = self.text.items, self.start
        size = width = rows = 0
        while place < self.end:
            if text[place] == ord("/"):
                rows += 1
                width = width or size
                if not size or size != rows * width:
                    return False
            else:
                face = self._face_of[text[place]] if text[place] <= self._highest else IRREGULAR
                if text[place] == ord("[") and (face := self._long_face(place + 1)) != IRREGULAR:
                    place += self.faces.starts[face + 1] - self.faces.starts[face] + 1
                if face == IRREGULAR or size == self._most_cells:
                    return False
                self.cells[size] = face
                size += 1
            place += 1
        return self._set_size(size, width, rows)

    def _set_size(self, size: int, width: int, rows: int) -> bool:
        if not rows:
            while self._squares and width * width < size:
                width += 1
            rows = width
        elif size > rows * width:
            rows += 1
        self.width, self.height = width, rows
        return size == rows * width

    def _long_face(self, place: int) -> int:
        """The face that is spelt from here to a closing bracket."""
        for face in range(self.faces.singles, self.faces.count):
            first, index = self.faces.starts[face], 0
            size = self.faces.starts[face + 1] - first
            while index < size and self.text.items[place + index] == self.faces.letters[first + index]:
                index += 1
            if index == size and self.text.items[place + size] == ord("]"):
                return face
        return IRREGULAR
