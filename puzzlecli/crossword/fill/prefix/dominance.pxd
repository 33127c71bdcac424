cimport cython
from puzzlecli.crossword.fill.memo cimport Memo
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    FIRST_CREDIT = 20000
    CREDIT_A_HIT = 8

@cython.final
cdef class Dominance:
    cdef Arena _memory
    cdef Memo _memo
    cdef int* _places
    cdef int* _starts
    cdef int* _credits
    cdef uint32_t* _value
    cdef int _job, _assumed

    cdef void begin(self, int assumed) noexcept nogil
    @cython.locals(index=int)
    cdef bint is_dominated(self, int depth, int* prefixes, uint64_t loss) noexcept nogil
