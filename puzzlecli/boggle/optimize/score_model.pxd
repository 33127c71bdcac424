cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    PAIR_COPIES = 8
    SHARED_RATE = 4

@cython.final
cdef class ScoreModel:
    cdef int* cells
    cdef int* neighbours
    cdef int* first
    cdef int _faces, _size
    cdef Arena _memory
    cdef int* _face_counts
    cdef int* _pair_counts
    cdef double* _by_cell
    cdef double* _by_degree
    cdef double* _by_copy
    cdef double* _by_pair
    cdef double* _by_pair_copy

    @cython.locals(cell=int, index=int)
    cdef void lay(self, int* cells) noexcept nogil
    cdef int degree(self, int cell) noexcept nogil
    cdef int norm(self, int cell) noexcept nogil
    cdef double put(self, int cell, int face, double correction) noexcept nogil
    cdef inline int _pair(self, int one, int other) noexcept nogil
    @cython.locals(index=int, is_added=int, in_cell=int, at_degree=int, copy=int, total=double)
    cdef inline double _count(self, int cell, int change, double correction) noexcept nogil
