cimport cython
from puzzlecli.crossword.fill.duplicates cimport FinishedEntries
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.search.walker cimport DEAD, FOUND, OPEN, Problem
from puzzlecli.words.kernels.stepper cimport IS_PREFIX, IS_WORD, ROOT, Stepper
from puzzlecli.words.kernels.table cimport WordTable

@cython.final
cdef class ScoredEntries(FinishedEntries):
    cdef readonly int64_t top_total
    cdef WordTable _scored
    cdef int* _tops
    cdef int* _spelt
    cdef int _unlisted

    @cython.locals(low=Py_ssize_t, high=Py_ssize_t)
    cdef int shortfall(self, int slot) noexcept nogil
    cdef int _compare(self, Py_ssize_t word, int slot) noexcept nogil

cdef class PrefixSearch(Problem):
    cdef public int64_t need
    cdef readonly int64_t lookups
    cdef Stepper _stepper
    cdef ScoredEntries _entries
    cdef Arena _memory
    cdef int _variables, _slots, _letters, _blocks, _jump_to, _top_points
    cdef int* _first
    cdef int* _variable
    cdef int* _mate
    cdef int* _slot_of
    cdef int* _place_of
    cdef int* _code_points
    cdef int* _points
    cdef int* _order
    cdef int* _low
    cdef int* _high
    cdef int* _letter
    cdef int64_t* _cursor
    cdef int64_t* _bound
    cdef uint64_t* _conflict_sets
    cdef uint64_t* _slot_sets

    cdef int start(self) except -1 nogil
    cdef int branch(self, int depth) except -1 nogil
    cdef int take(self, int depth, int choice) except -1 nogil
    @cython.final
    cdef bint _advance(self, int slot, int place, int64_t cursor) except -1 nogil
    @cython.final
    cdef bint _extend(self, int depth, int place) except -1 nogil
    @cython.final
    cdef void _conflict_with_slot(self, int depth, int slot) noexcept nogil
    @cython.final
    cdef void _conflict_with_all(self, int depth) noexcept nogil
    @cython.final
    cdef void _jump_from(self, int depth) noexcept nogil
