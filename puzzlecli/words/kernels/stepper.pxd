cimport cython
from puzzlecli.native.intrinsics cimport *

cdef enum:
    IS_PREFIX = 1
    IS_WORD = 2
    ROOT = 1

cdef class Stepper:
    cdef readonly int cost

    cdef int64_t step(self, int64_t cursor, int letter) except -1 nogil
    cdef int possible(self, int64_t cursor) noexcept nogil

cdef class AskingStepper(Stepper):
    cdef object _search_prefix
    cdef list _prefixes
    cdef dict _numbers

    cdef int64_t step(self, int64_t cursor, int letter) except -1 nogil
    cdef int64_t _ask(self, int64_t cursor, int letter) except -1
