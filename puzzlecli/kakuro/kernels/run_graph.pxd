cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class RunGraph:
    cdef readonly int capacity, width, height, cell_count, run_count
    cdef int _longest_side
    cdef Arena _memory
    cdef int* _occupant
    cdef int* square
    cdef int* runs_of
    cdef int* members
    cdef int* first
    cdef int* totals
    cdef int* is_down

    cdef bint load(self, int width, int height, uint8_t* runs, int count) noexcept nogil
    cdef bint _add_run(self, int x, int y, int length, int is_down, int total) noexcept nogil
    cdef void _open_run(self, int is_down, int total) noexcept nogil
    cdef void _extend_run(self, int cell) noexcept nogil
    cdef int _cell_on(self, int square) noexcept nogil
    @cython.locals(inside=bint)
    cdef bint is_well_formed(self) noexcept nogil
    cpdef int cell_at(self, int x, int y) noexcept
