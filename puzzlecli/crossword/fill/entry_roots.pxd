cimport cython
from puzzlecli.crossword.fill.memo cimport Memo
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *

cdef enum:
    ROW = 64
    CACHE_BYTES = 4000000

@cython.final
cdef class EntryRoots:
    cdef str _alphabet
    cdef object _roots_of
    cdef dict _numbers
    cdef Arena _memory
    cdef Memo _memo
    cdef uint32_t* _rows
    cdef uint64_t* _filters

    cdef void spell(self, int offset, int letter) noexcept nogil
    @cython.locals(index=uint32_t)
    cdef bint assign(self, int slot, int length) except -1 nogil
    @cython.locals(offset=int)
    cdef int _look_up(self, int slot, int length) except -1
    @cython.locals(index=uint32_t, other_index=uint32_t)
    cdef bint are_dupes(self, int one, int other) noexcept nogil
    cdef inline uint32_t* _row(self, int slot) noexcept nogil
