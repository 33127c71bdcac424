cimport cython
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.crossword.fill.propagate.filler cimport Support
from puzzlecli.crossword.fill.propagate.letter_shares cimport LetterShares
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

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
