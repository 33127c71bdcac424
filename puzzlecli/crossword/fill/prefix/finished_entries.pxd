cimport cython
from puzzlecli.crossword.fill.entry_roots cimport EntryRoots
from puzzlecli.native.arena cimport Arena
from puzzlecli.native.intrinsics cimport *
from puzzlecli.words.kernels.table cimport WordTable

@cython.final
cdef class FinishedEntries:
    cdef readonly int64_t top_total
    cdef WordTable _scored
    cdef EntryRoots _roots
    cdef Arena _memory
    cdef int* last_variable
    cdef int* _first
    cdef int* _variable
    cdef int* _code_points
    cdef int* _text
    cdef int* _tops
    cdef int* _spelt
    cdef int _slots, _run, _unlisted
    cdef bint _distinct

    cdef int close(self, int slot, int* letters) except -2 nogil
    @cython.locals(alike=bint)
    cdef bint _clash(self, int one, int other) noexcept nogil
    cdef bint _same(self, int one, int other, int count) noexcept nogil
    @cython.locals(low=Py_ssize_t, high=Py_ssize_t)
    cdef int shortfall(self, int slot) noexcept nogil
    cdef int _compare(self, Py_ssize_t word, int slot) noexcept nogil
