cimport cython
from puzzlecli.kakuro.kernels.balance cimport Balance
from puzzlecli.kakuro.kernels.chooser cimport Chooser
from puzzlecli.kakuro.kernels.filters cimport ARRANGEMENT
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport CUT_OFF, DEAD, FOUND, OPEN, Kernel, Problem, Walker

cdef enum:
    RESTART_UNIT = 32

@cython.final
cdef class Filling(Problem):
    cdef Marks _marks
    cdef Balance _balance
    cdef Chooser _chooser
    cdef Arena _memory
    cdef int* _cells
    cdef int* _digits
    cdef int* _changes
    cdef uint64_t _seed
    cdef int _root

    cdef void reset(self, uint64_t seed) noexcept nogil
    cdef int _prepare(self) noexcept nogil
    cdef int _likeliest(self, int cell) noexcept nogil
    cdef int _state(self, int since) noexcept nogil
    cdef void _tally_work(self) noexcept nogil

@cython.final
cdef class Search(Kernel):
    cdef readonly Marks marks
    cdef readonly Walker walker
    cdef Filling _filling
    cdef uint64_t _seed
    cdef int64_t _never, _round, _luby

    cdef int begin(self) except -1 nogil
    cdef int _restart(self) except -1 nogil
