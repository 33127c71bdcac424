cimport cython
from puzzlecli.crossword.design.block_layout cimport STRIDE, BlockLayout
from puzzlecli.crossword.design.slot_matches cimport DISJOINT, SlotMatches
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    LONGEST_CHAIN = 5

@cython.final
cdef class LayoutShape:
    cdef BlockLayout _layout
    cdef Arena _memory
    cdef readonly int words, threes, fours, short_runs, blocks, bars, clumps, cheaters, edge_rows, stacked_rows
    cdef readonly int long_bars, parts, cut_cells, chained
    cdef int64_t _across
    cdef int64_t* _unvisited
    cdef int* _group
    cdef int* _members

    @cython.locals(line=int)
    cdef void count_runs(self) noexcept nogil
    cdef inline void _count_line(self, int64_t white, int64_t inside) noexcept nogil
    @cython.locals(row=int)
    cdef void _count_blocks(self) noexcept nogil
    @cython.locals(row=int, euler=int, islands=int)
    cdef void count_connections(self) noexcept nogil
    @cython.locals(size=int, done=int, row=int, near=int64_t, is_island=bint, member=int)
    cdef bint _label_group(self, int first) noexcept nogil
    @cython.locals(doubtful=int64_t)
    cdef void _count_cut_cells(self, int row) noexcept nogil
    @cython.locals(gaps=int, side=int, following=int, group=int, earlier=int)
    cdef bint _is_cut_cell(self, int cell) noexcept nogil

cdef enum:
    SHORT_RUN, EXTRA_WORD, EXTRA_BLOCK, CLUMP, BAR, EXTRA_PART, CUT_CELL, UNCHECKED, NO_MATCH, NO_LETTER
    ALIKE
    WORD, THREE, FOUR, BLOCK, MANY_BLOCKS, CHEATER, LONG_BAR, CHAINED, LONG
    EDGE_ROW, STACKED_ROW, RIVAL, FACING
    SCARCITY, CROWDING, FAILURE, TERMS
    CELLS = 1024
    WINDOW = 5
    LONG_ENTRY = 10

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
    cdef int* _rows

    cdef double total(self, double limit) noexcept nogil
    @cython.locals(term=int, result=double)
    cdef inline double _weighted(self, int first, int stop) noexcept nogil
    cdef bint is_legal(self) noexcept nogil
    cdef void _take_runs(self) noexcept nogil
    @cython.locals(other=int, row=int, changed=int)
    cdef void _compare_with_others(self) noexcept nogil
    @cython.locals(line=int, white=int64_t, first=int, cells=int)
    cdef void _measure_slots(self) noexcept nogil
    @cython.locals(start=int, step=int, side=int, offset=int, given=int64_t)
    cdef void _measure_slot(self, int line, int first, int cells) noexcept nogil
    @cython.locals(checked=int64_t, unchecked=int64_t)
    cdef int _checking_faults(self, int line, int first, int cells) noexcept nogil
    @cython.locals(row=int, column=int, along=double, window=double, open_cells=int64_t)
    cdef void _measure_crossings(self) noexcept nogil
    cdef inline double _shortfall(self, int cell) noexcept nogil
