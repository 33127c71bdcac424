cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    STRIDE = 32

@cython.final
cdef class BlockLayout:
    cdef readonly int width, height, entries
    cdef bint is_mirror, is_lattice, _in_order
    cdef uint64_t laying
    cdef Arena _memory
    cdef int64_t* lines
    cdef int64_t* given
    cdef int64_t* settled
    cdef int64_t* locked
    cdef int64_t* _ends
    cdef int64_t* _fixed_given
    cdef int64_t* _fixed_settled
    cdef int64_t* _fixed_locked
    cdef int64_t* _fixed_ends
    cdef int* symbols
    cdef int* starts
    cdef int* lengths
    cdef int* partners
    cdef int* _spelling
    cdef int* _first

    cdef inline bint is_inside(self, int cell) noexcept nogil
    cdef inline bint is_white(self, int cell) noexcept nogil
    cdef inline bint is_settled_across(self, int cell) noexcept nogil
    cdef inline bint is_free(self, int cell) noexcept nogil
    cdef inline int image(self, int cell) noexcept nogil
    cdef void paint(self, int cell, bint white) noexcept nogil
    cdef void _set(self, int cell, bint white) noexcept nogil
    cdef void put_entry(self, int entry, int start) noexcept nogil
    @cython.locals(entry=int, line=int)
    cdef bint lay_theme(self) noexcept nogil
    @cython.locals(offset=int, cells=int64_t)
    cdef bint _lay_entry(self, int entry) noexcept nogil
    cdef void _mark(self, int64_t* rows, int cell) noexcept nogil
    @cython.locals(row=int, column=int, wrong=int64_t, blocks=int64_t)
    cdef bint _enforce_locks(self) noexcept nogil
    @cython.locals(changed=bint, line=int, loose=int64_t, place=int, cell=int)
    cdef bint block_short_runs(self) noexcept nogil
    cdef inline int64_t _in_entries(self, int line) noexcept nogil
