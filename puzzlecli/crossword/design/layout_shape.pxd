cimport cython
from puzzlecli.crossword.design.block_layout cimport STRIDE, BlockLayout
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
    cdef inline bint _is_white(self, int cell) noexcept nogil
