cimport cython
from libc.math cimport fabs
from puzzlecli.crossword.design.block_layout cimport STRIDE, BlockLayout
from puzzlecli.crossword.design.layout_shape cimport LayoutShape
from puzzlecli.crossword.design.slot_matches cimport DISJOINT, SlotMatches
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    SHORT_RUN, EXTRA_WORD, EXTRA_BLOCK, CLUMP, BAR, EXTRA_PART, CUT_CELL, UNCHECKED, NO_MATCH, NO_LETTER
    ALIKE
    WORD, THREE, FOUR, BLOCK, MANY_BLOCKS, CHEATER, LONG_BAR, CHAINED, LONG
    EDGE_ROW, STACKED_ROW, RIVAL, FACING
    SCARCITY, CROWDING, FAILURE, TERMS
    PARTS = 8
    CELLS = 1024
    WINDOW = 5
    LONG_ENTRY = 10

cdef enum:
    LINE_UNCHECKED, LINE_NO_MATCH, LINE_LONG, LINE_RIVAL, LINE_FACING, LINE_SCARCITY, LINE_FAILURE

@cython.final
cdef class LayoutCost:
    cdef BlockLayout layout
    cdef LayoutShape _shape
    cdef SlotMatches _matches
    cdef Arena _memory
    cdef int _max_words, _max_blocks, _rival_length, _other_count, _least_change
    cdef int _given_clumps, _given_bars, _given_cuts
    cdef int64_t* _others
    cdef int64_t work
    cdef public double caution
    cdef double difficulty
    cdef double* _weights
    cdef double* _terms
    cdef double* _failures
    cdef double* _freedom
    cdef double* _sums
    cdef double* _shortfalls
    cdef double* _parts
    cdef int64_t* _measured
    cdef int64_t* _renewed
    cdef int64_t* _disjoint
    cdef uint64_t _laying, _all_lines
    cdef int* _rows

    cdef double total(self, double limit) noexcept nogil
    @cython.locals(term=int, result=double)
    cdef inline double _weighted(self, int first, int stop) noexcept nogil
    cdef bint is_legal(self) noexcept nogil
    cdef bint has_words(self) noexcept nogil
    cdef void _take_runs(self) noexcept nogil
    @cython.locals(other=int, row=int, changed=int)
    cdef void _compare_with_others(self) noexcept nogil
    @cython.locals(line=int, changed=uint64_t, left=uint64_t, is_stale=bint)
    cdef void _measure_lines(self) noexcept nogil
    @cython.locals(white=int64_t, first=int, cells=int)
    cdef void _measure_line(self, int line) noexcept nogil
    cdef void _add_up_lines(self) noexcept nogil
    @cython.locals(start=int, step=int, side=int, offset=int, given=int64_t, cell=uint32_t, index=int)
    cdef void _measure_slot(self, int line, int first, int cells) noexcept nogil
    @cython.locals(checked=int64_t, unchecked=int64_t)
    cdef int _checking_faults(self, int line, int first, int cells) noexcept nogil
    @cython.locals(row=int, column=int, disjoint=int, open_cells=int64_t)
    cdef void _measure_crossings(self) noexcept nogil
    @cython.locals(row=int, cell=int, along=double, window=double, crowding=double)
    cdef void _measure_windows(self) noexcept nogil
