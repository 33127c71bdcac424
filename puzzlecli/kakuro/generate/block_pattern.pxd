cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    WIDEST = 30
    LEAST_WHITE_PERCENT = 55
    SHORT_RUNS_PERCENT = 50
    LONG_RUN = 4
    MOST_NEW_BLOCKS = 6
    SWEEPS = 30
    HEAT = 60
    FAULT_COST = 40
    SHARE_COST = 6
    OPEN_COST = 3
    CLUMP_COST = 10
    WALL_COST = 8
    THIN_EDGE_COST = 12

@cython.final
cdef class BlockPattern:
    cdef Arena _memory
    cdef uint64_t _random
    cdef int* _rows
    cdef int* _columns
    cdef int* _reached
    cdef int* _kept
    cdef int _width, _height, _longest, _count, _wanted

    @cython.locals(steps=int, step=int, x=int, y=int, allowed=int)
    cpdef bint draw(self) except -1
    cdef void _restore(self) noexcept nogil
    @cython.locals(rise=int, y=int, beside=int, lone=int)
    cdef int _block_lone_cells(self) noexcept nogil
    cdef int _flip(self, int x, int y) noexcept nogil
    cdef int _flip_one(self, int x, int y) noexcept nogil
    cdef void _toggle_pair(self, int x, int y) noexcept nogil
    cdef void _toggle(self, int x, int y) noexcept nogil
    @cython.locals(cost=int, top=int, blocks=int)
    cdef int _cost_around(self, int x, int y) noexcept nogil
    @cython.locals(cost=int)
    cdef int _line_cost(self, int whites, int length, bint is_edge) noexcept nogil
    @cython.locals(least=int, longest=int, line=int, whites=int)
    cdef bint _is_valid(self) noexcept nogil
    @cython.locals(reached=cython.p_int, grown=int, count=int)
    cdef bint _is_connected(self) noexcept nogil
    cdef int _below(self, int bound) noexcept nogil

cdef int _starts(int cells, int length) noexcept nogil
cdef int _lone(int cells) noexcept nogil
