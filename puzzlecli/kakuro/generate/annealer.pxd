cimport cython
from puzzlecli.kakuro.kernels.run_graph cimport RunGraph
from puzzlecli.kakuro.kernels.filters cimport ALL_DIGITS, ARRANGEMENT, ASSUMPTION
from puzzlecli.kakuro.kernels.marks cimport Marks
from puzzlecli.kakuro.kernels.prober cimport Prober
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport CUT_OFF, FOUND, PAUSED, Kernel

cdef enum:
    UPHILL_PERCENT = 60
    NEIGHBOUR_PERCENT = 80
    MOST_IDLE_CHANGES = 1500
    ENOUGH_UNDECIDED = 40
    PROBING_WORK = 200000

@cython.final
cdef class DigitAnnealer(Kernel):
    cdef Marks _marks
    cdef RunGraph _graph
    cdef Prober _prober
    cdef Arena _memory
    cdef int* _digits
    cdef int* _held
    cdef int* _settled
    cdef int* _open_cells
    cdef uint64_t _random
    cdef int _rule, _easier_rule, _cell, _partner, _old_digit, _open_count, _idle, _easier_undecided, _energy, _least
    cdef int _wanted, _max_sum

    @cython.locals(run=int, cell=int)
    cdef _fill(self, list digits)
    cpdef shuffle(self)
    cdef bint _metropolis_accepts(self) noexcept nogil
    cdef int _estimate(self) noexcept nogil
    cdef void _reopen_around(self, int cell) noexcept nogil
    cdef int _extra_candidates(self) noexcept nogil
    cdef bint _is_no_easier(self) except -1 nogil
    cdef void _list_open_cells(self) noexcept nogil
    cdef int _pick(self) noexcept nogil
    cdef bint _change(self, int cell) noexcept nogil
    cdef bint _is_over(self, int cell) noexcept nogil
    cdef void _revert(self) noexcept nogil
    cdef int _holder(self, int run, int digit) noexcept nogil
    cdef void _put(self, int cell, int digit) noexcept nogil
    cdef int _below(self, int bound) noexcept nogil
