cimport cython
from puzzlecli.kakuro.kernels.balance cimport Balance
from puzzlecli.kakuro.kernels.chooser cimport CellChooser
from puzzlecli.kakuro.kernels.filters cimport ARRANGEMENT
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, FOUND, OPEN, Problem

@cython.final
cdef class DigitProblem(Problem):
    cdef Marks _marks
    cdef Balance balance
    cdef CellChooser chooser
    cdef Arena _memory
    cdef int* _cells
    cdef int* _digits
    cdef int* _changes
    cdef uint64_t _seed
    cdef int fault, fault_size, _root

    cdef void reset(self, uint64_t seed) noexcept nogil
    cdef int _prepare(self) noexcept nogil
    cdef void take_as_root(self) noexcept nogil
    cdef int _likeliest(self, int cell) noexcept nogil
    cdef int _state(self, int since) noexcept nogil
    cdef void _sum_work(self) noexcept nogil
