cimport cython
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, FOUND, OPEN
from puzzlecli.crossword.fill.prefix.completions cimport DIVISIONS, DOWN, FIRST_CHILD, LINKS, NEXT_LETTERS, NONE, TUNED, UNIT
from puzzlecli.crossword.fill.prefix.completions cimport CompletionBounds, Completions
from puzzlecli.crossword.fill.prefix.dominance cimport Dominance
from puzzlecli.crossword.fill.prefix.lookahead cimport Lookahead
from puzzlecli.crossword.fill.prefix.prefix_search cimport PrefixSearch

cdef enum:
    BOUND, LETTER, PREFIX, MATE_PREFIX, SUMS

cdef enum:
    FIELDS = 7

@cython.final
cdef class BestPrefixSearch(PrefixSearch):
    cdef CompletionBounds _bounds
    cdef Completions _completions
    cdef Lookahead _lookahead
    cdef Dominance _dominance
    cdef int _mirror_first, _mirror_second
    cdef bint _in_order
    cdef uint64_t* _links
    cdef int* _prefix
    cdef int* _blamed
    cdef int64_t* _choices
    cdef int64_t* _asked
    cdef int64_t* _sums
    cdef int64_t* _rest
    cdef int64_t* _zeros
    cdef int64_t* _units

    @cython.locals(mate_prefix=int, bound=int64_t)
    cdef inline int _offer(self, int depth, int letter, int count) except -1 nogil
    @cython.locals(variable=int)
    cdef bint _can_go_on(self, int depth) noexcept nogil
    cdef inline int _child(self, int prefix, int letter) noexcept nogil
    cdef inline int64_t* _figures(self, int place, int prefix) noexcept nogil
    cdef inline void _pass_on(self, int depth, int place, int prefix) noexcept nogil
    cdef bint _place(self, int depth, int place, int prefix) except -1 nogil

cdef inline int64_t _promise(int64_t* sums) noexcept nogil
