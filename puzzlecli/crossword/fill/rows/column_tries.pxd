cimport cython
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class ColumnTries:
    cdef Domains _domains
    cdef Arena _memory
    cdef uint64_t* masks
    cdef int* children
    cdef int64_t* top_value
    cdef int* _first_word
    cdef int* _end_word
    cdef int* _points
    cdef bint _by_words
    cdef int _size

    @cython.locals(offset=int, node=int, level=int, level_end=int)
    cdef int build(self, int slot) noexcept
    cdef void _add_children(self, int node, int slot, int offset) noexcept
    @cython.locals(value=int64_t)
    cdef int64_t word_value(self, int slot, int word, bint crossed_too) noexcept
