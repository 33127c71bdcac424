cimport cython
from puzzlecli.crossword.fill.count.parts cimport Parts
from puzzlecli.crossword.fill.memo cimport Memo
from puzzlecli.crossword.fill.propagate.domains cimport Domains
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, OPEN, Problem

@cython.final
cdef class CountByParts(Problem):
    cdef Domains _domains
    cdef Parts _parts
    cdef Memo _memo
    cdef Arena _memory
    cdef uint64_t* _assumed
    cdef int _stride
    cdef uint32_t* _values
    cdef uint32_t* _factor
    cdef uint32_t* _scratch
    cdef int* _pending
    cdef int* _pending_end
    cdef int* _first
    cdef int* _end
    cdef int* _variable
    cdef int* _choice
    cdef uint64_t* _letters
    cdef int64_t* _mark
    cdef uint8_t* _opened
    cdef uint8_t* _shared

    cdef inline uint32_t* _value(self, int depth) noexcept nogil
    cdef inline int _pending_start(self, int depth) noexcept nogil
    cdef bint _open_product(self, int depth, int first, int end) noexcept nogil
    cdef void _queue_part(self, int depth, int first, int end) noexcept nogil
    cdef bint _take_part(self, int depth, int choice) noexcept nogil
    cdef bint _take_letter(self, int depth, int choice) except -1 nogil
    cdef int _letter(self, int depth, int choice) noexcept nogil

cdef void assign(uint32_t* number, uint64_t value) noexcept nogil
@cython.locals(carry=uint64_t, limb=uint32_t)
cdef void add(uint32_t* total, uint32_t* other) noexcept nogil
@cython.locals(carry=uint64_t, factor=uint64_t, high=uint32_t, low=uint32_t)
cdef void multiply(uint32_t* product, uint32_t* other, uint32_t* scratch) noexcept nogil
@cython.locals(limb=uint32_t, value=object)
cdef object as_int(uint32_t* number)
