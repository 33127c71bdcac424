cimport cython
from libc.math cimport log
from puzzlecli.crossword.fill.beam.partial_fills cimport BOUND, ESTIMATE, KEY, TOTALS, PartialFills
from puzzlecli.crossword.fill.beam.word_sets cimport NAT
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport CUT_OFF, FOUND, PAUSED, Kernel

cdef enum:
    SURPLUS = 2

cdef class Beam(Kernel):
    cdef readonly PartialFills fills
    cdef public int64_t need
    cdef public bint merges
    cdef readonly int64_t score
    cdef readonly int width, cells_left
    cdef Arena _memory
    cdef int _row_items, _most_width, _candidates, _next, _made, _base, _parent
    cdef bint _is_started, _is_ready
    cdef int* _rows
    cdef int64_t* _totals
    cdef int* _kept
    cdef int* _cell_of
    cdef int* _parents
    cdef int* _letters
    cdef int64_t* _values
    cdef int64_t* _scratch
    cdef int* _chosen
    cdef int* _table

    cdef int advance(self, int64_t until) except -1 nogil
    cdef int _start(self) except -1 nogil
    cdef inline int* _row(self, int index) noexcept nogil
    cdef inline void _select(self, int index) noexcept nogil
    @cython.locals(count=int, parent=int)
    cdef void _next_level(self) noexcept nogil
    @cython.locals(child=int, is_alive=bint)
    cdef int _make(self, int candidate) except -1 nogil
    cdef void _copy(self, int target, int source) noexcept nogil
    @cython.locals(buckets=int, bucket=int, other=int)
    cdef bint _merge(self, int child) noexcept nogil
    @cython.locals(ties=int, taken=int)
    cdef int _choose_highest(self, int count, int most, int* chosen) noexcept nogil
    @cython.locals(low=int, high=int, left=int, right=int)
    cdef int64_t _nth_highest(self, int count, int rank) noexcept nogil
    cdef int _conclude(self) noexcept nogil
