cimport cython
from libc.math cimport log, sqrt
from puzzlecli.crossword.fill.words_by_length cimport LetterIndex, WordsByLength
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    TABLE_SIZE = 0x10000
    MOST_ROWS = 0x10000
    ROWS_PER_GRID = 4096
    PAIRS = 0x4000
    DISJOINT = -7

@cython.final
cdef class SlotMatches:
    cdef WordsByLength _words
    cdef LetterIndex _index
    cdef Arena _memory
    cdef int _letters, _rows, _slots
    cdef int64_t work
    cdef int* _spelling
    cdef int* _first
    cdef int* _places
    cdef uint64_t* _keys
    cdef uint64_t* _matching
    cdef double* _shares
    cdef uint64_t* _pairs
    cdef double* _agreements
    cdef int* counts
    cdef int* first_row
    cdef double* freedom
    cdef double* scarcity

    cdef bint make_room(self) noexcept nogil
    @cython.locals(key=uint64_t, rest=int64_t, index=int)
    cdef int find(self, int cells, int64_t given, int* symbols, int step) noexcept nogil
    @cython.locals(length=int, offset=int, count=int)
    cdef void _add(self, int index, int cells, int64_t given, int* symbols, int step) noexcept nogil
    @cython.locals(offset=int, place=int, block=int, row=int64_t)
    cdef void _match(self, int length, int cells, int64_t given, int* symbols, int step) noexcept nogil
    @cython.locals(count=int, block=int, offset=int, left=uint64_t)
    cdef int _tally(self, int length, int cells, double* shares) noexcept nogil
    @cython.locals(pair=uint64_t, index=int, chance=double, letter=int)
    cdef double agreement(self, int row, int other) noexcept nogil
