cimport cython
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    WIDEST = 30
    LEAST_WHITE_PERCENT = 55
    LONG_RUN = 4
    MOST_NEW_BLOCKS = 6
    MOST_REFUSALS = 60

@cython.final
cdef class BlockPattern:
    cdef Arena _memory
    cdef object _random
    cdef int* _whites
    cdef int* _trial
    cdef int* _too_long
    cdef int* _scratch
    cdef int _width, _height

    @cython.locals(refusals=int, is_too_long=bint, avoids_squares=bint)
    cpdef bint draw(self, double white_share, int longest) except -1
    @cython.locals(row=int, place=int)
    cdef int _one_of(self, int* cells) except -1
    cdef bint _block(self, int x, int y, bint avoids_squares) noexcept nogil
    cdef bint _drop_lone_cells(self) noexcept nogil
    cdef int _count(self, int* cells) noexcept nogil
    cdef bint _adds_block_square(self) noexcept nogil
    cdef int _block_squares(self, int* whites, int y) noexcept nogil
    @cython.locals(across=int, down=int)
    cdef bint _find_runs(self, int* whites, int length, int* found) noexcept nogil
    @cython.locals(reached=cython.p_int, grown=int, columns=int)
    cdef bint _is_connected(self) noexcept nogil
