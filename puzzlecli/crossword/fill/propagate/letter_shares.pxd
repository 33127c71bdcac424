cimport cython
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.crossword.fill.propagate.filler cimport Support
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    MOST_COUNTED = 1000

@cython.final
cdef class LetterShares:
    cdef Domains _domains
    cdef Arena _memory
    cdef double* _at_root
    cdef int* _counts

    @cython.locals(place=int, letter=int)
    cdef void count_root(self) noexcept nogil
    @cython.locals(index=int, stride=int, letter=int)
    cdef void _count(self, int place) noexcept nogil
    cdef inline double* at_root(self, int place) noexcept nogil
    @cython.locals(total=double, letter=int)
    cdef void estimate(self, int place, double* shares) noexcept nogil

cdef enum:
    FEWEST_PAIRS = 1000
    MOST_WEIGHED = 2000

cdef class Lookahead(Support):
    cdef LetterShares _shares
    cdef Arena _memory
    cdef double* _factors
    cdef int* _offsets

    @cython.locals(weight=double, total=double, index=int, stride=int, crossings=int)
    cdef void weigh(self, int place, double* level_weights, double* support) noexcept nogil
    @cython.locals(crossings=int)
    cdef int _find_factors(self, int slot, int skipped) noexcept nogil
