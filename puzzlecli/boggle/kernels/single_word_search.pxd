cimport cython
from puzzlecli.boggle.kernels.word_records cimport WordRecords
from puzzlecli.boggle.kernels.padded_grid cimport Faces, PaddedGrid
from puzzlecli.boggle.kernels.int_buffer cimport IntBuffer, buffer_of
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, FOUND, OPEN, Problem

cdef enum:
    POLL_WORK = 200000

@cython.final
cdef class SingleWordSearch(Problem):
    cdef PaddedGrid _grid
    cdef Faces _faces
    cdef WordRecords _found
    cdef object _budget
    cdef IntBuffer _word
    cdef Arena _memory
    cdef int* _latest
    cdef int* _layer
    cdef int* _spare
    cdef int* _places
    cdef int* _spelt
    cdef int* _steps
    cdef int* _met
    cdef int* _totals
    cdef int64_t* _seen
    cdef uint8_t* _used
    cdef int64_t _tick, _first_tick, _next_poll
    cdef int _layer_size, _wildcards, _anchor
    cdef bint _has_backtracked

    @cython.locals(index=int)
    cdef inline void _add_letters(self, int place, int* counts) noexcept nogil
    @cython.locals(position=int)
    cdef bint _choose_anchor(self) noexcept nogil
    cdef inline bint _is_too_far(self, int place, int position) noexcept nogil
    @cython.locals(index=int)
    cdef inline bint _shows(self, int place, int letter) noexcept nogil
    @cython.locals(index=int)
    cdef int _spells(self, int place, int position) noexcept nogil
    @cython.locals(index=int, step=int, size=int)
    cdef int _next_layer(self, int position, bint forwards) except -1 nogil
    cdef inline void _reach(self, int place) noexcept nogil
    cdef int _poll(self) except -1 nogil
    @cython.locals(position=int)
    cdef void _begin_pass(self) noexcept nogil
    @cython.locals(position=int)
    cdef bint _has_letters(self, int first, int end) noexcept nogil
    @cython.locals(position=int)
    cdef bint _can_finish(self, int place, int first) except -1 nogil
    @cython.locals(level=int)
    cdef int _keep(self, int depth) except -1 nogil
