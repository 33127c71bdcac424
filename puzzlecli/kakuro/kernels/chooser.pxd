cimport cython
from puzzlecli.kakuro.kernels.run_graph cimport RunGraph
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    GROUP = 32

@cython.final
cdef class CellChooser:
    cdef Marks _marks
    cdef RunGraph _graph
    cdef Arena _memory
    cdef double* _weights
    cdef double* _scores
    cdef int* _best
    cdef int64_t work

    cdef void reset(self, uint64_t seed) noexcept nogil
    cdef void invalidate(self, int since) noexcept nogil
    cdef void add_failure(self, int run, double share) noexcept nogil
    cdef void invalidate_run(self, int run) noexcept nogil
    cdef int choose(self) noexcept nogil
    cdef void _rescore(self, int group) noexcept nogil
    cdef int most_failed_run(self) noexcept nogil
