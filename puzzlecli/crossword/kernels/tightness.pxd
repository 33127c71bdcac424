cimport cython
from puzzlecli.crossword.kernels.domains cimport Domains
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    MOST_SAMPLED = 64

@cython.final
cdef class Tightness:
    cdef Domains _domains
    cdef Arena _memory
    cdef int most_counted, most_sampled
    cdef double* penalties
    cdef double* _at_root

    @cython.locals(place=int, variable=int)
    cdef _set_penalties(self)
    cdef void _count_letters(self, int place, int stride, double* counts) noexcept nogil
    @cython.locals(total=double, letter=int)
    cdef void sample_letters(self, int place, double* shares) noexcept nogil
    @cython.locals(place=int, letter=int, mate=int, slot=int, agreement=double)
    cdef list _densities(self)
    @cython.locals(place=int, one=int, other=int, mate=int, moved=double)
    cdef void _level(self, double* parts, double* loads, double* freedoms) noexcept
