cimport cython
from puzzlecli.kakuro.kernels.filters cimport ARRANGEMENT
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport EXHAUSTED, PAUSED, Kernel

@cython.final
cdef class Prober(Kernel):
    cdef Marks _marks
    cdef int _cell, _quiet

    cdef void begin(self) noexcept nogil
    cdef bint _probe(self, int cell) noexcept nogil
