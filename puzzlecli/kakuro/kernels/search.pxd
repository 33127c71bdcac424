cimport cython
from puzzlecli.kakuro.kernels.filling cimport Filling
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.kakuro.kernels.mender cimport Mender
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport CUT_OFF, FOUND, PAUSED, Kernel, Walker

cdef enum:
    RESTART_UNIT = 32
    MENDING_SHARE = 4
    LARGE = 700

@cython.final
cdef class Search(Kernel):
    cdef readonly Marks marks
    cdef readonly Walker walker
    cdef Filling _filling
    cdef Mender _mender
    cdef uint64_t _seed
    cdef int64_t _never, _round, _luby, _mending_due, _mending_work, _mending_nodes

    cdef int begin(self) except -1 nogil
    cdef int _take_turn(self, int64_t until) except -1 nogil
    cdef int _restart(self) except -1 nogil
