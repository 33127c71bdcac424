cimport cython
from puzzlecli.kakuro.kernels.board cimport Board
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    GROUP = 32

@cython.final
cdef class Chooser:
    cdef Marks _marks
    cdef Board _board
    cdef Arena _memory
    cdef double* _weights
    cdef double* _scores
    cdef int* _best
    cdef int64_t work

    cdef void reset(self, uint64_t seed) noexcept nogil
    cdef void notice(self, int since) noexcept nogil
    cdef void blame(self, int run, double share) noexcept nogil
    cdef void notice_run(self, int run) noexcept nogil
    cdef int choose(self) noexcept nogil
    cdef void _rescore(self, int group) noexcept nogil
    cdef int heaviest_run(self) noexcept nogil
