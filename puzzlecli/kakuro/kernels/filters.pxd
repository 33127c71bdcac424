cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    SUM, PARTNER, BOUNDS, COMBINATION, ONLY_PLACE, PAIR, ARRANGEMENT, BALANCE, ASSUMPTION

cdef enum:
    ALL_DIGITS = 0x3FE
    TOTALS = 46

@cython.final
cdef class RunFilter:
    cdef Arena _memory
    cdef int* masks
    cdef int* _sets
    cdef int* _starts
    cdef int* _mirrors
    cdef int* _kept
    cdef int* _part
    cdef int* _holder
    cdef int* _reach
    cdef int _count, _left, _placed, _begin, _end, _free, _tried

    cdef void load(self, int count, int left, int placed) noexcept nogil
    cdef void apply(self, int rule) noexcept nogil
    cdef void apply_up_to(self, int rule) noexcept nogil
    cdef void _keep_only(self, int digits) noexcept nogil
    cdef void _by_sum(self) noexcept nogil
    cdef void _by_partner(self) noexcept nogil
    cdef int _complements(self, int digits) noexcept nogil
    @cython.locals(low=int, high=int)
    cdef void _by_bounds(self) noexcept nogil
    cdef bint _fits(self, int combination) noexcept nogil
    cdef void _by_combination(self) noexcept nogil
    @cython.locals(own=int)
    cdef void _by_only_place(self) noexcept nogil
    cdef void _by_pair(self) noexcept nogil
    cdef void _by_arrangement(self) noexcept nogil
    cdef void _keep_matchings(self, int combination) noexcept nogil
    @cython.locals(lacking=int)
    cdef bint _all_candidates_match(self, int combination) noexcept nogil
    cdef bint _match(self, int combination) noexcept nogil
    @cython.locals(vacant=int, taken=int)
    cdef bint _augment(self, int cell) noexcept nogil
    cdef void _keep_cycles(self, int combination) noexcept nogil
    cdef int _leading_to(self, int digit, int combination) noexcept nogil
