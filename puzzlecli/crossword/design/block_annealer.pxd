cimport cython
from libc.math cimport log
from puzzlecli.crossword.design.block_layout cimport STRIDE, BlockLayout
from puzzlecli.crossword.design.layout_cost cimport LayoutCost
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport CUT_OFF, FOUND, PAUSED, Kernel

cdef enum:
    SHIFT = 40
    ADD = 60
    REMOVE = 77
    RELOCATE = 92
    REACH = 2
    TRIES = 60

@cython.final
cdef class BlockAnnealer(Kernel):
    cdef BlockLayout _layout
    cdef LayoutCost _cost
    cdef Arena _memory
    cdef uint64_t _random
    cdef int64_t _steps_left, _last_step
    cdef int _focus_count
    cdef bint _theme_moved
    cdef double _temperature, _cooling, _current, _difficulty, _least
    cdef int* _focus
    cdef int64_t* _before
    cdef int64_t* _best

    cdef void _step(self) noexcept nogil
    cdef void _accept(self, double cost) noexcept nogil
    @cython.locals(entry=int)
    cdef void _save(self, int64_t* state) noexcept nogil
    @cython.locals(entry=int)
    cdef void _restore(self, int64_t* state, bint theme_moved) noexcept nogil
    @cython.locals(line=int)
    cdef bint _has_changed(self) noexcept nogil
    cdef bint _move(self) noexcept nogil
    cdef bint _add(self) noexcept nogil
    @cython.locals(along=int, count=int, offset=int, index=int)
    cdef bint _lift(self, bint shifts) noexcept nogil
    @cython.locals(start=int)
    cdef bint _move_theme(self) noexcept nogil
    @cython.locals(cell=int)
    cdef void _open_ends(self, int entry) noexcept nogil
    cdef inline bint _is_loose_block(self, int cell) noexcept nogil
    @cython.locals(cell=int)
    cdef int _pick(self, bint white) noexcept nogil
    cdef inline int _below(self, int bound) noexcept nogil
