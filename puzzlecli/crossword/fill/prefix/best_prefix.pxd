cimport cython
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, FOUND, OPEN
from puzzlecli.crossword.fill.prefix.completions cimport AHEAD, DIVISIONS, NONE, UNIT, CompletionBounds, Completions
from puzzlecli.crossword.fill.prefix.prefix_search cimport PrefixSearch

cdef enum:
    BOUND, LETTER, PREFIX, MATE_PREFIX, FIELDS

@cython.final
cdef class BestPrefixSearch(PrefixSearch):
    cdef CompletionBounds _bounds
    cdef Completions _completions
    cdef int _mirror_first, _mirror_second
    cdef int* _prefix
    cdef int* _run
    cdef int64_t* _choices
    cdef int64_t* _asked
    cdef int64_t* _sums

    @cython.locals(mate_prefix=int)
    cdef int _offer(self, int depth, int letter, int count) except -1 nogil
    cdef bint _can_go_on(self, int depth, int prefix) noexcept nogil
    @cython.locals(points=int64_t)
    cdef int64_t _add_up(self, int depth, int letter, int prefix, int mate_prefix) noexcept nogil
    cdef bint _lengthen(self, int64_t* sums, int place, int prefix) noexcept nogil
    cdef bint _place(self, int depth, int place, int prefix) except -1 nogil
