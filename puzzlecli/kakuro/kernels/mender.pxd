cimport cython
from puzzlecli.kakuro.kernels.board cimport Board
from puzzlecli.kakuro.kernels.filling cimport Filling
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport FOUND, PAUSED, Kernel, Walker

cdef enum:
    PATIENCE = 32
    PATCH = 32
    GROWTH = 4

@cython.final
cdef class Mender(Kernel):
    cdef readonly Marks marks
    cdef Marks _root
    cdef Board _board
    cdef Filling _filling
    cdef Walker _walker
    cdef Arena _memory
    cdef int* _patch
    cdef int* _in_patch
    cdef int* _visits

    cdef int _reopen_around(self, int fault) except -1 nogil
    @cython.locals(size=int, done=int)
    cdef int _gather(self, int centre, int wanted) noexcept nogil
