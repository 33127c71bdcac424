cimport cython
from puzzlecli.boggle.kernels.padded_grid cimport PaddedGrid
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

@cython.final
cdef class Frontier:
    cdef PaddedGrid _grid
    cdef Arena _memory
    cdef int blocks, low, high, _jump, _shift
    cdef uint64_t* places
    cdef uint64_t* _columns
    cdef uint64_t* _vertical
    cdef uint64_t* long_tiles

    @cython.locals(block=int)
    cdef void begin_at(self, int place) noexcept nogil
    @cython.locals(block=int)
    cdef void begin_with(self, uint64_t* places) noexcept nogil
    @cython.locals(block=int, first=int, end=int, here=uint64_t, above=uint64_t, below=uint64_t, near=uint64_t)
    cdef bint step(self, uint64_t* allowed, uint64_t* also_allowed, uint64_t* free) noexcept nogil
