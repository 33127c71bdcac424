cimport cython
from puzzlecli.kakuro.kernels.problem cimport DigitProblem
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.kakuro.kernels.local_repair cimport LocalRepair
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport CUT_OFF, FOUND, PAUSED, Kernel, Walker

cdef enum:
    RESTART_UNIT = 32
    REPAIR_SHARE = 4
    LARGE = 700

@cython.final
cdef class RestartSearch(Kernel):
    cdef readonly Marks marks
    cdef readonly Walker walker
    cdef DigitProblem _problem
    cdef LocalRepair _repair
    cdef uint64_t _seed
    cdef int64_t _never, _round, _luby, _repair_due, _repair_work, _repair_nodes

    cdef int begin(self) except -1 nogil
    cdef int _take_turn(self, int64_t until) except -1 nogil
    cdef int _restart(self) except -1 nogil
