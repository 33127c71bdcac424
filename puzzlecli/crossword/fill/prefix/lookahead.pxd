cimport cython
from puzzlecli.crossword.fill.prefix.completions cimport FIRST_CHILD, LINKS, NEXT_LETTERS, Completions
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    PLACE, MATE, NEXT_PLACE, NEXT_MATE, LAST_SLOT, END, FIELDS

cdef enum:
    MOST_CELLS = 20
    MOST_STEPS = 4000
    LONG_SLOT = 5
    MOST_OPEN = 64

@cython.final
cdef class Lookahead:
    cdef Arena _memory
    cdef Completions _completions
    cdef uint64_t* _links
    cdef uint64_t* _open
    cdef int* _cells
    cdef int* _ways
    cdef int* _guide
    cdef int steps, furthest, _last_slot, _end, _way

    @cython.locals(guide=int, can_go_on=bint)
    cdef bint can_go_on(self, int depth, int letter, int* prefixes) noexcept nogil
    cdef bint _fills(self, int variable, int* prefixes) noexcept nogil
    @cython.locals(end=int64_t, taken=int64_t, added=int64_t, steps=int, variable=int, child=uint64_t, following=uint64_t, letters=uint64_t)
    cdef bint _fills_slot(self, int first, int* prefixes) noexcept nogil
    cdef inline uint64_t _crossing_letters(self, int variable, int* prefixes) noexcept nogil
