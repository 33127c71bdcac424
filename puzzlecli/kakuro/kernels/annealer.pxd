cimport cython
from puzzlecli.kakuro.kernels.board cimport Board
from puzzlecli.kakuro.kernels.filters cimport ALL_DIGITS, ARRANGEMENT, ASSUMPTION
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.kakuro.kernels.prober cimport Prober
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport EXHAUSTED, FOUND, PAUSED, Kernel

cdef enum:
    HEAT = 60
    NEARBY = 80
    PATIENCE = 1500
    ENOUGH_RESISTANCE = 40
    PROBING_WORK = 200000

@cython.final
cdef class Annealer(Kernel):
    cdef Marks _marks
    cdef Board _board
    cdef Prober _prober
    cdef Arena _memory
    cdef int* _digits
    cdef int* _held
    cdef int* _settled
    cdef int* _open_cells
    cdef uint64_t _random
    cdef int _rule, _easier_rule, _cell, _partner, _old_digit, _open_count, _idle, _resistance, _energy, _least
    cdef int _wanted

    @cython.locals(run=int, cell=int)
    cdef _fill(self, list digits)
    cdef bint _cools(self) noexcept nogil
    cdef int _estimate(self) noexcept nogil
    cdef void _reopen_around(self, int cell) noexcept nogil
    cdef int _left_over(self) noexcept nogil
    cdef bint _hardens(self) except -1 nogil
    cdef void _list_open_cells(self) noexcept nogil
    cdef int _pick(self) noexcept nogil
    cdef bint _change(self, int cell) noexcept nogil
    cdef void _revert(self) noexcept nogil
    cdef int _holder(self, int run, int digit) noexcept nogil
    cdef void _put(self, int cell, int digit) noexcept nogil
    cdef int _below(self, int bound) noexcept nogil
