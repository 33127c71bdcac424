cimport cython
from puzzlecli.kakuro.kernels.run_graph cimport RunGraph
from puzzlecli.kakuro.kernels.problem cimport DigitProblem
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport FOUND, PAUSED, Kernel, Walker

cdef enum:
    PATCH_FAILURES = 32
    PATCH_RUNS = 32
    PATCH_GROWTH = 4

@cython.final
cdef class LocalRepair(Kernel):
    cdef readonly Marks marks
    cdef Marks _root
    cdef RunGraph _graph
    cdef DigitProblem _problem
    cdef Walker _walker
    cdef Arena _memory
    cdef int* _patch
    cdef int* _in_patch
    cdef int* _visits

    cdef int _reopen_around(self, int fault) except -1 nogil
    @cython.locals(size=int, done=int)
    cdef int _gather(self, int centre, int wanted) noexcept nogil
