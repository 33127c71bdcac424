cimport cython
from puzzlecli.crossword.fill.duplicates cimport Duplicates
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class PlacedWords:
    cdef Duplicates duplicates
    cdef Arena _memory
    cdef int* _stack
    cdef int count
    cdef int64_t work

    cdef bint push(self, int slot, int word) except -1 nogil
    cdef inline void _place(self, int slot, int word) noexcept nogil
    cdef void pop_to(self, int count) noexcept nogil
    @cython.locals(level=int)
    cdef int change_to(self, int base, int* slots, int* indexes, int* words, int count) except -1 nogil
    cdef inline bint _agrees(self, int slot, int* indexes, int* words) noexcept nogil
