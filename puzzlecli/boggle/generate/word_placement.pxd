cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, FOUND, OPEN, Problem

cdef enum:
    EMPTY = 0
    NOWHERE = -1

@cython.final
cdef class WordPlacement(Problem):
    cdef list _tiles
    cdef Arena _memory
    cdef int _width, _height, _empty, _missing
    cdef int* _tile
    cdef int* _word
    cdef int* _wanted
    cdef int* _cell_at
    cdef int* _earlier_word
    cdef int* _first_option
    cdef int* _board
    cdef int* _last_word
    cdef uint64_t _random

    cdef inline bint _starts_word(self, int depth) noexcept nogil
    cdef inline int _options(self, int depth) noexcept nogil
    cdef int _candidate(self, int depth, int option) noexcept nogil
